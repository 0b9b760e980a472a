//! Files that version 1 wrote. Every later release must open them, so never write them again.

use std::path::{Path, PathBuf};

use cangua_engine::{Level, Seat};
use cangua_records::{Files, Library, Memory, Sitter, Storage};
use serde_json::{Value, json};

use crate::support::*;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1").join(name)
}

fn check(library: &mut Library) {
    let results: Vec<_> = (library.finished().iter())
        .map(|game| (game.turns, Seat::ALL.map(|seat| game.position.carrots(seat))))
        .collect();
    assert_eq!(results, [(291, [-5, 5, -3, 3]), (1734, [-1, 1, -3, 3])]);
    let statistics = library.statistics();
    let rows: Vec<_> = (statistics.leaderboard().into_iter())
        .map(|(player, t)| (&*player.name, t.games, t.kicks_given, t.kicks_taken, t.hinted_games))
        .collect();
    assert_eq!(rows, [("Bố", 2, 51, 32, 0), ("Nguyễn Thị Ánh", 2, 37, 53, 1)]);
    let dice: u32 = library.fairness().seats.iter().map(|seat| seat.dice).sum();
    assert_eq!(dice, 2359, "the abandoned game counts, and the copy does not");

    let [set] = &library.rule_sets()[..] else { panic!("one rule set") };
    assert_eq!((&*set.name, &set.rules), ("Nhà bà ngoại", library.finished()[0].position.rules()));

    let [game, copy] = library.unfinished()[..] else { panic!("a game and its copy") };
    assert_eq!((game.turns, copy.turns, copy.id.is_copy()), (33, 33, true));
    let mut record = library.load(game.id).unwrap();
    assert_eq!(record.sitters()[Seat::Yellow], Sitter::Computer(Level::Normal));
    assert!(record.used_hints(Seat::Red) && record.is_on_autopilot(Seat::Green));
    assert_eq!([(); 4].map(|()| turn(&mut record, 0).roll.total()), [4, 3, 5, 1]);
    let mut copy = library.load(copy.id).unwrap();
    assert!(copy.undo() && copy.game().turns().len() == 32);
    assert_eq!(library.take_notices(), []);
}

#[test]
fn a_version_1_directory_opens() {
    // Copied, so that no mistake can change the fixture.
    let (files, memory) = (Files::new(fixture("data")), Memory::new());
    let names = ["playing", "ended", "players", "rules"].map(|folder| files.list(folder).unwrap());
    for name in names.concat().iter().map(String::as_str).chain(["preferences.json"]) {
        memory.write(name, &files.read(name).unwrap().unwrap()).unwrap();
    }
    let mut library = open(&memory);
    assert_eq!(library.preferences::<Value>(), json!({"language": "vi"}));
    check(&mut library);
}

#[test]
fn a_version_1_export_imports() {
    let mut library = library();
    let report = library.import(&std::fs::read(fixture("export.json")).unwrap()).unwrap();
    assert_eq!((report.games_added, report.skipped), (5, vec![]));
    check(&mut library);
}
