//! What the table needs of a game, so that the lesson can use the same table.

use cangua_engine::{Level, Move, Outcome, Position, Roll, Seat};
use cangua_records::{PlayError, Record, Sitter};

use super::show::Played;

/// The level that plays a seat whose person has handed it over.
pub const STAND_IN: Level = Level::Hard;

/// Who decides a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    Person,
    Computer(Level),
    /// Its rolls and moves are decided away from this table, and arrive when they are.
    Elsewhere,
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

    fn only_computers_remain(&self) -> bool {
        let position = self.position();
        let mut seats = position.setup().seats();
        seats.all(|seat| position.has_finished(seat) || self.driver(seat) != Driver::Person)
    }
}

impl Play for Record {
    fn position(&self) -> &Position {
        self.game().position()
    }

    fn past(&self) -> Vec<Played> {
        self.game().history().map(|(before, outcome)| Played { before, outcome }).collect()
    }

    fn pending(&self) -> Option<Roll> {
        Record::pending(self)
    }

    fn receive(&mut self, roll: Roll) -> Result<(), PlayError> {
        Record::receive(self, roll)
    }

    fn play(&mut self, choice: Option<Move>) -> Outcome {
        Record::play(self, choice).expect("the table plays only moves that the engine listed")
    }

    fn driver(&self, seat: Seat) -> Driver {
        match self.sitters()[seat] {
            Sitter::Computer(level) => Driver::Computer(level),
            Sitter::Person(_) if self.is_on_autopilot(seat) => Driver::Computer(STAND_IN),
            Sitter::Person(_) => Driver::Person,
        }
    }
}
