//! A game as a list shows it.

use std::cmp::Reverse;

use cangua_engine::{BySeat, Position};

use crate::players::Roster;
use crate::{GameId, Record, Sitter};

/// A game without its turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// What to [load](crate::Library::load) it by.
    pub id: GameId,
    /// When it began.
    pub started: i64,
    /// When it was last played.
    pub last_played: i64,
    /// Where it stands, with its setup, ranks and carrots.
    pub position: Position,
    /// How many rolls have been played.
    pub turns: usize,
    /// Who sits where. A deleted player reads as a guest, and so does an empty seat.
    pub sitters: BySeat<Sitter>,
    /// The seats that were shown a hint.
    pub used_hints: BySeat<bool>,
    /// The seats that were ever handed to the computer.
    pub used_autopilot: BySeat<bool>,
}

impl Summary {
    pub(crate) fn of(record: &Record) -> Summary {
        Summary {
            id: record.id,
            started: record.started,
            last_played: record.last_played,
            position: *record.game.position(),
            turns: record.game.turns().len(),
            sitters: record.sitters,
            used_hints: record.hinted,
            used_autopilot: record.autopiloted,
        }
    }

    pub(crate) fn known_to(self, roster: &Roster) -> Summary {
        Summary { sitters: roster.sitters(&self.sitters), ..self }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.position.turn().is_none()
    }

    /// `games` with today's players in their seats, the most recently played first.
    pub(crate) fn list<'a>(
        games: impl Iterator<Item = &'a Summary>,
        roster: &Roster,
    ) -> Vec<Summary> {
        let mut games: Vec<_> = games.map(|game| game.known_to(roster)).collect();
        games.sort_by_cached_key(|game| Reverse((game.last_played, game.started, game.id)));
        games
    }
}
