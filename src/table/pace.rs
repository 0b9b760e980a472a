//! How long things take, in milliseconds.

use cangua_engine::Length;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Walk,
    Trot,
    Gallop,
}

#[derive(Clone, Copy, Debug)]
pub struct Pace {
    pub roll: u32,
    /// To read why nothing moves.
    pub rest: u32,
    pub hop: u32,
    /// A longer run hops faster.
    pub longest_run: u32,
    /// From a whole horse back to a piece.
    pub halt: u32,
    /// A launch, a flight or a bump.
    pub stunt: u32,
    /// A game's first kick, from the wind-up to the end of the flight.
    pub kick: u32,
    pub scene: u32,
}

impl Speed {
    #[rustfmt::skip]
    pub fn pace(self) -> Pace {
        match self {
            Speed::Walk => Pace { roll: 750, rest: 1300, hop: 240, longest_run: 2200, halt: 180, stunt: 640, kick: 2000, scene: 2800 },
            Speed::Trot => Pace { roll: 420, rest: 560, hop: 130, longest_run: 900, halt: 90, stunt: 420, kick: 1400, scene: 2200 },
            Speed::Gallop => Pace { roll: 110, rest: 140, hop: 45, longest_run: 180, halt: 25, stunt: 150, kick: 640, scene: 1400 },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    pub speed: Speed,
    pub auto_roll: bool,
    pub auto_move: bool,
    /// The first tap on a move only shows it.
    pub confirm_moves: bool,
}

impl Options {
    /// About how many minutes a game of `length` takes when `share` of the seats hold people.
    pub fn minutes(&self, length: Length, share: f32) -> f32 {
        let pace = self.speed.pace();
        let Length { rolls, passes, choices, moves, hops } = length;
        let running = (hops * pace.hop).min(moves * pace.longest_run) + moves * pace.halt;
        let showing = rolls * pace.roll + passes * pace.rest + running;
        let taps = if self.auto_roll { 0 } else { rolls }
            + if self.auto_move { 0 } else { moves - choices };
        (showing as f32 + (taps * Length::TAP + choices * Length::DECISION) as f32 * share)
            / 60_000.0
    }
}
