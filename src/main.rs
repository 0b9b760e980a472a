//! The desktop entry point.

// Without this, Windows opens a console window beside the game.
#![cfg_attr(windows, windows_subsystem = "windows")]

mod desktop;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;

use cangua::platform::sockets::EVERY_NETWORK;
use clap::Parser;
use directories::ProjectDirs;

/// Cờ Cá Ngựa, the Vietnamese horse-race board game
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Keep games, players and settings in this folder instead of the usual one
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,

    /// Write every game, player and rule set to one file, and exit
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,

    /// Merge an exported file into what is here, and exit
    #[arg(long, value_name = "FILE", conflicts_with = "export")]
    import: Option<PathBuf>,

    /// Open an invitation to a table on another device
    #[arg(long, value_name = "LINK")]
    join: Option<String>,

    /// Where to listen while hosting a table at home
    #[arg(long, value_name = "ADDRESS", default_value_t = EVERY_NETWORK)]
    listen: SocketAddr,

    /// The web version to serve to guests [default: the one installed with the game]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
}

fn main() -> ExitCode {
    desktop::attach_console();
    match run(Arguments::parse()) {
        Ok(code) => code,
        Err(message) => {
            eprintln!("cangua: {message}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<ExitCode, String> {
    let data_dir = arguments.data_dir.map_or_else(usual_data_dir, Ok)?;
    if data_dir.exists() && !data_dir.is_dir() {
        return Err(format!("the data folder {} is a file, not a folder", data_dir.display()));
    }
    match (arguments.export, arguments.import) {
        (Some(file), _) => desktop::export(&data_dir, &file)?,
        (_, Some(file)) => desktop::import(&data_dir, &file)?,
        (None, None) => {
            let site = desktop::site(arguments.site.as_deref())?;
            let (listen, invitation) = (arguments.listen, arguments.join);
            return desktop::play(desktop::Opening { data_dir, listen, site, invitation });
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn usual_data_dir() -> Result<PathBuf, String> {
    ProjectDirs::from("", "", "cangua")
        .map(|folders| folders.data_dir().to_owned())
        .ok_or_else(|| "there is no home folder to keep games in: name one with --data-dir".into())
}
