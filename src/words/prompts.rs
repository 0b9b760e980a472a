//! What the table asks of a person.

use cangua_engine::{Position, Seat};

use super::moves;
use super::names::Names;
use crate::table::{Choice, Focus, Table};

pub fn roll(table: &Table, seat: Seat, names: &Names) -> String {
    let latest = table.recent().latest();
    match latest.is_some_and(|last| last.outcome.again && last.outcome.seat == seat) {
        true => tr!("{name}, roll again!", name = names[seat]),
        false => tr!("{name}, your roll!", name = names[seat]),
    }
}

/// The hint, or what there is to say of the horse or square that was tapped.
pub fn advice(position: &Position, seat: Seat, choice: &Choice, names: &Names) -> Option<String> {
    Some(match choice.focus {
        Focus::Stuck(horse) if horse.seat != seat => {
            tr!("That is {name}'s horse. It moves on their turn.", name = names[horse.seat])
        }
        Focus::Stuck(horse) => {
            moves::hindrance(position.hindrance(horse, choice.roll)?, seat, position.rules(), names)
        }
        Focus::Horse(_) => tr!("This horse has a choice. Tap where it should go."),
        Focus::Destination(_) => tr!("More than one horse can go there. Tap the one you mean."),
        Focus::Move(_) => tr!("Choose it again to play it."),
        Focus::All => tr!(
            "Move {letter} is best. {reason}",
            letter = Choice::letter(choice.moves.iter().position(|legal| choice.is_best(legal))?),
            reason = moves::reason(choice.advice.as_ref()?.reason, names)
        ),
    })
}
