//! What the table asks of a person.

use cangua_engine::{Position, Seat};

use super::moves;
use super::names::Names;
use crate::table::{Choice, Focus, Table};

/// `is_alone` says that nobody else at this device could be meant, and so no name is needed.
pub fn roll(table: &Table, seat: Seat, names: &Names, is_alone: bool) -> String {
    let latest = table.recent().latest();
    let is_again = latest.is_some_and(|last| last.outcome.again && last.outcome.seat == seat);
    match (is_alone || names.is_you(seat), is_again) {
        (true, true) => tr!("Your turn again!"),
        (true, false) => tr!("Your turn!"),
        (false, true) => tr!("{name}, roll again!", name = names[seat]),
        (false, false) => tr!("{name}, your roll!", name = names[seat]),
    }
}

pub fn pick(seat: Seat, names: &Names, is_alone: bool) -> String {
    match is_alone || names.is_you(seat) {
        true => tr!("Your turn: pick a move"),
        false => tr!("{name}, pick a move", name = names[seat]),
    }
}

/// The hint, or what there is to say of the horse or square that was tapped.
pub fn advice(position: &Position, seat: Seat, choice: &Choice, names: &Names) -> Option<String> {
    Some(match choice.focus {
        Focus::Stuck(horse) if horse.seat != seat => {
            tr!("That is {whose} horse. It moves on their turn.", whose = names.whose(horse.seat))
        }
        Focus::Stuck(horse) => {
            moves::hindrance(position.hindrance(horse, choice.roll)?, seat, position.rules(), names)
        }
        Focus::Horse(_) if choice.picked.is_some() => {
            hint(choice, names).unwrap_or_else(|| tr!("Which die does this horse use?"))
        }
        Focus::Horse(_) => tr!("This horse has a choice. Tap where it should go."),
        Focus::Destination(_) => tr!("More than one horse can go there. Tap the one you mean."),
        Focus::Move(_) => tr!("Choose it again to play it."),
        Focus::All => hint(choice, names)?,
    })
}

fn hint(choice: &Choice, names: &Names) -> Option<String> {
    let best = choice.moves.iter().position(|legal| choice.is_best(legal))?;
    let letter = Choice::letter(choice.button_of(best)?);
    let reason = moves::reason(choice.advice.as_ref()?.reason, names);
    Some(match choice.moves[best].die {
        Some(die) => tr!("{letter} is best, with the {die}. {reason}", letter, die, reason),
        None => tr!("Move {letter} is best. {reason}", letter, reason),
    })
}
