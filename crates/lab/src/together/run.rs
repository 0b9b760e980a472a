//! Driving one device until its game has ended, as a person at it would.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use cangua_engine::{Level, Seat};
use cangua_net::Connection;
use cangua_together::{Controller, Device, Doubt, Fault, Play, Presence, Refusal, RoomStatus};

use super::{Folder, Transcript};

/// How long a device that has no game yet tries to reach the broker, or a table that it is invited to.
const REACHING: Duration = Duration::from_secs(10);
/// How long it stays after the end, for devices that have yet to see it, and for watchers.
const LINGERING: Duration = Duration::from_secs(30);
const LINGERING_FOR_WATCHERS: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Run<'a> {
    /// A watcher keeps nothing.
    pub folder: Option<&'a Folder>,
    pub record: Option<Transcript>,
    pub pace: u32,
    pub stand_in: Option<u32>,
    /// How many devices a host waits for.
    pub wanted: Option<u8>,
}

impl Run<'_> {
    pub fn play(mut self, mut device: Device) -> Result<()> {
        let (broker, had_left) = (device.invitation().broker().clone(), device.has_left());
        device.set_patience(self.stand_in.unwrap_or_default());
        let mut connection = Connection::new(device, broker.clone());
        let (began, mut reached, mut trouble, mut turn) =
            (Instant::now(), Instant::now(), None, None);
        while !connection.client.device.play().is_some_and(Play::is_over) {
            self.step(&mut connection, turn.map(|(_, due)| due))?;
            let client = &mut connection.client;
            let is_new = client.device.play().is_none();
            match client.trouble().map(|trouble| format!("cannot reach {broker}: {trouble}")) {
                None => (reached, trouble) = (Instant::now(), None),
                Some(now) if is_new && reached.elapsed() > REACHING => bail!(now),
                Some(now) if trouble.is_none() => {
                    eprintln!("{}; trying again", trouble.insert(now))
                }
                Some(_) => {}
            }
            let is_looking = began.elapsed() < REACHING || !client.is_connected();
            let device = &mut client.device;
            self.wanted.into_iter().for_each(|wanted| gather(device, wanted));
            self.stand_in.iter().for_each(|_| stand_in_for_the_silent(device));
            turn = take_turn(device, turn, self.pace);
            if let Err(error) = follow(device).and_then(|()| check(device, is_looking)) {
                // The others are told, if they can be.
                self.step(&mut connection, Some(Instant::now()))?;
                return Err(error);
            }
        }
        match had_left {
            true => self.update_record(&connection.client.device)?,
            false => self.step(&mut connection, Some(Instant::now()))?,
        }
        let ledger =
            connection.client.device.play().and_then(Play::ledger).context("there is no game")?;
        crate::print(&crate::referee::standing(ledger.game()).to_string())?;
        if had_left { Ok(()) } else { self.take_leave(&mut connection) }
    }

    /// The record never leads what has been saved.
    fn step(&mut self, connection: &mut Connection, deadline: Option<Instant>) -> Result<()> {
        connection.flush(|text| self.folder.map_or(Ok(()), |folder| folder.save(text)))?;
        self.update_record(&connection.client.device)?;
        connection.wait(deadline);
        Ok(())
    }

    fn update_record(&mut self, device: &Device) -> Result<()> {
        let record = self.record.as_mut().zip(device.play().and_then(Play::ledger));
        record.map_or(Ok(()), |(record, ledger)| record.update(ledger.game()))
    }

    /// Waits for the others to see the end, and then clears up.
    fn take_leave(&mut self, connection: &mut Connection) -> Result<()> {
        let began = Instant::now();
        while !connection.client.is_closed() && began.elapsed() < LINGERING + REACHING {
            let device = &mut connection.client.device;
            let is_watched = device.me().is_some() && device.watchers() > 0;
            let is_needed =
                device.is_needed() || is_watched && began.elapsed() < LINGERING_FOR_WATCHERS;
            if !device.has_left() && (!is_needed || began.elapsed() > LINGERING) {
                device.leave();
            }
            self.step(connection, Some(Instant::now() + Duration::from_millis(50)))?;
        }
        Ok(())
    }
}

