//! The options of the commands that play many games between named players.

use anyhow::Result;
use cangua_engine::{Seat, Setup};

use crate::player::{self, Contestant};
use crate::setup::SetupOptions;

#[derive(clap::Args)]
pub struct Contest {
    #[arg(required = true, value_parser = Contestant::named, help = format!("Two to four of: {}", player::NAMES))]
    pub players: Vec<Contestant>,
    #[command(flatten)]
    options: SetupOptions,
    /// Fixes the dice
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

impl Contest {
    pub fn setup(&self) -> Result<Setup> {
        self.options.setup(self.players.len())
    }

    /// Who sits at `seat` once everyone has moved round by `rotation`, as a place in the players.
    pub fn sitter(&self, setup: Setup, seat: Seat, rotation: usize) -> usize {
        (setup.seats().take_while(|&other| other != seat).count() + rotation) % self.players.len()
    }
}
