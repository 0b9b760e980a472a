//! Storage that fails, and what the player is told.

use cangua_records::{Memory, Storage, StorageError};
use cangua_ui::Screen;
use serde_json::{Value, json};

use crate::support::{Shorthand, games};
use crate::{CHOICE, open, seated, turns};

#[test]
fn a_full_disk_warns_while_play_goes_on_and_saving_resumes_unasked() {
    let (app, storage) = seated(json!({}), CHOICE);
    let before = turns(&storage);
    storage.fail_with(Some(StorageError::Full));
    app.take_a_step();
    app.take_a_step();
    app.wait_for_person();
    assert!(app.sees("Not saved: there is no space left."));
    assert_eq!(turns(&storage), before);

    storage.fail_with(None);
    app.wait(6000);
    assert!(!app.sees("Not saved"));
    assert_eq!(turns(&storage), before + 1);
}

#[test]
fn a_damaged_game_is_reported_and_the_other_still_opens() {
    let storage = games::stored(games::record(Default::default(), &[games::GUEST; 2], 1));
    let (name, bytes) = storage.entries().pop_first().unwrap();
    storage.write(&name, &bytes[..bytes.len() / 2]).unwrap();
    games::library(&storage).keep(&mut games::record(Default::default(), &[games::GUEST; 3], 2), 0);
    let app = open(&storage);
    assert!(app.sees("was damaged") && app.sees("set aside"));
    app.tap("Close").tap("Continue");
    assert_eq!(app.screen(), Screen::Table);
    assert!(storage.entries().values().any(|kept| *kept == bytes[..bytes.len() / 2]));
}

#[test]
fn two_windows_on_one_game_keep_both_versions_and_say_so() {
    let (first, storage) = seated(json!({}), CHOICE);
    first.tap("Roll").wait_for_person();
    let second = open(&storage);
    second.tap("Continue").wait_for_person();
    first.tap(&first.choices()[0]);
    second.tap(&second.choices()[1]);
    assert!(second.sees("Both versions are kept"));
    assert_eq!(games::library(&storage).unfinished().len(), 2);
    second.tap("Close").take_a_step();
}

#[test]
fn an_export_is_imported_on_another_device_once_however_often() {
    let (home, away) = (Memory::new(), Memory::new());
    games::family(&home, 3);
    let app = open(&home);
    assert!(app.reach("Games").tap("Export").sees("Exported"));
    let file = app.platform.file.take();

    let app = open(&away);
    app.platform.file.replace(file);
    assert!(app.reach("Games").tap("Import").sees("New games: 3"));
    let once = away.entries();
    assert!(app.tap("Close").tap("Import").sees("Games already here: 3"));
    app.platform.file.replace(Some(b"Dear Grandma,".to_vec()));
    assert!(app.tap("Close").tap("Import").sees("This is not a file exported by"));
    assert_eq!(away.entries(), once);
}

#[test]
fn damage_found_by_an_import_is_told_as_well_as_its_result() {
    let storage = Memory::new();
    games::family(&storage, 1);
    let app = open(&storage);
    app.reach("Games").tap("Export").tap("Close");
    storage.write(&storage.list("players").unwrap()[0], b"{").unwrap();
    assert!(app.tap("Import").sees("was damaged"));
    assert!(app.tap("Close").sees("Imported"));
}

#[test]
fn preferences_of_version_1_open_whole() {
    let storage = Memory::new();
    storage.write("preferences.json", include_bytes!("../fixtures/v1/preferences.json")).unwrap();
    let app = open(&storage);
    let read = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).unwrap()["preferences"].take();
    let written = || read(&storage.read("preferences.json").unwrap().unwrap());
    let mut expected = written();
    assert_eq!(expected["lineup"]["passes"], "left");
    // One change writes back all that the app has read.
    app.tap("Play here").tap("Sang phải");
    expected["lineup"]["passes"] = "right".into();
    // What that version lacked has its default.
    let rules = &mut expected["lineup"]["rules"];
    (rules["again"], rules["any_six"], rules["run_in"]) =
        ("lucky".into(), false.into(), false.into());
    rules["apart"] = false.into();
    expected["settings"]["cheers"] = true.into();
    assert_eq!(written(), expected);
}

#[test]
fn an_exports_name_has_the_local_date_and_time() {
    let app = open(&Memory::new());
    app.reach("Games").tap("Export");
    assert_eq!(*app.platform.file_name.borrow(), "cangua-2027-02-06-1446.json");
    app.platform.is_in_los_angeles.set(true);
    app.tap("Close").tap("Export");
    assert_eq!(*app.platform.file_name.borrow(), "cangua-2027-02-05-2346.json");
}

#[test]
fn a_damaged_entry_is_called_what_it_is_and_a_backup_is_promised_only_for_what_one_holds() {
    for (entry, name, remedy) in [
        ("preferences.json", "The settings file", "back to their defaults"),
        ("own.json", "whose device this is", "No game or player is lost"),
        ("recent.json", "games played lately", "No game or player is lost"),
        ("broker.json", "The choice of server", "Choose one again"),
        ("skill.json", "skill ratings", "worked out again"),
        ("table.json", "Your seat at a table", "cannot return"),
        ("puzzles/answers.json", "answers to the puzzles", "Importing a backup"),
    ] {
        let storage = Memory::new();
        storage.write(entry, b"{").unwrap();
        let app = open(&storage);
        assert!(app.sees(name) && app.sees("it is cut short") && app.sees(remedy), "{entry}");
        assert_eq!(app.sees("backup"), remedy.contains("backup"), "{entry}");
    }
}
