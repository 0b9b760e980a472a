//! Answers to the puzzles, and the prizes that they and the games unlock.

use cangua_engine::Level;
use cangua_records::*;
use serde_json::{Value, json};

use crate::support::*;

const RIGHT: Answer = Answer { is_right: true, pick: 1 };
const WRONG: Answer = Answer { is_right: false, pick: 2 };

fn answer_all(library: &mut Library, day: i64, answer: Answer) {
    (0..5).for_each(|puzzle| library.answer(day, puzzle, answer));
}

#[test]
fn only_the_first_answer_counts_in_any_window() {
    let memory = Memory::new();
    let (mut one, mut other) = (open(&memory), open(&memory));
    one.answer(7, 0, WRONG);
    other.answer(7, 0, RIGHT);
    other.answer(7, 3, RIGHT);
    one.answer(7, 5, RIGHT);
    assert_eq!(open(&memory).answers().of(7), Day([Some(WRONG), None, None, Some(RIGHT), None]));
}

#[test]
fn a_streak_needs_all_five_lasts_through_today_and_outlives_a_wrong_clock() {
    let mut library = library();
    for day in [5, 7, 8, 9, 9000] {
        answer_all(&mut library, day, WRONG);
    }
    library.answer(6, 0, RIGHT);
    library.answer(10, 0, RIGHT);
    let streaks = [5, 6, 9, 10, 11, 9000, i64::MIN].map(|today| library.answers().streak(today));
    assert_eq!(streaks, [1, 1, 3, 3, 0, 1, 0]);
}

#[test]
fn answers_travel_and_devices_come_to_agree() {
    let (mut phone, mut tablet) = (library(), library());
    answer_all(&mut phone, 1, WRONG);
    tablet.answer(1, 2, RIGHT);
    answer_all(&mut tablet, 2, RIGHT);
    assert_eq!(send(&phone, &mut tablet).puzzle_days_added, 1);
    assert_eq!(send(&tablet, &mut phone).puzzle_days_added, 2);
    assert_eq!(send(&tablet, &mut phone).puzzle_days_added, 0);
    assert_eq!(phone.answers(), tablet.answers());
    let file: Value = serde_json::from_str(&phone.export()).unwrap();
    assert_eq!(file["puzzles"], json!({ "1": "ccBcc", "2": "BBBBB" }));
    assert!(!library().export().contains("puzzles"));
}

#[test]
fn a_damaged_day_is_named_and_the_rest_come_in() {
    let mut file: Value = serde_json::from_str(&library().export()).unwrap();
    file["puzzles"] = json!({ "1": "AAAA", "2": "Ab-dD", "3": "AAAAé", "4": 5, "Tết": "AAAAA" });
    let mut library = library();
    let report = library.import(file.to_string().as_bytes()).unwrap();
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
