//! The computer players. Each sees a position and a roll, and never the dice.

use serde::{Deserialize, Serialize};

use crate::{Move, Position, Roll};

/// How well a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// A beginner, who sees no danger.
    Easy,
    /// A casual player.
    Normal,
    /// A strong player.
    Hard,
    /// The best that the engine can do.
    Master,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: [Level; 4] = [Level::Easy, Level::Normal, Level::Hard, Level::Master];

    /// The move that this level plays, or `None` where nothing can move.
    pub fn choose(self, position: &Position, roll: Roll) -> Option<Move> {
        let moves = position.moves(roll);
        moves.into_iter().max_by_key(|m| (m.to.step().is_some(), m.kicks.is_some(), m.to))
    }
}
