//! Kills a real writing process at random moments, and checks what it leaves.
//!
//! `CANGUA_KILLS` sets how many times. The writer is this program, started with a directory.

#[path = "library/shorthand.rs"]
mod shorthand;

use shorthand::Shorthand;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use cangua_engine::journey::Stage;
use cangua_engine::{BySeat, DiceCount, HorseCount, Level, Passes, Rules, Seat, Setup};
use cangua_records::{Cup, CupTerms, Files, Format, Library, Memory, Next, Record, Standings};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

const WRITER: &str = "CANGUA_KILL_WRITER";
const UPGRADER: &str = "CANGUA_KILL_UPGRADER";
const HOST: &str = "CANGUA_KILL_HOST";
const OLD_GAMES: usize = 60;

/// Plays short games one saved step at a time. What it does next follows from what is stored.
struct Table {
    library: Library,
    record: Option<Record>,
}

impl Table {
    fn new(library: Library) -> Table {
        let record = library.unfinished().first().and_then(|game| library.load(game.id));
        Table { library, record }
    }

    fn step(&mut self) {
        let mut record = self.record.take().unwrap_or_else(|| {
            let mut rules = Rules::QUICK;
            rules.horses = HorseCount::One;
            let seed = self.library.finished().len() as u64;
            if seed.is_multiple_of(2) {
                (rules.dice, rules.apart) = (DiceCount::Two, true);
            }
            let setup = Setup::new(rules, &[Seat::Red, Seat::Blue], Seat::Red, Passes::Left);
            Record::new(setup.unwrap(), BySeat::default(), true, seed, 0)
        });
        if let Some(roll) = record.pending() {
            record.play(record.game().position().moves(roll).last().copied()).unwrap();
        } else {
            record.roll();
        }
        let now = record.game().plies().len() as i64;
        self.library.keep(&mut record, now);
        assert_eq!(self.library.trouble(), None);
        self.record = Some(record).filter(|record| !record.is_finished());
    }
}

/// Fills `directory` with games in format 1, and returns their export.
fn write_old_games(directory: &Path) -> String {
    let game = include_str!("fixtures/v1/data/ended/f79289caf0006023.json");
    for folder in ["ended", "spare/ended"].map(|folder| directory.join(folder)) {
        std::fs::create_dir_all(&folder).unwrap();
        for id in (0..OLD_GAMES).map(|number| format!("{number:016x}")) {
            let text = game.replace("f79289caf0006023", &id);
            std::fs::write(folder.join(format!("{id}.json")), text).unwrap();
        }
    }
    Library::open(Box::new(Files::new(directory))).export_text()
}

fn upgrade(directory: &Path) {
    let library = Library::open(Box::new(Files::new(directory)));
    library.history();
    println!("read");
    library.upgrade(usize::MAX);
    println!("upgraded");
}

/// Kills one upgrade after another, until one gets to the end.
fn kill_upgrades(rng: &mut ChaCha8Rng) {
    let directory = tempfile::tempdir().unwrap();
    let expected = write_old_games(directory.path());
    for kill in 1.. {
        let mut writer = start(UPGRADER, directory.path());
        let mut lines = BufReader::new(writer.stdout.take().unwrap()).lines();
        assert!(lines.next().is_some(), "the upgrade begins");
        // The wait grows, so that it ends on a slow disk too.
        std::thread::sleep(Duration::from_micros(rng.random_range(0..500 * kill)));
        writer.kill().unwrap();
        writer.wait().unwrap();
        let mut reopened = Library::open(Box::new(Files::new(directory.path())));
        assert_eq!(reopened.export_text(), expected, "after kill {kill}");
        assert_eq!(reopened.take_notices(), [], "after kill {kill}");
        if lines.next().is_some() {
            assert!(reopened.upgrade(0), "no old entry is left");
            return println!("{kill} kills in an upgrade of {OLD_GAMES} games: nothing lost");
        }
    }
}

/// Where the cup stands, and how many stages have been finished.
fn evening(library: &Library) -> (Standings, usize) {
    let (history, roster) = (library.history(), library.roster());
    let next = history.journeys().of(&roster, roster.find("0")).next();
    (history.standings(&library.cups()[0], &roster), next.map_or(Stage::ALL.len(), Stage::index))
}

