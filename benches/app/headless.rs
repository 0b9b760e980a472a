//! The app on the software renderer at 412 × 915, saving to real files.
//!
//! A release build cannot be searched for controls, so their callbacks stand in for taps.

use std::time::{Duration, Instant};

use cangua_engine::{Level, Rules};
use cangua_records::{Files, Library, Sitter};
use cangua_ui::{
    Dialog, HomeAdapter, ResultsAdapter, Screen, Shell, StatisticsAdapter, TableAdapter,
};
use serde_json::{Value, json};
use slint::Model;
use tempfile::TempDir;

use crate::support::Shorthand;
use crate::support::{FakePlatform, PHONE, TestApp, games};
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
        app.adapter::<HomeAdapter>().invoke_resume();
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
        app.display.draw();
        let start = Instant::now();
        app.adapter::<Shell>().invoke_open(cangua_ui::Destination::Statistics);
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

pub fn growth() {
    let (folder, _) =
        folder(json!({ "speed": "gallop", "auto_roll": true }), Rules::QUICK, games::GUEST);
    let app = open(&folder);
    app.adapter::<HomeAdapter>().invoke_resume();
    let sizes = [(); 25].map(|()| {
        play(&app);
        app.wait(500);
        app.display.draw();
        app.adapter::<ResultsAdapter>().invoke_rematch();
        megabytes("self")
    });
    println!(
        "memory after 5, 15 and 25 games: {:.1}, {:.1} and {:.1} MB",
        sizes[4], sizes[14], sizes[24]
    );
}
