//! The `cangua-lab` binary, run as a user runs it.

#[allow(dead_code, reason = "a benchmark uses the rest, and some brokers run only on Linux")]
mod brokers;
#[cfg(target_os = "linux")]
mod hosting;
mod measuring;
mod referee;
mod reseating;
mod seats;
#[cfg(target_os = "linux")]
mod server;
mod together;
mod training;

use std::process::{Command, Output};

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cangua-lab"));
    command.args(arguments.split_whitespace());
    command
}

/// What a command that succeeded printed.
#[track_caller]
fn printed(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Checks that a command failed in good order, and named `cause`.
#[track_caller]
fn refused(output: Output, cause: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(1 | 2)) && message.contains(cause), "{message}");
    assert!(output.stdout.is_empty());
}
