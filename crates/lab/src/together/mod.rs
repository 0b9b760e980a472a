//! `cangua-lab host`, `join` and `watch`: one device of a game across devices.

mod folder;
mod run;
mod transcript;

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use cangua_engine::Rules;
use cangua_together::{Broker, Device, GameOptions, Invitation, Rider, RoomStatus, Wish};

use folder::Folder;
use run::Run;
use transcript::Transcript;

#[derive(clap::Args)]
pub struct Hosting {
    /// The broker's WebSocket, such as ws://127.0.0.1:8000. For a cluster, give it once for each address
    #[arg(long, value_name = "URL", required = true)]
    broker: Vec<Broker>,
    /// How many devices to wait for, this one included
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=4))]
    devices: u8,
    /// traditional, two-dice, quick, short, or house rules as JSON, such as '{"fly":true}'
    #[arg(long, default_value = "traditional", value_parser = crate::setup::rules)]
    rules: Rules,
    /// Start a new table from where the game in DIR stands
    #[arg(long, conflicts_with = "rules")]
    reseat: bool,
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
pub struct Watching {
    /// The invitation, or a link that holds it
    invitation: Invitation,
    #[command(flatten)]
    recording: Recording,
}

#[derive(clap::Args)]
struct Sitting {
    /// Where the seat is kept. Running again with the same folder resumes it
    #[arg(long, value_name = "DIR")]
    state: PathBuf,
    /// Milliseconds to wait before each turn
    #[arg(long, value_name = "MS", default_value_t = 0)]
    pace: u32,
    /// Agree that the computer plays for a device that has been silent so long, and 10 s at least
    #[arg(long, value_name = "SECONDS")]
    stand_in: Option<u32>,
    #[command(flatten)]
    recording: Recording,
}

#[derive(clap::Args)]
struct Recording {
    /// Keep the game so far in this file, as the referee's question "where does this game stand?"
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub fn host(Hosting { broker, devices, rules, reseat, sitting }: &Hosting) -> Result<()> {
    let addresses: Vec<String> = broker.iter().map(Broker::to_string).collect();
    let broker: Broker = addresses.join(",").parse()?;
    let folder = Folder::open(&sitting.state)?;
    let run = Run { wanted: Some(*devices), ..sitting.run(&folder)? };
    let terms = GameOptions { rules: *rules, ..GameOptions::default() };
    let device = match folder.device()? {
        held if *reseat => reseated(held, broker.clone(), *devices)
            .with_context(|| format!("cannot reseat from {}", folder.name()))?,
        Some(held) => held,
        None => Device::host(secret()?, broker.clone(), terms, riders()),
    };
    ensure!(device.is_host(), "{} holds a guest's seat: resume it with join", folder.name());
    let held = device.invitation().broker();
    ensure!(*held == broker, "{} holds a table at another broker, {held}", folder.name());
    device.unsaved().map(|unsaved| folder.save(&unsaved.text)).transpose()?;
    // A hub serves the game at its own address.
    let scheme = if broker.is_secure() { "https" } else { "http" };
    crate::print(&device.invitation().link(&format!("{scheme}://{}/", broker.authority())))?;
    run.play(device)
}

pub fn join(Joining { invitation, sitting }: &Joining) -> Result<()> {
    let folder = Folder::open(&sitting.state)?;
    let run = sitting.run(&folder)?;
    let mut device = match folder.device()? {
        Some(held) => held,
        None => Device::join(secret()?, invitation.clone(), riders()),
    };
    let is_own = device.is_host() && invitation.host() == device.tag();
    ensure!(!is_own, "{} holds a host's seat: resume it with host", folder.name());
    let is_its_room = device.invitation().room() == invitation.room();
    ensure!(is_its_room, "{} holds a seat at another table", folder.name());
    device.follow_invitation(invitation);
    run.play(device)
}

pub fn watch(Watching { invitation, recording }: &Watching) -> Result<()> {
    let mut device = Device::join(secret()?, invitation.clone(), riders());
    device.set_wish(Wish::Watch);
    Run { record: recording.open()?, ..Run::default() }.play(device)
}

impl Sitting {
    fn run<'a>(&self, folder: &'a Folder) -> Result<Run<'a>> {
        let (record, &Sitting { pace, stand_in, .. }) = (self.recording.open()?, self);
        Ok(Run { folder: Some(folder), record, pace, stand_in, wanted: None })
    }
}

impl Recording {
    fn open(&self) -> Result<Option<Transcript>> {
        self.record.as_deref().map(Transcript::at).transpose()
    }
}

/// A new table that has yet to start is resumed, so that running again keeps its invitation.
fn reseated(held: Option<Device>, broker: Broker, devices: u8) -> Result<Device> {
    let mut device = held.filter(Device::can_reseat).context("it holds no unfinished game")?;
    let is_laid = device.is_host() && device.status() == RoomStatus::Lobby;
    if !is_laid || *device.invitation().broker() != broker {
        device.set_broker(broker);
        device.reseat();
    }
    let people = device.plan().map_or(0, |plan| plan.people().count());
    ensure!(usize::from(devices) <= people, "its game has seats for {people} devices");
    Ok(device)
}

fn riders() -> Vec<Rider> {
    vec![Rider { name: String::new(), id: None }]
}

fn secret() -> Result<[u8; 32]> {
    let mut secret = [0; 32];
    getrandom::fill(&mut secret).map_err(|cause| anyhow!("no random numbers: {cause}"))?;
    Ok(secret)
}
