use cangua_engine::{Level, Rules, Seat};
use cangua_records::{
    Files, Library, Memory, Notice, Record, Sitter, Storage, StorageError, Summary,
};

use crate::support::*;

fn ids(games: Vec<Summary>) -> Vec<cangua_records::GameId> {
    games.iter().map(|game| game.id).collect()
}

/// Two windows with the same game open at the same choice.
fn two_windows(memory: &Memory) -> [(Library, Record); 2] {
    let mut record = quick(1);
    reach_choice(&mut record);
    open(memory).keep(&mut record, 0);
    [(); 2].map(|()| (open(memory), open(memory).load(record.id()).unwrap()))
}

#[test]
fn games_are_listed_newest_first_until_finished_or_abandoned() {
    let mut library = library();
    let [mut a, mut b, mut c] = [1, 2, 3].map(quick);
    library.keep(&mut a, 30);
    library.keep(&mut b, 10);
    library.keep(&mut c, 20);
    assert_eq!(ids(library.unfinished()), [a.id(), c.id(), b.id()]);
    finish(&mut a);
    library.keep(&mut a, 40);
    library.keep(&mut a, 50);
    library.abandon(a.id(), 1_900_000_000);
    library.abandon(c.id(), 1_900_000_000);
    assert_eq!(ids(library.unfinished()), [b.id()]);
    assert_eq!(ids(library.finished()), [a.id()]);
    assert!(library.load(c.id()).is_none());
    assert_eq!(library.statistics().games(), 1);
}

#[test]
fn play_goes_on_with_a_full_disk_and_saving_resumes() {
    let memory = Memory::new();
    let mut library = open(&memory);
    let (mut long, mut short) = (quick(1), quick(2));
    library.keep(&mut long, 0);
    memory.fail_with(Some(StorageError::Full));
    let an = library.add_player("An", 1).unwrap();
    library.set_preferences(&7);
    library.save_rule_set("Tết", Rules::QUICK, 1).unwrap();
    reach_choice(&mut long);
    turn(&mut long, 0);
    finish(&mut short);
    library.keep(&mut long, 1);
    library.keep(&mut short, 1);
    library.retry();
    assert_eq!(library.trouble(), Some(&StorageError::Full));
    let check = |library: &Library| {
        assert_eq!(library.player_name(an).as_deref(), Some("An"));
        assert_eq!((library.preferences::<u8>(), library.rule_sets().len()), (7, 1));
        assert_eq!((ids(library.unfinished()), library.finished().len()), (vec![long.id()], 1));
        assert_eq!(library.load(long.id()).unwrap().game(), long.game());
    };
    check(&library);
    let unsaved = library.export_text();

    memory.fail_with(None);
    library.retry();
    assert_eq!(library.trouble(), None);
    check(&open(&memory));
    assert_eq!(open(&memory).export_text(), unsaved);
    // What the retry wrote is this window's own work, not a rival's.
    assert!(long.undo());
    turn(&mut long, 1);
    library.keep(&mut long, 2);
    assert_eq!((library.take_notices(), library.unfinished().len()), (vec![], 1));
}

#[test]
fn a_directory_that_cannot_be_made_is_trouble_and_no_more() {
    let directory = tempfile::tempdir().unwrap();
    let blocked = directory.path().join("data");
    std::fs::write(&blocked, "a file").unwrap();
    let mut library = Library::open(Box::new(Files::new(&blocked)));
    library.keep(&mut quick(1), 0);
    assert!(library.trouble().is_some());
    assert_eq!(library.unfinished().len(), 1);
    std::fs::remove_file(&blocked).unwrap();
    library.retry();
    assert_eq!(Library::open(Box::new(Files::new(&blocked))).unfinished().len(), 1);
}

#[test]
fn a_game_played_differently_in_two_windows_is_kept_twice_and_counted_once() {
    let memory = Memory::new();
    let [(mut one, mut first), (mut two, mut second)] = two_windows(&memory);
    turn(&mut first, 0);
    turn(&mut second, 1);
    one.keep(&mut first, 1);
    two.keep(&mut second, 2);
    assert_eq!(
        two.take_notices(),
        [Notice::KeptAsCopy { original: first.id(), copy: second.id() }]
    );
    assert_eq!(ids(one.unfinished()), [second.id(), first.id()]);
    for (library, record) in [(&mut one, &mut first), (&mut two, &mut second)] {
        finish(record);
        library.keep(record, 3);
        assert_eq!(open(&memory).load(record.id()).unwrap().game(), record.game());
    }
    assert_eq!((one.finished().len(), one.statistics().games()), (2, 1));
}

#[test]
fn a_window_that_is_only_behind_neither_overwrites_nor_copies() {
    let memory = Memory::new();
    let [(mut one, mut ahead), (mut two, mut behind)] = two_windows(&memory);
    ahead.mark_hint(Seat::Red);
    turns(&mut ahead, 5);
    one.keep(&mut ahead, 1);
    turns(&mut behind, 2);
    two.keep(&mut behind, 2);
    assert_eq!(two.load(ahead.id()).unwrap().game(), ahead.game());
    finish(&mut behind);
    two.keep(&mut behind, 3);
    finish(&mut ahead);
    one.keep(&mut ahead, 4);
    assert_eq!((one.unfinished().len(), one.finished().len()), (0, 1));
    assert!(one.finished()[0].used_hints[Seat::Red]);
}

