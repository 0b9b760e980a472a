use cangua_engine::{Rules, Seat};
use cangua_ui::{BoardAdapter, MarkKind, Screen, Shell, TableAdapter};
use i_slint_backend_testing::ElementHandle;
use serde_json::json;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use crate::support::{DESKTOP, PHONE, SIDEWAYS, SMALL_PHONE, arrange, games, middle, positions};
use crate::{CHOICE, STUCK, game, open, seated, turns};

#[test]
fn two_quick_taps_on_the_bowl_roll_once_even_when_another_roll_is_due() {
    let (app, storage) = seated(json!({ "speed": "gallop" }), (STUCK.0, &[6]));
    let (before, bowl) = (turns(&storage), app.locate("Roll"));
    for _ in 0..3 {
        app.touch(bowl);
        app.wait(130);
    }
    app.wait_for_person();
    assert_eq!((turns(&storage), games::latest(&storage).pending()), (before + 1, None));
}

#[test]
fn a_tap_on_the_bowl_while_a_choice_waits_changes_nothing() {
    let (app, storage) = seated(json!({}), CHOICE);
    app.tap("Roll").wait_for_person();
    let stored = storage.entries();
    let tray = app.control("Roll").unwrap();
    let corner = tray.absolute_position();
    app.touch(slint::LogicalPosition::new(corner.x + tray.size().width - 40.0, corner.y + 30.0));
    app.wait(2000);
    assert_eq!(storage.entries(), stored);
}

#[test]
fn a_tap_finishes_the_animation() {
    let (app, _) = seated(json!({ "speed": "walk" }), STUCK);
    app.tap("Roll");
    assert!(!app.adapter::<TableAdapter>().get_awaits_roll());
    app.tap_board(7.5, 7.5);
    assert!(app.adapter::<TableAdapter>().get_awaits_roll());
}

#[test]
fn a_roll_with_no_move_says_why_and_stays_on_the_seat() {
    let (app, _) = seated(json!({}), STUCK);
    app.tap("Roll").wait(300);
    assert!(app.sees("Needs a 1 or a 6 to launch."));
    app.wait_for_person();
    assert!(app.sees("Munch, your roll!"));
    let red = app.adapter::<TableAdapter>().get_seats().row_data(0).unwrap();
    assert_eq!((red.last.as_str(), red.dice.row_count()), ("No launch", 1));
}

#[test]
fn a_kick_is_marked_and_a_tap_near_its_mark_plays_it_with_one_buzz() {
    let can_kick = (["12 30 P P", "1 P P P"], &[3][..]);
    for (vibration, buzzes) in [(true, 1), (false, 0)] {
        let (app, _) = seated(json!({ "vibration": vibration }), can_kick);
        app.tap("Roll").wait_for_person();
        let marks = app.adapter::<BoardAdapter>().get_marks();
        let kick = marks.iter().find(|mark| mark.kind == MarkKind::Kick).unwrap();
        app.tap_board(kick.x + 0.2, kick.y - 0.2);
        app.wait_for_person();
        assert!(
            app.platform.announced.borrow().iter().any(|said| said.contains("Kicks Munch's horse"))
        );
        assert_eq!(app.platform.buzzes.get(), buzzes);
    }
}

