//! The puzzles, the skill rating, the quick game and the wardrobe.

use cangua_engine::{Level, Puzzle, Rules, Seat};
use cangua_records::{Memory, Sitter};
use cangua_ui::{
    BoardAdapter, HomeAdapter, ListAdapter, MarkKind, PuzzleAdapter, Screen, TableAdapter,
};
use serde_json::json;
use slint::Model;
use slint::platform::Key;

use crate::support::alone::{self, DAY};
use crate::support::{FakePlatform, PHONE, Shorthand, TestApp, games};
use crate::{CHOICE, game, open};

/// What Home says of the puzzles.
fn daily(app: &TestApp) -> String {
    app.adapter::<HomeAdapter>().get_ways().row_data(2).unwrap().detail.into()
}

/// Whom the quick game is against.
fn opponent(app: &TestApp) -> String {
    let entry = app.reach("Play here").section("").remove(0);
    app.press(Key::Back);
    entry.detail.into()
}

fn pictures(app: &TestApp, folder: &str) -> Vec<String> {
    let sprites = app.adapter::<BoardAdapter>().get_sprites();
    sprites.iter().map(|sprite| sprite.art.to_string()).filter(|art| art.contains(folder)).collect()
}

#[test]
fn five_puzzles_give_chances_a_reason_a_streak_and_a_text_to_share() {
    let storage = Memory::new();
    alone::history(&storage, &[]);
    let app = open(&storage);
    assert_eq!(daily(&app), "Five new ones\n3 days in a row");
    app.tap("Today's puzzles");
    let page = app.adapter::<PuzzleAdapter>();
    for number in 0..5 {
        assert!(page.get_choices().iter().all(|choice| choice.detail.is_empty() && !choice.best));
        let is_right = number != 1;
        app.tap(&app.puzzle_move(number, is_right));
        assert_eq!((app.sees("Right!"), app.sees("is best. It ")), (is_right, true));
        assert!(page.get_choices().iter().all(|choice| choice.detail.ends_with('%')));
        assert!(app.platform.announced.borrow()[0].contains("is best."));
        // There is one try.
        app.tap(&app.puzzle_move(number, !is_right)).tap(&page.get_next());
    }
    assert!(app.tap("Share the result").sees("Copied"));
    let shared = "Cờ Cá Ngựa puzzles, 2027-02-06\n🥕💨🥕🥕🥕 4 of 5 right\n4 days in a row";
    assert_eq!(*app.platform.clipboard.borrow(), shared);
    assert!(app.tap("Close").tap("Puzzle 2").sees("Not "));

    let app = open(&storage);
    assert_eq!(daily(&app), "4 of 5 right\n4 days in a row");
    assert_eq!(app.tap("Today's puzzles").page(), "puzzles");
}

#[test]
fn a_wrong_answer_shows_what_a_rival_could_do_after_it_and_after_the_best_move() {
    let app = open(&Memory::new());
    app.tap("Today's puzzles");
    for number in 0..5 {
        let [wrong, best] = [false, true].map(|is_best| app.puzzle_move(number, is_best));
        let marks = app.tap(&wrong).adapter::<BoardAdapter>().get_marks();
        let odds: Vec<_> = marks.iter().filter(|mark| mark.kind == MarkKind::Odds).collect();
        let drawn: Vec<_> =
            odds.iter().map(|mark| (mark.label[..1].to_owned(), mark.best)).collect();
        assert_eq!(drawn, [(wrong[..1].to_owned(), false), (best[..1].to_owned(), true)]);
        for mark in odds {
            let (letter, odds) = mark.label.split_once(' ').unwrap();
            assert!(app.sees(&format!("After {letter}, ")) || app.sees("After either, "));
            assert!(app.sees(&format!("({odds})")));
        }
        app.tap(&app.adapter::<PuzzleAdapter>().get_next());
    }
}

#[test]
fn a_past_day_with_a_house_rule_names_it_and_adds_to_the_score_but_not_to_the_streak() {
    let storage = Memory::new();
    alone::history(&storage, &[]);
    let app = open(&storage);
    app.tap("Today's puzzles").tap("Back").tap("2027-02-02");
    assert!(app.sees("does not count for the streak.\nBest streak: 3 days"), "{:?}", app.labels());
    app.tap("Go on");
    let puzzles = Puzzle::of_day(DAY - 4);
    assert!(puzzles.iter().any(|puzzle| puzzle.house_rule().is_some()));
    for puzzle in puzzles {
        assert_eq!(app.sees("House rule: "), puzzle.house_rule().is_some());
        assert!(app.press("a") && app.press(Key::Return));
    }
    assert_eq!(alone::answers(&storage, DAY - 4).answered(), 5);
    assert_eq!(daily(&open(&storage)), "Five new ones\n3 days in a row");
}

