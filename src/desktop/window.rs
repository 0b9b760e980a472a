//! Opening the game's window, with or without a GPU.

use std::cell::Cell;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::rc::Rc;
use std::time::Duration;
use std::{env, thread};

use cangua::App;
use cangua::platform::sockets::{Native, Site};
use cangua_records::{Files, Library};
use slint::{ComponentHandle, PlatformError, Timer};

use super::platform::Desktop;

const BACKEND: &str = "SLINT_BACKEND";
/// Longer than the half second for which Slint waits to learn the desktop's colours.
const FIRST_FRAME_WAIT: Duration = Duration::from_secs(1);
/// Leaves the lock free for long enough that the game never waits to save.
const BETWEEN_SPARES: Duration = Duration::from_millis(3);

/// What the command line asks for.
pub struct Opening {
    pub data_dir: PathBuf,
    pub listen: SocketAddr,
    pub site: Option<Site>,
    pub invitation: Option<String>,
}

/// Plays until the window is closed.
pub fn play(opening: Opening) -> Result<ExitCode, String> {
    slint::BackendSelector::new().select().map_err(|error| no_display(&error))?;
    match open(opening) {
        Ok(()) => Ok(ExitCode::SUCCESS),
        // Slint learns that OpenGL is missing only once its loop runs, too late to change renderer.
        Err(error) if env::var_os(BACKEND).is_none() => {
            eprintln!("cangua: drawing without the GPU, which could not be used ({error})");
            restart_without_gpu().map_err(|error| format!("could not start again: {error}"))
        }
        Err(error) => Err(format!("could not open the window: {error}")),
    }
}

fn open(Opening { data_dir, listen, site, invitation }: Opening) -> Result<(), PlatformError> {
    // Desktops find the icon through the desktop entry of this name.
    slint::set_xdg_app_id("cangua")?;
    let desktop = Desktop::new(Native::new(listen, site));
    let app = App::new(Rc::new(desktop), Box::new(Files::new(&data_dir)))?;
    remake_spares(data_dir);
    invitation.inspect(|invitation| app.join(invitation));
    let interrupted = interrupt_unless_drawn(&app);
    app.run()?;
    // With no error to report, the first frame was merely slow.
    if interrupted.get() { app.run() } else { Ok(()) }
}

/// Goes over the ended games on a thread of its own, once the first frame has had its time.
fn remake_spares(data_dir: PathBuf) {
    thread::spawn(move || {
        thread::sleep(FIRST_FRAME_WAIT);
        let library = Library::open(Box::new(Files::new(data_dir)));
        library.remake_spares(|| thread::sleep(BETWEEN_SPARES));
    });
}

/// On Linux, a loop that cannot start OpenGL waits for ever with no window, and gives its error
/// only when it is stopped. The flag tells whether it was.
fn interrupt_unless_drawn(app: &App) -> Rc<Cell<bool>> {
    let [drawn, interrupted] = [(); 2].map(|()| Rc::new(Cell::new(false)));
    let (on_frame, on_timeout) = (drawn.clone(), interrupted.clone());
    // The software renderer takes no notifier, and needs none.
    if cfg!(target_os = "linux")
        && app.ui().window().set_rendering_notifier(move |_, _| on_frame.set(true)).is_ok()
    {
        Timer::single_shot(FIRST_FRAME_WAIT, move || {
            on_timeout.set(!drawn.get() && slint::quit_event_loop().is_ok());
        });
    }
    interrupted
}

fn no_display(error: &PlatformError) -> String {
    // Before the cause comes a path into winit's source.
    let text = error.to_string();
    let cause = text.trim().rsplit(": ").next().unwrap_or_default();
    format!(
        "there is no display to open the game on.\n\
         Start it from a desktop, or set DISPLAY or WAYLAND_DISPLAY. \
         --export and --import need none.\n\
         ({cause})"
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
