//! Only the move that was meant is played.

use cangua_engine::{Blocking, Rules, Seat};
use cangua_records::Memory;
use cangua_ui::{BoardAdapter, Dialog, MarkKind, Screen, TableAdapter};
use i_slint_core::input::TouchPhase::{self, Ended, Moved, Started};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{LogicalPosition, Model};

use crate::support::Shorthand;
use crate::support::{
    FakePlatform, PHONE, SIDEWAYS, SMALL_PHONE, TestApp, arrange, games, positions,
};
use crate::{CHOICE, open, seated, turns};

fn choosing() -> (TestApp, Memory) {
    let (app, storage) = seated(json!({ "hints": true }), CHOICE);
    app.tap("Roll").wait_for_person();
    (app, storage)
}

fn inward(point: LogicalPosition, by: f32) -> LogicalPosition {
    LogicalPosition::new(point.x + by.copysign(180.0 - point.x), point.y)
}

#[test]
fn drags_pinches_and_second_fingers_do_nothing_anywhere_and_one_still_finger_does() {
    let (app, storage) = choosing();
    let stored = storage.entries();
    let horse = app.on_board(14.5, 8.5);
    let nowhere = LogicalPosition::new(1.0, 300.0);
    for at in [horse, app.locate(&app.choices()[0]), app.locate("Hint"), app.locate("Pause")] {
        let (near, far) = (inward(at, 20.0), inward(at, 90.0));
        let gestures: [&[(i32, TouchPhase, LogicalPosition)]; 7] = [
            &[(0, Started, at), (0, Moved, near), (0, Ended, near)],
            &[(0, Started, near), (0, Moved, at), (0, Ended, at)],
            &[(0, Started, at), (0, Moved, far), (0, Moved, at), (0, Ended, at)],
            &[(0, Started, at), (1, Started, far), (1, Ended, far), (0, Ended, at)],
            &[(0, Started, far), (1, Started, at), (0, Ended, far), (1, Ended, at)],
            &[(0, Started, nowhere), (1, Started, at), (0, Ended, nowhere), (1, Ended, at)],
            &[
                (0, Started, at),
                (1, Started, near),
                (1, Moved, far),
                (1, Ended, far),
                (0, Ended, at),
            ],
        ];
        for gesture in gestures {
            gesture.iter().for_each(|&(finger, phase, point)| app.finger(finger, phase, point));
            app.wait(400);
            assert!(storage.entries() == stored && app.screen() == Screen::Table, "{gesture:?}");
        }
    }
    let before = turns(&storage);
    for (phase, point) in
        [(Started, horse), (Moved, inward(horse, 4.0)), (Ended, inward(horse, 4.0))]
    {
        app.finger(0, phase, point);
        app.wait(700);
    }
    assert_eq!(turns(&storage), before + 1);
}

/// This is how `platform::touch` passes on a cancelled touch. The browser tests send a real one.
#[test]
fn a_press_that_is_withdrawn_plays_nothing() {
    let (app, storage) = choosing();
    let (stored, horse) = (storage.entries(), app.on_board(14.5, 8.5));
    app.finger(0, Started, horse);
    app.send(WindowEvent::PointerExited);
    app.finger(0, TouchPhase::Cancelled, horse);
    app.wait(400);
    assert_eq!(storage.entries(), stored);
}

#[test]
fn a_finger_that_was_resting_on_a_horse_before_the_choice_plays_nothing() {
    let (app, storage) = seated(json!({}), CHOICE);
    let (before, position, button) =
        (turns(&storage), app.on_board(14.5, 8.5), PointerEventButton::Left);
    app.send(WindowEvent::PointerPressed { position, button });
    app.press(" ");
    app.wait_for_person();
    app.send(WindowEvent::PointerReleased { position, button });
    assert_eq!((turns(&storage), app.choices().len()), (before, 2));
}

#[test]
fn keys_with_modifiers_play_nothing_and_are_left_to_the_system() {
    let (app, storage) = choosing();
    let stored = storage.entries();
    // Past Pause, Undo and Hint, to the first move's button.
    for tabs in [0, 4] {
        (0..tabs).for_each(|_| _ = app.press(Key::Tab));
        for modifier in [Key::Control, Key::Alt, Key::Meta, Key::Shift] {
            app.send(WindowEvent::KeyPressed { text: modifier.into() });
            for key in ["a", "B", "1", "h", "u", " ", "\n"] {
                assert!(!app.press(key), "{modifier:?} {key}");
            }
            app.send(WindowEvent::KeyReleased { text: modifier.into() });
        }
    }
    assert_eq!(storage.entries(), stored);
}

#[test]
fn with_eight_moves_on_offer_h_is_a_move_and_the_question_mark_a_hint() {
    for (key, is_hinted) in [("h", false), ("?", true)] {
        let storage = games::stored(positions::full(&[games::GUEST; 4], Seat::Red, 8));
        games::set(&storage, json!({ "hints": true }));
        let (app, before) = (open(&storage), turns(&storage));
        app.tap("Continue").tap("Roll").wait_for_person();
        app.press(key);
        assert_eq!(games::latest(&storage).used_hints(Seat::Red), is_hinted);
        assert_eq!(turns(&storage), before + usize::from(!is_hinted));
    }
}

