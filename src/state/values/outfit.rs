//! What the horses wear, what they have at home, and what the dice are thrown in.

use cangua_engine::{BySeat, Seat};
use cangua_records::{Prize, Record, Sitter};
use serde::{Deserialize, Serialize};

/// Each seat's hat.
pub type Hats = BySeat<Option<Prize>>;

/// `None` is what the game comes with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outfit {
    pub hat: Option<Prize>,
    pub bowl: Option<Prize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ornament: Option<Prize>,
}

impl Outfit {
    pub fn is_plain(&self) -> bool {
        *self == Outfit::default()
    }

    pub fn hats(&self, wears: impl Fn(Seat) -> bool) -> Hats {
        BySeat::from_fn(|seat| self.hat.filter(|_| wears(seat)))
    }

    /// People's horses wear the hat, and the computer's do not.
    pub fn hats_in(&self, game: &Record) -> Hats {
        self.hats(|seat| matches!(game.sitters()[seat], Sitter::Person(_)))
    }
}