#[test]
fn a_game_abandoned_in_one_window_goes_on_in_the_other() {
    let memory = Memory::new();
    let [(mut one, first), (mut two, mut second)] = two_windows(&memory);
    one.abandon(first.id(), 1_900_000_000);
    turn(&mut second, 0);
    two.keep(&mut second, 1);
    assert_eq!(ids(one.unfinished()), [second.id()]);
}

#[test]
fn a_crash_while_finishing_leaves_one_game() {
    let memory = Memory::new();
    let mut record = quick(1);
    open(&memory).keep(&mut record, 0);
    let leftovers = memory.entries();
    finish(&mut record);
    open(&memory).keep(&mut record, 1);
    let clean = memory.entries();
    leftovers.iter().for_each(|(name, bytes)| memory.write(name, bytes).unwrap());
    let library = open(&memory);
    assert_eq!((library.unfinished().len(), library.statistics().games()), (0, 1));
    assert_eq!(memory.entries(), clean);
}

#[test]
fn windows_racing_on_real_files_lose_nothing() {
    let directory = tempfile::tempdir().unwrap();
    let open = || Library::open(Box::new(Files::new(directory.path())));
    let play = |choice: usize| {
        let (mut library, mut record) = (open(), quick(1));
        library.add_player(&format!("Player {choice}"), 1).unwrap();
        for now in 0..25 {
            turn(&mut record, choice);
            library.keep(&mut record, now);
        }
        while library.trouble() == Some(&StorageError::Busy) {
            library.keep(&mut record, 25);
        }
        record
    };
    let records = std::thread::scope(|scope| {
        [0, 1].map(|choice| scope.spawn(move || play(choice))).map(|thread| thread.join().unwrap())
    });
    assert_ne!(records[0].game(), records[1].game());
    for record in records {
        assert_eq!(open().load(record.id()).unwrap().game(), record.game());
    }
    assert_eq!(open().players().len(), 2);
}

#[test]
fn starting_and_saving_never_read_the_history() {
    let memory = Memory::new();
    memory.write("ended/0000000000000001.json", b"any reader would report this").unwrap();
    let mut library = open(&memory);
    let mut record = quick(1);
    library.keep(&mut record, 0);
    assert_eq!(library.unfinished().len(), 1);
    finish(&mut record);
    library.keep(&mut record, 1);
    assert_eq!(library.take_notices(), []);
    assert!(!library.read_ahead(1) && library.read_ahead(1));
    assert_eq!(library.take_notices().len(), 1);
}

#[test]
fn a_thousand_long_games_fill_under_half_a_browsers_storage() {
    const SAMPLE: usize = 50;
    let memory = Memory::new();
    let mut library = open(&memory);
    let sitters: [Sitter; 4] =
        Seat::ALL.map(|seat| person(library.add_player(seat.name(), 0).unwrap()));
    for seed in 0..SAMPLE {
        let mut record = game(Rules::TRADITIONAL, &sitters, true, 1_800_000_000 + seed as u64);
        record.play_out(Level::Easy);
        library.keep(&mut record, 1_800_000_000);
    }
    let turns: usize = library.finished().iter().map(|game| game.turns).sum();
    let size: usize = memory.entries().iter().map(|(name, bytes)| name.len() + bytes.len()).sum();
    let for_1500_turns = (size - turns) / SAMPLE + 1500;
    assert!(for_1500_turns * 1000 < 2_500_000, "{for_1500_turns} characters a game");
}

#[test]
fn a_save_says_whether_its_own_game_was_stored() {
    let memory = Memory::new();
    let (mut library, mut record) = (open(&memory), quick(1));
    memory.fail_with(Some(StorageError::Full));
    assert_eq!(library.save(&mut record, 0), Err(StorageError::Full));
    assert!(library.load(record.id()).is_some() && open(&memory).load(record.id()).is_none());
    memory.fail_with(None);
    assert_eq!(library.save(&mut quick(2), 0), Ok(()));
    assert!(open(&memory).load(record.id()).is_some(), "the failed one is tried again");
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_an_entry_or_its_spare() {
    use std::os::unix::fs::PermissionsExt;

    let directory = tempfile::tempdir().unwrap();
    // A draft that a kill left behind must not pass its mode on.
    std::fs::write(directory.path().join("draft.tmp"), "").unwrap();
    Library::open(Box::new(Files::new(directory.path()))).set_broker(Some("wss://nha/".into()));
    for name in ["broker.json", "spare/broker.json"] {
        let file = std::fs::metadata(directory.path().join(name)).unwrap();
        assert_eq!(file.permissions().mode() & 0o777, 0o600, "{name}");
    }
}
