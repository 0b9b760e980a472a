//! A game as a list shows it.

use std::cmp::Reverse;

use cangua_engine::journey::StageId;
use cangua_engine::{BySeat, Position};

use crate::{GameId, Record, Roster, Sitter};

/// A game without its turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The seats that had a move taken back.
    pub used_undo: BySeat<bool>,
    /// The people's seats that the computer moved for.
    pub used_autopilot: BySeat<bool>,
    /// How many moves that was. The first release did not count them, so its games have 0.
    pub computer_moves: BySeat<usize>,
    /// Whether it was given up, with no result.
    pub given_up: bool,
    /// Whether another version of the same game is counted in its place.
    pub is_copy: bool,
    /// How many devices it began on, or 0 if on one.
    pub devices: u8,
    /// Whether it went on at a new table, with dice that were dealt afresh.
    pub is_reseated: bool,
    /// Whether it began on several, and went on with one device's dice.
    pub went_on_alone: bool,
    /// The stage of the journey that it is.
    pub stage: Option<StageId>,
    /// The traveller's clear mistakes in that stage.
    pub mistakes: u8,
}

impl Summary {
    pub(crate) fn of(record: &Record) -> Summary {
        Summary {
            id: record.id,
            started: record.started,
            last_played: record.last_played,
            position: *record.game.position(),
            turns: record.game.turn_count() + record.game.position().die_left().iter().len(),
            sitters: record.sitters,
            used_hints: record.help.hinted,
            used_undo: record.help.undid,
            used_autopilot: record.help.autopiloted,
            computer_moves: BySeat::from_fn(|seat| record.help.stood_in[seat].len()),
            given_up: record.abandoned,
            is_copy: false,
            devices: record.devices,
            is_reseated: record.reseated.is_some(),
            went_on_alone: record.devices > 0 && !record.is_shared(),
            stage: record.stage,
            mistakes: record.mistakes,
        }
    }

    pub(crate) fn known_to(self, roster: &Roster) -> Summary {
        Summary { sitters: roster.seated(self.id, self.position.setup(), self.sitters), ..self }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.position.turn().is_none()
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.given_up || self.is_finished()
    }

    /// Puts the latest by the clock first.
    pub(crate) fn sort(games: &mut [Summary]) {
        games.sort_by_cached_key(|game| {
            Reverse((game.last_played, game.started, game.id.origin, !game.is_copy))
        });
    }
}
