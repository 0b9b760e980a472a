use cangua_engine::{Rules, Seat};
use cangua_records::{Memory, Sitter};
use cangua_ui::{ResultsAdapter, Screen};
use serde_json::json;
use slint::Model;

use crate::support::{Shorthand, TestApp, games};
use crate::{CHOICE, open, seated};

fn play_to_the_end(app: &TestApp) {
    app.play_until(|app| app.screen() == Screen::Results);
}

#[test]
fn four_people_play_a_traditional_game_to_the_last_place() {
    let storage = Memory::new();
    games::set(&storage, json!({ "speed": "gallop" }));
    let app = open(&storage);
    app.reach("Play here");
    for seat in ["Green seat", "Yellow seat", "Blue seat"] {
        app.tap(seat).tap("Guest");
    }
    play_to_the_end(app.tap("Start"));

    let library = games::library(&storage);
    let game = library.finished()[0];
    assert_eq!((*game.position.rules(), game.position.finished().len()), (Rules::TRADITIONAL, 3));
    let own = Sitter::Person(library.roster().own());
    assert_eq!(
        Seat::ALL.map(|seat| game.sitters[seat]),
        [own, games::GUEST, games::GUEST, games::GUEST]
    );
    assert!(library.unfinished().is_empty());
    let standings = app.adapter::<ResultsAdapter>().get_standings();
    let carrots: Vec<_> = standings.iter().map(|standing| standing.carrots).collect();
    assert_eq!(carrots, ["+3", "+1", "−1", "−3"]);
}

#[test]
fn one_person_plays_three_computers_and_asks_for_a_rematch() {
    let storage = Memory::new();
    games::set(&storage, json!({ "speed": "gallop" }));
    let app = open(&storage);
    app.reach("Play here").tap("Quick");
    app.tap("Green seat").tap("Master computer").tap("Blue seat").tap("Easy computer");
    play_to_the_end(app.tap("Start"));
    let first = games::library(&storage).finished()[0];
    assert_eq!(first.sitters[Seat::Green], Sitter::Computer(cangua_engine::Level::Master));

    app.tap("Rematch");
    let second = games::latest(&storage);
    assert_eq!(app.screen(), Screen::Table);
    assert_eq!((second.sitters(), second.game().setup().rules()), (&first.sitters, &Rules::QUICK));
}

#[test]
fn a_game_closed_mid_turn_reopens_with_the_same_roll_and_is_played_out() {
    let (app, storage) = seated(json!({ "speed": "gallop" }), CHOICE);
    app.tap("Roll").wait_for_person();
    let (choices, roll) = (app.choices(), games::latest(&storage).pending());
    assert!(choices.len() > 1 && roll.is_some());
    drop(app);

    let app = open(&storage);
    app.tap("Continue").wait_for_person();
    assert_eq!((app.choices(), games::latest(&storage).pending()), (choices, roll));
    play_to_the_end(&app);
    assert_eq!(games::library(&storage).finished().len(), 1);
}

#[test]
fn a_game_can_be_played_with_the_keyboard_alone() {
    use slint::platform::Key;
    let storage = games::stored(games::record(Rules::QUICK, &[games::GUEST; 2], 3));
    let app = open(&storage);
    // The language button comes first.
    for key in [Key::Tab, Key::Tab, Key::Return] {
        app.press(key);
    }
    for _ in 0..3000 {
        app.wait_for_person();
        if app.screen() == Screen::Table {
            app.press(if app.choices().len() > 1 { "2" } else { " " });
        }
    }
    assert_eq!(app.screen(), Screen::Results);
}

#[test]
fn skipping_to_the_result_gives_the_game_that_watching_would() {
    let game = games::record(Rules::QUICK, &[games::COMPUTER; 3], 5);
    let mut watched = game.clone();
    watched.play_out(cangua_engine::Level::Easy);
    let storage = games::stored(game);
    let app = open(&storage);
    app.tap("Continue").tap("Skip to the result").wait(3000);
    assert_eq!(app.screen(), Screen::Results);
    assert_eq!(games::library(&storage).load(watched.id()).unwrap().game(), watched.game());
}

#[test]
fn the_lesson_teaches_launch_block_kick_and_climb_and_stores_no_game() {
    let storage = Memory::new();
    let app = open(&storage);
    app.reach("How to play").tap("Try a two-minute lesson");
    let mut heard = Vec::new();
    while app.screen() == Screen::Table {
        app.take_a_step();
        app.wait_for_person();
        heard.extend(app.platform.announced.take());
    }
    for lesson in
        ["Launch", "Blocked by Munch's horse", "Kicks Munch's horse", "To the door", "Up to step 3"]
    {
        assert!(heard.iter().any(|said| said.contains(lesson)), "{lesson} in {heard:?}");
    }
    assert!(app.sees("You are ready!"));
    let library = games::library(&storage);
    assert!(library.unfinished().is_empty() && library.finished().is_empty());
}

#[test]
fn the_lesson_makes_an_old_hand_and_its_blocking_step_waits_to_be_read() {
    let storage = Memory::new();
    let app = open(&storage);
    app.reach("How to play")
        .tap("Try a two-minute lesson")
        .play_until(|app| app.sees("Roll, and see."));
    app.tap("Roll").wait(60_000);
    assert!(app.sees("No horse may pass another"));
    app.play_until(|app| app.page() == "setup");
    assert!(!open(&storage).sees("First time?"));
}
