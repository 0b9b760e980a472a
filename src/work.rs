//! Thinking that is too slow for the UI thread. Jobs and answers are plain data, so that a
//! browser can pass them to a worker.

use cangua_engine::{Leg, Roll, Setup, Turn};
use serde::{Deserialize, Serialize};

/// A question about a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    setup: Setup,
    turns: Vec<Turn>,
    roll: Roll,
}

/// What a [`Job`] found.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer(Option<Leg>);

impl Job {
    /// Does the work, on whichever thread calls it.
    pub fn run(self) -> Answer {
        let game = cangua_engine::Game::replay(self.setup, self.turns).ok();
        Answer(game.and_then(|game| game.position().moves(self.roll).first().map(|m| m.leg())))
    }
}
