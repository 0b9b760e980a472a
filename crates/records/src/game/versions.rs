//! How two versions of one game stand to each other. No clock has a say in which is further on.

use std::cmp::Ordering;

use cangua_engine::journey::StageId;
use cangua_engine::{BySeat, Position};

use crate::{Record, Sitter};

/// Whether `a` is behind, level with or ahead of `b`, or `None` if they have parted ways.
///
/// Ending a game is a step beyond its last turn, and playing another turn is a step beyond that.
pub(crate) fn compare(a: &Record, b: &Record) -> Option<Ordering> {
    let progress =
        |game: &Record| (game.game.plies().len(), game.has_ended(), game.pending.is_some());
    // A game from one device loses its seed at a new table.
    let is_reseated = a.reseated.or(b.reseated).is_some();
    let agree = (a.seed == b.seed || is_reseated)
        && beginning(a) == beginning(b)
        && a.game.plies().iter().zip(b.game.plies()).all(|(a, b)| a == b);
    agree.then(|| progress(a).cmp(&progress(b)))
}

/// Whether `new` is what undo made of `old`, and not an earlier state of it.
pub(crate) fn has_taken_back(new: &Record, old: &Record) -> bool {
    let alike = new.game.plies().iter().zip(old.game.plies()).take_while(|(a, b)| a == b).count();
    // Undo keeps every roll that has been seen, until the game ends.
    let rolls_seen = |game: &Record| {
        game.game.turn_count() + usize::from(game.pending.is_some()) + game.undone.len()
    };
    new.id == old.id
        && (new.seed, beginning(new)) == (old.seed, beginning(old))
        && old.choices.first().is_some_and(|&earliest| earliest <= alike)
        && new.help.undid.iter().any(|(_, &undid)| undid)
        && (new.has_ended() || rolls_seen(new) >= rolls_seen(old))
}

fn beginning(game: &Record) -> (i64, Position, BySeat<Sitter>, Option<StageId>) {
    (game.started, *game.game.start(), game.sitters, game.stage)
}

impl Record {
    /// Takes what a version that is level or behind knows, and returns whether any of it is news.
    ///
    /// Level versions come out alike whichever takes from the other.
    pub(crate) fn absorb(&mut self, other: &Record) -> bool {
        let state = |game: &Record| {
            (game.help.clone(), game.mistakes, game.last_played, game.changed, game.deleted)
        };
        let before = state(self);
        self.help.absorb(&other.help);
        self.mistakes = self.mistakes.max(other.mistakes);
        if compare(self, other) == Some(Ordering::Equal) {
            self.last_played = match self.has_ended() {
                true => self.last_played.min(other.last_played),
                false => self.last_played.max(other.last_played),
            };
            (self.changed, self.deleted) =
                (self.changed, self.deleted).max((other.changed, other.deleted));
        }
        state(self) != before
    }
}
