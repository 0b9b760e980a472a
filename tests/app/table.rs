use cangua_engine::Seat;
use cangua_ui::{BoardAdapter, MarkKind, Screen, Shell, TableAdapter};
use serde_json::json;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use crate::support::{DESKTOP, PHONE, SIDEWAYS, SMALL_PHONE, games};
use crate::{CHOICE, STUCK, game, open, seated, turns};

#[test]
fn two_quick_taps_on_the_bowl_roll_once_even_when_another_roll_is_due() {
    let (twin, storage) = seated(json!({ "speed": "gallop" }), (STUCK.0, &[6]));
    let (before, bowl) = (turns(&storage), twin.locate("Roll"));
    for _ in 0..3 {
        twin.touch(bowl);
        twin.wait(130);
    }
    twin.wait_for_person();
    assert_eq!((turns(&storage), games::latest(&storage).pending()), (before + 1, None));
}

#[test]
fn a_tap_on_the_bowl_while_a_choice_waits_changes_nothing() {
    let (twin, storage) = seated(json!({}), CHOICE);
    twin.tap("Roll").wait_for_person();
    let stored = storage.entries();
    let tray = twin.control("Roll").unwrap();
    let corner = tray.absolute_position();
    twin.touch(slint::LogicalPosition::new(corner.x + tray.size().width - 40.0, corner.y + 30.0));
    twin.wait(2000);
    assert_eq!(storage.entries(), stored);
}

#[test]
fn a_tap_finishes_the_animation() {
    let (twin, _) = seated(json!({ "speed": "walk" }), STUCK);
    twin.tap("Roll");
    assert!(!twin.adapter::<TableAdapter>().get_awaits_roll());
    twin.tap_board(7.5, 7.5);
    assert!(twin.adapter::<TableAdapter>().get_awaits_roll());
}

#[test]
fn a_roll_with_no_move_says_why_and_stays_on_the_seat() {
    let (twin, _) = seated(json!({}), STUCK);
    twin.tap("Roll").wait_for_person();
    assert!(twin.sees("Munch, your roll!") && twin.sees("Needs a 1 or a 6 to launch."));
    let red = twin.adapter::<TableAdapter>().get_seats().row_data(0).unwrap();
    assert_eq!((red.last.as_str(), red.dice.row_count()), ("No launch", 1));
}

#[test]
fn a_kick_is_marked_and_a_tap_near_its_mark_plays_it_with_one_buzz() {
    let can_kick = (["12 30 P P", "1 P P P"], &[3][..]);
    for (vibration, buzzes) in [(true, 1), (false, 0)] {
        let (twin, _) = seated(json!({ "vibration": vibration }), can_kick);
        twin.tap("Roll").wait_for_person();
        let marks = twin.adapter::<BoardAdapter>().get_marks();
        let kick = marks.iter().find(|mark| mark.kind == MarkKind::Kick).unwrap();
        twin.tap_board(kick.x + 0.2, kick.y - 0.2);
        twin.wait_for_person();
        assert!(
            twin.device.announced.borrow().iter().any(|said| said.contains("Kicks Munch's horse"))
        );
        assert_eq!(twin.device.buzzes.get(), buzzes);
    }
}

#[test]
fn every_choice_is_a_thumb_sized_button_in_view_at_every_size() {
    for table_mode in [false, true] {
        let has_four = (["2 8 20 30", "P P P P"], &[3][..]);
        let (twin, _) = seated(json!({ "table_mode": table_mode }), has_four);
        twin.tap("Roll").wait_for_person();
        for size in [SMALL_PHONE, PHONE, SIDEWAYS, DESKTOP, (640, 360), (800, 1280), (700, 700)] {
            twin.resize(size);
            for label in twin.choices() {
                let button = twin.control(&label).unwrap_or_else(|| panic!("{label} at {size:?}"));
                let (corner, extent) = (button.absolute_position(), button.size());
                assert!(extent.width.min(extent.height) >= 48.0, "{extent:?} at {size:?}");
                let (right, bottom) = (corner.x + extent.width, corner.y + extent.height);
                assert!(right <= size.0 as f32 && bottom <= size.1 as f32, "{label} at {size:?}");
            }
        }
    }
}