#[test]
fn a_second_player_has_the_same_puzzles_still_to_answer() {
    let storage = Memory::new();
    let app = open(&storage);
    app.tap("Today's puzzles").tap(&app.puzzle_move(0, true)).tap("Back");
    app.tap("Who is solving?").tap("New player").type_text("Bà Lan");
    assert!(app.tap("Save").sees("Bà Lan") && app.sees("Five new ones"));
    assert!(app.tap("Go on").tap(&app.puzzle_move(0, false)).sees("Not "));

    let app = open(&storage);
    assert!(app.tap("Today's puzzles").sees("Bà Lan") && app.sees("Missed"));
    assert!(app.tap("Who is solving?").tap("You").sees("Right!") && !app.sees("Missed"));
}

#[test]
fn an_answer_to_the_first_book_keeps_its_mark_and_opens_no_position() {
    let storage = Memory::new();
    let mut library = games::library(&storage);
    let mut file: serde_json::Value = serde_json::from_str(&library.export_text()).unwrap();
    file["puzzles"] = json!({ (DAY - 1).to_string(): "aaaaa", DAY.to_string(): "Bc---" });
    library.import_bytes(file.to_string().as_bytes()).unwrap();
    let app = open(&storage);
    assert!(app.tap("Today's puzzles").sees("Puzzle 3 of 5"));
    (2..5).for_each(|_| assert!(app.press("a") && app.press(Key::Return)));
    assert!(app.sees("2 days in a row") && app.sees("Right!\nFrom an earlier book"));
    assert!(app.control("Puzzle 1").is_none() && app.control("Puzzle 3").is_some());
}

#[test]
fn a_puzzle_is_answered_on_the_board_or_by_a_key_but_never_by_a_double_tap() {
    let storage = Memory::new();
    let app = open(&storage);
    let answered = || alone::answers(&storage, DAY).answered();
    let horse = || {
        let marks = app.adapter::<BoardAdapter>().get_marks();
        let mark = marks.iter().find(|mark| mark.kind == MarkKind::Horse).unwrap();
        app.on_board(mark.x, mark.y)
    };
    app.touch(app.locate("Today's puzzles"));
    app.wait(0);
    app.touch(horse());
    app.wait(400);
    assert_eq!(answered(), 0);
    app.touch(horse());
    app.wait(400);
    assert_eq!(answered(), 1);
    assert!(app.press(Key::Return) && app.press("b") && app.sees("Puzzle 2 of 5"));
    assert_eq!(alone::answers(&storage, DAY).0[1].unwrap().pick, 1);
}

#[test]
fn midnight_changes_the_puzzles_only_from_the_home_screen() {
    let storage = Memory::new();
    let app = open(&storage);
    app.tap("Today's puzzles").platform.later.set(86_400);
    app.tap(&app.puzzle_move(0, true)).tap("Next puzzle").tap(&app.puzzle_move(1, true));
    assert_eq!(alone::answers(&storage, DAY).solved(), 2);
    assert!(app.tap("Back").sees("Coconut shell"));
    assert_eq!(daily(app.tap("Back")), "Yesterday's can still be finished");
    let roll = Puzzle::of_day(DAY + 1)[0].roll().total();
    assert!(app.tap("Today's puzzles").tap("Go on").sees(&format!("rolled {roll}")));
}

#[test]
fn a_day_that_was_begun_can_be_finished_later_and_the_next_day_keeps_the_streak() {
    for (days, row) in [(1, "Finish yesterday's puzzles"), (2, "2027-02-06")] {
        let storage = Memory::new();
        alone::history(&storage, &[]);
        let app = open(&storage);
        app.tap("Today's puzzles").tap(&app.puzzle_move(0, true));
        let device = FakePlatform::new("en");
        device.later.set(days * 86_400);
        let app = TestApp::open(storage.clone(), PHONE, device);
        assert_eq!(daily(&app).ends_with("3 days in a row"), days == 1);
        if app.tap("Today's puzzles").screen() == Screen::Puzzle {
            app.tap("Back");
        }
        app.tap(row).tap("Go on");
        for number in 1..5 {
            app.tap(&app.puzzle_move(number, true));
            app.tap(&app.adapter::<PuzzleAdapter>().get_next());
        }
        assert!(app.sees("2027-02-06 · 5 of 5 right"));
        assert_eq!(app.sees("4 days in a row"), days == 1);
    }
}

#[test]
fn a_streak_outlasts_a_flight_from_los_angeles_to_saigon() {
    let storage = Memory::new();
    let answer_in = |is_in_los_angeles, days: i64| {
        let device = FakePlatform::new("en");
        device.is_in_los_angeles.set(is_in_los_angeles);
        device.later.set(days * 86_400);
        let app = TestApp::open(storage.clone(), PHONE, device);
        let before = daily(&app);
        app.tap("Today's puzzles");
        (0..10).for_each(|press| {
            _ = if press % 2 == 0 { app.press("a") } else { app.press(Key::Return) }
        });
        (before, daily(app.tap("Back")))
    };
    answer_in(true, 0);
    answer_in(true, 1);
    // A day after the evening of the 6th in Los Angeles, it is the 8th in Saigon.
    let (before, after) = answer_in(false, 2);
    assert!(before.ends_with("2 days in a row") && after.ends_with("3 days in a row"), "{after}");
}

