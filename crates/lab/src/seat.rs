//! `cangua-lab host` and `cangua-lab join`: one seat of a game across devices.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use cangua_engine::{Level, Rules, Seat};
use cangua_net::Connection;
use cangua_records::{Files, Lock, Storage};
use cangua_together::{
    Broker, Controller, Device, Fault, GameOptions, Invitation, Play, Presence, Rider, Stage,
};

const ENTRY: &str = "device.txt";
/// How long a device that has no game yet tries to reach the broker.
const REACHING: Duration = Duration::from_secs(10);
/// How long it stays after the end, for devices that have yet to see it.
const LINGERING: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Hosting {
    /// The broker's WebSocket, such as ws://127.0.0.1:8000
    #[arg(long, value_name = "URL")]
    broker: Broker,
    /// How many devices to wait for, this one included
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=4))]
    devices: u8,
    /// traditional, two-dice, quick, short, or house rules as JSON, such as '{"fly":true}'
    #[arg(long, default_value = "traditional", value_parser = crate::table::rules)]
    rules: Rules,
    #[command(flatten)]
    sitting: Sitting,
}

#[derive(clap::Args)]
pub struct Joining {
    /// The invitation, or a link that holds it
    invitation: Invitation,
    #[command(flatten)]
    sitting: Sitting,
}

#[derive(clap::Args)]
struct Sitting {
    /// Where the seat is kept. Running again with the same folder resumes it
    #[arg(long, value_name = "DIR")]
    state: PathBuf,
    /// Milliseconds to wait before each turn
    #[arg(long, value_name = "MS", default_value_t = 0)]
    pace: u32,
}

pub fn host(Hosting { broker, devices, rules, sitting }: &Hosting) -> Result<()> {
    let folder = Folder::open(&sitting.state)?;
    let terms = GameOptions { rules: *rules, ..GameOptions::default() };
    let device =
        folder.resume_or(|secret| Device::host(secret, broker.clone(), terms, riders()))?;
    ensure!(device.is_host(), "{} holds a guest's seat: resume it with join", folder.name());
    let held = device.invitation().broker();
    ensure!(held == broker, "{} holds a table at another broker, {held}", folder.name());
    // A hub serves the game at its own address.
    let scheme = if broker.is_secure() { "https" } else { "http" };
    crate::print(&device.invitation().link(&format!("{scheme}://{}/", broker.authority())))?;
    play(device, &folder, sitting.pace, Some(*devices))
}

pub fn join(Joining { invitation, sitting }: &Joining) -> Result<()> {
    let folder = Folder::open(&sitting.state)?;
    let device = folder.resume_or(|secret| Device::join(secret, invitation.clone(), riders()))?;
    ensure!(!device.is_host(), "{} holds a host's seat: resume it with host", folder.name());
    ensure!(device.invitation() == invitation, "{} holds a seat at another table", folder.name());
    play(device, &folder, sitting.pace, None)
}

fn riders() -> Vec<Rider> {
    vec![Rider { name: String::new(), id: None }]
}

fn play(device: Device, folder: &Folder, pace: u32, wanted: Option<u8>) -> Result<()> {
    let (broker, had_left) = (device.invitation().broker().clone(), device.has_left());
    let mut connection = Connection::new(device, broker.clone());
    let (mut reached, mut trouble, mut turn) = (Instant::now(), None, None);
    while !connection.client.device.play().is_some_and(Play::is_over) {
        connection.step(turn.map(|(_, due)| due), |text| folder.save(text))?;
        let client = &mut connection.client;
        match client.trouble().map(|trouble| format!("cannot reach {broker}: {trouble}")) {
            None => (reached, trouble) = (Instant::now(), None),
            Some(now)
                if client.device.stage() != Stage::Playing && reached.elapsed() > REACHING =>
            {
                bail!(now)
            }
            Some(now) if trouble.is_none() => eprintln!("{}; trying again", trouble.insert(now)),
            Some(_) => {}
        }
        if let Some(wanted) = wanted {
            gather(&mut client.device, wanted);
        }
        turn = take_turn(&mut client.device, turn, pace);
        if let Err(error) = check(&connection.client.device) {
            // The others are told, if they can be.
            connection.step(Some(Instant::now()), |text| folder.save(text))?;
            return Err(error);
        }
    }
    if !had_left {
        connection.step(Some(Instant::now()), |text| folder.save(text))?;
    }
    let ledger =
        connection.client.device.play().and_then(Play::ledger).context("there is no game")?;
    crate::print(&crate::referee::standing(ledger.game()).to_string())?;
    if had_left { Ok(()) } else { take_leave(&mut connection, folder) }
}

