//! A game on this device, with its own dice.

use cangua_engine::{Move, Outcome, Position, Roll, Seat};
use cangua_records::{PlayError, Record, Sitter};

use super::message::{Command, Out};
use super::source::{Ending, Source, Step};
use super::tutor;
use crate::state::features::computer::{ComputerMove, STAND_IN};
use crate::state::values::{Effect, News, Reply, Request, Ticket};
use crate::table::{Driver, Phase, Play, Played, Table};

pub struct LocalGame {
    record: Box<Record>,
    /// A step that is ready for the table.
    step: Option<Step>,
    rolling: Option<Ticket>,
    saving: Option<Ticket>,
    computer: ComputerMove,
}

impl LocalGame {
    pub fn new(record: Box<Record>) -> LocalGame {
        LocalGame { record, step: None, rolling: None, saving: None, computer: Default::default() }
    }

    fn computer_level(&self, seat: Seat) -> Option<cangua_engine::Level> {
        match self.record.sitters()[seat] {
            Sitter::Computer(level) => Some(level),
            Sitter::Person(_) => self.record.is_on_autopilot(seat).then_some(STAND_IN),
        }
    }
}

impl Source for LocalGame {
    fn next(&mut self, table: &Table, _: bool, out: &mut Out) -> Option<Step> {
        if self.step.is_some() {
            return self.step.take();
        }
        if matches!(table.phase(), Phase::Throwing) && self.rolling.is_none() {
            self.rolling = Some(out.ticketed(|ticket| Effect::Roll(ticket, self.record.clone())));
        }
        if !table.awaits_move() {
            self.computer = ComputerMove::default();
            return None;
        }
        let level = self.computer_level(self.position().turn()?)?;
        self.computer.take(self.record.game(), level, self.record.pending()?, out).map(Step::Moved)
    }

    fn hear(&mut self, news: &News, _: &mut Out) {
        self.computer.hear(news);
        match news {
            News::Rolled(ticket, roll) if self.rolling == Some(*ticket) => {
                (self.rolling, self.step) = (None, Some(Step::Rolled(*roll)));
            }
            // Storage gives a game a new id if it has to keep it as a copy.
            News::Stored(ticket, Reply::Game(Some(stored))) if self.saving == Some(*ticket) => {
                let (game, pending) = (self.record.game(), self.record.pending());
                if (game, pending) == (stored.game(), stored.pending()) {
                    self.record.clone_from(stored);
                }
            }
            _ => {}
        }
    }

    fn save(&mut self, out: &mut Out) {
        self.saving = Some(out.store(Request::SaveGame(self.record.clone())));
    }

    fn obey(&mut self, command: Command, out: &mut Out) {
        let step = match command {
            Command::Undo | Command::UndoConfirmed if self.record.undo() => Step::CaughtUp,
            Command::Stop if self.record.stop().is_ok() => Step::CaughtUp,
            Command::HandOver(seat, on) => {
                self.record.set_autopilot(seat, on);
                return self.save(out);
            }
            _ => return,
        };
        *self = LocalGame { step: Some(step), ..LocalGame::new(self.record.clone()) };
        self.save(out);
    }

    fn mark_hint(&mut self, seat: Seat, out: &mut Out) {
        self.record.mark_hint(seat);
        self.save(out);
    }

    fn record(&self) -> Option<&Record> {
        Some(&self.record)
    }

    fn ending(&self) -> Ending {
        Ending::Results(self.record.clone())
    }

    fn is_own(&self, seat: Seat) -> bool {
        matches!(self.record.sitters()[seat], Sitter::Person(_))
    }

    fn can_hand_over(&self) -> bool {
        true
    }

    fn commentary(&self, phase: &Phase) -> Option<String> {
        tutor::commentary(self.record.stage()?, self.record.game(), phase)
    }
}

impl Play for LocalGame {
    fn position(&self) -> &Position {
        self.record.game().position()
    }

    fn past(&self) -> Vec<Played> {
        Played::all(self.record.game())
    }

    fn pending(&self) -> Option<Roll> {
        self.record.pending()
    }

    fn receive(&mut self, roll: Roll) -> Result<(), PlayError> {
        self.record.receive(roll)
    }

    fn play(&mut self, choice: Option<Move>) -> Outcome {
        self.record.play(choice).expect("the table plays only moves that the engine listed")
    }

    fn driver(&self, seat: Seat) -> Driver {
        if self.computer_level(seat).is_some() { Driver::Source } else { Driver::Person }
    }
}
