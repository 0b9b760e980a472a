//! The lobby's seats, and what the host can do with each.

use cangua_engine::{Level, Seat};
use cangua_together::{Occupant, Plan, Presence};
use cangua_ui::Entry;

use crate::state::{Event, HostAction, Question, RoomMessage, RoomView, people};
use crate::view::art::{self, Pose};
use crate::view::entries::{offer, pictured, with_icon};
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
        Some(Occupant::Person(device, _)) => {
            let (pose, detail) = match room.devices[usize::from(device)] {
                _ if room.me == Some(device) => (Pose::Ready, tr!("On this device")),
                // Until it is let in, a device hears only the host.
                _ if room.me.is_none() => (Pose::Ready, String::new()),
                (Presence::Gone, _) => (Pose::Waiting, tr!("Has left")),
                (Presence::Newer, _) => (Pose::Waiting, tr!("Has a newer version")),
                (Presence::Silent, _) => (Pose::Waiting, tr!("Asleep or out of reach")),
                (Presence::Here, false) => (Pose::Waiting, tr!("Has not asked for a rematch yet")),
                (Presence::Here, true) => (Pose::Ready, tr!("Ready")),
            };
            pictured(horse(pose), name, detail)
        }
    };
    Some(if is_open {
        PageRow::button(entry, Event::Ask(choices(seat, plan)))
    } else {
        PageRow::Note(entry)
    })
}

fn choices(seat: Seat, plan: &Plan) -> Question<Event> {
    let does = |entry, action| offer(entry, RoomMessage::Host(action).into());
    let Some(device) = plan.device_of(seat) else {
        let sit = |level: Option<Level>| {
            let entry = match level {
                Some(level) => with_icon("computer", words::level(level), String::new()),
                None => with_icon("empty", tr!("Empty"), String::new()),
            };
            let chosen = plan.seats[seat] == level.map(Occupant::Computer);
            does(Entry { chosen, ..entry }, HostAction::Computer(seat, level))
        };
        let offers = Level::ALL.map(Some).into_iter().chain([None]).map(sit);
        return Question::pick(tr!("Who rides {horse}?", horse = words::horse(seat)), offers);
    };
    let moves = Seat::ALL.into_iter().filter(|&other| other != seat).map(|other| {
        let title = tr!("{colour} seat", colour = words::colour(other));
        does(
            pictured(art::horse(other, Pose::Ready), title, String::new()),
            HostAction::Swap(seat, other),
        )
    });
    let dismissal = (device > 0).then(|| {
        let title = tr!("Remove {name}", name = people(plan, &[device]));
        does(with_icon("close", title, String::new()), HostAction::Dismiss(device))
    });
    Question::pick(
        tr!("Where does {name} sit?", name = Names::planned(plan)[seat]),
        moves.chain(dismissal),
    )
}
