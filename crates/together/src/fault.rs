//! What stops a game.

use serde::{Deserialize, Serialize};

/// Something that no honest device does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Offence {
    /// An entry that the rules do not allow.
    #[error("sent a move that the rules do not allow")]
    IllegalMove,
    /// A link or a seed that is not of its chain.
    #[error("sent dice that do not check")]
    FalseLink,
    /// Two entries signed for one place in the history.
    #[error("sent two moves for one turn")]
    TwoMoves,
    /// An entry that was another device's to make.
    #[error("sent a move for another's seat")]
    AnothersMove,
    /// A signature that does not check, or too few of them.
    #[error("sent a game that the others did not sign")]
    Forgery,
}

/// Why a device has stopped the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    /// The device with this number in the plan was caught.
    Caught(u8, Offence),
    /// Two devices hold different games, and what is at hand does not show who caused it.
    Split,
}
