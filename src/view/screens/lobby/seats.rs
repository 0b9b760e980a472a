//! The lobby's seats, and what the host can do with each.

use cangua_engine::{Level, Seat};
use cangua_together::{Occupant, Plan, Presence};

use crate::state::{Event, Offer, Question, RoomAction, RoomView, people};
use crate::view::art::{self, Pose};
use crate::view::entries::{offer, pictured};
use crate::view::page::PageRow;
use crate::words::{self, Names};

/// An empty seat is shown only to a host who can still fill it.
pub fn line(seat: Seat, plan: &Plan, room: &RoomView, is_open: bool) -> Option<PageRow> {
    let name = Names::planned(plan).full(seat).to_owned();
    let horse = |pose| art::horse(seat, pose);
    let entry = match plan.seats[seat] {
        None if !is_open => return None,
        None => pictured(
            art::faded(horse(Pose::Waiting)),
            tr!("{colour} seat", colour = words::colour(seat)),
            tr!("Empty"),
        ),
        Some(Occupant::Computer(level)) => pictured(horse(Pose::Ready), name, words::level(level)),
        Some(Occupant::Absent(_)) => {
            pictured(horse(Pose::Waiting), name, tr!("The computer stands in"))
        }
        Some(Occupant::Person(device, _)) => {
            let seen = &room.devices[usize::from(device)];
            let (pose, detail) = match (seen.presence, seen.is_ready) {
                _ if room.me == Some(device) => (Pose::Ready, tr!("On this device")),
                // Until it is let in, only the host answers a device.
                _ if !room.is_member => (Pose::Ready, String::new()),
                (Presence::Gone, _) => (Pose::Waiting, tr!("Has left")),
                (Presence::Newer, _) => (Pose::Waiting, tr!("Has a newer version")),
                (Presence::Older, _) => (Pose::Waiting, tr!("Must update the game")),
                (Presence::Elsewhere, _) => (Pose::Waiting, tr!("At another table")),
                _ if seen.has_declined => (Pose::Waiting, tr!("Wants no rematch")),
                (Presence::Silent | Presence::Stopped, _) => {
                    (Pose::Waiting, tr!("Asleep or out of reach"))
                }
                (Presence::Here, false) if plan.so_far.is_some() => {
                    (Pose::Waiting, tr!("Has not agreed yet"))
                }
                (Presence::Here, false) => (Pose::Waiting, tr!("Has not asked for a rematch yet")),
                (Presence::Here, true) => (Pose::Ready, tr!("Ready")),
            };
            pictured(horse(pose), name, detail)
        }
    };
    let question = match plan.so_far {
        _ if !is_open => None,
        Some(_) => begun_choices(seat, plan),
        None => Some(choices(seat, plan)),
    };
    Some(match question {
        Some(question) => PageRow::button(entry, question),
        None => PageRow::note(entry),
    })
}

/// In a game that has begun, everyone keeps their colour.
fn begun_choices(seat: Seat, plan: &Plan) -> Option<Question<Event>> {
    plan.seats[seat].as_ref()?.rider()?;
    let device = plan.device_of(seat);
    let here = Offer::plain("person", tr!("On this device"), RoomAction::TakeSeat(seat));
    let offers = [here].into_iter().chain(device.and_then(|device| dismissal(device, plan)));
    (device.is_none() || device != plan.host_device()).then(|| {
        Question::pick(tr!("Where does {name} sit?", name = Names::planned(plan)[seat]), offers)
    })
}

fn dismissal(device: u8, plan: &Plan) -> Option<Offer<Event>> {
    let title = tr!("Remove {name}", name = people(plan, &[device]));
    (Some(device) != plan.host_device())
        .then(|| Offer::plain("close", title, RoomAction::Dismiss(device)))
}

fn choices(seat: Seat, plan: &Plan) -> Question<Event> {
    let Some(device) = plan.device_of(seat) else {
        let sit = |level: Option<Level>| {
            let (icon, title) = match level {
                Some(level) => ("computer", words::level(level)),
                None => ("empty", tr!("Empty")),
            };
            let chosen = plan.seats[seat] == level.map(Occupant::Computer);
            Offer { chosen, ..Offer::plain(icon, title, RoomAction::Computer(seat, level)) }
        };
        let offers = Level::ALL.map(Some).into_iter().chain([None]).map(sit);
        return Question::pick(tr!("Who rides {horse}?", horse = words::horse(seat)), offers);
    };
    let moves = Seat::ALL.into_iter().filter(|&other| other != seat).map(|other| {
        let title = tr!("{colour} seat", colour = words::colour(other));
        let entry = pictured(art::horse(other, Pose::Ready), title, String::new());
        offer(entry, RoomAction::Swap(seat, other))
    });
    Question::pick(
        tr!("Where does {name} sit?", name = Names::planned(plan)[seat]),
        moves.chain(dismissal(device, plan)),
    )
}
