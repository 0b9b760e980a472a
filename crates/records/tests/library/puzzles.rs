//! Answers to the puzzles, and the prizes that they and the games unlock.

use cangua_engine::Level;
use cangua_records::*;
use serde_json::{Value, json};

use crate::support::*;

const RIGHT: Answer = Answer { is_right: true, pick: 1 };
const WRONG: Answer = Answer { is_right: false, pick: 2 };

/// The device's own player answers on the day itself.
fn give(library: &mut Library, day: i64, puzzle: usize, answer: Answer, utc_offset: i32) {
    let own = library.own_player(1);
    library.answer(own, GivenAnswer { day, puzzle, answer, today: day, utc_offset });
}

fn own(library: &Library) -> PlayerAnswers {
    of(library, library.roster().own())
}

fn of(library: &Library, player: Option<PlayerId>) -> PlayerAnswers {
    library.answers().of(&library.roster(), player)
}

fn answer_all(library: &mut Library, day: i64, answer: Answer) {
    (0..5).for_each(|puzzle| give(library, day, puzzle, answer, 0));
}

#[test]
fn only_the_first_answer_counts_in_any_window() {
    let memory = Memory::new();
    let (mut one, mut other) = (open(&memory), open(&memory));
    give(&mut one, 7, 0, WRONG, 0);
    give(&mut other, 7, 0, RIGHT, 0);
    give(&mut other, 7, 3, RIGHT, 0);
    give(&mut one, 7, 5, RIGHT, 0);
    assert_eq!(own(&open(&memory)).on(7), Day([Some(WRONG), None, None, Some(RIGHT), None]));
}

#[test]
fn a_streak_needs_all_five_lasts_through_today_and_outlives_a_wrong_clock() {
    let mut library = library();
    for day in [5, 7, 8, 9, 9000] {
        answer_all(&mut library, day, WRONG);
    }
    give(&mut library, 6, 0, RIGHT, 0);
    give(&mut library, 10, 0, RIGHT, 0);
    let streaks = [5, 6, 9, 10, 11, 12, 9000, i64::MIN].map(|today| own(&library).streak(today));
    assert_eq!(streaks, [1, 1, 3, 3, 3, 0, 1, 0]);
}

#[test]
fn a_day_that_was_begun_can_be_finished_and_the_streak_waits_for_it() {
    let mut library = library();
    (1..=3).for_each(|day| answer_all(&mut library, day, WRONG));
    give(&mut library, 4, 0, RIGHT, 0);
    let answers = own(&library);
    assert_eq!((answers.left_unfinished(5), answers.streak(5)), (Some(4), 3));
    answer_all(&mut library, 5, WRONG);
    assert_eq!(own(&library).unfinished().collect::<Vec<_>>(), [4]);
    answer_all(&mut library, 4, WRONG);
    assert_eq!((own(&library).unfinished().count(), own(&library).streak(5)), (0, 5));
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
            (0..5).for_each(|puzzle| give(library, day, puzzle, WRONG, hours * 3600));
        };
        (1..=3).for_each(|day| answer(&mut library, day, from));
        let (mut on_landing, kept) = (own(&library), if holds { 3 } else { 0 });
        on_landing.note_clock(arrival, to * 3600);
        assert_eq!(on_landing.streak(arrival), kept, "{from} {to} {skipped}");

        (arrival..arrival + 2).for_each(|day| answer(&mut library, day, to));
        let mut other = crate::support::library();
        send(&library, &mut other);
        other.own_player(2);
        assert_eq!(own(&other).streak(arrival + 1), kept + 2, "{from} {to} {skipped}");
    }
}

