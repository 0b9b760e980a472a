//! Files that are too large, and storage that is too small.

use cangua_engine::{Level, Rules};
use cangua_records::{
    Change, ImportError, Imported, Library, Memory, Sitter, Storage, StorageError,
};
use serde_json::{Value, json};

use crate::support::*;

const BROWSER: usize = 5_000_000;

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
        assert_eq!(causes(&open(&memory).import(&file(vec![game])).unwrap()), [cause]);
        assert!(memory.entries().is_empty());
    }
    let mut largest = with_undone(50_000);
    largest["turns"] = "2".repeat(1_000_000).into();
    let (mut here, mut there) = (library(), library());
    here.import(&file(vec![largest])).unwrap();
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
    let report = library().import(&copies(0..5, 400_000)).unwrap();
    assert_eq!((report.games_added, report.skipped.len()), (2, 3));
    assert_eq!(
        causes(&report),
        ["the turns of its copies together are longer than 1000000 characters"]
    );

    let mut library = library();
    assert_eq!(library.import(&copies(0..60, 1)).unwrap().games_added, 60);
    let report = library.import(&copies(60..120, 1)).unwrap();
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
        library().import(file.to_string().as_bytes()).map(|report| report.skipped.len())
    };
    assert_eq!((mixed(20_000), mixed(20_001)), (Ok(100_000), Err(ImportError::TooManyItems)));
}

/// One traditional game, under so many ids.
fn many_games(count: usize) -> Vec<Value> {
    let (mut source, mut record) =
        (library(), game(Rules::TRADITIONAL, &[Sitter::default(); 4], false, 1));
    record.play_out(Level::Easy);
    source.save(&mut record, 1);
    let mut game = serde_json::from_str::<Value>(&source.export()).unwrap()["games"][0].take();
    // The first release wrote every rule.
    game["setup"]["rules"] = json!(Rules::TRADITIONAL);
    game["version"] = 1.into();
    let numbered = |number| {
        game["id"] = format!("{number:016x}").into();
        game.clone()
    };
    (0..count).map(numbered).collect()
}

fn play_a_whole_game(library: &mut Library, seed: u64) {
    let mut record = quick(seed);
    while !record.is_finished() {
        turn(&mut record, 0);
        library.try_save(&mut record, 1).unwrap();
    }
}

#[test]
fn a_browser_refuses_whole_what_would_leave_no_room_to_play() {
    let memory = Memory::new();
    memory.limit_to(BROWSER);
    let mut library = family(&memory);
    let before = memory.entries();
    let refusal = library.import(&file(many_games(10_000))).unwrap_err();
    assert_eq!((&refusal, memory.entries()), (&StorageError::Full.into(), before));
    assert!(refusal.to_string().contains("changed nothing"), "{refusal}");

    memory.limit_to(BROWSER / 10);
    let fitting =
        (10..).step_by(10).find(|&count| library.import(&file(many_games(count))).is_err());
    assert!(fitting > Some(100) && (125..135).contains(&library.room().unwrap()));
    play_a_whole_game(&mut library, 9);
}

/// Storage that finds out that it is full only by trying, as a disk does.
struct Disk(Memory);

impl Storage for Disk {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.0.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.0.write(name, bytes)
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.0.remove(name)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        self.0.list(folder)
    }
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
    further.abandon(further.unfinished()[0].id);
    further.rename_player(further.players()[0].id, "Ba").unwrap();
    (10..20).for_each(|seed| _ = play(&mut further, &[Sitter::default(); 2], seed));
    let (before, mut library) = (memory.entries(), Library::open(Box::new(Disk(memory.clone()))));
    for room in (0..).step_by(200) {
        memory.limit_to(size(&memory) + room);
        let Err(error) = library.import(further.export().as_bytes()) else {
            assert!(room > 3000);
            break;
        };
        assert_eq!((error, &memory.entries()), (StorageError::Full.into(), &before));
    }
    assert_eq!(library.export(), further.export());
}

#[test]
fn storage_that_the_first_release_filled_finds_room_for_the_game_in_hand() {
    let memory = Memory::new();
    for game in many_games(50) {
        let name = format!("ended/{}.json", game["id"].as_str().unwrap());
        memory.write(&name, game.to_string().as_bytes()).unwrap();
    }
    memory.limit_to(size(&memory));
    let mut library = open(&memory);
    play_a_whole_game(&mut library, 9);
    assert_eq!(open(&memory).statistics().games(), 51);
}

#[test]
fn games_can_be_deleted_and_erased_when_nothing_more_fits() {
    let memory = Memory::new();
    let mut library = open(&memory);
    library.import(&file(many_games(3))).unwrap();
    memory.limit_to(size(&memory));
    assert_eq!(library.try_save(&mut quick(1), 1), Err(StorageError::Full));
    library.apply(&Change::DeleteGame(library.finished()[0].id), 1).unwrap();
    library.apply(&Change::EraseDeletedGames, 1).unwrap();
    let reopened = open(&memory);
    assert_eq!(
        (library.trouble(), reopened.finished().len(), reopened.unfinished().len()),
        (None, 2, 1)
    );
}
