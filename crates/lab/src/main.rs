//! `cangua-lab`: the engine's command-line tools.

mod arena;
mod calibrate;
mod contest;
mod estimate;
mod hub;
mod journey;
mod player;
mod program;
mod progress;
mod puzzles;
mod referee;
mod review;
mod seeds;
mod setup;
mod solve;
mod together;
mod train;

use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZeroU8;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::{Parser, Subcommand};

/// Tools around the Cờ Cá Ngựa engine.
#[derive(Parser)]
#[command(name = "cangua-lab", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Threads to work on [default: one for each core]
    #[arg(long, global = true)]
    threads: Option<NonZeroU8>,
}

#[derive(Subcommand)]
enum Command {
    /// Answer questions about the rules: one JSON object a line, in and out
    Referee,
    /// Play a line-up many times and print each player's share of first places
    Arena(arena::Arguments),
    /// Compare the winning chances that the coach calls with what happens
    Calibrate(calibrate::Arguments),
    /// Rate each player's choices, and split its results into luck, choices and the rest
    Review(review::Arguments),
    /// Solve the two-seat, two-horse game exactly, and measure players against perfect play
    Solve(solve::Arguments),
    /// Train the value network from nothing by self-play
    Train(train::Arguments),
    /// Find the daily puzzles, and confirm their answers by rollouts
    Puzzles(puzzles::Arguments),
    /// Play each stage of the journey many times: its length, and how often its goal is met
    Journey(journey::Arguments),
    /// Run the mailbox that devices play through, and serve the web version
    Hub(hub::Arguments),
    /// Open a table on a broker, print its invitation, and play one seat
    Host(together::Hosting),
    /// Take a seat at a table, and play it
    Join(together::Joining),
    /// Follow a table's game with no seat, and check its rolls
    Watch(together::Watching),
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("cangua-lab: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<()> {
    if let Some(threads) = arguments.threads {
        rayon::ThreadPoolBuilder::new().num_threads(threads.get().into()).build_global()?;
    }
    match arguments.command {
        Command::Referee => Ok(referee::serve(io::stdin().lock(), io::stdout().lock())?),
        Command::Arena(arguments) => arena::run(&arguments),
        Command::Calibrate(arguments) => calibrate::run(&arguments),
        Command::Review(arguments) => review::run(&arguments),
        Command::Puzzles(arguments) => puzzles::run(&arguments),
        Command::Journey(arguments) => journey::run(&arguments),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Train(arguments) => train::run(&arguments),
        Command::Hub(arguments) => hub::run(&arguments),
        Command::Host(arguments) => together::host(&arguments),
        Command::Join(arguments) => together::join(&arguments),
        Command::Watch(arguments) => together::watch(&arguments),
    }
}

/// A reader that has heard enough, as `head` does, is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Prints a line. `println!` would panic on a closed pipe.
fn print(text: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// The start of a file, so that the wrong file cannot fill the memory.
fn read_up_to(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    (File::open(path).and_then(|file| file.take(limit as u64).read_to_end(&mut bytes)))
        .map_err(|cause| anyhow!("cannot read {}: {cause}", path.display()))?;
    Ok(bytes)
}
