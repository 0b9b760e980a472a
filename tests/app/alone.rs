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
use crate::support::{Device, PHONE, Twin, games};
use crate::{CHOICE, game, open};

fn daily(twin: &Twin) -> Vec<String> {
    twin.adapter::<HomeAdapter>().get_daily().iter().map(|entry| entry.detail.into()).collect()
}

fn pictures(twin: &Twin, folder: &str) -> Vec<String> {
    let sprites = twin.adapter::<BoardAdapter>().get_sprites();
    sprites.iter().map(|sprite| sprite.art.to_string()).filter(|art| art.contains(folder)).collect()
}

#[test]
fn five_puzzles_give_chances_a_reason_a_streak_and_a_text_to_share() {
    let storage = Memory::new();
    alone::history(&storage, &[]);
    let twin = open(&storage);
    assert_eq!(daily(&twin)[0], "Five new ones\n3 days in a row");
    twin.tap("Today's puzzles");
    let page = twin.adapter::<PuzzleAdapter>();
    for number in 0..5 {
        assert!(page.get_choices().iter().all(|choice| choice.detail.is_empty() && !choice.best));
        let is_right = number != 1;
        twin.tap(&twin.puzzle_move(number, is_right));
        assert_eq!((twin.sees("Right!"), twin.sees("is best. It ")), (is_right, true));
        assert!(page.get_choices().iter().all(|choice| choice.detail.ends_with('%')));
        assert!(twin.device.announced.borrow()[0].contains("is best."));
        // There is one try.
        twin.tap(&twin.puzzle_move(number, !is_right)).tap(&page.get_next());
    }
    assert!(twin.tap("Share the result").sees("Copied"));
    let shared = "Cờ Cá Ngựa puzzles, 2027-02-06\n🥕💨🥕🥕🥕 4 of 5 right\n4 days in a row";
    assert_eq!(*twin.device.clipboard.borrow(), shared);
    assert!(twin.tap("Close").tap("Puzzle 2").sees("Not "));

    let twin = open(&storage);
    assert_eq!(daily(&twin)[0], "4 of 5 right\n4 days in a row");
    assert_eq!(twin.tap("Today's puzzles").screen(), Screen::Puzzles);
}

#[test]
fn a_puzzle_is_answered_on_the_board_or_by_a_key_but_never_by_a_double_tap() {
    let storage = Memory::new();
    let twin = open(&storage);
    let answered = || games::library(&storage).answers().of(DAY).answered();
    let horse = || {
        let marks = twin.adapter::<BoardAdapter>().get_marks();
        let mark = marks.iter().find(|mark| mark.kind == MarkKind::Horse).unwrap();
        twin.on_board(mark.x, mark.y)
    };
    twin.touch(twin.locate("Today's puzzles"));
    twin.wait(0);
    twin.touch(horse());
    twin.wait(400);
    assert_eq!(answered(), 0);
    twin.touch(horse());
    twin.wait(400);
    assert_eq!(answered(), 1);
    assert!(twin.press(Key::Return) && twin.press("b") && twin.sees("Puzzle 2 of 5"));
    assert_eq!(games::library(&storage).answers().of(DAY).0[1].unwrap().pick, 1);
}

#[test]
fn midnight_changes_the_puzzles_only_from_the_home_screen() {
    let storage = Memory::new();
    let twin = open(&storage);
    twin.tap("Today's puzzles").device.later.set(86_400);
    twin.tap(&twin.puzzle_move(0, true)).tap("Next puzzle").tap(&twin.puzzle_move(1, true));
    assert_eq!(games::library(&storage).answers().of(DAY).solved(), 2);
    assert!(twin.tap("Back").sees("Coconut shell"));
    assert_eq!(daily(twin.tap("Back"))[0], "Yesterday's can still be finished");
    let roll = Puzzle::of_day(DAY + 1)[0].roll().total();
    assert!(twin.tap("Today's puzzles").tap("Go on").sees(&format!("rolled {roll}")));
}

#[test]
fn a_day_that_was_begun_can_be_finished_later_and_the_next_day_keeps_the_streak() {
    for (days, row) in [(1, "Finish yesterday's puzzles"), (2, "2027-02-06")] {
        let storage = Memory::new();
        alone::history(&storage, &[]);
        let twin = open(&storage);
        twin.tap("Today's puzzles").tap(&twin.puzzle_move(0, true));
        let device = Device::new("en");
        device.later.set(days * 86_400);
        let twin = Twin::open(storage.clone(), PHONE, device);
        assert_eq!(daily(&twin)[0].ends_with("3 days in a row"), days == 1);
        if twin.tap("Today's puzzles").screen() == Screen::Puzzle {
            twin.tap("Back");
        }
        twin.tap(row).tap("Go on");
        for number in 1..5 {
            twin.tap(&twin.puzzle_move(number, true));
            twin.tap(&twin.adapter::<PuzzleAdapter>().get_next());
        }
        assert!(twin.sees("2027-02-06 · 5 of 5 right"));
        assert_eq!(twin.sees("4 days in a row"), days == 1);
    }
}