#[test]
fn a_tap_on_a_waiting_horse_or_a_rival_says_why_it_cannot_move() {
    let (app, storage) = seated(json!({}), (["12 3 P P", "8 P P P"], &[2]));
    app.tap("Roll").wait_for_person();
    let stored = storage.entries();
    // The top of the last stall, and the rival's square.
    app.tap_board(13.25, 13.85);
    assert!(app.sees("Needs a 1 or a 6 to launch."));
    app.tap_board(8.5, 4.5);
    assert!(app.sees("That is Munch's horse."));
    assert_eq!(storage.entries(), stored);
}

#[test]
fn moves_read_differently_and_each_letter_is_on_its_horse_and_its_destination() {
    let mut open_track = Rules::TWO_DICE;
    open_track.blocking = Blocking::None;
    let cases: [(_, _, &[u8], &[&str], &[&str]); 3] = [
        (
            Rules::TRADITIONAL,
            "30 12 3 P",
            &[2],
            &["A. The leader", "B. Second horse", "C. The last horse"],
            &["A", "B", "C"],
        ),
        (
            open_track,
            "54 48 P P",
            &[6, 1],
            &["A. The leader", "B. The last horse", "C. Launch"],
            &["AB", "C"],
        ),
        (Rules::TRADITIONAL, "38 31 P P", &[3], &["A. Out of danger", "B. Kick!"], &["A", "B"]),
    ];
    for (rules, red, roll, titles, destinations) in cases {
        let green = if roll == [3] { "20 P P P" } else { "P P P P" };
        let game = arrange::game(rules, &[games::GUEST; 2], &[red, green], Seat::Red, &[roll]);
        let app = open(&games::stored(game));
        app.tap("Continue").tap("Roll").wait_for_person();
        let pictures: std::collections::BTreeSet<_> =
            app.adapter::<TableAdapter>().get_choices().iter().map(|choice| choice.art).collect();
        let labels = |kinds: &[MarkKind]| -> Vec<_> {
            let marks = app.adapter::<BoardAdapter>().get_marks();
            marks.iter().filter(|mark| kinds.contains(&mark.kind)).map(|mark| mark.label).collect()
        };
        assert_eq!(app.choices(), titles);
        assert_eq!(pictures.len(), titles.len());
        assert_eq!(labels(&[MarkKind::Horse]), &["A", "B", "C"][..titles.len()]);
        assert_eq!(labels(&[MarkKind::Target, MarkKind::Kick]), destinations);
    }
}

#[test]
fn hurried_tapping_on_the_bowl_never_chooses_a_move() {
    let cases = [
        (SMALL_PHONE, "walk", false),
        ((320, 568), "gallop", false),
        (SIDEWAYS, "trot", false),
        ((360, 400), "gallop", false),
        (PHONE, "gallop", true),
        (SIDEWAYS, "trot", true),
    ];
    for (seed, (size, speed, table_mode)) in (0..).zip(cases) {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let game =
            games::record(Rules::QUICK, &[games::GUEST, games::COMPUTER, games::GUEST], seed);
        let storage = games::stored(game);
        games::set(
            &storage,
            json!({ "speed": speed, "table_mode": table_mode, "auto_move": false }),
        );
        let app = TestApp::open(storage.clone(), size, FakePlatform::new("en"));
        app.tap("Continue").wait_for_person();
        let (mut bowls, mut choices) = (Vec::new(), 0);
        while app.screen() == Screen::Table {
            // Lying flat there is a bowl at each end, and a finger may stay on either.
            if bowls.is_empty() || (table_mode && bowls.len() < 2) {
                let bowl = app.control("Roll").unwrap();
                bowls.push((bowl.absolute_position(), bowl.size()));
                bowls.dedup();
            }
            if app.adapter::<Dialog>().get_open() {
                app.wait_for_person();
            }
            let offered = app.choices();
            let (corner, size) = bowls[random.random_range(..bowls.len())];
            let (x, y) =
                (random.random_range(0.0..size.width), random.random_range(0.0..size.height));
            app.touch(LogicalPosition::new(corner.x + x, corner.y + y));
            let pause = if random.random_bool(0.5) { 0..200 } else { 200..1200 };
            app.wait(random.random_range(pause));
            if !offered.is_empty() {
                assert_eq!(app.choices(), offered, "at {size:?}");
                if random.random_bool(0.6) {
                    app.wait(320);
                    app.press("a");
                    choices += 1;
                }
            }
        }
        // With auto-move off, every move of a person is one of those chosen on purpose.
        let library = games::library(&storage);
        let game = library.load(library.finished()[0].id).unwrap();
        let by_people = game
            .game()
            .history()
            .filter(|(_, turn)| turn.seat != Seat::Green && turn.moved.is_some());
        assert_eq!(by_people.count(), choices, "at {size:?}");
    }
}
