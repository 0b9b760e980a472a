//! An evening's cup, from typing the names to the cabinet.

use cangua_engine::{HorseCount, Rule, Rules};
use cangua_records::{Format, Memory, Next, Sitter};
use cangua_ui::{ListAdapter, Screen};
use serde_json::{Value, json};
use slint::Model;
use slint::platform::Key;

use crate::open;
use crate::support::database::SlowDatabase;
use crate::support::family::{Family, play_until};
use crate::support::{FakePlatform, Shorthand, TestApp, cups, games};

fn next(app: &TestApp) -> (String, Vec<String>) {
    let board = app.adapter::<ListAdapter>().get_scoreboard();
    (board.next_title.into(), board.next.iter().map(|line| line.name.into()).collect())
}

fn play_here(app: &TestApp) {
    app.tap("Play here").play_until(|app| app.screen() == Screen::Results);
    app.wait(1500);
    app.tap("Back to the cup");
}

fn enter(app: &TestApp, name: &str) {
    app.tap("New player").type_text(name);
    app.tap("Save");
}

#[test]
fn five_people_play_an_untidy_cup_to_its_ceremony_and_its_place_in_the_cabinet() {
    let storage = Memory::new();
    games::set(&storage, json!({ "speed": "gallop" }));
    let rules = Rules::QUICK.with(Rule::Horses(HorseCount::One));
    games::library(&storage).save_rule_set("Nhà mình", rules, 1).unwrap();
    let app = open(&storage);
    app.tap("The Tết cup").tap("New cup");
    assert!(app.tap("Start the cup").sees("Pick 2 to 12 people. So far: 0."));
    cups::FAMILY[..5].iter().for_each(|name| enter(&app, name));
    app.tap("Quick").tap("Traditional");
    assert!(app.tap("½").tap("Start the cup").sees("Pick more time, or shorter rules."));
    app.tap("Traditional").tap("Nhà mình").tap("Start the cup");
    assert!(next(&app).0.starts_with("Heat 1 of") && next(&app).1.len() == 4);
    play_here(&app);

    app.tap("Someone arrives");
    enter(&app, "Út");
    assert!(app.sees("Út has joined") && next(&app).1.contains(&"Út".into()));
    app.tap("Someone swaps").tap("Út");
    enter(&app, "Na");
    assert!(app.sees("Na plays for Út") && next(&app).1.contains(&"Na".into()));
    app.tap("Someone leaves").tap("Na");
    assert!(app.sees("Na has left") && !next(&app).1.contains(&"Na".into()));
    let heat = next(&app);
    app.tap("Play here").tap("Roll");
    drop(app);

    let app = open(&storage);
    app.tap("The Tết cup").adapter::<ListAdapter>().invoke_picked(1, 0);
    app.wait(400);
    app.tap("End this game").tap("Give up");
    assert!(app.sees("A game was given up") && next(&app) == heat);
    play_here(&app);
    app.tap("Go to the final").tap("Go on");
    assert_eq!(next(&app).0, "The final");
    app.platform.later.set(600);
    play_here(&app);

    let library = games::library(&storage);
    let champion = library.finished()[0];
    let winner = champion.sitters[champion.position.winner().unwrap()];
    let Sitter::Person(Some(winner)) = winner else { panic!("a person wins") };
    let headline = format!("{} wins the cup!", library.roster().name(winner).unwrap());
    assert!(app.sees(&headline));
    let picture = app.tap("Share as a picture").platform.file.take().unwrap();
    assert!(picture.starts_with(b"\x89PNG"));
    app.press(Key::Back);
    assert!(app.tap("The Tết cup").sees("The cabinet"));
    app.tap(&headline).tap("Delete this cup").tap("Delete");
    assert!(app.page() == "cups" && app.sees("Tap to restore."));
}

