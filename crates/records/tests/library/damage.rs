use cangua_engine::{Rule, Rules, Seat};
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
    let export = family(&Memory::new()).export_text();
    open().import_bytes(export.as_bytes()).unwrap();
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
                (library.export_text(), library.preferences()),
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
    open(&memory).keep(&mut good, 0);
    open(&memory).keep(&mut bad, 0);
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
fn turns_with_the_dice_apart_read_as_the_manual_writes_them_or_name_what_is_wrong() {
    let read = |turns: &str| {
        let (memory, rules) = (Memory::new(), Rules::TWO_DICE.with(Rule::Apart(true)));
        let mut record = game(rules, &[Default::default(); 2], false, 1);
        open(&memory).keep(&mut record, 0);
        edit(&memory, &format!("playing/{}.json", record.id()), |game| {
            game["turns"] = turns.into()
        });
        let mut library = open(&memory);
        library.load(record.id()).ok_or_else(|| format!("{:?}", library.take_notices()))
    };
    let game = read("~uf23t5").unwrap();
    let red: Vec<_> =
        game.game().position().horses(Seat::Red).iter().map(ToString::to_string).collect();
    assert_eq!((red.join(" "), game.game().turn_count()), ("5 P P P".into(), 2));
    assert_eq!(game.pending().unwrap().dice(), [2, 5]);
    for (turns, cause) in [
        ("uf", "cannot move with a roll of [3, 6]"),
        ("3f23", "red has a legal move and must play one"),
        ("36", "red has a legal move and must play one"),
        ("~u", "is not a roll"),
    ] {
        assert!(read(turns).unwrap_err().contains(cause), "{turns}: {:?}", read(turns));
    }
}

#[test]
fn damage_is_not_overwritten_before_it_is_set_aside() {
    let memory = Memory::new();
    let mut library = open(&memory);
    let mut record = quick(1);
    library.keep(&mut record, 0);
    memory.write(&format!("playing/{}.json", record.id()), b"{game").unwrap();
    memory.write("preferences.json", b"{preferences").unwrap();
    memory.fail_with(Some(StorageError::ReadOnly));
    library.keep(&mut record, 1);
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
    let newer = br#"{"version":4,"in":["a shape not yet invented"]}"#;
    let names: Vec<String> = memory.entries().into_keys().collect();
    names.iter().for_each(|name| memory.write(name, newer).unwrap());

    let mut library = open(&memory);
    assert!(library.unfinished().is_empty() && library.finished().is_empty());
    library.set_preferences(&2);
    library.delete_player(player);
    library.save_rule_set("Nhà bà", Rules::QUICK, 1).unwrap();
    library.abandon(record.id(), 1_900_000_000);
    assert_eq!(library.preferences::<u8>(), 2);
    let notices = library.take_notices();
    assert_eq!(notices.len(), names.len());
    assert!(notices.iter().all(|notice| matches!(notice, Notice::Newer { version: 4, .. })));
    library.keep(&mut record, 0);
    assert!(record.id().is_copy());
    assert!(names.iter().all(|name| memory.entries()[name] == newer));
}

#[test]
fn stray_files_are_passed_over() {
    let memory = Memory::new();
    let export = family(&memory).export_text();
    for name in ["playing/.DS_Store", "ended/0000000000000001 (1).json", "players/notes.json"] {
        memory.write(name, b"?").unwrap();
    }
    let mut library = open(&memory);
    assert_eq!((library.export_text(), library.take_notices()), (export, vec![]));
}

