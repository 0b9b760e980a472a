//! Plays many games in the simulator: `cargo run -p cangua-together --example simulate -- 10000`.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/together/simulator.rs"]
mod simulator;

use std::error::Error;

use simulator::{Flaw, Tally};

fn main() -> Result<(), Box<dyn Error>> {
    let games: u64 = std::env::args().nth(1).ok_or("give the number of games")?.parse()?;
    let mut tally = Tally::default();
    for seed in 0..games {
        tally += simulator::run(seed, Flaw::None)?;
    }
    println!("{games} games kept every promise: {tally:#?}");
    Ok(())
}
