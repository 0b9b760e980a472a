//! The journey, and a newcomer's first game.

use cangua_engine::journey::Stage;
use cangua_engine::{Level, Seat};
use cangua_records::{Memory, Sitter};
use cangua_ui::{BoardAdapter, ListAdapter, ResultsAdapter, ReviewAdapter, Screen, TableAdapter};
use serde_json::json;
use slint::Model;
use slint::platform::Key;

use crate::open;
use crate::support::{Shorthand, TestApp, games, journey};

fn stars(app: &TestApp) -> Vec<i32> {
    app.adapter::<ListAdapter>().get_pins().iter().map(|pin| pin.stars).collect()
}

#[test]
fn a_newcomer_throws_on_the_second_tap_and_is_taught_on_the_way_to_a_star() {
    let storage = Memory::new();
    games::set(&storage, json!({ "speed": "gallop" }));
    let app = open(&storage);
    assert!(app.tap("First time?").sees("Horses wait in the paddock for a 1 or a 6."));
    app.tap("Roll");
    let game = games::latest(&storage);
    assert!(game.pending().is_some() || !game.game().plies().is_empty());
    assert_eq!(game.sitters()[Seat::Yellow], Sitter::Computer(Level::Easy));
    drop(app);

    let app = open(&storage);
    app.tap("The journey")
        .go_on()
        .tap("Continue")
        .play_until(|app| app.screen() == Screen::Results);
    let heard = app.platform.announced.take().join("\n");
    assert!(heard.contains("A horse climbs one step at a time."), "{heard}");
    app.wait(1500);
    let won = app
        .adapter::<ResultsAdapter>()
        .get_stars()
        .iter()
        .filter(|it| it.art == "props/star")
        .count();
    assert_eq!(stars(app.tap("Back to the map"))[..2], [won as i32, 0]);
    assert!(won > 0 && app.go_on().sees("Stage 2: Sa Pa"));

    let app = open(&storage);
    assert!(!app.sees("First time?"));
    let listed = app.reach("Games").section("Finished").remove(0);
    assert!(listed.detail.contains("Stage 1: Hà Giang"));
}

#[test]
fn each_traveller_has_their_own_map_and_cannot_race_ahead_on_it() {
    let storage = Memory::new();
    journey::travelled(&storage, 4);
    games::library(&storage).add_player("Tí", 1).unwrap();
    let app = open(&storage);
    app.tap("The journey").wait(500);
    assert!(stars(&app)[..4].iter().all(|&stars| stars > 0));
    app.tap("Who is travelling?").tap("Tí");
    assert!(stars(&app).iter().all(|&stars| stars == 0));
    assert!(app.tap("Stage 2: Sa Pa").tap("Race!").sees("Finish Hà Giang first."));
    app.press(Key::Back);
    app.go_on().tap("Race!");
    let traveller = games::library(&storage).roster().find("Tí");
    assert_eq!(games::latest(&storage).sitters()[Seat::Red], Sitter::Person(traveller));
}

#[test]
fn a_stage_with_a_start_of_its_own_is_played_replayed_and_reviewed_from_there() {
    let (storage, last) = (Memory::new(), Stage::ALL.len() - 1);
    journey::travelled(&storage, last);
    games::set(&storage, json!({ "speed": "gallop" }));
    let app = open(&storage);
    app.tap("The journey").wait(500);
    app.go_on().tap("Race!").wait_for_person();
    assert!(app.adapter::<TableAdapter>().get_detail().starts_with("Your goal: Win the race."));
    app.play_until(|app| app.screen() == Screen::Results);
    assert!(!app.platform.announced.take().iter().any(|said| said.contains("Play on")));
    assert_eq!(games::library(&storage).finished()[0].stage, Some(Stage::ALL[last].id));
    app.wait(1500);
    assert_eq!(app.tap("Watch the replay").screen(), Screen::Replay);
    app.press(Key::Back);
    app.tap("Luck or skill?").wait(3000);
    assert_eq!(app.adapter::<ReviewAdapter>().get_seats().row_count(), 4);
}

#[test]
fn stars_win_an_ornament_which_stands_in_the_travellers_home() {
    let storage = Memory::new();
    journey::travelled(&storage, 3);
    let app = open(&storage);
    app.reach("Wardrobe").tap("Star lantern");
    assert!(app.control("Golden turtle").is_none());
    app.press(Key::Back);
    app.reach("The journey").go_on().tap("Race!");
    let homes = app.adapter::<BoardAdapter>().get_homes();
    let has_it =
        homes.iter().map(|home| home.sprites.iter().any(|it| it.art == "prizes/star-lantern"));
    assert_eq!(Vec::from_iter(has_it), [true, false, false, false]);
}
