//! What can be done about a room, as the lobby and the pause screen both list it.

use cangua_together::{Stage, Wish};
use cangua_ui::Entry;

use super::art::{self, Pose};
use super::entries::{pictured, with_icon};
use crate::state::{Event, Remedy, RoomAction, RoomMessage, RoomView};
use crate::words::Names;

pub fn label(remedy: Remedy) -> String {
    match remedy {
        Remedy::StandIn(_) => tr!("Let the computer stand in"),
        Remedy::Call => tr!("Call them"),
        Remedy::TakeOver => tr!("Play myself"),
        Remedy::Reseat => tr!("Start a new table"),
        Remedy::Follow => tr!("Go to the new table"),
        Remedy::GoOnAlone => tr!("Finish on this device"),
    }
}

/// What a device with no seat can ask for: a person's seat in a game that has begun, or to watch.
pub fn wishes(room: &RoomView) -> Vec<(Entry, Event)> {
    let Some(plan) = room.plan.as_ref().filter(|_| !room.is_member && !room.is_over) else {
        return Vec::new();
    };
    let (names, has_begun) =
        (Names::planned(plan), plan.started.is_some() || plan.so_far.is_some());
    let seats = plan.people().filter(|_| has_begun).map(|(seat, _)| {
        let chosen = matches!(&room.wish, Wish::Seats(seats) if seats.contains(&seat));
        let detail =
            if chosen { tr!("The others are asked to let you in.") } else { String::new() };
        let title = tr!("I am {name}", name = names.full(seat));
        (
            Entry { chosen, ..pictured(art::horse(seat, Pose::Ready), title, detail) },
            Wish::Seats(vec![seat]),
        )
    });
    let other = match room.wish {
        Wish::Watch if has_begun => None,
        Wish::Watch => {
            Some((with_icon("person", tr!("Ask for a seat"), String::new()), Wish::Play))
        }
        _ => Some((with_icon("people", tr!("Only watch"), String::new()), Wish::Watch)),
    };
    seats.chain(other).map(|(entry, wish)| (entry, RoomAction::Wish(wish).into())).collect()
}

pub fn notification(room: &RoomView) -> Option<(Entry, Event)> {
    let entry = with_icon("cheer", tr!("Notify me when it is my turn"), String::new());
    room.can_ask_to_notify.then(|| (entry, RoomAction::AllowNotifications.into()))
}

/// The ways to finish a game that cannot go on where it is.
pub fn ways_out(room: &RoomView) -> Vec<(Entry, Event)> {
    let way = |icon, remedy, detail| {
        (with_icon(icon, label(remedy), detail), RoomMessage::Remedy(remedy).into())
    };
    let is_laying = room.is_host && room.stage == Stage::Lobby && room.is_connected;
    let reseat = (room.can_reseat() && !is_laying).then(|| {
        way(
            "devices",
            Remedy::Reseat,
            tr!("For a new phone or browser, or when the table is stuck."),
        )
    });
    let alone = (room.can_go_on_alone)
        .then(|| way("part", Remedy::GoOnAlone, tr!("For when the table cannot go on.")));
    reseat.into_iter().chain(alone).collect()
}
