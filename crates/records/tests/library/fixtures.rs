//! Files that each format wrote. Every later release must open them, so never write them again.

use cangua_engine::{Level, Seat};
use cangua_records::{Files, Library, Memory, Sitter, Storage};
use serde_json::{Value, json};

use crate::support::*;

/// A copy of a fixture's data, so that no mistake can change it.
pub fn stored(version: &str) -> Memory {
    let (files, memory) = (Files::new(fixture(version).join("data")), Memory::new());
    let names = ["playing", "ended", "players", "rules"].map(|folder| files.list(folder).unwrap());
    let own = ["preferences.json", "own.json", "recent.json"];
    for name in names.concat().iter().map(String::as_str).chain(own) {
        if let Some(bytes) = files.read(name).unwrap() {
            memory.write(name, &bytes).unwrap();
        }
    }
    memory
}

pub fn check_version_1(library: &mut Library) {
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
    assert!(copy.undo() && copy.game().plies().len() == 32);
    assert_eq!(library.take_notices(), []);
}

#[test]
fn a_version_1_directory_opens() {
    let mut library = open(&stored("v1"));
    assert_eq!(library.preferences::<Value>(), json!({"language": "vi"}));
    check_version_1(&mut library);
}

#[test]
fn a_version_1_export_imports() {
    let mut library = library();
    let report = library.import_bytes(&std::fs::read(fixture("v1/export.json")).unwrap()).unwrap();
    assert_eq!((report.games_added, report.skipped), (5, vec![]));
    check_version_1(&mut library);
}

/// The family of version 1, after a stop, a shared game, help of each kind, and some putting right.
fn check_version_2(library: &mut Library) {
    let (roster, history) = (library.roster(), library.history());
    assert_eq!(names(library), ["", "An", "Ba", "Nguyễn Thị Ánh"]);
    assert_eq!(roster.merged_into(id_of(library, "An"))[0].name, "Bình");
    assert_eq!(roster.deleted().iter().map(|gone| &*gone.name).collect::<Vec<_>>(), ["", "Khách"]);
    assert_eq!(history.deleted(&roster).iter().map(|game| game.turns).collect::<Vec<_>>(), [291]);
    let ended = history.ended(&roster);
    let rows: Vec<_> =
        ended.iter().map(|game| (game.position.is_stopped(), game.given_up)).collect();
    assert_eq!(rows, [(false, false), (true, false), (false, true), (false, false)]);
    assert_eq!(Seat::ALL.map(|seat| ended[1].position.carrots(seat)), [3, -1, -1, -1]);

    let helped = ended[0];
    assert_eq!(helped.sitters[Seat::Red], person(roster.players()[0].id));
    assert!(helped.used_hints[Seat::Red] && helped.used_undo[Seat::Red]);
    let record = library.load(helped.id).unwrap();
    let stood_in: Vec<_> =
        (0..helped.turns).filter(|&turn| record.computer_stood_in(turn)).collect();
    assert_eq!((helped.turns, stood_in), (5, vec![2, 3]));

    let shared = library.load("00000000000000aa".parse().unwrap()).unwrap();
    assert_eq!((shared.is_shared(), shared.pending()), (true, Some(die(4))));
    assert_eq!((library.unfinished().len(), library.rule_sets().len()), (3, 1));
    assert_eq!(library.take_notices(), []);
}

#[test]
fn a_version_2_directory_opens() {
    let mut library = open(&stored("v2"));
    let roster = library.roster();
    assert_eq!(roster.own(), Some(roster.players()[0].id));
    assert_eq!(library.history().unfinished(&roster)[0].id.to_string(), "00000000000000aa");
    assert_eq!(library.preferences::<Value>(), json!({"language": "vi"}));
    check_version_2(&mut library);
}

#[test]
fn a_version_2_export_imports() {
    let mut library = library();
    let report = library.import_bytes(&std::fs::read(fixture("v2/export.json")).unwrap()).unwrap();
    assert_eq!((report.games_added, report.skipped), (8, vec![]));
    check_version_2(&mut library);
}
