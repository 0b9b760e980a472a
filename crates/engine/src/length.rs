//! How long a game takes.

use serde::{Deserialize, Serialize};

use crate::habits::Habits;
use crate::{Dice, Moves, Position, Setup};

/// Rolls to simulate, which takes a few milliseconds.
const BUDGET: u32 = 70_000;

/// The size of an average game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Length {
    /// Throws of the dice, by everyone.
    pub rolls: u32,
    /// Rolls with no legal move.
    pub passes: u32,
    /// Plies that offer a choice.
    pub choices: u32,
    /// Plies with at least one legal move.
    pub moves: u32,
    /// Squares and steps walked.
    pub hops: u32,
}

impl Length {
    /// The milliseconds that a person is taken to need to notice their turn and tap.
    pub const TAP: u32 = 1200;
    /// The same, to pick between moves.
    pub const DECISION: u32 = 3000;
}

/// The mean length of simulated games between Normal players, up to the first winner. The same
/// setup always gives the same answer.
pub fn typical_length(setup: &Setup) -> Length {
    simulate(setup, |position| position.winner().is_some())
}

/// [`typical_length`] of a game in which every place is played for.
pub fn typical_length_to_the_end(setup: &Setup) -> Length {
    simulate(setup, |position| position.turn().is_none())
}

fn simulate(setup: &Setup, is_over: fn(&Position) -> bool) -> Length {
    let mut dice = Dice::new(0, setup.rules().bowl());
    let (mut sum, mut games) = (Length::default(), 0);
    while sum.rolls < BUDGET {
        let mut position = Position::new(*setup);
        while !is_over(&position) {
            let roll = position.next_roll(&mut dice);
            let mut moves = Moves::new();
            position.list_moves(roll, &mut moves);
            let choice = Habits::CASUAL.choose(&position, &moves);
            sum.rolls += u32::from(position.die_left().is_none());
            sum.passes += u32::from(choice.is_none());
            let is_real = || !setup.rules().plays_apart() || position.offers_a_choice(roll);
            sum.choices += u32::from(moves.len() > 1 && is_real());
            sum.moves += u32::from(choice.is_some());
            sum.hops += choice.map_or(0, |choice| choice.path().len() as u32);
            position.play_unchecked(roll, choice);
        }
        games += 1;
    }
    let mean = |total: u32| (total + games / 2) / games;
    Length {
        rolls: mean(sum.rolls),
        passes: mean(sum.passes),
        choices: mean(sum.choices),
        moves: mean(sum.moves),
        hops: mean(sum.hops),
    }
}
