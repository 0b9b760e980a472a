//! `cangua-lab`: the engine's command-line tools.

mod referee;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Tools around the Cờ Cá Ngựa engine.
#[derive(Parser)]
#[command(name = "cangua-lab", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Answer questions about the rules: one JSON object a line, in and out.
    Referee,
}

fn main() -> ExitCode {
    let result = match Arguments::parse().command {
        Command::Referee => referee::serve(io::stdin().lock(), io::stdout().lock()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("cangua-lab: {error}");
            ExitCode::FAILURE
        }
    }
}
