//! When Undo asks first.

use cangua_engine::Seat;
use cangua_records::Record;

use super::message::{Command, TableMessage};
use super::source::Source;
use crate::state::values::Question;
use crate::table::Driver;
use crate::words::Names;

/// It asks if the move is someone else's, or if a place that has been won would go with it.
pub fn question(source: &dyn Source, names: &Names) -> Option<Question<TableMessage>> {
    let record = source.record()?;
    let (seat, mut undone) = (record.undo_seat()?, record.clone());
    undone.undo();
    let kept = undone.game().position().finished().len();
    let body = match source.position().finished().get(kept) {
        Some(&placed) => tr!(
            "The game goes back to that move, and {whose} place is not won yet.",
            whose = names.whose(placed)
        ),
        None if Some(seat) == last_person(source, record) => return None,
        None => tr!("The game goes back to that move. The same rolls will come again."),
    };
    let title = tr!("Take back {whose} move?", whose = names.whose(seat));
    let undo = TableMessage::Command(Command::UndoConfirmed);
    Some(Question::confirm(title, body, tr!("Take it back"), undo))
}

/// The person who rolled last.
fn last_person(source: &dyn Source, record: &Record) -> Option<Seat> {
    let is_person = |seat: &Seat| source.driver(*seat) == Driver::Person;
    let rolling = source.position().turn().filter(|_| record.pending().is_some());
    let earlier = || record.game().history().map(|(_, turn)| turn.seat).filter(is_person).last();
    rolling.filter(is_person).or_else(earlier)
}
