//! The inner parts that `cangua-lab` and the benchmarks work on. None of this is a promise.

use std::cmp::Reverse;

use rand::{Rng, RngExt};

use crate::{Move, Moves, Place, Position, Roll, Rules};

pub use crate::evaluation::Evaluation;
pub use crate::network::{Network, Row};
pub use crate::search::{Search, Throw, for_each_plan};

/// The frozen baseline: a move in or into the stable, else a kick, else a launch, else any, and
/// within each kind the furthest destination. Where either die would do, it spends the lower.
#[inline]
pub fn greedy(position: &Position, roll: Roll) -> Option<Move> {
    let mut moves = Moves::new();
    position.list_moves(roll, &mut moves);
    let key = |choice: &&Move| {
        let is = [choice.to > Place::DOOR, choice.kicks.is_some(), choice.from == Place::PADDOCK];
        let kind = is.into_iter().fold(0, |kind, is| kind << 1 | usize::from(is));
        // A kick is a kick, whether or not it launches.
        let kind = kind & !(kind >> 1 & 1);
        (kind << 12 | choice.to.index() << 6 | choice.from.index(), Reverse(choice.die))
    };
    moves.iter().max_by_key(key).copied()
}

/// House rules for a test: each takes any of its values, with equal odds.
pub fn any_rules(rng: &mut impl Rng) -> Rules {
    Rules::TRADITIONAL.each().fold(Rules::TRADITIONAL, |rules, rule| {
        let values = rule.alternatives();
        rules.with(values[rng.random_range(..values.len())])
    })
}
