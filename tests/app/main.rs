//! The app, driven through its real components with pointer and key events.

#[path = "../support/mod.rs"]
mod support;

mod access;
mod alone;
mod android;
mod apart;
mod badges;
mod coach;
mod cups;
mod data;
mod database;
mod history;
mod journey;
mod language;
mod lifecycle;
mod mascots;
mod meant;
mod moments;
mod moving;
#[cfg(target_os = "linux")]
mod names;
mod page;
mod records;
mod released;
mod setup;
mod sweep;
mod table;
mod together;
mod whole_games;

use cangua_engine::{Rules, Seat};
use cangua_records::{Memory, Record, Sitter};
use support::{FakePlatform, SMALL_PHONE, TestApp, arrange, games};

fn open(storage: &Memory) -> TestApp {
    TestApp::open(storage.clone(), SMALL_PHONE, FakePlatform::new("en"))
}

/// Red's horses and green's, and the faces that are thrown next, by red first.
type Moment = ([&'static str; 2], &'static [u8]);

/// Red can run or launch.
const CHOICE: Moment = (["12 P P P", "20 P P P"], &[6]);
/// Red has nothing out, and no lucky roll.
const STUCK: Moment = (["P P P P", "P P P P"], &[3]);

fn game(sitter: Sitter, (horses, faces): Moment) -> Record {
    let rolls: Vec<_> = faces.chunks(1).collect();
    arrange::game(Rules::TRADITIONAL, &[sitter; 2], &horses, Seat::Red, &rolls)
}

/// Two guests at the table.
fn seated(settings: serde_json::Value, moment: Moment) -> (TestApp, Memory) {
    let storage = games::stored(game(games::GUEST, moment));
    games::set(&storage, settings);
    let app = open(&storage);
    app.tap("Continue").wait_for_person();
    (app, storage)
}

fn turns(storage: &Memory) -> usize {
    games::latest(storage).game().plies().len()
}
