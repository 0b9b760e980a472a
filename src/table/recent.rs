//! What stays on view of the turns that have been shown.

use cangua_engine::{BySeat, Move, Seat};

use super::show::{Played, Staging};

#[derive(Default)]
pub struct RecentTurns {
    last_turns: BySeat<Option<Played>>,
    latest: Option<Played>,
    /// The kicks whose victims have not rolled since.
    kicks: Vec<Move>,
    /// Rolls in a row that moved nothing.
    dry_rolls: BySeat<u32>,
    rolls_since_kicked: BySeat<Option<u32>>,
    turns: usize,
    all_kicks: u32,
    /// The gag that each horse last did as the kicker, and as the victim.
    kicker_gags: BySeat<Option<usize>>,
    victim_gags: BySeat<Option<usize>>,
}

impl RecentTurns {
    pub fn after(turns: &[Played]) -> RecentTurns {
        let mut recent = RecentTurns::default();
        turns.iter().for_each(|&played| recent.note_turn(played));
        recent
    }

    pub fn last_turn(&self, seat: Seat) -> Option<&Played> {
        self.last_turns[seat].as_ref()
    }

    pub fn latest(&self) -> Option<&Played> {
        self.latest.as_ref()
    }

    pub fn kicks(&self) -> &[Move] {
        &self.kicks
    }

    pub fn dry_rolls(&self, seat: Seat) -> u32 {
        self.dry_rolls[seat]
    }

    pub fn rolls_since_kicked(&self, seat: Seat) -> Option<u32> {
        self.rolls_since_kicked[seat]
    }

    /// Each horse goes round its gags, from one that the turn of its first kick picks. That needs
    /// no dice, and holds across a restart and on every device.
    pub fn staging(&self, played: &Played) -> Staging {
        let Some(victim) = played.victim() else { return Staging::default() };
        let next = |last: Option<usize>| last.map_or(self.turns, |gag| gag + 1);
        Staging {
            kicker_gag: next(self.kicker_gags[played.outcome.seat]),
            victim_gag: next(self.victim_gags[victim]),
            earlier: self.all_kicks,
            is_close_up: false,
        }
    }

    pub(super) fn note_roll(&mut self, seat: Seat) {
        self.kicks.retain(|kick| kick.kicks.is_some_and(|victim| victim.seat != seat));
    }

    pub(super) fn note_turn(&mut self, played: Played) {
        let (seat, moved) = (played.outcome.seat, played.outcome.moved);
        self.note_roll(seat);
        self.dry_rolls[seat] = if moved.is_some() { 0 } else { self.dry_rolls[seat] + 1 };
        self.rolls_since_kicked[seat] =
            self.rolls_since_kicked[seat].map(|rolls| rolls + u32::from(!played.outcome.is_second));
        if let Some(kick @ Move { kicks: Some(victim), .. }) = moved {
            let staging = self.staging(&played);
            self.kicker_gags[seat] = Some(staging.kicker_gag);
            self.victim_gags[victim.seat] = Some(staging.victim_gag);
            self.rolls_since_kicked[victim.seat] = Some(0);
            self.all_kicks += 1;
            self.kicks.push(kick);
        }
        (self.last_turns[seat], self.latest) = (Some(played), Some(played));
        self.turns += 1;
    }
}
