//! The real binary on an X server, played with real clicks. Needs `Xvfb` and `xdotool`.

#![cfg(target_os = "linux")]

mod support;

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::support::Shorthand;
use cangua_engine::{Level, Rules, Seat};
use cangua_records::{Files, Library, Memory, Record, Storage};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use slint::LogicalPosition;
use support::games::{self, COMPUTER, GUEST};
use support::x_server::{Process, XServer};
use support::{FakePlatform, TestApp};
use tempfile::TempDir;

/// Only stops a broken test from hanging: nothing is asserted about speed.
const PATIENCE: Duration = Duration::from_secs(120);
/// The app ignores a click that follows another sooner than 300 ms.
const BETWEEN_CLICKS: Duration = Duration::from_millis(400);

/// The clock ticks of work that a process has done, or `None` while any thread has more to do.
fn work_done(process: &Process) -> Option<u64> {
    let mut ticks = 0;
    for thread in fs::read_dir(format!("/proc/{}/task", process.0.id())).unwrap() {
        let stat = fs::read_to_string(thread.ok()?.path().join("stat")).ok()?;
        let fields: Vec<_> = stat.rsplit_once(") ")?.1.split(' ').collect();
        if fields[0] != "S" {
            return None;
        }
        ticks += fields[11].parse::<u64>().unwrap() + fields[12].parse::<u64>().unwrap();
    }
    Some(ticks)
}

#[derive(Clone, Copy, PartialEq)]
enum Graphics {
    Usual,
    NoOpenGl,
}

/// A screen and a data folder.
struct Computer {
    server: XServer,
    folder: TempDir,
    graphics: Graphics,
}

struct Window<'a> {
    computer: &'a Computer,
    game: Process,
    id: String,
    size: (u32, u32),
}

impl Computer {
    fn new(graphics: Graphics, mut settings: Value) -> Computer {
        let lacking = if graphics == Graphics::NoOpenGl { &["-extension", "GLX"][..] } else { &[] };
        let server = XServer::start((1280, 800), lacking);
        let computer = Computer { server, folder: TempDir::new().unwrap(), graphics };
        (settings["music"], settings["effects"]) = (json!(0), json!(0));
        settings["language"] = json!("en");
        computer.library().set_preferences(&json!({ "settings": settings }));
        computer
    }

    fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    fn library(&self) -> Library {
        Library::open(Box::new(Files::new(self.data())))
    }

    /// A copy of the data, so that reading it can neither disturb nor repair anything.
    fn copy(&self) -> Memory {
        let (files, copy) = (Files::new(self.data()), Memory::new());
        let folders = ["players", "playing", "ended"].map(|folder| files.list(folder).unwrap());
        for name in folders.concat().iter().map(String::as_str).chain(["preferences.json"]) {
            if let Some(bytes) = files.read(name).unwrap() {
                copy.write(name, &bytes).unwrap();
            }
        }
        copy
    }

    /// The one game in progress, which must read without damage.
    fn saved(&self) -> Option<Record> {
        let mut library = games::library(&self.copy());
        let games = library.unfinished();
        assert_eq!(library.take_notices(), []);
        assert!(games.len() <= 1, "there are {} games", games.len());
        library.load(games.first()?.id)
    }

    fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    fn xdotool(&self, arguments: &str) -> String {
        let ran = Command::new("xdotool")
            .args(arguments.split(' '))
            .env("DISPLAY", &self.server.display)
            .output();
        String::from_utf8(ran.expect("xdotool is missing: scripts/test installs it").stdout)
            .unwrap()
    }

    fn start(&self) -> Window<'_> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cangua"));
        command
            .args(["--data-dir", "data"])
            .current_dir(self.folder.path())
            .env("DISPLAY", &self.server.display)
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .stderr(File::create(self.folder.path().join("log")).unwrap());
        for name in ["WAYLAND_DISPLAY", "WAYLAND_SOCKET", "SLINT_BACKEND", "SLINT_SCALE_FACTOR"] {
            command.env_remove(name);
        }
        if self.graphics == Graphics::NoOpenGl {
            command.env("__EGL_VENDOR_LIBRARY_DIRS", self.data());
        }
        let mut game = Process(command.spawn().unwrap());

