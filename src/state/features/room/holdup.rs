//! Why a room is kept waiting, and what can be done about it.

use cangua_records::StorageError;
use cangua_together::{Client, Controller, Device, Doubt, Fault, Plan, Play, Presence, RoomStatus};

use crate::state::values::{Holdup, Remedy, Urgency, people};
use crate::words::{data, together};

/// The seconds after which a person who is there can be called, and a broker be given up.
const CALL_AFTER: u32 = 10;
const GIVE_UP_AFTER: u32 = 20;

/// What the room knows beside its device.
#[derive(Default)]
pub struct Waits {
    pub unsaved: Option<StorageError>,
    /// The seconds for which it has had a broker, or none, and for which no turn has been played.
    pub connected_for: u32,
    pub offline_for: u32,
    pub turn_has_taken: u32,
}

pub fn holdup(client: &Client, waits: &Waits) -> Option<Holdup> {
    let device = &client.device;
    let game =
        device.play().filter(|play| device.status() == RoomStatus::Playing && !play.is_over());
    (later_table(device).or_else(|| stop(device, game)))
        .or_else(|| own_trouble(client, waits))
        .or_else(|| absence(device, game?))
        .or_else(|| idleness(device, game?, waits))
}

fn later_table(device: &Device) -> Option<Holdup> {
    let host = together::host(&device.later_table()?.host_name);
    let detail = device.doubt().filter(|doubt| *doubt != Doubt::Behind).map(together::doubt);
    Some(Holdup {
        title: tr!("{name} has started a new table", name = host),
        detail: detail.unwrap_or_default(),
        remedy: Some(Remedy::Follow),
        urgency: Urgency::Halts,
    })
}

fn stop(device: &Device, game: Option<&Play>) -> Option<Holdup> {
    let (plan, mut cheats) = (device.plan()?, Vec::new());
    let detail = match device.fault() {
        Some(Fault::Caught(by, offence)) => {
            cheats.push(by);
            together::offence(&people(plan, &[by]), offence)
        }
        Some(Fault::Split) => tr!("The devices hold different games."),
        None if !game?.is_out_of_rolls() => return None,
        None if plan.has_dice() => tr!("It has used every roll that was dealt."),
        None => {
            tr!("An older version began it. Every device must be updated, and no roll is lost.")
        }
    };
    let remedy = way_out(device, plan, &cheats);
    Some(Holdup { title: tr!("The game is stopped"), detail, remedy, urgency: Urgency::Halts })
}

fn own_trouble(client: &Client, waits: &Waits) -> Option<Holdup> {
    if let Some(error) = &waits.unsaved {
        let detail = tr!("Nothing is sent until it is saved: {cause}.", cause = data::cause(error));
        return Some(Holdup::waiting(tr!("Not saved"), detail, None));
    }
    let device = &client.device;
    let detail = together::unreachable(device.invitation().broker(), client.trouble()?);
    let is_due = waits.offline_for >= GIVE_UP_AFTER;
    let remedy = device.plan().filter(|_| is_due).and_then(|plan| way_out(device, plan, &[]));
    Some(Holdup::waiting(tr!("No connection. Trying again…"), detail, remedy))
}

/// The game waits for the device in turn, or else for any other to check its move.
fn absence(device: &Device, play: &Play) -> Option<Holdup> {
    let (plan, awaited) = (play.plan(), device.awaited());
    let (&first, name) = (awaited.first()?, people(plan, &awaited));
    let are_all = |presence| awaited.iter().all(|&other| device.presence(plan, other) == presence);
    let title = match device.presence(plan, first) {
        Presence::Newer => {
            let title = tr!("{name} has a newer version", name = people(plan, &[first]));
            return Some(Holdup::waiting(title, tr!("Update the game on this device."), None));
        }
        Presence::Older => tr!("{name} must update the game", name = people(plan, &[first])),
        _ if are_all(Presence::Gone) => tr!("{name} has left", name),
        _ if are_all(Presence::Stopped) => tr!("{name}'s device has stopped the game", name),
        _ => tr!("{name} has dropped out", name),
    };
    let (detail, remedy) = match way_out(device, plan, &[]) {
        _ if device.can_stand_in(first) => {
            (tr!("Wait, or let the computer stand in."), Some(Remedy::StandIn(first)))
        }
        remedy if are_all(Presence::Gone) => (tr!("The table cannot go on."), remedy),
        remedy => (tr!("The game goes on as soon as they are back."), remedy),
    };
    Some(Holdup::waiting(title, detail, remedy))
}

/// A device is there, and its person is not.
fn idleness(device: &Device, play: &Play, waits: &Waits) -> Option<Holdup> {
    let (author, seat) = (play.ledger()?.author()?, play.ledger()?.game().position().turn()?);
    let (name, is_own) = (people(play.plan(), &[author]), play.me() == Some(author));
    let interrupting =
        |title, detail, remedy| Holdup { title, detail, remedy, urgency: Urgency::Interrupts };
    Some(match device.countdown() {
        _ if play.me().is_some_and(|me| play.is_on_autopilot(me)) => interrupting(
            tr!("The computer is playing for you"),
            String::new(),
            Some(Remedy::TakeOver),
        ),
        Some(seconds) if is_own => interrupting(
            tr!("The computer takes over in {seconds}", seconds),
            tr!("Touch the screen to play on yourself."),
            None,
        ),
        Some(seconds) => Holdup::waiting(
            tr!("Waiting for {name}.", name),
            tr!("The computer takes over in {seconds}", seconds),
            None,
        ),
        None if is_own || waits.turn_has_taken < CALL_AFTER => return None,
        None if play.player(seat) != Some(Controller::Person) => return None,
        None => Holdup::waiting(
            tr!("Waiting for {name}.", name),
            if device.is_turn_unseen() {
                tr!("They are looking at something else.")
            } else {
                String::new()
            },
            (device.is_host() || device.me().is_some()).then_some(Remedy::Call),
        ),
    })
}

/// A new table, unless nobody is left to sit at it.
fn way_out(device: &Device, plan: &Plan, cheats: &[u8]) -> Option<Remedy> {
    let stays =
        |other: u8| device.presence(plan, other) != Presence::Gone && !cheats.contains(&other);
    match (0..plan.device_count()).filter(|&other| stays(other)).count() {
        _ if !device.can_reseat() => None,
        2.. => Some(Remedy::Reseat),
        _ => device.has_sat().then_some(Remedy::GoOnAlone),
    }
}
