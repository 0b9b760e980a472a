//! What stays on view of the turns that have been shown.

use cangua_engine::{BySeat, Move, Seat};

use super::show::Played;

#[derive(Default)]
pub struct RecentTurns {
    last_turns: BySeat<Option<Played>>,
    latest: Option<Played>,
    /// The kicks whose victims have not rolled since.
    kicks: Vec<Move>,
}

impl RecentTurns {
    pub fn last_turn(&self, seat: Seat) -> Option<&Played> {
        self.last_turns[seat].as_ref()
    }

    pub fn latest(&self) -> Option<&Played> {
        self.latest.as_ref()
    }

    pub fn kicks(&self) -> &[Move] {
        &self.kicks
    }

    pub(super) fn note_roll(&mut self, seat: Seat) {
        self.kicks.retain(|kick| kick.kicks.is_some_and(|victim| victim.seat != seat));
    }

    pub(super) fn note_turn(&mut self, played: Played) {
        self.note_roll(played.outcome.seat);
        self.kicks.extend(played.outcome.moved.filter(|moved| moved.kicks.is_some()));
        self.last_turns[played.outcome.seat] = Some(played);
        self.latest = Some(played);
    }
}