#[test]
fn two_taps_start_a_quick_game_which_is_too_little_for_a_rating() {
    let storage = Memory::new();
    let app = open(&storage);
    assert_eq!(opponent(&app), "Against Easy");
    assert_eq!(app.reach("A quick game").screen(), Screen::Table);
    let game = games::latest(&storage);
    assert_eq!(*game.game().setup().rules(), Rules::QUICK);
    assert_eq!(game.sitters()[Seat::Yellow], Sitter::Computer(Level::Easy));
    app.play_until(|app| app.screen() == Screen::Results);
    app.wait(1500);
    app.press(Key::Back);
    assert!(app.reach("Album").sees("No rating yet"));
    assert_eq!(opponent(&app), "Against Easy");
    let skill = games::library(&storage).skills().into_values().next().unwrap();
    let wanted = 50 - skill.grade().choices();
    assert!(wanted < 50 && app.open_skill().sees(&format!("Choices still needed: {wanted}.")));
    // The family's own table is as it was.
    assert_eq!(
        games::library(&storage).preferences::<serde_json::Value>()["lineup"]["rules"]["horses"],
        4
    );
}

#[test]
fn the_chart_follows_a_player_who_improves_and_the_opponent_grows_with_them() {
    let after = |levels: &[Level]| {
        let storage = Memory::new();
        alone::history(&storage, levels);
        let app = open(&storage);
        let chart = app.open_skill().adapter::<ListAdapter>().get_chart();
        assert!(app.sees("Games counted: 10.") && chart.benchmarks.row_count() == 4);
        let offered = app.adapter::<ListAdapter>().get_action().replace("Play", "Against");
        app.press(Key::Back);
        assert_eq!(opponent(&app), offered);
        (chart.dots.iter().map(|dot| 1.0 - dot.y).collect::<Vec<_>>(), offered)
    };
    let levels = [[Level::Easy; 10], [Level::Master; 10]].concat();
    let (_, offered) = after(&levels[..10]);
    assert!(["Against Easy", "Against Normal"].contains(&&*offered), "{offered}");
    let (ratings, offered) = after(&levels);
    assert!(ratings.len() > 17 && ratings[ratings.len() - 1] > ratings[8] + 0.25, "{ratings:?}");
    assert_eq!(offered, "Against Master");
}

#[test]
fn the_album_keeps_a_rating_and_loses_it_with_the_games_that_earned_it() {
    let storage = Memory::new();
    alone::history(&storage, &[Level::Hard; 6]);
    open(&storage).open_skill();
    let app = open(&storage);
    assert!(app.tap("Album").sees("Skill "));
    app.reach("Games");
    while let [latest, _, ..] = &app.section("Finished")[..] {
        app.tap(&latest.action_label).tap("Delete");
    }
    app.press(Key::Back);
    assert!(app.reach("Album").sees("No rating yet"));
    assert_eq!(opponent(&app), "Against Easy");
}

#[test]
fn moves_that_the_computer_played_earn_no_rating() {
    let storage = Memory::new();
    let mut library = games::library(&storage);
    let own = Sitter::Person(Some(library.own_player(1)));
    let mut game = games::record(Rules::QUICK, &[own, games::COMPUTER], 1);
    game.set_autopilot(Seat::Red, true);
    game.play_out(Level::Master);
    library.keep(&mut game, games::TODAY);
    assert!(open(&storage).open_skill().sees("No rating yet"));
}

#[test]
fn a_hat_is_worn_once_it_is_won_and_never_on_the_track() {
    let storage = games::stored(game(games::GUEST, CHOICE));
    games::set(&storage, json!({}));
    let app = open(&storage);
    let tiles = pictures(app.tap("Continue"), "tokens/");
    app.tap("Pause").tap("Home");
    assert!(app.reach("Wardrobe").sees("Carrots won: 0 of 1") && app.control("Nón lá").is_none());

    alone::history(&storage, &[Level::Hard; 4]);
    open(&storage).reach("Wardrobe").tap("Nón lá").tap("Coconut shell");
    let app = open(&storage);
    assert_eq!(pictures(app.tap("Continue"), "tokens/"), tiles);
    let homes = app.adapter::<BoardAdapter>().get_homes();
    let wears =
        |home: cangua_ui::Home| home.sprites.iter().any(|it| it.art.ends_with("+prizes/non-la"));
    assert_eq!(homes.iter().map(wears).collect::<Vec<_>>(), [true, true, false, false]);
    assert_eq!(tiles.len(), 8);
    assert_eq!(app.adapter::<TableAdapter>().get_bowl(), "prizes/coconut-bowl");
}