#[test]
fn a_double_tap_begins_one_cup_and_one_game() {
    let storage = Memory::new();
    games::family(&storage, 0);
    let app = open(&storage);
    app.tap("The Tết cup").tap("New cup").tap("Ánh").tap("Minh");
    for label in ["Start the cup", "Play here"] {
        let button = app.locate(label);
        (0..2).for_each(|_| app.touch(button));
        app.wait(400);
    }
    let library = games::library(&storage);
    assert_eq!((library.cups().len(), library.unfinished().len()), (1, 1));
    assert_eq!(library.cups()[0].terms().format, Format::Wins(3));
}

#[test]
fn a_heat_across_devices_counts_whether_the_host_plays_or_is_only_the_board() {
    for guests in [&["Tí"][..], &["Bà", "Tí"]] {
        let family = Family::new("en", 1.0, "light");
        let storage = family.phone("Bà", Rules::QUICK).storage;
        let cup = cups::begin(
            &mut games::library(&storage),
            &["Bà", "Tí"],
            Format::Wins(2),
            games::TODAY,
        );
        let host = family.open(storage);
        host.tap("The Tết cup")
            .tap("First to 2 wins")
            .tap("Play it on several devices")
            .tap("At home");
        let phones = Vec::from_iter(guests.iter().map(|name| family.phone(name, Rules::QUICK)));
        for (phone, name) in phones.iter().zip(guests) {
            phone.join(&host);
            phone.wait(3000);
            phone.tap(&format!("I am {name}")).wait(2000);
            host.let_in();
        }
        host.tap("Start").wait(3000);
        let all = Vec::from_iter([&host].into_iter().chain(&phones));
        play_until(&all, || all.iter().all(|phone| phone.screen() == Screen::Results));
        host.wait(1500);
        assert_eq!(next(host.tap("Back to the cup")).0, "Game 2");
        let library = games::library(&host.storage);
        assert!(library.unfinished().is_empty() && library.finished()[0].devices > 1);
        assert_eq!(cups::standings(&library, cup).entrants[0].score, 1);
    }
}

#[test]
fn a_browser_reads_only_the_games_of_the_cups_in_view() {
    let storage = Memory::new();
    games::family(&storage, 5);
    let mut library = games::library(&storage);
    for now in (0..10).map(|number| games::TODAY - 1000 + 10 * number) {
        let cup = cups::begin(&mut library, &cups::FAMILY[..2], Format::Wins(1), now);
        cups::play(&mut library, cup, 1, now);
        assert_eq!(cups::standings(&library, cup).next, Next::Ceremony);
    }
    let database = SlowDatabase::holding(storage.entries());
    let app = database.open(FakePlatform::new("en"));
    let games_read =
        || database.reads.borrow().iter().filter(|name| name.starts_with("ended/")).count();
    app.tap("The Tết cup").wait(1000);
    assert_eq!(games_read(), 8);
    app.tap("Older cups").wait(1000);
    let rows = app.adapter::<ListAdapter>().get_rows();
    assert_eq!(
        (games_read(), rows.iter().filter(|row| row.entry.art == "props/trophy").count()),
        (10, 10)
    );
}

#[test]
fn a_browser_finds_a_cups_game_whatever_number_its_only_copy_has() {
    let first = Memory::new();
    let mut library = games::library(&first);
    let cup = cups::begin(&mut library, &cups::FAMILY[..2], Format::Wins(1), games::TODAY);
    cups::play(&mut library, cup, 1, games::TODAY);
    let mut file: Value = serde_json::from_str(&library.export().text).unwrap();
    file["games"][0]["id"] = format!("{}-7", file["games"][0]["id"].as_str().unwrap()).into();
    let storage = Memory::new();
    games::library(&storage).import_bytes(file.to_string().as_bytes()).unwrap();
    let app = SlowDatabase::holding(storage.entries()).open(FakePlatform::new("en"));
    app.tap("The Tết cup").wait(1000);
    let rows = app.adapter::<ListAdapter>().get_rows();
    assert_eq!(rows.iter().filter(|row| row.entry.art == "props/trophy").count(), 1);
}