#[test]
fn answers_travel_and_devices_come_to_agree() {
    let (mut phone, mut tablet) = (library(), library());
    answer_all(&mut phone, 1, WRONG);
    give(&mut tablet, 1, 2, RIGHT, 0);
    answer_all(&mut tablet, 2, RIGHT);
    assert_eq!(send(&phone, &mut tablet).puzzle_days_added, 1);
    assert_eq!(send(&tablet, &mut phone).puzzle_days_added, 2);
    assert_eq!(send(&tablet, &mut phone).puzzle_days_added, 0);
    assert_eq!(phone.answers(), tablet.answers());
    let file: Value = serde_json::from_str(&phone.export_text()).unwrap();
    let player = phone.own_player(1);
    let attempt = |day, answers| json!({ "player": player, "day": day, "answers": answers });
    assert_eq!(file["attempts"], json!([attempt(1, "ccBcc"), attempt(2, "BBBBB")]));
    assert!(!library().export_text().contains("attempts"));
}

#[test]
fn a_past_day_counts_for_the_score_and_no_streak_and_the_best_streak_is_kept() {
    let mut library = library();
    [1, 2, 3, 5, 6].into_iter().for_each(|day| answer_all(&mut library, day, WRONG));
    let player = library.own_player(1);
    assert_eq!([4, 6, 7].map(|day| own(&library).counts(day, 7)), [false, true, true]);
    for puzzle in 0..5 {
        // The second half is played on a clock that has been put back to the day itself.
        let today = if puzzle < 2 { 7 } else { 4 };
        library.answer(player, GivenAnswer { day: 4, puzzle, answer: RIGHT, today, utc_offset: 0 });
    }
    let mut other = crate::support::library();
    send(&library, &mut other);
    for answers in [own(&library), of(&other, Some(player))] {
        assert_eq!((answers.streak(7), answers.best_streak(), answers.solved()), (2, 3, 5));
        assert_eq!((answers.streak(20), answers.counts(4, 4)), (0, false));
    }
}

#[test]
fn each_player_has_their_own_answers_through_merging_and_parting() {
    let mut library = library();
    let [lan, minh] = ["Lan", "Minh"].map(|name| library.add_player(name, 1).unwrap());
    for (player, puzzle, answer) in
        [(lan, 0, RIGHT), (minh, 0, WRONG), (lan, 1, RIGHT), (minh, 1, RIGHT), (minh, 2, RIGHT)]
    {
        library.answer(player, GivenAnswer { day: 1, puzzle, answer, today: 1, utc_offset: 0 });
    }
    let days = |library: &Library| [lan, minh].map(|id| String::from(of(library, Some(id)).on(1)));
    assert_eq!((days(&library), library.answers().solved()), (["BB---".into(), "cBB--".into()], 3));
    assert_eq!(own(&library).on(1).answered(), 0);
    library.apply(&Change::MergePlayers { from: minh, into: lan }, 5).unwrap();
    assert_eq!(days(&library), ["BBB--"; 2]);
    library.apply(&Change::PartPlayer(minh), 6).unwrap();
    assert_eq!(days(&library), ["BB---", "cBB--"]);
}

#[test]
fn answers_to_the_first_book_keep_their_score_streak_and_prizes_and_are_marked() {
    let mut file: Value = serde_json::from_str(&library().export_text()).unwrap();
    (file["version"], file["puzzles"]) =
        (json!(2), json!({ "1": "AAbbb", "2": "aaaaa", "3": "Bc---" }));
    let mut library = library();
    library.import_bytes(file.to_string().as_bytes()).unwrap();
    assert_eq!((own(&library).streak(3), own(&library).solved()), (2, 3));
    answer_all(&mut library, 3, RIGHT);
    let (answers, lan) = (own(&library), library.add_player("Lan", 1).unwrap());
    assert_eq!((String::from(answers.on(3)), answers.streak(3)), ("BcBBB".into(), 3));
    assert_eq!([0, 1, 2].map(|puzzle| answers.is_in_first_book(3, puzzle)), [true, true, false]);
    assert_eq!(library.answers().prizes_of(1), [Prize::CoconutBowl]);
    assert_eq!(of(&library, Some(lan)).solved(), 0);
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
    assert_eq!(earnings, Earnings { carrots: won.len(), puzzles: 5, stars: 0 });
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
