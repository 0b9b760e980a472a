//! The app, driven through its real components with pointer and key events.

#[path = "../support/mod.rs"]
mod support;

mod access;
mod coach;
mod data;
mod language;
mod lifecycle;
mod records;
mod setup;
mod table;
mod whole_games;

use cangua_engine::{Position, Roll, Rules, Seat};
use cangua_records::Memory;
use support::{Device, SMALL_PHONE, Twin, games};

fn open(storage: &Memory) -> Twin {
    Twin::open(storage.clone(), SMALL_PHONE, Device::new("en"))
}

/// Two guests at the table, with red about to throw a roll that `is_wanted`.
fn seated(
    settings: serde_json::Value,
    is_wanted: impl Fn(&Position, Roll) -> bool,
) -> (Twin, Memory) {
    let is_red =
        |position: &Position, roll| position.turn() == Some(Seat::Red) && is_wanted(position, roll);
    let storage = games::stored(games::before(Rules::TRADITIONAL, &[games::GUEST; 2], is_red));
    games::set(&storage, settings);
    let twin = open(&storage);
    twin.tap("Continue").wait_for_person();
    (twin, storage)
}

fn has_choice(position: &Position, roll: Roll) -> bool {
    position.moves(roll).len() > 1
}

fn turns(storage: &Memory) -> usize {
    games::latest(storage).game().turns().len()
}
