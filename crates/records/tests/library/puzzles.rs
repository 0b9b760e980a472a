//! Answers to the puzzles, and the prizes that they and the games unlock.

use cangua_engine::Level;
use cangua_records::*;
use serde_json::{Value, json};

use crate::support::*;

const RIGHT: Answer = Answer { is_right: true, pick: 1 };
const WRONG: Answer = Answer { is_right: false, pick: 2 };

fn answer_all(library: &mut Library, day: i64, answer: Answer) {
    (0..5).for_each(|puzzle| library.answer(day, puzzle, answer, 0));
}

#[test]
fn only_the_first_answer_counts_in_any_window() {
    let memory = Memory::new();
    let (mut one, mut other) = (open(&memory), open(&memory));
    one.answer(7, 0, WRONG, 0);
    other.answer(7, 0, RIGHT, 0);
    other.answer(7, 3, RIGHT, 0);
    one.answer(7, 5, RIGHT, 0);
    assert_eq!(open(&memory).answers().of(7), Day([Some(WRONG), None, None, Some(RIGHT), None]));
}

#[test]
fn a_streak_needs_all_five_lasts_through_today_and_outlives_a_wrong_clock() {
    let mut library = library();
    for day in [5, 7, 8, 9, 9000] {
        answer_all(&mut library, day, WRONG);
    }
    library.answer(6, 0, RIGHT, 0);
    library.answer(10, 0, RIGHT, 0);
    let streaks =
        [5, 6, 9, 10, 11, 12, 9000, i64::MIN].map(|today| library.answers().streak(today));
    assert_eq!(streaks, [1, 1, 3, 3, 3, 0, 1, 0]);
}

#[test]
fn a_day_that_was_begun_can_be_finished_and_the_streak_waits_for_it() {
    let mut library = library();
    (1..=3).for_each(|day| answer_all(&mut library, day, WRONG));
    library.answer(4, 0, RIGHT, 0);
    let answers = library.answers();
    assert_eq!((answers.left_unfinished(5), answers.streak(5)), (Some(4), 3));
    answer_all(&mut library, 5, WRONG);
    assert_eq!(library.answers().unfinished().collect::<Vec<_>>(), [4]);
    answer_all(&mut library, 4, WRONG);
    assert_eq!((library.answers().unfinished().count(), library.answers().streak(5)), (0, 5));
}

#[test]
fn only_a_long_journey_east_excuses_a_date_and_it_travels_in_an_export() {
    // Hours ahead of UTC before and after, and the dates that went by with no answer.
    for (from, to, skipped, holds) in [
        (-8, 7, 1, true),
        (-5, 7, 1, true),
        (0, 11, 1, true),
        (-8, 7, 0, true),
        (7, -8, 0, true),
        (-8, 7, 2, false),
        (7, -8, 1, false),
        (7, 7, 1, false),
        (-8, -7, 1, false),
    ] {
        let (mut library, arrival) = (library(), 4 + skipped);
        let answer = |library: &mut Library, day, hours: i32| {
            (0..5).for_each(|puzzle| library.answer(day, puzzle, WRONG, hours * 3600));
        };
        (1..=3).for_each(|day| answer(&mut library, day, from));
        let (mut on_landing, kept) = (library.answers(), if holds { 3 } else { 0 });
        on_landing.note_clock(arrival, to * 3600);
        assert_eq!(on_landing.streak(arrival), kept, "{from} {to} {skipped}");

        (arrival..arrival + 2).for_each(|day| answer(&mut library, day, to));
        let mut other = crate::support::library();
        send(&library, &mut other);
        assert_eq!(other.answers().streak(arrival + 1), kept + 2, "{from} {to} {skipped}");
    }
}

#[test]
fn answers_travel_and_devices_come_to_agree() {
    let (mut phone, mut tablet) = (library(), library());
    answer_all(&mut phone, 1, WRONG);
    tablet.answer(1, 2, RIGHT, 0);
    answer_all(&mut tablet, 2, RIGHT);
    assert_eq!(send(&phone, &mut tablet).puzzle_days_added, 1);
    assert_eq!(send(&tablet, &mut phone).puzzle_days_added, 2);
    assert_eq!(send(&tablet, &mut phone).puzzle_days_added, 0);
    assert_eq!(phone.answers(), tablet.answers());
    let file: Value = serde_json::from_str(&phone.export_text()).unwrap();
    assert_eq!(file["puzzles"], json!({ "1": "ccBcc", "2": "BBBBB" }));
    assert!(!library().export_text().contains("puzzles"));
}

#[test]
fn a_damaged_day_is_named_and_the_rest_come_in() {
    let mut file: Value = serde_json::from_str(&library().export_text()).unwrap();
    file["puzzles"] = json!({ "1": "AAAA", "2": "Ab-dD", "3": "AAAAé", "4": 5, "Tết": "AAAAA" });
    let mut library = library();
    let report = library.import_bytes(file.to_string().as_bytes()).unwrap();
    assert_eq!((report.puzzle_days_added, library.answers().solved()), (1, 2));
    let skipped: Vec<_> = report.skipped.iter().map(ToString::to_string).collect();
    assert_eq!(skipped.len(), 4);
    assert!(skipped[0].starts_with("day of puzzles 1 in the file is skipped: a day's answers are"));
    assert!(skipped[3].ends_with("its day is not a whole number"));
}

#[test]
fn prizes_come_from_peoples_carrots_and_right_answers_and_travel_in_an_export() {
    let mut library = library();
    let sitters = [Sitter::Person(None), Sitter::Computer(Level::Easy)];
    let games: Vec<_> = (1..=14).map(|seed| play(&mut library, &sitters, seed)).collect();
    let won: Vec<_> =
        games.iter().filter(|game| game.game().position().winner().unwrap().index() == 0).collect();
    assert!((5..games.len()).contains(&won.len()));
    answer_all(&mut library, 1, RIGHT);
    answer_all(&mut library, 2, WRONG);

    let mut other = crate::support::library();
    send(&library, &mut other);
    let (history, roster, answers) = (other.history(), other.roster(), other.answers());
    let earnings = history.earnings(&roster, &answers);
    assert_eq!(earnings, Earnings { carrots: won.len(), puzzles: 5 });
    let unlocked: Vec<_> = Prize::all().filter(|&prize| earnings.unlock(prize)).collect();
    assert_eq!(unlocked, [Prize::NonLa, Prize::CoconutBowl, Prize::BambooBowl]);
    let by_game = games.iter().flat_map(|game| {
        history.prizes_of(&roster, game.id()).into_iter().map(|prize| (game.id(), prize))
    });
    assert_eq!(
        Vec::from_iter(by_game),
        [(won[0].id(), Prize::NonLa), (won[4].id(), Prize::BambooBowl)]
    );
    assert_eq!([1, 2].map(|day| answers.prizes_of(day)), [vec![Prize::CoconutBowl], vec![]]);
}
