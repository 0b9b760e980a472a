//! The app on the software renderer at 412 × 915, saving to real files.
//!
//! A release build cannot be searched for controls, so their callbacks stand in for taps.

use std::time::{Duration, Instant};

use cangua_engine::journey::Stage;
use cangua_engine::{Level, Rules};
use cangua_records::{Files, Format, Library, Memory, Record, Sitter};
use cangua_ui::{
    Dialog, HomeAdapter, ListAdapter, ResultsAdapter, Screen, StatisticsAdapter, TableAdapter,
};
use serde_json::{Value, json};
use slint::Model;
use tempfile::TempDir;

use crate::support::{FakePlatform, PHONE, Shorthand, TestApp, cups, games};
use crate::{megabytes, percentile};

const FRAME: u64 = 16;

/// A data folder with these settings and a game of four to continue.
fn folder(settings: Value, rules: Rules, sitter: Sitter) -> (TempDir, Library) {
    let folder = TempDir::new().unwrap();
    let mut library = Library::open(Box::new(Files::new(folder.path())));
    library.set_preferences(&json!({ "settings": settings }));
    library.keep(&mut games::record(rules, &[sitter; 4], 1), games::TODAY);
    (folder, library)
}

fn open(folder: &TempDir) -> TestApp {
    TestApp::open(Files::new(folder.path()), PHONE, FakePlatform::new("vi"))
}

/// Plays to the results. Returns the time taken by each frame that was drawn, and the game's own.
/// People take the first move on offer, and their wait is not counted.
fn play(app: &TestApp) -> (Vec<Duration>, Duration) {
    let (mut frames, mut played) = (Vec::new(), Duration::ZERO);
    while app.screen() == Screen::Table {
        let start = Instant::now();
        app.display.tick(FRAME);
        if app.display.draw() {
            frames.push(start.elapsed());
        }
        // The real app thinks on another thread.
        app.platform.do_work();
        let (table, dialog) = (app.adapter::<TableAdapter>(), app.adapter::<Dialog>());
        if dialog.get_open() {
            dialog.invoke_dismissed();
        } else if table.get_choices().row_count() > 0 {
            table.invoke_choose(0);
        } else {
            played += Duration::from_millis(FRAME);
        }
    }
    (frames, played)
}

pub fn frames() {
    // Among people, every kick is a close-up.
    let tables = [("people", games::GUEST), ("computers", games::COMPUTER)];
    for (speed, (who, sitter)) in
        ["gallop", "trot"].into_iter().flat_map(|speed| tables.map(|table| (speed, table)))
    {
        let settings = json!({ "speed": speed, "auto_roll": true });
        let (folder, library) = folder(settings, Rules::TRADITIONAL, sitter);
        let app = open(&folder);
        app.adapter::<HomeAdapter>().invoke_picked(0);
        let (mut frames, played) = play(&app);
        let rolls = library.finished()[0].turns;
        let [median, p95, p99] = [50, 95, 99].map(|percent| percentile(&mut frames, percent));
        println!(
            "{who} at a {speed}: {} frames, median {median:.2} ms, 95% within {p95:.2} ms, 99% within {p99:.2} ms; {:.3} s a roll",
            frames.len(),
            played.as_secs_f64() / rolls as f64,
        );
    }
}

