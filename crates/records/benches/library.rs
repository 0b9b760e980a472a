//! What saving, starting and statistics cost as the history grows, in real files.

#[path = "../tests/library/shorthand.rs"]
mod shorthand;

use shorthand::Shorthand;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use cangua_engine::{BySeat, Level, Passes, Rules, Seat, Setup};
use cangua_records::{Files, Library, Memory, Record, Sitter};

/// A traditional game of four named players.
fn new_game(library: &mut Library, seed: u64) -> Record {
    let setup = Setup::new(Rules::TRADITIONAL, &Seat::ALL, Seat::Red, Passes::Right).unwrap();
    let sitters = BySeat::from_fn(|seat| Sitter::Person(library.add_player(seat.name(), 0).ok()));
    Record::new(setup, sitters, false, seed, 1_800_000_000 + seed as i64)
}

/// Takes the moves in rotation, which makes for longer games than people play.
fn play_turn(record: &mut Record) {
    let roll = record.roll();
    let moves = record.game().position().moves(roll);
    let choice = record.game().plies().len() % moves.len().max(1);
    record.play(moves.get(choice).copied()).unwrap();
}

/// Writes the entries straight out: waiting for the disk after each of thousands takes too long.
fn copy_to(memory: &Memory, directory: &Path) {
    for (name, bytes) in memory.entries() {
        for path in [directory.join(&name), directory.join("spare").join(&name)] {
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, &bytes).unwrap();
        }
    }
}

fn open(directory: &Path) -> Library {
    Library::open(Box::new(Files::new(directory)))
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// The time that this thread has run, where Linux tells it. Other programs' load adds little to it.
fn processor_time() -> Option<Duration> {
    let text = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(Duration::from_nanos(text.split(' ').next()?.parse().ok()?))
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let [best, median] = [0, times.len() / 2].map(|at| times[at].as_secs_f64() * 1e3);
    println!("{what:<52}{median:>9.3} ms median{best:>9.3} ms best of {}", times.len());
}

/// Reports long work by the clock and on the processor, which a busy machine disturbs less.
fn report_long(what: &str, runs: usize, mut work: impl FnMut()) {
    let mut on_processor = Vec::new();
    let by_clock = (0..runs).map(|_| {
        let start = processor_time();
        let taken = time(&mut work);
        on_processor.extend(processor_time().zip(start).map(|(end, start)| end - start));
        taken
    });
    report(what, by_clock.collect());
    if !on_processor.is_empty() {
        report("  of which on the processor", on_processor);
    }
}

/// Takes the two histories in turn, so that the machine's load falls on both alike.
fn compare(what: &str, mut measure: impl FnMut(usize) -> Duration) {
    let (small, large) = (0..200).map(|_| (measure(0), measure(1))).unzip();
    report(&format!("{what}, 10 finished games"), small);
    report(&format!("{what}, 10,000 finished games"), large);
}

/// Statistics where 500 players have each played four short games.
fn crowd(directory: &Path) {
    let memory = Memory::new();
    let mut library = Library::open(Box::new(memory.clone()));
    let players: Vec<_> =
        (0..500).map(|number| library.add_player(&format!("Player {number}"), 0).ok()).collect();
    let setup = Setup::new(Rules::QUICK, &Seat::ALL, Seat::Red, Passes::Right).unwrap();
    for game in 0..500 {
        let sitters = BySeat::from_fn(|seat| Sitter::Person(players[(game + seat.index()) % 500]));
        let mut record = Record::new(setup, sitters, false, game as u64, 0);
        record.play_out(Level::Easy);
        library.keep(&mut record, 0);
    }
    copy_to(&memory, directory);
    report_long("statistics, 500 players and games, first time", 15, || {
        let library = open(directory);
        let roster = library.roster();
        let statistics = library.history().statistics(&roster);
        let rows = statistics.leaderboard();
        assert_eq!(rows.iter().filter_map(|row| roster.name(row.0.id)).count(), 500);
    });
}

fn main() {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let memory = Memory::new();
    let mut library = Library::open(Box::new(memory.clone()));
    let root = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let directory = |games: u64| root.path().join(games.to_string());
    let mut turns = 0;
    for games in 1..=10_000 {
        let mut record = new_game(&mut library, games);
        while games <= 1000 && !record.is_finished() {
            play_turn(&mut record);
        }
        // The later games are only counted, so the quickest way to play them will do.
        record.play_out(Level::Easy);
        turns += record.game().plies().len();
        let now = record.started();
        library.keep(&mut record, now);
        if [10, 1000, 10_000].contains(&games) {
            copy_to(&memory, &directory(games));
        }
        if games == 1000 || games == 10_000 {
            let size: usize =
                memory.entries().iter().map(|(name, bytes)| name.len() + bytes.len()).sum();
            println!(
                "{games} games: {turns} turns in {size} characters, names of entries included"
            );
        }
    }

    let mut record = new_game(&mut library, 0);
    (0..400).for_each(|_| play_turn(&mut record));
    let histories = [directory(10), directory(10_000)];
    let mut tables = histories.each_ref().map(|history| (open(history), record.clone()));
    compare("save a move", |which| {
        let (library, record) = &mut tables[which];
        play_turn(record);
        let taken = time(|| library.keep(record, 0));
        assert_eq!(library.trouble(), None);
        taken
    });
    compare("open, list and continue", |which| {
        time(|| {
            let library = open(&histories[which]);
            assert_eq!(library.players().len(), 4);
            let continued = library.load(library.unfinished()[0].id).unwrap();
            assert_eq!(continued.game().plies().len(), 600);
        })
    });

    let all_figures = |library: &Library| {
        assert_eq!(library.statistics().games(), 1000);
        black_box((library.achievements(), library.fairness()));
    };
    let thousand = directory(1000);
    report_long("all statistics, 1,000 games, first time", 15, || all_figures(&open(&thousand)));
    let library = open(&thousand);
    library.read_ahead(usize::MAX);
    let warm = (0..15).map(|_| time(|| all_figures(&library)));
    report("all statistics, 1,000 games, again", warm.collect());

    for games in [1000, 10_000] {
        let history = directory(games);
        report_long(&format!("read {games} games ahead, ten at a time"), 3, || {
            let library = open(&history);
            while !library.read_ahead(10) {}
        });
        let mut text = String::new();
        report_long(&format!("export {games} games"), 1, || text = open(&history).export_text());
        report_long(&format!("import {games} games into memory"), 1, || {
            let imported = Library::open(Box::new(Memory::new())).import_bytes(text.as_bytes());
            assert_eq!(imported.unwrap().added.finished as u64, games);
        });
    }
    crowd(&root.path().join("crowd"));

    let mut watch = library.watch(&record);
    let checks = (0..200).map(|_| {
        play_turn(&mut record);
        time(|| drop(black_box(watch.check(&record))))
    });
    report("check a turn for achievements", checks.collect());
}
