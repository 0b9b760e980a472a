//! What can be done about a room, as the lobby and the pause screen both list it.

use cangua_together::{RoomStatus, Wish};
use cangua_ui::Entry;

use super::art::{self, Pose};
use super::entries::{pictured, with_icon};
use super::page::PageRow;
use crate::state::{Remedy, RoomAction, RoomMessage, RoomView};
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
pub fn wishes(room: &RoomView) -> Vec<PageRow> {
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
    seats.chain(other).map(|(entry, wish)| PageRow::button(entry, RoomAction::Wish(wish))).collect()
}

pub fn notification(room: &RoomView) -> Option<PageRow> {
    let title = tr!("Notify me when it is my turn");
    room.can_ask_to_notify.then(|| PageRow::link("cheer", title, RoomAction::AllowNotifications))
}

/// The ways to finish a game that cannot go on where it is.
pub fn ways_out(room: &RoomView) -> Vec<PageRow> {
    let way = |icon, remedy, detail| {
        PageRow::button(with_icon(icon, label(remedy), detail), RoomMessage::Remedy(remedy))
    };
    let mut rows = Vec::new();
    let is_laying = room.is_host && room.status == RoomStatus::Lobby && room.is_connected;
    if room.can_reseat() && !is_laying {
        let detail = tr!("For a new phone or browser, or when the table is stuck.");
        rows.push(way("devices", Remedy::Reseat, detail));
    }
    if room.can_go_on_alone {
        rows.push(way("part", Remedy::GoOnAlone, tr!("For when the table cannot go on.")));
    }
    rows
}
