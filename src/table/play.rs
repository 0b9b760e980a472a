//! What the table needs of a game, so that the lesson can use the same table.

use cangua_engine::{Level, Move, Outcome, Position, Roll, Seat};
use cangua_records::{Record, Sitter};

/// The level that plays a seat whose person has handed it over.
const STAND_IN: Level = Level::Hard;

pub trait Play {
    fn position(&self) -> &Position;

    /// The roll that has been shown and not yet played.
    fn pending(&self) -> Option<Roll>;

    fn roll(&mut self) -> Roll;

    /// Plays the pending roll with one of its legal moves, or with `None` if it has none.
    fn play(&mut self, choice: Option<Move>) -> Outcome;

    /// The level that now plays `seat`, unless a person does.
    fn computer(&self, seat: Seat) -> Option<Level>;

    fn only_computers_remain(&self) -> bool {
        let position = self.position();
        let mut seats = position.setup().seats();
        seats.all(|seat| position.has_finished(seat) || self.computer(seat).is_some())
    }
}

impl Play for Record {
    fn position(&self) -> &Position {
        self.game().position()
    }

    fn pending(&self) -> Option<Roll> {
        Record::pending(self)
    }

    fn roll(&mut self) -> Roll {
        Record::roll(self)
    }

    fn play(&mut self, choice: Option<Move>) -> Outcome {
        Record::play(self, choice).expect("the table plays only moves that the engine listed")
    }

    fn computer(&self, seat: Seat) -> Option<Level> {
        match self.sitters()[seat] {
            Sitter::Computer(level) => Some(level),
            Sitter::Person(_) => self.is_on_autopilot(seat).then_some(STAND_IN),
        }
    }
}