/// Admits whoever comes, and starts once they are all here. Computers fill up teams.
fn gather(host: &mut Device, wanted: u8) {
    let is_laying = host.is_host() && host.status() == RoomStatus::Lobby;
    let Some(plan) = host.plan().filter(|_| is_laying) else { return };
    let ready = (0..plan.device_count()).filter(|&device| host.is_ready(device)).count();
    let earlier: Vec<_> = host.play().iter().flat_map(|play| play.plan().tags()).collect();
    let is_coming = |&(device, tag): &_| host.is_ready(device) || !earlier.contains(&tag);
    let lacking =
        usize::from(wanted).saturating_sub((0..).zip(plan.tags()).filter(is_coming).count());
    let (requests, needs_computers) = (host.join_requests(), !plan.is_playable());
    // Until all have come, a seat that looks free may be that of a device on its way.
    if plan.so_far.is_none() || requests.len() >= lacking {
        requests.iter().take(lacking).for_each(|request| host.admit(request.tag));
    }
    if ready >= wanted.into() {
        for seat in Seat::ALL.into_iter().filter(|_| needs_computers) {
            host.set_computer(seat, Some(Level::Normal));
        }
        host.start(Connection::now());
    }
}

fn stand_in_for_the_silent(device: &mut Device) {
    let devices = device.play().map_or(0, |play| play.plan().device_count());
    (0..devices).for_each(|other| device.stand_in(other));
}

/// Plays a ply once it is due. Returns the ply that waits, and until when.
fn take_turn(
    device: &mut Device,
    waiting: Option<(usize, Instant)>,
    pace: u32,
) -> Option<(usize, Instant)> {
    let (task, ledger) = device.task().zip(device.play()?.ledger())?;
    let fresh = (task.ply, Instant::now() + Duration::from_millis(pace.into()));
    let (ply, due) = waiting.filter(|(ply, _)| *ply == task.ply).unwrap_or(fresh);
    if Instant::now() < due {
        return Some((ply, due));
    }
    let level = if let Controller::Computer(level) = task.player { level } else { Level::Normal };
    let choice = level.choose(ledger.game().position(), task.roll);
    device.choose(choice.map(|choice| choice.leg()), false);
    None
}

/// Goes on to a new table, unless its turns contradict this device's own.
fn follow(device: &mut Device) -> Result<()> {
    match device.doubt() {
        Some(Doubt::Differs) => bail!("the new table's game differs from this device's own copy"),
        Some(Doubt::Unchecked(rolls)) => {
            eprintln!("the new table has {rolls} rolls that this device could not check");
        }
        None | Some(Doubt::Behind) if device.later_table().is_some() => {}
        None | Some(Doubt::Behind) => return Ok(()),
    }
    device.agree();
    Ok(())
}

/// Fails once the game cannot reach its end.
fn check(device: &Device, is_looking: bool) -> Result<()> {
    if device.plan().is_some_and(|plan| plan.round < device.invitation().round()) {
        ensure!(is_looking, Refusal::NoTable);
        return Ok(());
    }
    match (device.fault(), device.plan()) {
        (Some(Fault::Caught(number, offence)), Some(plan)) => {
            let seats: Vec<&str> = plan.riders(number).map(|(seat, _)| seat.name()).collect();
            bail!("the game is stopped: the device that plays {} {offence}", seats.join(" and "))
        }
        (Some(_), _) => bail!("the game is stopped: the devices hold different games"),
        (None, _) => {}
    }
    let play = match (device.status(), device.play()) {
        (RoomStatus::Refused(refusal), _) => bail!(refusal),
        (RoomStatus::Playing, Some(play)) if !play.is_over() => play,
        _ => return Ok(()),
    };
    let (plan, advice) = (play.plan(), "go on with host --reseat");
    // Another device may have started a new table already.
    ensure!(plan.has_dice() || is_looking, "an older version began this table: {advice}");
    ensure!(
        !play.is_out_of_rolls() || !plan.has_dice() || play.me().is_none(),
        "the game has outlasted its {} rolls: {advice}",
        plan.terms.rolls
    );
    let others = || (0..plan.device_count()).filter(|&other| Some(other) != play.me());
    ensure!(
        !others().any(|other| device.presence(plan, other) == Presence::Newer),
        "another device has a newer version of the game: update this one, and run it again"
    );
    let is_out = |other| matches!(device.presence(plan, other), Presence::Gone | Presence::Stopped);
    ensure!(!others().all(is_out), "the other devices have left the table");
    Ok(())
}
