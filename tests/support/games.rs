//! Saved games and settings to open the app on.

use super::Shorthand;
use cangua_engine::{BySeat, Level, Passes, Rules, Seat, Setup};
use cangua_records::{Library, Memory, Record, Sitter};
use serde_json::{Value, json};

/// 6 February 2027, Tết.
pub const TODAY: i64 = 1_801_900_000;

pub const GUEST: Sitter = Sitter::Person(None);
pub const COMPUTER: Sitter = Sitter::Computer(Level::Normal);

pub fn library(storage: &Memory) -> Library {
    Library::open(Box::new(storage.clone()))
}

/// Stores these settings in place of the usual ones.
pub fn set(storage: &Memory, settings: Value) {
    library(storage).set_preferences(&json!({ "settings": settings }));
}

/// A game that red starts, with `sitters` in the first seats.
pub fn record(rules: Rules, sitters: &[Sitter], seed: u64) -> Record {
    let setup = Setup::new(rules, &Seat::ALL[..sitters.len()], Seat::Red, Passes::Right).unwrap();
    let sitters = BySeat::from_fn(|seat| sitters.get(seat.index()).copied().unwrap_or(GUEST));
    Record::new(setup, sitters, true, seed, TODAY - 100_000)
}

pub fn stored(mut record: Record) -> Memory {
    let storage = Memory::new();
    library(&storage).keep(&mut record, TODAY - 60);
    storage
}

/// The unfinished game that was played last, as it is stored.
pub fn latest(storage: &Memory) -> Record {
    let library = library(storage);
    library.load(library.unfinished()[0].id).unwrap()
}

/// Gives `storage` three players and `count` finished games. Returns them and a computer.
pub fn family(storage: &Memory, count: u64) -> [Sitter; 4] {
    let mut library = library(storage);
    let [grandma, anh, minh] = [("Bà Ngoại", 1), ("Ánh", 2), ("Minh", 3)]
        .map(|(name, id)| Sitter::Person(Some(library.add_player(name, id).unwrap())));
    let table = [anh, grandma, COMPUTER, minh];
    for seed in 0..count {
        let (mut sitters, mut rules) = (table, Rules::TRADITIONAL);
        sitters.rotate_left(seed as usize % 4);
        rules.teams = seed % 5 == 1;
        let mut game = record(rules, &sitters, 1000 + seed);
        game.play_out(Level::Easy);
        library.keep(&mut game, TODAY - 90_000 * (count - seed) as i64);
    }
    table
}
