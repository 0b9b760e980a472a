use std::collections::BTreeSet;

use cangua_records::Memory;
use cangua_ui::Screen;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use slint::LogicalPosition;

use super::{DENSITY, Then, on_a_phone, report};
use crate::support::{BETWEEN_TAPS, TestApp};
use crate::{CHOICE, open, seated, turns};

fn touch(app: &TestApp, phase: &str, finger: i32, at: LogicalPosition) {
    let (x, y) = (at.x * DENSITY, at.y * DENSITY);
    report(app, json!({ "kind": "touch", "phase": phase, "finger": finger, "x": x, "y": y }));
}

fn tap(app: &TestApp, label: &str) {
    let at = app.locate(label);
    ["down", "up"].into_iter().for_each(|phase| touch(app, phase, 0, at));
    app.wait(BETWEEN_TAPS);
}

fn key(app: &TestApp, name: &str, letter: &str, shift: bool) {
    let name = format!("KEYCODE_{name}");
    report(
        app,
        json!({ "kind": "key", "name": name, "letter": letter, "shift": shift, "repeat": false }),
    );
    app.wait(BETWEEN_TAPS);
}

#[test]
fn a_cancelled_touch_does_nothing_wherever_it_was_and_the_next_tap_counts() {
    let (app, storage) = seated(json!({}), CHOICE);
    on_a_phone(&app);
    let (mut rng, before) = (ChaCha8Rng::seed_from_u64(24), turns(&storage));
    for _ in ["the roll", "the move"] {
        let asked = app.choices().first().cloned().unwrap_or("Roll".into());
        let (stored, horse) = (storage.entries(), app.on_board(14.5, 8.5));
        let targets = [app.locate(&asked), app.locate("Pause"), horse];
        for _ in 0..60 {
            let mut fingers: Vec<_> = targets.sample(&mut rng, 2).copied().collect();
            fingers.truncate(if rng.random_bool(0.7) { 1 } else { 2 });
            let reach = *[1.0, 10.0, 120.0].choose(&mut rng).unwrap();
            for phase in
                ["down"].into_iter().chain(vec!["move"; rng.random_range(0..3)]).chain(["cancel"])
            {
                for (finger, at) in (0..).zip(&mut fingers) {
                    at.y -= if phase == "move" { rng.random_range(0.0..reach) } else { 0.0 };
                    touch(&app, phase, finger, *at);
                }
                app.wait(rng.random_range(0..150));
            }
            app.wait(BETWEEN_TAPS);
            assert!(storage.entries() == stored && app.screen() == Screen::Table, "{fingers:?}");
        }
        tap(&app, &asked);

        assert!(storage.entries() != stored);
        app.wait_for_person();
    }
    assert_eq!(turns(&storage), before + 1);
}

#[test]
fn a_wheel_scrolls() {
    let app = open(&Memory::new());
    app.reach("How to play");
    on_a_phone(&app);
    report(&app, json!({ "kind": "hover", "x": 400, "y": 900 }));
    assert!(!app.sees("The worrier."));
    report(&app, json!({ "kind": "wheel", "notches": -100, "x": 400, "y": 900 }));
    app.wait(1000);
    assert!(app.sees("The worrier."));
}

#[test]
fn a_keyboard_plays_and_back_leaves_only_from_home() {
    let (app, storage) = seated(json!({}), CHOICE);
    let before = turns(&storage);
    key(&app, "SPACE", " ", false);
    app.wait_for_person();
    key(&app, "SHIFT_LEFT", "", true);
    key(&app, "A", "A", true);
    assert_eq!(turns(&storage), before);
    key(&app, "A", "a", false);
    assert_eq!(turns(&storage), before + 1);
    key(&app, "ESCAPE", "", false);
    assert_eq!(app.page(), "pause");
    for then in [None, Some(Then::Leave)] {
        assert_eq!(report(&app, json!({ "kind": "back" })), then);
        app.wait(BETWEEN_TAPS);
        assert_eq!(app.screen(), Screen::Home);
    }
}

/// No compiler compares the two.
#[test]
fn the_java_sends_each_event_with_the_fields_that_are_read() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/android/java/app/cangua/game");
    let read = |file: std::io::Result<std::fs::DirEntry>| std::fs::read_to_string(file?.path());
    let java: String = std::fs::read_dir(folder).unwrap().map(|file| read(file).unwrap()).collect();
    let (app, mut kinds) = (open(&Memory::new()), BTreeSet::new());
    for call in java.split("events.send(").skip(1).map(|rest| rest.split(';').next().unwrap()) {
        let names: Vec<_> = call.split('"').skip(1).step_by(2).collect();
        let mut event = json!({ "kind": names[0] });
        for &field in &names[1..] {
            event[field] = match field {
                "phase" => json!("cancel"),
                "name" | "letter" | "text" => json!(""),
                "shift" | "repeat" | "playing" => json!(false),
                _ => json!(1),
            };
        }
        report(&app, event);
        kinds.insert(names[0]);
    }
    assert_eq!(kinds.len(), 8, "{kinds:?}");
}
