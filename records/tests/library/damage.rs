use cangua_engine::Rules;
use cangua_records::{Damage, Files, Item, Library, Memory, Notice, Storage, StorageError};

use crate::support::*;

fn set_aside(storage: &dyn Storage) -> Vec<Vec<u8>> {
    let names = storage.list("damaged").unwrap();
    names.iter().map(|name| storage.read(name).unwrap().unwrap()).collect()
}

#[test]
fn every_kind_of_entry_is_recovered_from_its_spare() {
    let directory = tempfile::tempdir().unwrap();
    let files = Files::new(directory.path());
    let open = || Library::open(Box::new(files.clone()));
    let export = family(&Memory::new()).export();
    open().import(export.as_bytes()).unwrap();
    open().set_preferences(&"vi");
    let folders = ["playing", "ended", "players", "rules"];
    let mut names = folders.map(|folder| files.list(folder).unwrap()).concat();
    names.push("preferences.json".into());
    assert_eq!(names.len(), 7);
    for name in names {
        let whole = files.read(&name).unwrap().unwrap();
        for cut in [&whole[..whole.len() / 2], &[], &[0; 64]] {
            files.write(&name, cut).unwrap();
            let mut library = open();
            assert_eq!(
                (library.export(), library.preferences()),
                (export.clone(), "vi".to_owned())
            );
            let notices = library.take_notices();
            assert!(matches!(&notices[..], [Notice::Recovered { entry, .. }] if *entry == name));
            assert!(set_aside(&files).iter().any(|kept| kept == cut));
            assert_eq!(files.read(&name).unwrap().unwrap(), whole);
        }
    }
}

#[test]
fn an_impossible_move_is_named_and_takes_no_other_game_with_it() {
    let memory = Memory::new();
    let (mut good, mut bad) = (quick(1), quick(2));
    open(&memory).save(&mut good, 0);
    open(&memory).save(&mut bad, 0);
    let entry = format!("playing/{}.json", bad.id());
    // Each side runs 2 with its front horse, and then red launches on a 3.
    let bytes = edit(&memory, &entry, |game| game["turns"] = "hhc".into());
    let mut library = open(&memory);
    assert_eq!(library.unfinished().iter().map(|game| game.id).collect::<Vec<_>>(), [good.id()]);
    let cause = "red's horse on P cannot move with a roll of [3]".to_owned();
    let damage = Damage::ImpossibleMove { turn: 3, cause };
    assert_eq!(library.take_notices(), [Notice::Lost { item: Item::Game, entry, damage }]);
    assert_eq!(set_aside(&memory), [bytes]);
}

#[test]
fn damage_is_not_overwritten_before_it_is_set_aside() {
    let memory = Memory::new();
    let mut library = open(&memory);
    let mut record = quick(1);
    library.save(&mut record, 0);
    memory.write(&format!("playing/{}.json", record.id()), b"{game").unwrap();
    memory.write("preferences.json", b"{preferences").unwrap();
    memory.fail_with(Some(StorageError::ReadOnly));
    library.save(&mut record, 1);
    library.set_preferences(&1);
    assert_eq!(library.trouble(), Some(&StorageError::ReadOnly));
    memory.fail_with(None);
    library.retry();
    assert_eq!(set_aside(&memory), [&b"{game"[..], b"{preferences"]);
    assert_eq!((open(&memory).unfinished().len(), open(&memory).preferences()), (1, 1));
    assert_eq!(library.take_notices().len(), 2);
}

#[test]
fn entries_from_a_newer_release_are_left_untouched() {
    let memory = Memory::new();
    let mut library = family(&memory);
    library.set_preferences(&1);
    let mut record = library.load(library.unfinished()[0].id).unwrap();
    let player = library.players()[0].id;
    let newer = br#"{"version":2,"in":["a shape not yet invented"]}"#;
    let names: Vec<String> = memory.entries().into_keys().collect();
    names.iter().for_each(|name| memory.write(name, newer).unwrap());

    let mut library = open(&memory);
    assert!(library.unfinished().is_empty() && library.finished().is_empty());
    library.set_preferences(&2);
    library.delete_player(player);
    library.save_rule_set("Nhà bà", Rules::QUICK).unwrap();
    library.abandon(record.id());
    assert_eq!(library.preferences::<u8>(), 2);
    let notices = library.take_notices();
    assert_eq!(notices.len(), names.len());
    assert!(notices.iter().all(|notice| matches!(notice, Notice::Newer { version: 2, .. })));
    library.save(&mut record, 0);
    assert!(record.id().is_copy());
    assert!(names.iter().all(|name| memory.entries()[name] == newer));
}

#[test]
fn stray_files_are_passed_over() {
    let memory = Memory::new();
    let export = family(&memory).export();
    for name in ["playing/.DS_Store", "ended/0000000000000001 (1).json", "players/notes.json"] {
        memory.write(name, b"?").unwrap();
    }
    let mut library = open(&memory);
    assert_eq!((library.export(), library.take_notices()), (export, vec![]));
}
