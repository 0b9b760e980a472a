//! The real binary on an X server, beside an empty Slint window of the same size.

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use cangua_engine::Rules;
use cangua_records::{Files, Library};
use slint::ComponentHandle;
use tempfile::TempDir;

use crate::support::x_server::{Process, XServer};
use crate::support::{Shorthand, games};
use crate::{megabytes, percentile};

pub const EMPTY_WINDOW: &str = "--empty-window";
const RENDERERS: [&str; 2] = ["winit-software", "winit-femtovg"];
const RUNS: usize = 11;

slint::slint! {
    export component Empty inherits Window {
        preferred-width: 1040px;
        preferred-height: 680px;
        background: #fbf0d5;
    }
}

pub fn show_empty_window() {
    Empty::new().unwrap().run().unwrap();
}

/// An X server whose pixels are in a file, and a data folder with a game to continue.
struct Desktop {
    server: XServer,
    folder: TempDir,
}

impl Desktop {
    fn new() -> Desktop {
        let folder = TempDir::new().unwrap();
        let server = XServer::start((1040, 680), &["-fbdir", folder.path().to_str().unwrap()]);
        let mut game = games::record(Rules::TRADITIONAL, &[games::GUEST; 4], 1);
        Library::open(Box::new(Files::new(folder.path().join("data")))).keep(&mut game, 0);
        Desktop { server, folder }
    }

    /// Whether anything is drawn in the bottom right corner, which a window fills last.
    fn is_lit(&self) -> bool {
        let mut screen = File::open(self.folder.path().join("Xvfb_screen0")).unwrap();
        let mut pixel = [0; 3];
        screen.seek(SeekFrom::End(-4)).and_then(|_| screen.read_exact(&mut pixel)).unwrap();
        pixel != [0; 3]
    }

    fn wait_until_lit(&self, lit: bool) {
        let start = Instant::now();
        while self.is_lit() != lit {
            assert!(start.elapsed() < Duration::from_secs(60), "the screen does not change");
            sleep(Duration::from_micros(500));
        }
    }

    /// Returns the process and the time to its first frame.
    fn start(&self, is_game: bool, renderer: &str) -> (Process, Duration) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cangua"));
        command.args(["--data-dir", "data"]);
        if !is_game {
            command = Command::new(std::env::current_exe().unwrap());
            command.arg(EMPTY_WINDOW);
        }
        command.current_dir(self.folder.path()).env_remove("WAYLAND_DISPLAY");
        command.env("DISPLAY", &self.server.display).env("SLINT_BACKEND", renderer);
        self.wait_until_lit(false);
        let start = Instant::now();
        let process = Process(command.env("WINIT_X11_SCALE_FACTOR", "1").spawn().unwrap());
        self.wait_until_lit(true);
        (process, start.elapsed())
    }

    /// Opens the saved game by keyboard, and waits for the horses to stop fidgeting.
    fn sit_down(&self) {
        let before = self.pixels();
        let keys =
            "search --onlyvisible --class cangua windowfocus --sync sleep 0.5 key Tab Tab Return";
        let mut command = Command::new("xdotool");
        assert!(
            command
                .args(keys.split(' '))
                .env("DISPLAY", &self.server.display)
                .status()
                .unwrap()
                .success()
        );
        sleep(Duration::from_secs(5));
        let changed = before.iter().zip(self.pixels()).filter(|&(a, b)| *a != b).count();
        assert!(changed > before.len() / 4, "the table did not open");
    }

    fn pixels(&self) -> Vec<u8> {
        fs::read(self.folder.path().join("Xvfb_screen0")).unwrap()
    }
}

pub fn start_up() {
    let desktop = Desktop::new();
    for renderer in RENDERERS {
        let runs =
            [(); RUNS].map(|()| [false, true].map(|is_game| desktop.start(is_game, renderer).1));
        let [empty, game] = [0, 1].map(|side| percentile(&mut runs.map(|pair| pair[side]), 50));
        println!(
            "{renderer}: first frame in {game:.0} ms, an empty window in {empty:.0} ms: {:.2}×",
            game / empty
        );
    }
}

pub fn idling() {
    const WATCHED: Duration = Duration::from_secs(10);
    let desktop = Desktop::new();
    for renderer in RENDERERS {
        let empty = {
            let (window, _) = desktop.start(false, renderer);
            sleep(Duration::from_secs(2));
            megabytes(&window.0.id().to_string())
        };
        let (game, _) = desktop.start(true, renderer);
        let id = game.0.id().to_string();
        desktop.sit_down();
        let size = megabytes(&id);
        println!(
            "{renderer}: {size:.0} MB at the table, an empty window {empty:.0} MB: {:.2}×",
            size / empty
        );

        let wakes = || crate::status(&id, "voluntary_ctxt_switches");
        let (busy, woken) = (cpu_time(&id), wakes());
        sleep(WATCHED);
        println!(
            "{renderer}: waiting for a person, {:.2}% CPU, and the UI thread woke {} times in {WATCHED:?}",
            100.0 * cpu_time(&id).saturating_sub(busy).as_secs_f64() / WATCHED.as_secs_f64(),
            wakes() - woken,
        );
    }
}

/// Of all its threads.
fn cpu_time(process: &str) -> Duration {
    let nanoseconds = |task: fs::DirEntry| {
        fs::read_to_string(task.path().join("schedstat"))
            .ok()?
            .split(' ')
            .next()?
            .parse::<u64>()
            .ok()
    };
    let tasks = fs::read_dir(format!("/proc/{process}/task")).unwrap();
    Duration::from_nanos(tasks.filter_map(|task| nanoseconds(task.ok()?)).sum())
}
