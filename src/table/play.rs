//! What the table needs of a game.

use cangua_engine::{Move, Outcome, Position, Roll, Seat};
use cangua_records::PlayError;

use super::show::Played;

/// Who decides a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    /// Someone at this table.
    Person,
    /// The computer or another device. Its rolls and moves arrive from the game's source.
    Source,
}

pub trait Play {
    fn position(&self) -> &Position;

    /// The turns that led here.
    fn past(&self) -> Vec<Played> {
        Vec::new()
    }

    /// The roll that has been shown and not yet played.
    fn pending(&self) -> Option<Roll>;

    /// Makes `roll` the pending one, unless the game cannot have it.
    fn receive(&mut self, roll: Roll) -> Result<(), PlayError>;

    /// Plays the pending roll with one of its legal moves, or with `None` if it has none.
    fn play(&mut self, choice: Option<Move>) -> Outcome;

    fn driver(&self, seat: Seat) -> Driver;

    /// Whether the computer plays a seat now.
    fn is_computer(&self, seat: Seat) -> bool {
        self.driver(seat) != Driver::Person
    }

    fn only_computers_remain(&self) -> bool {
        let position = self.position();
        let mut seats = position.setup().seats();
        seats.all(|seat| position.has_finished(seat) || self.driver(seat) != Driver::Person)
    }
}
