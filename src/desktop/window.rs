//! Opening the game's window, with or without a GPU.

use std::env;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::rc::Rc;

use cangua::App;
use cangua_records::Files;
use slint::PlatformError;

use super::platform::Desktop;

const BACKEND: &str = "SLINT_BACKEND";

/// Plays until the window is closed.
pub fn play(data_dir: &Path) -> Result<ExitCode, String> {
    slint::BackendSelector::new().select().map_err(|error| no_display(&error))?;
    match open(data_dir) {
        Ok(()) => Ok(ExitCode::SUCCESS),
        // Slint learns that OpenGL is missing only once its loop runs, too late to change renderer.
        Err(error) if env::var_os(BACKEND).is_none() => {
            eprintln!("cangua: drawing without the GPU, which could not be used ({error})");
            restart_without_gpu().map_err(|error| format!("could not start again: {error}"))
        }
        Err(error) => Err(format!("could not open the window: {error}")),
    }
}

fn open(data_dir: &Path) -> Result<(), PlatformError> {
    // Desktops find the icon through the desktop entry of this name.
    slint::set_xdg_app_id("cangua")?;
    App::new(Rc::new(Desktop::new()), Box::new(Files::new(data_dir)))?.run()
}

fn no_display(error: &PlatformError) -> String {
    format!(
        "there is no display to open the game on.\n\
         Start it from a desktop, or set DISPLAY or WAYLAND_DISPLAY. \
         --export and --import need none.\n\
         ({})",
        error.to_string().trim()
    )
}

fn restart_without_gpu() -> std::io::Result<ExitCode> {
    let mut command = Command::new(env::current_exe()?);
    command.args(env::args_os().skip(1)).env(BACKEND, "winit-software");
    hand_over(command)
}

#[cfg(unix)]
fn hand_over(mut command: Command) -> std::io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(&mut command))
}

#[cfg(not(unix))]
fn hand_over(mut command: Command) -> std::io::Result<ExitCode> {
    Ok(if command.status()?.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
