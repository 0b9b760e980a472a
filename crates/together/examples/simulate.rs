//! Plays many games in the simulator: `simulate [--liars | --lost-saves | --people] GAMES [FIRST_SEED]`.

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/together/simulator/mod.rs"]
mod simulator;

use std::error::Error;

use simulator::{Flaw, Tally};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).peekable();
    let run = match arguments.next_if(|first| first.starts_with("--")).as_deref() {
        None => |seed| simulator::run(seed, Flaw::None),
        Some("--liars") => |seed| simulator::run_with_liars(seed, Flaw::None),
        Some("--lost-saves") => simulator::run_with_lost_saves,
        Some("--people") => |seed| simulator::run_with_people(seed, Flaw::None),
        Some(other) => return Err(format!("unknown flag: {other}").into()),
    };
    let games: u64 = arguments.next().ok_or("give the number of games")?.parse()?;
    let first: u64 = arguments.next().map_or(Ok(0), |seed| seed.parse())?;
    let (mut tally, mut broken) = (Tally::default(), 0);
    for seed in first..first + games {
        match run(seed) {
            Ok(counts) => tally += counts,
            Err(failure) => {
                eprintln!("{failure}");
                broken += 1;
            }
        }
    }
    print!("{} of {games} games kept every promise:\n{tally}", games - broken);
    if broken == 0 { Ok(()) } else { Err("a promise was broken".into()) }
}