#[test]
fn every_choice_is_a_thumb_sized_button_in_view_at_every_size() {
    for table_mode in [false, true] {
        let has_four = (["2 8 20 30", "P P P P"], &[3][..]);
        let (app, _) = seated(json!({ "table_mode": table_mode }), has_four);
        app.tap("Roll").wait_for_person();
        for size in [SMALL_PHONE, PHONE, SIDEWAYS, DESKTOP, (640, 360), (800, 1280), (700, 700)] {
            app.resize(size);
            for label in app.choices() {
                let button = app.control(&label).unwrap_or_else(|| panic!("{label} at {size:?}"));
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
    let (app, _) = seated(json!({}), CHOICE);
    app.resize(SIDEWAYS);
    assert!(app.control("Board").unwrap().size().height > 0.94 * SIDEWAYS.1 as f32);
}

#[test]
fn auto_roll_can_be_turned_on_and_off_in_mid_game() {
    let (app, storage) = seated(json!({}), CHOICE);
    app.tap("Pause").tap("Auto-roll").tap("Play on").wait_for_person();
    assert!(app.choices().len() > 1);
    app.tap("Pause").tap("Auto-roll").tap("Play on").take_a_step();
    app.wait(10_000);
    assert_eq!(games::latest(&storage).pending(), None);
}

#[test]
fn a_seat_is_handed_to_the_computer_and_taken_back() {
    let (app, storage) = seated(json!({}), CHOICE);
    let before = turns(&storage);
    app.tap("Pause").tap("The computer plays for Dandy").tap("Play on").wait_for_person();
    assert!(turns(&storage) > before && app.sees("Munch, your roll!"));
    app.tap("Pause").tap("The computer plays for Dandy").tap("Play on");
    app.play_until(|app| app.sees("Dandy, your roll!"));
    assert!(!games::latest(&storage).is_on_autopilot(Seat::Red));
}

#[test]
fn undo_takes_back_the_choice_and_keeps_the_roll() {
    let (app, storage) = seated(json!({}), CHOICE);
    app.tap("Roll").wait_for_person();
    let (choices, before) = (app.choices(), games::latest(&storage));
    app.tap(&choices[0]).wait_for_person();
    app.tap("Undo").wait_for_person();
    let after = games::latest(&storage);
    assert_eq!(
        (app.choices(), after.game(), after.pending()),
        (choices, before.game(), before.pending())
    );
}

#[test]
fn an_only_move_that_was_taken_back_still_waits_after_a_restart() {
    let (app, storage) = seated(json!({}), (["12 P P P", "P P P P"], &[3]));
    let before = turns(&storage);
    app.tap("Roll").wait_for_person();
    app.tap("Undo").wait_for_person();
    drop(app);
    let app = open(&storage);
    app.tap("Continue").wait(5000);
    assert_eq!((app.choices().len(), turns(&storage)), (1, before));
}

#[test]
fn two_kicks_say_whose_horse_each_is() {
    let horses = ["26 12 P P", "1 P P P", "1 P P P"];
    let game = arrange::game(Rules::TRADITIONAL, &[games::GUEST; 3], &horses, Seat::Red, &[&[3]]);
    let app = open(&games::stored(game));
    app.tap("Continue").tap("Roll").wait_for_person();
    assert_eq!(app.choices(), ["A. Kick Snooze's horse", "B. Kick Munch's horse"]);
}

#[test]
fn lying_flat_a_hint_is_beside_the_player_who_asked() {
    for (seat, size) in
        Seat::ALL.into_iter().flat_map(|seat| [(seat, (320, 568)), (seat, SIDEWAYS)])
    {
        let storage = games::stored(positions::full(&[games::GUEST; 4], seat, 4));
        games::set(&storage, json!({ "table_mode": true, "hints": true }));
        let app = open(&storage);
        app.tap("Continue").tap("Roll").wait_for_person();
        app.tap("Hint").resize(size);
        let is_hint = |words: &ElementHandle| words.accessible_label().unwrap().contains("is best");
        let hint = middle(&app.elements().into_iter().rfind(is_hint).unwrap());
        let button = app.locate(&app.choices()[0]);
        let apart = if size == SIDEWAYS { hint.x - button.x } else { hint.y - button.y };
        assert!(apart.abs() < 160.0, "{seat} at {size:?}");
    }
}

#[test]
fn how_to_play_and_the_first_throw_tell_the_rules_about_to_be_played() {
    let storage = cangua_records::Memory::new();
    let app = open(&storage);
    app.reach("A quick game").wait_for_person();
    assert!(app.sees("may fly to the next door") && app.sees("may jump steps"));
    drop(app);
    assert!(open(&storage).reach("How to play").sees("Rules: Quick"));
}

#[test]
fn someone_with_no_name_is_called_you_on_every_screen() {
    let storage = cangua_records::Memory::new();
    games::set(&storage, json!({ "speed": "gallop" }));
    let app = open(&storage);
    assert!(app.reach("Play here").labels().contains(&"You".into()));
    app.press(Key::Back);
    app.reach("A quick game").wait_for_person();
    assert_eq!(app.adapter::<TableAdapter>().get_seats().row_data(0).unwrap().name, "You");
    app.play_until(|app| app.screen() == Screen::Results);
    assert!(app.sees("You") && !app.sees("Dandy"));
    let told = app.platform.announced.borrow().join(" ");
    assert!(
        !["You's", "You has", "You is", "You wins", "You,"].iter().any(|slip| told.contains(slip))
    );
    app.press(Key::Back);
    assert!(app.reach("Statistics").sees("You") && !app.sees("1. Dandy"));
}

#[test]
fn a_slow_computer_never_holds_up_the_window() {
    let storage = games::stored(game(games::COMPUTER, CHOICE));
    let (app, before) = (open(&storage), turns(&storage));
    app.platform.is_busy.set(true);
    app.tap("Continue").wait(3000);
    assert!(app.sees("is thinking") && app.press(Key::Back));
    app.platform.is_busy.set(false);
    app.wait(3000);
    assert_eq!((&*app.page(), turns(&storage)), ("pause", before));
    app.tap("Play on");
    assert!(turns(&storage) > before);
}

#[test]
fn nothing_is_drawn_while_a_person_is_awaited() {
    let (app, _) = seated(json!({}), CHOICE);
    for _ in 0..2 {
        app.wait(4000);
        app.display.draw();
        app.wait(10_000);
        assert!(!app.display.draw() && !app.handle.ui().window().has_active_animations());
        // One timer lets the screen sleep. The only other is for midnight, nine hours away.
        app.display
            .tick(slint::platform::duration_until_next_timer_update().unwrap().as_millis() as u64);
        assert!(!app.platform.screen_on.get() && !app.display.draw());
        assert!(slint::platform::duration_until_next_timer_update().unwrap().as_secs() > 9 * 3600);
        app.tap("Roll");
    }
}

#[test]
fn a_horse_runs_whole_unless_motion_is_reduced() {
    for reduced in [false, true] {
        let (app, _) =
            seated(json!({ "reduced_motion": reduced }), (["12 P P P", "P P P P"], &[3]));
        app.tap("Roll");
        let is_whole = (0..200).any(|_| {
            app.wait(0);
            app.adapter::<BoardAdapter>().get_sprites().iter().any(|sprite| !sprite.fills)
        });
        assert_eq!(is_whole, !reduced);
    }
}

#[test]
fn a_badge_is_celebrated_while_play_goes_on() {
    let storage = cangua_records::Memory::new();
    games::set(&storage, json!({ "speed": "gallop" }));
    let app = open(&storage);
    app.reach("Play here").tap("Start");
    app.play_until(|app| !app.adapter::<Shell>().get_toast().title.is_empty());
    let before = storage.entries();
    app.take_a_step();
    assert_ne!(storage.entries(), before);
}