/// Opens Statistics for the first time, on `players` who have played `games` between them.
pub fn statistics(players: u64, games: u64) {
    let (folder, mut library) = folder(json!({}), Rules::TRADITIONAL, games::COMPUTER);
    let people: Vec<_> = (0..players)
        .map(|number| Sitter::Person(library.add_player(&format!("Ánh {number}"), number).ok()))
        .collect();
    for (seed, &player) in (100..100 + games).zip(people.iter().cycle()) {
        let sitters = [player, games::GUEST, games::GUEST, games::GUEST];
        let mut game = games::record(Rules::TRADITIONAL, &sitters, seed);
        game.play_out(Level::Normal);
        library.keep(&mut game, games::TODAY - seed as i64);
    }
    let mut times = [(); 5].map(|()| {
        let app = open(&folder);
        app.adapter::<HomeAdapter>().invoke_picked(6);
        app.display.draw();
        let start = Instant::now();
        app.pick("Thống kê");
        app.display.tick(0);
        app.display.draw();
        let taken = start.elapsed();
        let leader = app.adapter::<StatisticsAdapter>().get_leaders().row_data(0).unwrap();
        assert!(leader.value.ends_with(&format!("/ {}", games / players)));
        taken
    });
    println!(
        "statistics of {players} players and {games} games, opened for the first time: {:.0} ms",
        percentile(&mut times, 50)
    );
}

/// Opens the map, the list of cups and a cup for the first time, with 10,000 games and 200 cups.
pub fn journey_and_cups() {
    let (memory, folder) = (Memory::new(), TempDir::new().unwrap());
    let mut library = games::library(&memory);
    let own = library.own_player(1);
    for seed in 0..8000 {
        let mut game = match Stage::ALL.get(seed as usize % 400) {
            Some(stage) => Record::of_stage(stage, own, seed, games::TODAY),
            None => games::record(Rules::TRADITIONAL, &[games::GUEST; 4], seed),
        };
        game.play_out(Level::Easy);
        library.keep(&mut game, games::TODAY);
    }
    // Each has ten games, and the last has heats to plan.
    for (number, now) in (1..=200).zip((games::TODAY..).step_by(100)) {
        let cup =
            cups::begin(&mut library, &cups::FAMILY, Format::Heats(9 + number / 200 * 3), now);
        cups::play(&mut library, cup, 10, now);
    }
    let history = library.history();
    assert_eq!(history.finished(&library.roster()).len(), 10_000);
    library.note_journeys(&history);
    // Waiting for the disk after each of so many entries would take minutes.
    for (name, bytes) in memory.entries() {
        for path in [folder.path().join(&name), folder.path().join("spare").join(&name)] {
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, &bytes).unwrap();
        }
    }
    let time = |app: &TestApp, page: &str, tap: &dyn Fn()| {
        app.display.draw();
        let start = Instant::now();
        tap();
        app.display.tick(0);
        app.display.draw();
        let taken = start.elapsed();
        assert!(app.page() == page && app.adapter::<ListAdapter>().get_rows().row_count() > 2);
        taken
    };
    let runs = [(); 5].map(|()| {
        let [traveller, host] = [(); 2].map(|()| open(&folder));
        let way = |app: &TestApp, number| app.adapter::<HomeAdapter>().invoke_picked(2 + number);
        let cups = time(&host, "cups", &|| way(&host, 3));
        let cup = time(&host, "cup", &|| host.adapter::<ListAdapter>().invoke_picked(1, 0));
        [time(&traveller, "journey", &|| way(&traveller, 1)), cups, cup]
    });
    let [map, cups, cup] = [0, 1, 2].map(|screen| percentile(&mut runs.map(|run| run[screen]), 50));
    println!(
        "with 10,000 games and 200 cups, opened for the first time: the map {map:.0} ms, the cups {cups:.0} ms, a cup {cup:.0} ms"
    );
}

pub fn growth() {
    let (folder, _) =
        folder(json!({ "speed": "gallop", "auto_roll": true }), Rules::QUICK, games::GUEST);
    let app = open(&folder);
    app.adapter::<HomeAdapter>().invoke_picked(0);
    let sizes = [(); 25].map(|()| {
        play(&app);
        app.wait(500);
        app.display.draw();
        app.adapter::<ResultsAdapter>().invoke_go_on();
        megabytes("self")
    });
    println!(
        "memory after 5, 15 and 25 games: {:.1}, {:.1} and {:.1} MB",
        sizes[4], sizes[14], sizes[24]
    );
}