        let search = format!("search --all --onlyvisible --pid {} --class cangua", game.0.id());
        let id = self.wait_for("a window", || {
            assert!(game.0.try_wait().unwrap().is_none(), "the game ended: {}", self.log());
            self.xdotool(&search).lines().next().map(str::to_owned)
        });
        self.wait_until_idle(&game);
        // With no window manager, nothing else gives it the keyboard.
        let geometry =
            self.xdotool(&format!("windowfocus --sync {id} getwindowgeometry --shell {id}"));
        let side = |name| geometry.lines().find_map(|line| line.strip_prefix(name)?.parse().ok());
        let size = (side("WIDTH=").unwrap(), side("HEIGHT=").unwrap());
        Window { computer: self, game, id, size }
    }

    /// On a busy machine, clicks sent well apart would otherwise reach the game together.
    fn wait_until_idle(&self, game: &Process) {
        let work_done = || work_done(game).zip(work_done(&self.server.process));
        self.wait_for("the game to be idle", || {
            let before = work_done()?;
            sleep(BETWEEN_CLICKS);
            (work_done()? == before).then_some(())
        });
    }

    fn wait_for<T>(&self, what: &str, mut find: impl FnMut() -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            if let Some(found) = find() {
                return found;
            }
            assert!(began.elapsed() < PATIENCE, "still waiting for {what}: {}", self.log());
            sleep(Duration::from_millis(20));
        }
    }
}

impl Window<'_> {
    /// The same app on the same data, which knows where its controls are.
    fn app(&self) -> TestApp {
        TestApp::open(self.computer.copy(), self.size, FakePlatform::new("en"))
    }

    fn click(&self, at: LogicalPosition) {
        self.computer
            .xdotool(&format!("mousemove --window {} {:.0} {:.0} click 1", self.id, at.x, at.y));
        sleep(BETWEEN_CLICKS);
    }

    /// Repeats an action until the game is saved further on. One that comes early only skips an
    /// animation.
    fn until_progress(&self, action: impl Fn()) {
        let before = self.computer.saved().as_ref().map(steps);
        self.computer.wait_for("the next step", || {
            action();
            (self.computer.saved().as_ref().map(steps) != before).then_some(())
        });
    }

    /// Clicks whatever the table asks for: the bowl, or the first move.
    fn take_a_step(&self) {
        let app = self.app();
        app.tap("Continue").wait_for_person();
        let place = app.locate(app.choices().first().map_or("Roll", String::as_str));
        self.until_progress(|| self.click(place));
    }
}

/// How many rolls and moves have been made.
fn steps(game: &Record) -> usize {
    2 * game.game().plies().len() + usize::from(game.pending().is_some())
}

/// Checks that `later` is the same game, with every step of `earlier` in it.
#[track_caller]
fn assert_continues(earlier: &Record, later: &Record) {
    let (old, new) = (earlier.game().plies(), later.game().plies());
    assert_eq!(earlier.id(), later.id());
    assert!(new.starts_with(old), "{} turns became {}", old.len(), new.len());
    if let Some(roll) = earlier.pending() {
        assert_eq!(new.get(old.len()).map(|turn| turn.roll).or(later.pending()), Some(roll));
    }
}

fn by_hand() -> Value {
    json!({ "speed": "gallop", "auto_move": false, "reduced_motion": true })
}

#[test]
fn two_people_set_up_a_game_play_and_come_back_to_it() {
    let computer = Computer::new(Graphics::Usual, by_hand());
    let window = computer.start();
    let app = window.app();
    let seats = ["Green seat", "Guest", "Yellow seat", "Empty", "Blue seat", "Empty"];
    for label in ["Play here"].into_iter().chain(seats).chain(["Quick", "Start"]) {
        computer.wait_until_idle(&window.game);
        window.click(app.locate(label));
        app.tap(label);
    }
    let begun = computer.wait_for("a saved game", || computer.saved());
    let setup = begun.game().setup();
    assert_eq!(setup.seats().collect::<Vec<_>>(), [Seat::Red, Seat::Green]);
    assert_eq!((*setup.rules(), begun.sitters()[Seat::Green]), (Rules::QUICK, GUEST));

    while computer.saved().unwrap().game().plies().iter().all(|turn| turn.leg.is_none()) {
        window.take_a_step();
    }
    drop(window);
    let left = computer.saved().unwrap();

    let window = computer.start();
    window.click(window.app().locate("Continue"));
    window.until_progress(|| {
        computer.xdotool("key space 1");
        sleep(BETWEEN_CLICKS);
    });
    assert_continues(&left, &computer.saved().unwrap());
}

