//! What a phone does to an app: Back, the background, rotation, notches and the keyboard.

use cangua_engine::Rules;
use cangua_records::Memory;
use cangua_ui::Dialog;
use i_slint_backend_testing::AccessibleRole;
use i_slint_core::lengths::LogicalEdges;
use i_slint_core::window::WindowInner;
use serde_json::json;
use slint::platform::{Key, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, LogicalSize};

use crate::support::{SIDEWAYS, SMALL_PHONE, Shorthand, games};
use crate::{CHOICE, open, seated, turns};

#[test]
fn back_closes_a_dialog_then_pauses_then_leaves() {
    let app = open(&Memory::new());
    app.reach("Play here").tap("Red seat").tap("New player");
    assert!(app.press(Key::Back) && !app.adapter::<Dialog>().get_open());
    app.tap("Start");
    for page in ["pause", "home"] {
        assert!(app.press(Key::Back));
        assert_eq!(app.page(), page);
    }
    assert!(!app.press(Key::Back));
}

#[test]
fn back_still_works_after_the_focused_button_has_gone() {
    let (app, storage) = seated(json!({}), CHOICE);
    app.tap("Roll").wait_for_person();
    let before = turns(&storage);
    // Past Pause and Undo, to the first move.
    for key in [Key::Tab, Key::Tab, Key::Tab, Key::Return] {
        app.press(key);
    }
    app.wait_for_person();
    assert_eq!(turns(&storage), before + 1);
    assert!(app.press(Key::Back));
    assert_eq!(app.page(), "pause");
}

#[test]
fn in_the_background_computers_stop_and_the_screen_may_sleep() {
    let storage = games::stored(games::record(Rules::TRADITIONAL, &[games::COMPUTER; 2], 1));
    let app = open(&storage);
    assert!(!app.platform.screen_on.get());
    app.tap("Continue").wait(5000);
    assert!(app.platform.screen_on.get());

    app.handle.suspend();
    let before = storage.entries();
    app.wait(20_000);
    assert!(storage.entries() == before && !app.platform.screen_on.get());

    let before = turns(&storage);
    app.handle.resume();
    app.wait(5000);
    assert!(turns(&storage) > before && app.platform.screen_on.get());
    assert!(!app.tap("Pause").platform.screen_on.get());
}

#[test]
fn rotating_or_leaving_during_a_roll_keeps_that_roll() {
    let (app, storage) = seated(json!({}), CHOICE);
    app.touch(app.locate("Roll"));
    app.wait(100);
    let roll = games::latest(&storage).pending();
    app.resize(SIDEWAYS);
    app.press(Key::Back);
    app.press(Key::Back);
    app.tap("Continue").wait_for_person();
    assert!(roll.is_some() && app.choices().len() > 1);
    assert_eq!(games::latest(&storage).pending(), roll);
}

#[test]
fn nothing_lies_under_a_notch_or_a_system_bar() {
    let (app, _) = seated(json!({}), CHOICE);
    let (top, right, bottom, left) = (30.0, 10.0, 48.0, 20.0);
    let insets = LogicalEdges::new(top, bottom, left, right);
    WindowInner::from_pub(app.handle.ui().window()).set_window_item_safe_area(insets);
    for page in ["table", "pause"] {
        app.wait(0);
        assert_eq!(app.page(), page);
        for label in
            if page == "table" { ["Pause", "Board", "Roll"] } else { ["Close", "Home", "Play on"] }
        {
            let control = app.control(label).unwrap();
            let (corner, size) = (control.absolute_position(), control.size());
            assert!(
                corner.x >= left && corner.x + size.width <= SMALL_PHONE.0 as f32 - right,
                "{label}"
            );
            assert!(
                corner.y >= top && corner.y + size.height <= SMALL_PHONE.1 as f32 - bottom,
                "{label}"
            );
        }
        app.press(Key::Back);
    }
}

#[test]
fn the_keyboard_does_not_cover_the_name() {
    let app = open(&Memory::new());
    app.reach("Players").tap("New player").resize(SIDEWAYS);
    let (origin, size) = (LogicalPosition::new(0.0, 190.0), LogicalSize::new(915.0, 222.0));
    app.handle.ui().window().set_virtual_keyboard(origin, size, i_slint_core::InternalToken);
    app.wait(100);
    let field = app.control("Name").unwrap();
    assert_eq!(field.accessible_role(), Some(AccessibleRole::TextInput));
    for control in [field, app.control("Save").unwrap()] {
        assert!(control.absolute_position().y + control.size().height <= origin.y);
    }
}

#[test]
fn a_name_can_come_from_the_systems_own_field() {
    let storage = Memory::new();
    let app = open(&storage);
    app.platform.typed_name.replace(Some("Ánh".into()));
    app.reach("Play here").tap("Red seat").tap("New player");
    assert!(app.sees("Ánh"));
    assert_eq!(games::library(&storage).players()[0].name, "Ánh");
}

#[test]
fn a_back_that_arrives_twice_counts_once() {
    let (app, _) = seated(json!({}), CHOICE);
    for page in ["pause", "home"] {
        app.send(WindowEvent::KeyPressed { text: Key::Back.into() });
        app.send(WindowEvent::KeyReleased { text: Key::Back.into() });
        app.wait(200);
        assert!(app.press(Key::Back), "the system would close the app");
        assert_eq!(app.page(), page);
    }
}

#[test]
fn a_navigation_bar_at_the_side_is_no_keyboard() {
    let (app, _) = seated(json!({}), CHOICE);
    app.resize(SIDEWAYS);
    let board = app.control("Board").unwrap().size();
    let (origin, size) = (LogicalPosition::new(867.0, 0.0), LogicalSize::new(48.0, 412.0));
    app.handle.ui().window().set_virtual_keyboard(origin, size, i_slint_core::InternalToken);
    app.wait(100);
    assert_eq!(app.control("Board").map(|board| board.size()), Some(board));
}

#[test]
fn the_screen_may_sleep_after_three_minutes_with_no_touch_and_no_move() {
    let (app, _) = seated(json!({}), CHOICE);
    let after = |seconds: u64| {
        app.display.tick(seconds * 1000);
        app.wait(0);
        app.platform.screen_on.get()
    };
    assert!(after(170));
    app.tap("Roll").wait_for_person();
    assert!(after(170) && !after(20));
    app.tap_board(7.5, 7.5);
    assert!(after(170));

    let storage = games::stored(games::record(Rules::TRADITIONAL, &[games::COMPUTER; 4], 1));
    let watched = open(&storage);
    watched.tap("Continue");
    for _ in 0..1000 {
        watched.display.tick(200);
        watched.wait(0);
        assert!(watched.platform.screen_on.get());
    }
}
