//! Games and libraries for the tests.

pub use cangua_engine::lab::any_rules;
use std::path::{Path, PathBuf};

pub use crate::shorthand::Shorthand;
use cangua_engine::{BySeat, Outcome, Passes, Roll, Rules, Seat, Setup};
use cangua_records::{Imported, Library, Memory, PlayerId, Record, Sitter, Storage, StorageError};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde_json::{Value, json};

pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

pub fn die(face: u8) -> Roll {
    Roll::new(&[face]).unwrap()
}

pub fn open(memory: &Memory) -> Library {
    Library::open(Box::new(memory.clone()))
}

pub fn library() -> Library {
    open(&Memory::new())
}

pub fn person(id: PlayerId) -> Sitter {
    Sitter::Person(Some(id))
}

/// A game with `sitters` from red onwards.
pub fn game(rules: Rules, sitters: &[Sitter], undo: bool, seed: u64) -> Record {
    let setup = Setup::new(rules, &Seat::ALL[..sitters.len()], Seat::Red, Passes::Right).unwrap();
    let sitters = BySeat::from_fn(|seat| sitters.get(seat.index()).copied().unwrap_or_default());
    Record::new(setup, sitters, undo, seed, seed as i64)
}

/// A quick game between two guests, with undo.
pub fn quick(seed: u64) -> Record {
    game(Rules::QUICK, &[Sitter::default(); 2], true, seed)
}

/// Plays one turn with the move at `choice`, counted round the list.
pub fn turn(record: &mut Record, choice: usize) -> Outcome {
    let roll = record.roll();
    let moves = record.game().position().moves(roll);
    record.play(moves.get(choice % moves.len().max(1)).copied()).unwrap()
}

pub fn turns(record: &mut Record, count: usize) {
    for _ in 0..count {
        turn(record, 0);
    }
}

pub fn finish(record: &mut Record) {
    while !record.is_finished() {
        turn(record, 0);
    }
}

/// Plays on until the pending roll offers a choice.
pub fn reach_choice(record: &mut Record) {
    loop {
        let roll = record.roll();
        if record.game().position().moves(roll).len() > 1 {
            return;
        }
        turn(record, 0);
    }
}

/// Changes an entry by hand. It becomes one of format 1, which had no checksum.
pub fn edit(storage: &dyn Storage, name: &str, change: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut value: Value = serde_json::from_slice(&storage.read(name).unwrap().unwrap()).unwrap();
    value["version"] = 1.into();
    value.as_object_mut().unwrap().remove("sum");
    change(&mut value);
    let bytes = serde_json::to_vec(&value).unwrap();
    storage.write(name, &bytes).unwrap();
    bytes
}

/// Imports a game of red and green that is written out in the notation.
pub fn import_script(library: &mut Library, number: u64, rules: Value, red: Sitter, turns: &str) {
    let file = json!({
        "format": "cangua-export", "version": 1, "players": [], "rule_sets": [],
        "games": [{
            "id": format!("{number:016x}"), "started": number, "played": number,
            "seed": "0000000000000000",
            "setup": {"rules": rules, "seats": ["red", "green"], "first": "red"},
            "sitters": {"red": red, "green": {"computer": "master"}},
            "turns": turns,
        }],
    });
    let report = library.import_bytes(file.to_string().as_bytes()).unwrap();
    assert_eq!((report.games_added, report.skipped), (1, vec![]));
}

/// With one horse, a head start and flying, red wins before green has thrown: four flights on 1s,
/// then a 6 from the door.
pub const RED_FLIES_HOME: &str = "a(13)a(27)a(41)a(55)f";
/// Red runs 2, and green does the same to red.
pub const GREEN_FLIES_HOME: &str = "ba(13)a(27)a(41)a(55)f";

pub fn sprint() -> Value {
    json!({"horses": 1, "head_start": true, "fly": true, "blocking": "none", "thau_ma": 3, "sap_ham": true})
}

/// Two players, a rule set, and a finished, an abandoned and an unfinished game.
pub fn family(memory: &Memory) -> Library {
    let mut library = open(memory);
    let sitters = ["Nguyễn Thị Ánh", "Bố 🐴 \"<b>\""]
        .map(|name| person(library.add_player(name, 1).unwrap()));
    library.save_rule_set("Nhà bà", Rules::TWO_DICE, 1).unwrap();
    for seed in 1..=3 {
        let mut record = game(Rules::QUICK, &sitters, true, seed);
        turns(&mut record, 12);
        record.roll();
        if seed == 1 {
            finish(&mut record);
        }
        library.keep(&mut record, 100 + seed as i64);
        if seed == 2 {
            library.abandon(record.id(), 102);
        }
    }
    library
}

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// One of the small exports in format 1.
pub fn sample(name: &str) -> Vec<u8> {
    std::fs::read(fixture(&format!("imports/{name}.json"))).unwrap()
}

pub fn library_of(samples: &[&str]) -> Library {
    let mut library = library();
    for name in samples {
        library.import_bytes(&sample(name)).unwrap();
    }
    library
}

pub fn send(from: &Library, to: &mut Library) -> Imported {
    to.import_bytes(from.export_text().as_bytes()).unwrap()
}

pub fn names(library: &Library) -> Vec<String> {
    library.roster().players().iter().map(|player| player.name.clone()).collect()
}

pub fn id_of(library: &Library, name: &str) -> PlayerId {
    library.roster().find(name).unwrap()
}

/// Saves a whole quick game between `sitters`.
pub fn play(library: &mut Library, sitters: &[Sitter], seed: u64) -> Record {
    let mut record = game(Rules::QUICK, sitters, false, seed);
    finish(&mut record);
    library.keep(&mut record, seed as i64);
    record
}

pub fn copy_of(entries: &std::collections::BTreeMap<String, Vec<u8>>) -> Memory {
    let memory = Memory::new();
    entries.iter().for_each(|(name, bytes)| memory.write(name, bytes).unwrap());
    memory
}

/// Storage in memory that keeps spares, as a folder does.
#[derive(Clone, Default)]
pub struct Spared {
    pub entries: Memory,
    pub spares: Memory,
}

impl Spared {
    pub fn open(&self) -> Library {
        Library::open(Box::new(self.clone()))
    }
}

impl Storage for Spared {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.entries.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.entries.write(name, bytes)
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.spares.remove(name).and_then(|()| self.entries.remove(name))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        self.entries.list(folder)
    }

    fn write_spare(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.spares.write(name, bytes)
    }

    fn read_spare(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.spares.read(name)
    }

    fn list_spares(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        self.spares.list(folder)
    }
}
