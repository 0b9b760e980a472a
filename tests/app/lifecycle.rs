//! What a phone does to an app: Back, the background, rotation, notches and the keyboard.

use cangua_engine::Rules;
use cangua_records::Memory;
use cangua_ui::{Dialog, Screen};
use i_slint_backend_testing::AccessibleRole;
use i_slint_core::lengths::LogicalEdges;
use i_slint_core::window::WindowInner;
use serde_json::json;
use slint::platform::{Key, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, LogicalSize};

use crate::support::{SIDEWAYS, SMALL_PHONE, games};
use crate::{CHOICE, open, seated, turns};

#[test]
fn back_closes_a_dialog_then_pauses_then_leaves() {
    let twin = open(&Memory::new());
    twin.tap("New game").tap("Red seat").tap("New player");
    assert!(twin.press(Key::Back) && !twin.adapter::<Dialog>().get_open());
    twin.tap("Start");
    for screen in [Screen::Pause, Screen::Home] {
        assert!(twin.press(Key::Back));
        assert_eq!(twin.screen(), screen);
    }
    assert!(!twin.press(Key::Back));
}

#[test]
fn back_still_works_after_the_focused_button_has_gone() {
    let (twin, storage) = seated(json!({}), CHOICE);
    twin.tap("Roll").wait_for_person();
    let before = turns(&storage);
    // Past Pause and Undo, to the first move.
    for key in [Key::Tab, Key::Tab, Key::Tab, Key::Return] {
        twin.press(key);
    }
    twin.wait_for_person();
    assert_eq!(turns(&storage), before + 1);
    assert!(twin.press(Key::Back));
    assert_eq!(twin.screen(), Screen::Pause);
}

#[test]
fn in_the_background_computers_stop_and_the_screen_may_sleep() {
    let storage = games::stored(games::record(Rules::TRADITIONAL, &[games::COMPUTER; 2], 1));
    let twin = open(&storage);
    assert!(!twin.device.screen_on.get());
    twin.tap("Continue").wait(5000);
    assert!(twin.device.screen_on.get());

    twin.app.suspend();
    let before = storage.entries();
    twin.wait(20_000);
    assert!(storage.entries() == before && !twin.device.screen_on.get());

    let before = turns(&storage);
    twin.app.resume();
    twin.wait(5000);
    assert!(turns(&storage) > before && twin.device.screen_on.get());
    assert!(!twin.tap("Pause").device.screen_on.get());
}

#[test]
fn rotating_or_leaving_during_a_roll_keeps_that_roll() {
    let (twin, storage) = seated(json!({}), CHOICE);
    twin.touch(twin.locate("Roll"));
    twin.wait(100);
    let roll = games::latest(&storage).pending();
    twin.resize(SIDEWAYS);
    twin.press(Key::Back);
    twin.press(Key::Back);
    twin.tap("Continue").wait_for_person();
    assert!(roll.is_some() && twin.choices().len() > 1);
    assert_eq!(games::latest(&storage).pending(), roll);
}

#[test]
fn nothing_lies_under_a_notch_or_a_system_bar() {
    let (twin, _) = seated(json!({}), CHOICE);
    let (top, right, bottom, left) = (30.0, 10.0, 48.0, 20.0);
    let insets = LogicalEdges::new(top, bottom, left, right);
    WindowInner::from_pub(twin.app.ui().window()).set_window_item_safe_area(insets);
    for screen in [Screen::Table, Screen::Pause] {
        twin.wait(0);
        assert_eq!(twin.screen(), screen);
        for label in if screen == Screen::Table {
            ["Pause", "Board", "Roll"]
        } else {
            ["Close", "Home", "Play on"]
        } {
            let control = twin.control(label).unwrap();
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
        twin.press(Key::Back);
    }
}

#[test]
fn the_keyboard_does_not_cover_the_name() {
    let twin = open(&Memory::new());
    twin.tap("Players").tap("New player").resize(SIDEWAYS);
    let (origin, size) = (LogicalPosition::new(0.0, 190.0), LogicalSize::new(915.0, 222.0));
    twin.app.ui().window().set_virtual_keyboard(origin, size, i_slint_core::InternalToken);
    twin.wait(100);
    let field = twin.control("Name").unwrap();
    assert_eq!(field.accessible_role(), Some(AccessibleRole::TextInput));
    for control in [field, twin.control("Save").unwrap()] {
        assert!(control.absolute_position().y + control.size().height <= origin.y);
    }
}

#[test]
fn a_name_can_come_from_the_systems_own_field() {
    let storage = Memory::new();
    let twin = open(&storage);
    twin.device.typed_name.replace(Some("Ánh".into()));
    twin.tap("New game").tap("Red seat").tap("New player");
    assert!(twin.sees("Ánh"));
    assert_eq!(games::library(&storage).players()[0].name, "Ánh");
}

#[test]
fn a_back_that_arrives_twice_counts_once() {
    let (twin, _) = seated(json!({}), CHOICE);
    for screen in [Screen::Pause, Screen::Home] {
        twin.send(WindowEvent::KeyPressed { text: Key::Back.into() });
        twin.send(WindowEvent::KeyReleased { text: Key::Back.into() });
        twin.wait(200);
        assert!(twin.press(Key::Back), "the system would close the app");
        assert_eq!(twin.screen(), screen);
    }
}

#[test]
fn a_navigation_bar_at_the_side_is_no_keyboard() {
    let (twin, _) = seated(json!({}), CHOICE);
    twin.resize(SIDEWAYS);
    let board = twin.control("Board").unwrap().size();
    let (origin, size) = (LogicalPosition::new(867.0, 0.0), LogicalSize::new(48.0, 412.0));
    twin.app.ui().window().set_virtual_keyboard(origin, size, i_slint_core::InternalToken);
    twin.wait(100);
    assert_eq!(twin.control("Board").map(|board| board.size()), Some(board));
}

#[test]
fn the_screen_may_sleep_after_three_minutes_with_no_touch_and_no_move() {
    let (twin, _) = seated(json!({}), CHOICE);
    let after = |seconds: u64| {
        twin.display.tick(seconds * 1000);
        twin.wait(0);
        twin.device.screen_on.get()
    };
    assert!(after(170));
    twin.tap("Roll").wait_for_person();
    assert!(after(170) && !after(20));
    twin.tap_board(7.5, 7.5);
    assert!(after(170));

    let storage = games::stored(games::record(Rules::TRADITIONAL, &[games::COMPUTER; 4], 1));
    let watched = open(&storage);
    watched.tap("Continue");
    for _ in 0..1000 {
        watched.display.tick(200);
        watched.wait(0);
        assert!(watched.device.screen_on.get());
    }
}