/// Plays a game of the cup and a stage by turns, and says how many of both are safe.
fn host(mut library: Library) {
    let (cup, traveller) = (library.cups()[0].id(), library.roster().find("0").unwrap());
    for seed in u64::from(std::process::id()) << 32.. {
        let (standings, stages) = evening(&library);
        library.note_journeys(&library.history());
        println!("{} {stages}", standings.heats);
        let mut game = match standings.next {
            _ if stages < standings.heats => {
                Record::of_stage(&Stage::ALL[stages], traveller, seed, 0)
            }
            Next::Play(fixture, _) => library.begin_in_cup(cup, fixture, seed, 0).unwrap(),
            Next::Continue(_, game) => library.load(game).unwrap(),
            Next::People | Next::Ceremony => return,
        };
        library.keep(&mut game, 0);
        game.play_out(Level::Easy);
        library.keep(&mut game, 0);
    }
}

/// Kills one host after another, until the cup has its champion.
fn kill_hosts(rng: &mut ChaCha8Rng) {
    let directory = tempfile::tempdir().unwrap();
    let open = || Library::open(Box::new(Files::new(directory.path())));
    let people = (0..9).map(|name| open().add_player(&name.to_string(), 1).unwrap()).collect();
    let terms =
        CupTerms { people, rules: Rules::QUICK, format: Format::Heats(12), computers: None };
    open().add_cup(Cup::new(terms, 1, 0).unwrap());
    for kill in 1..1000 {
        let mut host = start(HOST, directory.path());
        let mut lines = BufReader::new(host.stdout.take().unwrap()).lines();
        let first = lines.next().expect("the host begins");
        std::thread::sleep(Duration::from_micros(rng.random_range(0..400 * kill)));
        host.kill().unwrap();
        host.wait().unwrap();
        let said = lines.last().unwrap_or(first).unwrap();
        let said: Vec<usize> = said.split(' ').map(|count| count.parse().unwrap()).collect();
        let mut reopened = open();
        let (standings, stages) = evening(&reopened);
        assert!(standings.heats >= said[0] && stages >= said[1], "after kill {kill}");
        assert!(reopened.journeys().household_stars() >= said[1], "after kill {kill}");
        assert_eq!(reopened.take_notices(), [], "after kill {kill}");
        if standings.next == Next::Ceremony {
            assert_eq!((standings.heats, stages), (12, 12));
            return println!("{kill} kills in a cup and a journey: nothing lost");
        }
    }
    panic!("the cup never ends");
}

fn start(role: &str, directory: &Path) -> Child {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.env(role, directory).stdout(Stdio::piped()).spawn().unwrap()
}

fn main() {
    if let Some(directory) = std::env::var_os(UPGRADER) {
        return upgrade(directory.as_ref());
    }
    if let Some(directory) = std::env::var_os(HOST) {
        return host(Library::open(Box::new(Files::new(directory))));
    }
    if let Some(directory) = std::env::var_os(WRITER) {
        let mut table = Table::new(Library::open(Box::new(Files::new(directory))));
        loop {
            table.step();
            println!("saved");
        }
    }
    let kills = std::env::var("CANGUA_KILLS").map_or(40, |kills| kills.parse().expect("a number"));
    let directory = tempfile::tempdir().unwrap();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut expected = Table::new(Library::open(Box::new(Memory::new())));
    let (mut steps, mut between_moves) = (0, 0);
    for kill in 1..=kills {
        let mut writer = start(WRITER, directory.path());
        let mut lines = BufReader::new(writer.stdout.take().unwrap()).lines();
        // Counting steps first makes the games advance on a slow disk too.
        let awaited = rng.random_range(1..=12);
        assert_eq!(lines.by_ref().take(awaited).count(), awaited, "the writer saves");
        std::thread::sleep(Duration::from_micros(rng.random_range(0..5_000)));
        assert!(writer.try_wait().unwrap().is_none(), "the writer stopped by itself");
        writer.kill().unwrap();
        writer.wait().unwrap();

        for _ in 0..awaited + lines.count() {
            expected.step();
            steps += 1;
        }
        let mut reopened = Library::open(Box::new(Files::new(directory.path())));
        let found = reopened.export_text();
        if found != expected.library.export_text() {
            // It may have been killed between saving a step and saying so.
            expected.step();
            steps += 1;
        }
        assert_eq!(found, expected.library.export_text(), "after kill {kill}");
        assert_eq!(reopened.statistics(), expected.library.statistics(), "after kill {kill}");
        assert_eq!(reopened.take_notices(), [], "after kill {kill}");
        let position = expected.record.as_ref().map(|record| record.game().position());
        between_moves += usize::from(position.is_some_and(|at| at.die_left().is_some()));
    }
    assert!(between_moves > 0 || kills < 40, "some kills fall between the two moves of a turn");
    let games = expected.library.finished().len();
    assert!(games > 0 || kills < 40, "some games end, so that their move is tested too");
    println!("{kills} kills in {steps} steps and {games} finished games: nothing lost");
    kill_upgrades(&mut rng);
    kill_hosts(&mut rng);
}
