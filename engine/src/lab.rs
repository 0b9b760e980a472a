//! The inner parts that `cangua-lab` and the benchmarks work on. None of this is a promise.

use crate::{Gait, Move};

pub use crate::network::{Network, Row};
pub use crate::outlook::Outlook;
pub use crate::search::{Search, Throw};

/// The frozen baseline: a move in or into the stable, else a kick, else a launch, else any, and
/// within each kind the furthest destination.
#[inline]
pub fn greedy(moves: &[Move]) -> Option<Move> {
    let kind = |choice: &Move| match choice.gait {
        Gait::Enter | Gait::Climb => 3,
        _ if choice.kicks.is_some() => 2,
        Gait::Launch => 1,
        _ => 0,
    };
    moves.iter().copied().max_by_key(|choice| (kind(choice), choice.to, choice.from))
}
