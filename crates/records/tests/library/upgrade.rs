//! From format 1 to today's.

use cangua_records::{Change, Files, Library, Memory, Storage};

use crate::fixtures::{check_version_1, stored};
use crate::support::*;

fn old_entries(memory: &Memory) -> usize {
    memory.entries().values().filter(|bytes| bytes.starts_with(br#"{"version":1"#)).count()
}

#[test]
fn an_upgrade_can_stop_after_any_entry() {
    let memory = stored("v1");
    let export = open(&memory).export_text();
    for left in (0..11).rev() {
        let mut library = open(&memory);
        check_version_1(&mut library);
        assert_eq!(library.preferences::<serde_json::Value>()["language"], "vi");
        assert_eq!(library.upgrade(1), left == 0);
        assert_eq!((old_entries(&memory), &open(&memory).export_text()), (left, &export));
    }
    check_version_1(&mut open(&memory));
}

#[test]
fn the_game_in_hand_is_still_this_windows_own_after_an_upgrade() {
    let mut library = open(&stored("v1"));
    let mut record = library.load(library.unfinished()[1].id).unwrap();
    assert!(library.upgrade(usize::MAX) && record.undo());
    library.keep(&mut record, 1);
    assert_eq!(library.load(record.id()).unwrap().game(), record.game());
    assert_eq!((library.take_notices(), library.unfinished().len()), (vec![], 2));
}

#[test]
fn an_old_spare_that_differs_is_set_aside_and_not_overwritten() {
    let directory = tempfile::tempdir().unwrap();
    let (files, name) = (Files::new(directory.path()), "players/0000000000000001.json");
    let spare = br#"{"version":1,"player":{"named":"An"}}"#;
    files.write(name, br#"{"version":1,"player":{"named":"Al"}}"#).unwrap();
    files.write_spare(name, spare).unwrap();
    let library = Library::open(Box::new(files.clone()));
    assert_eq!(names(&library), ["Al"]);
    library.upgrade(1);
    assert_eq!(files.read_spare(name), files.read(name));
    assert_eq!(files.read(&files.list("damaged").unwrap()[0]).unwrap().unwrap(), spare);
}

#[test]
fn what_the_first_release_joined_or_deleted_can_be_put_right() {
    let mut library = open(&stored("v1"));
    let [joined] = &library.roster().merged_into(id_of(&library, "Bố"))[..] else {
        panic!("one")
    };
    library.apply(&Change::PartPlayer(joined.id), 1).unwrap();

    // It kept no name for a deleted player, and an older backup has it.
    let deleted = library.roster().deleted()[0].clone();
    assert!(!deleted.has_name());
    let backup = String::from_utf8(sample("namesake-before")).unwrap();
    library
        .import_bytes(backup.replace("000000000000b001", &deleted.id.to_string()).as_bytes())
        .unwrap();
    library.apply(&Change::RestorePlayer(deleted.id), 1).unwrap();
    assert_eq!(names(&library), ["Bố", "Bố (2)", "Lan", "Nguyễn Thị Ánh"]);
}

#[test]
fn entries_of_version_2_are_not_written_again() {
    let memory = stored("v2");
    let (before, library) = (memory.entries(), open(&memory));
    library.export_text();
    assert!(library.upgrade(usize::MAX));
    assert_eq!(memory.entries(), before);
}