#[test]
fn held_sideways_the_board_takes_nearly_the_full_height() {
    let (twin, _) = seated(json!({}), CHOICE);
    twin.resize(SIDEWAYS);
    assert!(twin.control("Board").unwrap().size().height > 0.94 * SIDEWAYS.1 as f32);
}

#[test]
fn auto_roll_can_be_turned_on_and_off_in_mid_game() {
    let (twin, storage) = seated(json!({}), CHOICE);
    twin.tap("Pause").tap("Auto-roll").tap("Play on").wait_for_person();
    assert!(twin.choices().len() > 1);
    twin.tap("Pause").tap("Auto-roll").tap("Play on").take_a_step();
    twin.wait(10_000);
    assert_eq!(games::latest(&storage).pending(), None);
}

#[test]
fn a_seat_is_handed_to_the_computer_and_taken_back() {
    let (twin, storage) = seated(json!({}), CHOICE);
    let before = turns(&storage);
    twin.tap("Pause").tap("The computer plays for Dandy").tap("Play on").wait_for_person();
    assert!(turns(&storage) > before && twin.sees("Munch, your roll!"));
    twin.tap("Pause").tap("The computer plays for Dandy").tap("Play on");
    twin.play_until(|twin| twin.sees("Dandy, your roll!"));
    assert!(!games::latest(&storage).is_on_autopilot(Seat::Red));
}

#[test]
fn undo_takes_back_the_choice_and_keeps_the_roll() {
    let (twin, storage) = seated(json!({}), CHOICE);
    twin.tap("Roll").wait_for_person();
    let (choices, before) = (twin.choices(), games::latest(&storage));
    twin.tap(&choices[0]).wait_for_person();
    twin.tap("Undo").wait_for_person();
    let after = games::latest(&storage);
    assert_eq!(
        (twin.choices(), after.game(), after.pending()),
        (choices, before.game(), before.pending())
    );
}

#[test]
fn a_slow_computer_never_holds_up_the_window() {
    let storage = games::stored(game(games::COMPUTER, CHOICE));
    let (twin, before) = (open(&storage), turns(&storage));
    twin.device.is_busy.set(true);
    twin.tap("Continue").wait(3000);
    assert!(twin.sees("is thinking") && twin.press(Key::Back));
    twin.device.is_busy.set(false);
    twin.wait(3000);
    assert_eq!((twin.screen(), turns(&storage)), (Screen::Pause, before));
    twin.tap("Play on");
    assert!(turns(&storage) > before);
}

#[test]
fn nothing_is_drawn_while_a_person_is_awaited() {
    let (twin, _) = seated(json!({}), CHOICE);
    for _ in 0..2 {
        twin.wait(4000);
        twin.display.draw();
        twin.wait(10_000);
        assert!(!twin.display.draw() && !twin.app.ui().window().has_active_animations());
        // The one timer left lets the screen sleep.
        twin.display
            .tick(slint::platform::duration_until_next_timer_update().unwrap().as_millis() as u64);
        assert!(!twin.device.screen_on.get() && !twin.display.draw());
        assert_eq!(slint::platform::duration_until_next_timer_update(), None);
        twin.tap("Roll");
    }
}

#[test]
fn with_reduced_motion_no_horse_spins_or_fidgets() {
    let must_kick = (["12 P P P", "1 P P P"], &[3][..]);
    for reduced in [false, true] {
        let (twin, _) = seated(json!({ "reduced_motion": reduced }), must_kick);
        twin.tap("Roll");
        let spins = (0..200).any(|_| {
            twin.wait(0);
            twin.adapter::<BoardAdapter>().get_sprites().iter().any(|sprite| sprite.turn != 0)
        });
        assert_eq!(spins, !reduced);
    }
}

#[test]
fn a_badge_is_celebrated_while_play_goes_on() {
    let storage = cangua_records::Memory::new();
    games::set(&storage, json!({ "speed": "gallop" }));
    let twin = open(&storage);
    twin.tap("New game").tap("Start");
    twin.play_until(|twin| !twin.adapter::<Shell>().get_toast().title.is_empty());
    let before = storage.entries();
    twin.take_a_step();
    assert_ne!(storage.entries(), before);
}
