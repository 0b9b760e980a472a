//! Files that are too large, and storage that is too small.

use cangua_engine::{Level, Rules};
use cangua_records::{Change, ImportError, Imported, Memory, Sitter, StorageError};
use serde_json::{Value, json};

use crate::support::*;

fn file(games: Vec<Value>) -> Vec<u8> {
    let file = json!({"version": 1, "format": "cangua-export", "players": [], "rule_sets": [], "games": games});
    file.to_string().into()
}

/// A game of two guests who never launch.
fn waiting(id: String, turns: usize) -> Value {
    json!({
        "id": id, "started": 1, "played": 1, "seed": "0000000000000000", "turns": "2".repeat(turns),
        "setup": {"seats": ["red", "green"], "first": "red"},
        "sitters": {"red": {"person": null}, "green": {"person": null}},
    })
}

fn causes(report: &Imported) -> Vec<String> {
    let mut causes: Vec<_> = report.skipped.iter().map(|part| part.damage.to_string()).collect();
    causes.dedup();
    causes
}

#[test]
fn a_game_past_a_limit_is_skipped_and_one_at_it_reads_back() {
    let with_undone = |count: usize| {
        let mut game = waiting(format!("{:016x}", 1), 0);
        game["undone"] = vec![[2]; count].into();
        game
    };
    let mut padded = with_undone(0);
    padded["note"] = "x".repeat(8 << 20).into();
    for (game, cause) in [
        (with_undone(50_001), "its lists have more than 50000 items"),
        (waiting(format!("{:016x}", 1), 1_000_001), "the turns are longer than 1000000 characters"),
        (padded, "it is over 8 MiB"),
    ] {
        let memory = Memory::new();
        assert_eq!(causes(&open(&memory).import_bytes(&file(vec![game])).unwrap()), [cause]);
        assert!(memory.entries().is_empty());
    }
    let mut largest = with_undone(50_000);
    largest["turns"] = "2".repeat(1_000_000).into();
    let (mut here, mut there) = (library(), library());
    here.import_bytes(&file(vec![largest])).unwrap();
    assert_eq!(send(&here, &mut there).games_added, 1);
}

#[test]
fn copies_are_bounded_in_length_and_in_number() {
    let copies = |numbers: std::ops::Range<usize>, turns| {
        let copy = |number: usize| {
            let mut game = waiting(format!("{:016x}-{number}", 1), turns);
            game["started"] = number.into();
            game
        };
        file(numbers.map(copy).collect())
    };
    let report = library().import_bytes(&copies(0..5, 400_000)).unwrap();
    assert_eq!((report.games_added, report.skipped.len()), (2, 3));
    assert_eq!(
        causes(&report),
        ["the turns of its copies together are longer than 1000000 characters"]
    );

    let mut library = library();
    assert_eq!(library.import_bytes(&copies(0..60, 1)).unwrap().games_added, 60);
    let report = library.import_bytes(&copies(60..120, 1)).unwrap();
    assert_eq!(
        (report.games_added, causes(&report)),
        (40, vec!["it has more than 100 copies".into()])
    );
}

#[test]
fn items_of_every_kind_count_towards_one_limit() {
    let mixed = |games: usize| {
        let file = json!({
            "version": 2, "format": "cangua-export",
            "players": vec![0; 40_000], "rule_sets": vec![0; 40_000], "games": vec![0; games],
        });
        library().import_bytes(file.to_string().as_bytes()).map(|report| report.skipped.len())
    };
    assert_eq!((mixed(20_000), mixed(20_001)), (Ok(100_000), Err(ImportError::TooManyItems)));
}

/// One traditional game, under so many ids.
fn many_games(count: usize) -> Vec<Value> {
    let (mut source, mut record) =
        (library(), game(Rules::TRADITIONAL, &[Sitter::default(); 4], false, 1));
    record.play_out(Level::Easy);
    source.keep(&mut record, 1);
    let mut game = serde_json::from_str::<Value>(&source.export_text()).unwrap()["games"][0].take();
    // The first release wrote every rule.
    game["setup"]["rules"] = json!(Rules::TRADITIONAL);
    game["version"] = 1.into();
    let numbered = |number| {
        game["id"] = format!("{number:016x}").into();
        game.clone()
    };
    (0..count).map(numbered).collect()
}

fn size(memory: &Memory) -> usize {
    memory.entries().iter().map(|(name, bytes)| name.len() + bytes.len()).sum()
}

#[test]
fn an_import_that_fills_the_disk_is_taken_back() {
    let memory = Memory::new();
    let mut further = open(&copy_of(&{
        family(&memory);
        memory.entries()
    }));
    further.abandon(further.unfinished()[0].id, 1_900_000_000);
    further.rename_player(further.players()[0].id, "Ba").unwrap();
    further.save_rule_set("Nhà bà", Rules::SHORT, 2).unwrap();
    (10..20).for_each(|seed| _ = play(&mut further, &[Sitter::default(); 2], seed));
    let (before, mut library) = (memory.entries(), open(&memory));
    for room in (0..).step_by(200) {
        memory.limit_to(size(&memory) + room);
        let Err(error) = library.import_bytes(further.export_text().as_bytes()) else {
            assert!(room > 3000);
            break;
        };
        assert_eq!((error, &memory.entries()), (StorageError::Full.into(), &before));
    }
    assert_eq!(library.export_text(), further.export_text());
}

#[test]
fn games_can_be_deleted_and_erased_when_nothing_more_fits() {
    let memory = Memory::new();
    let mut library = open(&memory);
    library.import_bytes(&file(many_games(3))).unwrap();
    memory.limit_to(size(&memory));
    assert_eq!(library.save(&mut quick(1), 1), Err(StorageError::Full));
    library.apply(&Change::DeleteGame(library.finished()[0].id), 1).unwrap();
    library.apply(&Change::EraseDeletedGames, 1).unwrap();
    let reopened = open(&memory);
    assert_eq!(
        (library.trouble(), reopened.finished().len(), reopened.unfinished().len()),
        (None, 2, 1)
    );
}