#[test]
fn no_flipped_bit_goes_unnoticed_and_a_backup_mends_each() {
    let source = Memory::new();
    let mut library = open(&source);
    let an = library.add_player("Ánh", 1).unwrap();
    library.save_rule_set("Tết", Rules::QUICK, 1).unwrap();
    play(&mut library, &[person(an), Default::default()], 1);
    let (backup, entries) = (library.export_text(), source.entries());
    for (name, whole) in entries.iter().filter(|(name, _)| name.contains('/')) {
        for bit in 0..8 * whole.len() {
            let (memory, mut flipped) = (copy_of(&entries), whole.clone());
            flipped[bit / 8] ^= 1 << (bit % 8);
            memory.write(name, &flipped).unwrap();
            let mut library = open(&memory);
            let left_out = library.export().left_out;
            assert!(
                matches!(&left_out[..], [Notice::Lost { entry, .. }] if entry == name),
                "{name} {bit}"
            );
            assert_eq!((library.take_notices(), set_aside(&memory)), (left_out, vec![flipped]));
            let report = library.import_bytes(backup.as_bytes()).unwrap();
            assert_eq!(report.mended, report.games_added);
            assert_eq!(memory.read(name).unwrap().as_ref(), Some(whole), "{name} {bit}");
            assert_eq!(library.export().left_out, []);
        }
    }
}

#[test]
fn missing_entries_come_back_from_their_spares() {
    let directory = tempfile::tempdir().unwrap();
    let open = || Library::open(Box::new(Files::new(directory.path())));
    let export = family(&Memory::new()).export_text();
    open().import_bytes(export.as_bytes()).unwrap();
    for (folder, count) in [("ended", 2), ("playing", 1), ("players", 2), ("rules", 1)] {
        std::fs::remove_dir_all(directory.path().join(folder)).unwrap();
        let mut library = open();
        assert_eq!(library.export_text(), export);
        let notices = library.take_notices();
        assert_eq!(notices.len(), count);
        for notice in notices {
            assert!(matches!(&notice, Notice::Recovered { damage: Damage::Missing, .. }));
            assert!(notice.to_string().ends_with("is missing: the last good copy is used"));
        }
        assert_eq!(std::fs::read_dir(directory.path().join(folder)).unwrap().count(), count);
    }
    open().delete_rule_set("Nhà bà", 2);
    assert_eq!(open().rule_sets(), [], "what was removed on purpose stays so");
}

#[test]
fn an_export_names_what_it_lacks_every_time() {
    let memory = Memory::new();
    let entry = format!("ended/{}.json", family(&memory).finished()[0].id);
    edit(&memory, &entry, |game| game["version"] = 4.into());
    let mut library = open(&memory);
    library.statistics();
    let newer = [Notice::Newer { item: Item::Game, entry, version: 4 }];
    assert_eq!(library.take_notices(), newer);
    let export = library.export();
    assert_eq!((export.left_out, export.players, export.rule_sets), (newer.into(), 2, 1));
    assert_eq!(export.games.to_string(), "0 finished, 1 in progress, 1 given up, 0 deleted");
}

#[test]
fn each_of_the_devices_own_entries_is_told_of_as_what_it_is() {
    for (entry, item) in [
        ("preferences.json", Item::Preferences),
        ("own.json", Item::OwnPlayer),
        ("recent.json", Item::RecentGames),
        ("broker.json", Item::Broker),
        ("skill.json", Item::Skill),
        ("table.json", Item::Room),
        ("erased.json", Item::ErasedGames),
        ("deleted-rules.json", Item::DeletedRuleSets),
        ("puzzles/answers.json", Item::Answers),
    ] {
        let memory = Memory::new();
        memory.write(entry, b"{").unwrap();
        let mut library = open(&memory);
        _ = (library.preferences::<u8>(), library.broker(), library.skills());
        _ = (library.saved_room(), library.history());
        let left_out = library.export().left_out;
        let lost = Notice::Lost { item, entry: entry.into(), damage: Damage::CutShort };
        assert_eq!(library.take_notices(), [lost]);
        assert_eq!(left_out.len(), usize::from(item.is_exported()), "{entry}");
    }
}

#[test]
fn no_flipped_bit_goes_unnoticed_in_an_entry_of_version_2() {
    let name = "players/000000000000a001.json";
    let whole = crate::fixtures::stored("v2").read(name).unwrap().unwrap();
    for bit in 0..8 * whole.len() {
        let (memory, mut flipped) = (Memory::new(), whole.clone());
        flipped[bit / 8] ^= 1 << (bit % 8);
        memory.write(name, &flipped).unwrap();
        let mut library = open(&memory);
        assert_eq!(library.players(), []);
        assert!(matches!(library.take_notices()[..], [Notice::Lost { .. }]), "{bit}");
    }
}
