//! Plays many games in the simulator: `simulate GAMES [FIRST_SEED]`.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/together/simulator.rs"]
mod simulator;

use std::error::Error;

use simulator::{Flaw, Tally};

fn main() -> Result<(), Box<dyn Error>> {
    let games: u64 = std::env::args().nth(1).ok_or("give the number of games")?.parse()?;
    let first: u64 = std::env::args().nth(2).map_or(Ok(0), |seed| seed.parse())?;
    let mut tally = Tally::default();
    for seed in first..first + games {
        tally += simulator::run(seed, Flaw::None)?;
    }
    println!("{games} games kept every promise: {tally:#?}");
    Ok(())
}
