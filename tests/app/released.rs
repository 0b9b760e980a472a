//! Every entry that format 2 stored, as its release wrote it. Never write these files again.

use std::fs;

use cangua_records::{Files, Library, Memory, SavedRoom, Storage};
use cangua_together::{Device, Play};
use cangua_ui::Screen;
use serde_json::{Value, json};

use crate::support::family::{Family, play_until};
use crate::support::fixtures::{self, Entries};
use crate::support::{Shorthand, games};

fn both() -> [(&'static str, Entries); 2] {
    [("desktop", fixtures::desktop()), ("browser", fixtures::browser())]
}

/// What an entry or an export holds, without its version and checksum.
fn content(bytes: &[u8]) -> Value {
    let mut value: Value = serde_json::from_slice(bytes).unwrap();
    value.as_object_mut().unwrap().retain(|key, _| key != "version" && key != "sum");
    value
}

fn library(entries: &Entries) -> Library {
    games::library(&fixtures::memory(entries))
}

#[test]
fn each_fixture_has_every_kind_of_entry() {
    let folders = "playing/ ended/ players/ rules/ puzzles/ damaged/";
    let files = "skill.json preferences.json own.json recent.json table.json broker.json";
    for (source, entries) in both() {
        for kind in folders.split(' ').chain(files.split(' ')) {
            assert!(entries.keys().any(|name| name.starts_with(kind)), "{source} has no {kind}");
        }
    }
}

#[test]
fn games_players_rule_sets_and_answers_are_what_that_release_exported() {
    for (source, entries) in both() {
        let theirs = fs::read(fixtures::path(&format!("{source}-export.json"))).unwrap();
        let mut opened = library(&entries);
        assert_eq!(content(opened.export_text().as_bytes()), content(&theirs), "{source}");
        assert_eq!(opened.take_notices(), []);
        let mut empty = library(&Entries::new());
        assert_eq!(empty.import_bytes(&theirs).unwrap().skipped, []);
        assert_eq!(content(empty.export_text().as_bytes())["games"], content(&theirs)["games"]);
    }
}

#[test]
fn what_no_export_holds_comes_back_too() {
    for (source, entries) in both() {
        let (library, stored) = (library(&entries), |name: &str| content(&entries[name]));
        let roster = library.roster();
        assert_eq!(json!(library.saved_room()), stored("table.json"), "{source}");
        assert_eq!(json!(library.broker()), stored("broker.json")["broker"]);
        assert_eq!(json!(roster.own()), stored("own.json")["own"]);
        let first = library.history().unfinished(&roster)[0].id;
        assert_eq!(json!(first), stored("recent.json")["recent"][0]);
        // Grades are single precision, which only their text keeps.
        let skills = serde_json::to_string(&library.skills()).unwrap();
        assert_eq!(skills.parse::<Value>().unwrap(), stored("skill.json")["skill"]);
    }
}

#[test]
fn the_app_opens_at_the_table_and_writes_back_every_setting() {
    for (source, mut entries) in both() {
        let family = Family::new("en", 1.0, "light");
        assert_eq!(family.open(fixtures::memory(&entries)).screen(), Screen::Table, "{source}");

        entries.remove("table.json");
        let phone = family.open(fixtures::memory(&entries));
        assert_eq!(phone.dialog(), None);
        phone.reach("Settings").tap("Walk");
        let mut expected = content(&entries["preferences.json"]);
        expected["preferences"]["settings"]["speed"] = "walk".into();
        // What that version lacked has its default.
        expected["preferences"]["lineup"]["rules"]["apart"] = false.into();
        assert_eq!(content(&phone.storage.entries()["preferences.json"]), expected, "{source}");
    }
}

#[test]
fn a_spare_mends_its_entry() {
    let (entries, folder) = (fixtures::desktop(), tempfile::tempdir().unwrap());
    let files = Files::new(folder.path());
    for (name, bytes) in &entries {
        let has_spare = entries.contains_key(&format!("spare/{name}"));
        files.write(name, if has_spare { b"{" } else { bytes }).unwrap();
    }
    assert_eq!(Library::open(Box::new(files)).export_text(), library(&entries).export_text());
}

#[test]
fn the_apps_seat_and_the_labs_open_with_every_turn_and_go_on_at_a_new_table() {
    let (family, storage) = (Family::new("en", 1.0, "light"), Memory::new());
    let app = fixtures::memory(&fixtures::desktop());
    let held = games::library(&app).saved_room().unwrap();
    let before = Device::restore(&held.device).unwrap();
    let before = before.play().and_then(Play::ledger).unwrap().game();
    assert_eq!(before.turns().len(), 25);
    let device = fs::read_to_string(fixtures::path("lab-seat.txt")).unwrap();
    let seat = SavedRoom { device, hub: false, ..held };
    games::library(&storage).save_room(&seat, true).unwrap();
    [&app, &storage].iter().for_each(|storage| games::set(storage, json!({ "speed": "gallop" })));

    let [app, lab] = [app, storage].map(|storage| family.open(storage));
    app.wait(4000);
    assert!(lab.sees("An older version began it"));
    app.tap("Start a new table").tap("Start a new table").wait(3000);
    app.tap("Start").wait(3000);
    play_until(&[&app, &lab], || app.screen() == Screen::Results && lab.screen() == app.screen());
    let library = games::library(&lab.storage);
    let theirs = library.load(library.finished()[0].id).unwrap();
    let ours = games::library(&app.storage).load(theirs.id()).unwrap();
    assert!(ours.game() == theirs.game() && ours.game().plies().starts_with(before.plies()));
}