/// Admits whoever comes, and starts once they are all here. Computers fill up teams.
fn gather(host: &mut Device, wanted: u8) {
    let count = |host: &Device| host.plan().map_or(0, |plan| plan.device_count());
    for request in host.join_requests() {
        if count(host) < wanted {
            host.admit(request.tag);
        }
    }
    if count(host) >= wanted && host.stage() == Stage::Lobby {
        if host.plan().is_some_and(|plan| !plan.is_playable()) {
            Seat::ALL.into_iter().for_each(|seat| host.set_computer(seat, Some(Level::Normal)));
        }
        host.start(Connection::now());
    }
}

/// Plays a turn once it is due. Returns the turn that waits, and until when.
fn take_turn(
    device: &mut Device,
    waiting: Option<(usize, Instant)>,
    pace: u32,
) -> Option<(usize, Instant)> {
    let play = device.play()?;
    let (ledger, task) = (play.ledger()?, play.task());
    if ledger.author().is_some_and(|author| device.presence(play.plan(), author) == Presence::Gone)
    {
        device.stand_in();
        return None;
    }
    let task = task?;
    let fresh = (task.turn, Instant::now() + Duration::from_millis(pace.into()));
    let (turn, due) = waiting.filter(|(turn, _)| *turn == task.turn).unwrap_or(fresh);
    if Instant::now() < due {
        return Some((turn, due));
    }
    let level = if let Controller::Computer(level) = task.player { level } else { Level::Normal };
    let choice = level.choose(ledger.game().position(), task.roll);
    device.choose(choice.map(|choice| choice.leg()), false);
    None
}

/// Fails once the game cannot reach its end.
fn check(device: &Device) -> Result<()> {
    match (device.fault(), device.plan()) {
        (Some(Fault::Caught(number, offence)), Some(plan)) => {
            let seats: Vec<&str> = plan.riders(number).map(|(seat, _)| seat.name()).collect();
            bail!("the game is stopped: the device that plays {} {offence}", seats.join(" and "))
        }
        (Some(_), _) => bail!("the game is stopped: the devices hold different games"),
        (None, _) => {}
    }
    if let Stage::Refused(refusal) = device.stage() {
        bail!(refusal);
    }
    let Some(play) = device.play().filter(|play| !play.is_over()) else { return Ok(()) };
    ensure!(
        !play.is_out_of_rolls(),
        "the game has outlasted its {} rolls",
        play.plan().terms.rolls
    );
    let is_newer = |other| device.presence(play.plan(), other) == Presence::Newer;
    ensure!(
        !(0..play.plan().device_count()).any(is_newer),
        "another device has a newer version of the game: update this one, and run it again"
    );
    ensure!(device.is_needed(), "the other devices have left the table");
    Ok(())
}

/// Waits for the others to see the end, and then clears up.
fn take_leave(connection: &mut Connection, folder: &Folder) -> Result<()> {
    let began = Instant::now();
    while !connection.client.is_closed() && began.elapsed() < LINGERING + REACHING {
        let device = &mut connection.client.device;
        let is_due = !device.has_left() && (!device.is_needed() || began.elapsed() > LINGERING);
        if is_due {
            device.leave();
        }
        connection.step(is_due.then(Instant::now), |text| folder.save(text))?;
    }
    Ok(())
}

/// The folder of `--state`, locked for as long as this runs.
struct Folder {
    path: PathBuf,
    files: Files,
    _lock: Lock,
}

impl Folder {
    fn open(path: &Path) -> Result<Folder> {
        let files = Files::new(path);
        let _lock = files.lock().with_context(|| format!("cannot use {}", path.display()))?;
        Ok(Folder { path: path.to_owned(), files, _lock })
    }

    fn name(&self) -> std::path::Display<'_> {
        self.path.display()
    }

    fn resume_or(&self, new: impl FnOnce([u8; 32]) -> Device) -> Result<Device> {
        let unreadable = || format!("cannot resume from {}", self.name());
        if let Some(bytes) = self.files.read(ENTRY).with_context(unreadable)? {
            return Device::restore(&String::from_utf8_lossy(&bytes)).with_context(unreadable);
        }
        let mut secret = [0; 32];
        getrandom::fill(&mut secret).map_err(|cause| anyhow!("no random numbers: {cause}"))?;
        let device = new(secret);
        device.unsaved().map(|unsaved| self.save(&unsaved.text)).transpose()?;
        Ok(device)
    }

    fn save(&self, text: &str) -> Result<()> {
        self.files
            .write(ENTRY, text.as_bytes())
            .with_context(|| format!("cannot save in {}", self.name()))
    }
}