#[test]
fn with_no_gpu_a_game_against_the_computer_is_played_to_its_end() {
    let computer = Computer::new(Graphics::NoOpenGl, by_hand());
    // The last dozen turns of a game, so that the test stays short.
    let mut game = games::record(Rules::QUICK, &[GUEST, COMPUTER], 1);
    let mut whole = game.clone();
    whole.play_out(Level::Normal);
    while game.game().plies().len() + 12 < whole.game().plies().len() {
        let roll = game.roll();
        game.play(Level::Normal.choose(game.game().position(), roll)).unwrap();
    }
    computer.library().keep(&mut game, games::TODAY);

    let window = computer.start();
    assert!(computer.log().contains("without the GPU"), "{}", computer.log());
    // One test app plays along, since the computer's replies and the dice are the same for both.
    let storage = computer.copy();
    let app = TestApp::open(storage.clone(), window.size, FakePlatform::new("en"));
    window.click(app.locate("Continue"));
    app.tap("Continue").wait_for_person();
    while games::library(&storage).finished().is_empty() {
        let expected = steps(&games::latest(&storage));
        computer.wait_for("the person's turn", || {
            computer.saved().filter(|game| steps(game) >= expected)
        });
        let place = app.locate(app.choices().first().map_or("Roll", String::as_str));
        window.until_progress(|| window.click(place));
        app.take_a_step();
        app.wait_for_person();
    }

    let played = computer.wait_for("the result", || {
        games::library(&computer.copy()).load(game.id()).filter(Record::is_finished)
    });
    assert_eq!(
        played.game().plies(),
        games::library(&storage).load(game.id()).unwrap().game().plies()
    );
}

#[test]
fn a_plain_start_makes_every_missing_spare_again() {
    let computer = Computer::new(Graphics::NoOpenGl, by_hand());
    let family = Memory::new();
    games::family(&family, 3);
    computer.library().import_bytes(games::library(&family).export_text().as_bytes()).unwrap();
    fs::remove_dir_all(computer.data().join("spare")).unwrap();
    let (files, entries) = (Files::new(computer.data()), computer.copy().entries());
    assert_eq!(entries.len(), 7);
    let _window = computer.start();
    for (name, bytes) in entries {
        computer.wait_for(&name, || files.read_spare(&name).unwrap().filter(|it| *it == bytes));
    }
}

/// `CANGUA_KILLS=200` makes it the long run.
#[test]
fn killed_at_random_moments_the_game_reopens_at_its_last_step() {
    let kills = std::env::var("CANGUA_KILLS").map_or(8, |count| count.parse().unwrap());
    let mut random = ChaCha8Rng::seed_from_u64(2027);
    let computer = Computer::new(Graphics::NoOpenGl, json!({ "speed": "gallop" }));
    let mut left = games::record(Rules::TRADITIONAL, &[COMPUTER; 4], 7);
    computer.library().keep(&mut left, games::TODAY);
    let mut undisturbed = left.clone();
    undisturbed.play_out(Level::Normal);
    let draft = computer.data().join("draft.tmp");
    let mut mid_write = 0;

    for kill in 0..kills {
        let window = computer.start();
        window.click(window.app().locate("Continue"));
        computer.wait_for("play", || computer.saved().filter(|game| steps(game) > steps(&left)));
        sleep(Duration::from_millis(random.random_range(0..400)));
        let seen = computer.saved().unwrap();
        // Saving takes so little of the time that every other kill is aimed at it.
        let began = Instant::now();
        while kill % 2 == 1 && !draft.exists() {
            assert!(began.elapsed() < PATIENCE, "no save was seen");
        }
        drop(window);
        mid_write += u32::from(draft.exists());

        let found = computer.saved().unwrap();
        assert_continues(&left, &seen);
        assert_continues(&seen, &found);
        assert_continues(&found, &undisturbed);
        assert!(!computer.log().contains("panicked"), "{}", computer.log());
        left = found;
    }
    println!(
        "{kills} kills, {mid_write} of them mid-write, over {} turns",
        left.game().plies().len()
    );
}