#[test]
fn a_streak_outlasts_a_flight_from_los_angeles_to_saigon() {
    let storage = Memory::new();
    let answer_in = |is_in_los_angeles, days: i64| {
        let device = Device::new("en");
        device.is_in_los_angeles.set(is_in_los_angeles);
        device.later.set(days * 86_400);
        let twin = Twin::open(storage.clone(), PHONE, device);
        let before = daily(&twin).remove(0);
        twin.tap("Today's puzzles");
        (0..10).for_each(|press| {
            _ = if press % 2 == 0 { twin.press("a") } else { twin.press(Key::Return) }
        });
        (before, daily(twin.tap("Back")).remove(0))
    };
    answer_in(true, 0);
    answer_in(true, 1);
    // A day after the evening of the 6th in Los Angeles, it is the 8th in Saigon.
    let (before, after) = answer_in(false, 2);
    assert!(before.ends_with("2 days in a row") && after.ends_with("3 days in a row"), "{after}");
}

#[test]
fn one_tap_starts_a_quick_game_which_is_too_little_for_a_rating() {
    let storage = Memory::new();
    let twin = open(&storage);
    assert_eq!(daily(&twin)[1], "Against Easy");
    assert_eq!(twin.tap("A quick game").screen(), Screen::Table);
    let game = games::latest(&storage);
    assert_eq!(*game.game().setup().rules(), Rules::QUICK);
    assert_eq!(game.sitters()[Seat::Yellow], Sitter::Computer(Level::Easy));
    twin.play_until(|twin| twin.screen() == Screen::Results);
    twin.wait(1500);
    twin.press(Key::Back);
    assert_eq!(twin.adapter::<HomeAdapter>().get_skill(), "Skill");
    assert_eq!(daily(&twin)[1], "Against Easy");
    let skill = games::library(&storage).skills().into_values().next().unwrap();
    let wanted = 50 - skill.grade().choices();
    assert!(wanted < 50 && twin.open_skill().sees(&format!("Choices still needed: {wanted}.")));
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
        let twin = open(&storage);
        let chart = twin.open_skill().adapter::<ListAdapter>().get_chart();
        assert!(twin.sees("Games counted: 10.") && chart.benchmarks.row_count() == 4);
        let offered = twin.adapter::<ListAdapter>().get_action().replace("Play", "Against");
        twin.press(Key::Back);
        assert_eq!(daily(&twin)[1], offered);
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
fn home_keeps_a_rating_and_loses_it_with_the_games_that_earned_it() {
    let storage = Memory::new();
    alone::history(&storage, &[Level::Hard; 6]);
    open(&storage).open_skill();
    let twin = open(&storage);
    assert!(twin.adapter::<HomeAdapter>().get_skill().starts_with("Skill "));
    let page = twin.tap("Games").adapter::<cangua_ui::GamesAdapter>();
    while page.get_finished().row_count() > 1 {
        twin.tap(&page.get_finished().row_data(0).unwrap().action_label).tap("Delete");
    }
    twin.press(Key::Back);
    assert_eq!(twin.adapter::<HomeAdapter>().get_skill(), "Skill");
    assert_eq!(daily(&twin)[1], "Against Easy");
}

#[test]
fn moves_that_the_computer_played_earn_no_rating() {
    let storage = Memory::new();
    let mut library = games::library(&storage);
    let own = Sitter::Person(Some(library.own_player(1)));
    let mut game = games::record(Rules::QUICK, &[own, games::COMPUTER], 1);
    game.set_autopilot(Seat::Red, true);
    game.play_out(Level::Master);
    library.save(&mut game, games::TODAY);
    assert!(open(&storage).open_skill().sees("No rating yet"));
}

#[test]
fn a_hat_is_worn_once_it_is_won_and_never_on_the_track() {
    let storage = games::stored(game(games::GUEST, CHOICE));
    games::set(&storage, json!({}));
    let twin = open(&storage);
    let tiles = pictures(twin.tap("Continue"), "tokens/");
    twin.tap("Pause").tap("Home");
    assert!(twin.tap("Wardrobe").sees("Carrots won: 0 of 1") && twin.control("Nón lá").is_none());

    alone::history(&storage, &[Level::Hard; 4]);
    open(&storage).tap("Wardrobe").tap("Nón lá").tap("Coconut shell");
    let twin = open(&storage);
    assert_eq!(pictures(twin.tap("Continue"), "tokens/"), tiles);
    assert!(tiles.len() == 2 && pictures(&twin, "prizes/non-la+horses/").len() == 6);
    assert_eq!(twin.adapter::<TableAdapter>().get_bowl(), "prizes/coconut-bowl");
}
