//! Where a game comes from. The table asks its source for each roll and each move that no person
//! here makes, and does not know which kind of source it has.

use cangua_engine::{Leg, Roll, Seat};
use cangua_records::{Record, Roster};

use super::message::{Command, Out};
use crate::state::values::{Holdup, News, Settings};
use crate::table::{Phase, Play, Table};
use crate::words::{Names, moves};

/// What a source says next.
pub enum Step {
    Rolled(Roll),
    Moved(Option<Leg>),
    /// The game has jumped forward or back, and is taken up where it now stands.
    CaughtUp,
    /// A seat has changed hands, or the game has been decided.
    SeatsChanged,
}

/// What follows a game that the table has shown to its end.
pub enum Ending {
    /// Its last move is not final yet.
    Unconfirmed,
    Results(Box<Record>),
    /// A game of one's own.
    Setup,
}

/// The defaults are those of a game that is played on this device alone.
pub trait Source: Play {
    /// The next step, if there is one yet. Only a table that `is_live` has someone watching.
    fn next(&mut self, table: &Table, is_live: bool, out: &mut Out) -> Option<Step>;

    fn hear(&mut self, _news: &News, _out: &mut Out) {}

    /// Keeps the game as it stands, before any of that is shown.
    fn save(&mut self, _out: &mut Out) {}

    /// Carries out undoing, stopping or handing over, where it allows that.
    fn obey(&mut self, _command: Command, _out: &mut Out) {}

    /// Notes that a seat has had a hint.
    fn mark_hint(&mut self, _seat: Seat, _out: &mut Out) {}

    /// The game so far, unless it leaves no record.
    fn record(&self) -> Option<&Record>;

    fn ending(&self) -> Ending;

    fn names(&self, roster: &Roster) -> Names {
        Names::new(roster, &self.record().map(|record| roster.sitters(record)).unwrap_or_default())
    }

    /// The device's settings, as they hold in this game.
    fn settings(&self, own: Settings) -> Settings {
        own
    }

    /// Whether a seat belongs to a person at this device.
    fn is_own(&self, seat: Seat) -> bool;

    /// The seat of the only person at this device.
    fn only_own(&self) -> Option<Seat> {
        let mut own = self.position().setup().seats().filter(|&seat| self.is_own(seat));
        own.next().filter(|_| own.next().is_none())
    }

    /// Whether its record enters this device's history.
    fn is_kept(&self) -> bool {
        true
    }

    /// Whether the device of a seat does not answer.
    fn is_absent(&self, _seat: Seat) -> bool {
        false
    }

    /// Whether this device tells of the badges that a seat earns.
    fn tells_badges_of(&self, _seat: Seat) -> bool {
        true
    }

    /// Whether the rest of the game is known already, so that there is no asking whether to stop.
    fn is_decided(&self) -> bool {
        false
    }

    fn can_hand_over(&self) -> bool {
        false
    }

    fn can_cheer(&self) -> bool {
        false
    }

    /// An invitation to keep on show.
    fn invitation(&self) -> Option<&str> {
        None
    }

    fn holdup(&self) -> Option<&Holdup> {
        None
    }

    /// Who would like to stop after the winner. It is given once.
    fn take_wish_to_stop(&mut self) -> Option<String> {
        None
    }

    /// What stopping after `winner` means.
    fn stopping(&self, winner: Seat, names: &Names) -> String {
        moves::stopping(winner, names)
    }

    /// What is said in place of the usual advice.
    fn commentary(&self, _phase: &Phase) -> Option<String> {
        None
    }
}
