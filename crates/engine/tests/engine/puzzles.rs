//! The shipped book. `cangua-lab puzzles` has confirmed its answers by rollouts.

use std::collections::{BTreeSet, HashSet};

use cangua_engine::*;

#[test]
fn there_is_a_leap_year_of_different_puzzles_in_under_100_kb() {
    let year: Vec<_> = (20_000..20_366).flat_map(Puzzle::of_day).collect();
    let board = |puzzle: &Puzzle| {
        Seat::ALL
            .map(|seat| puzzle.position().horses(seat).iter().copied().collect::<BTreeSet<_>>())
    };
    let distinct: HashSet<_> = year.iter().map(|puzzle| (board(puzzle), puzzle.roll())).collect();
    assert_eq!(distinct.len(), 366 * 5);
    let bytes: Vec<u8> = year.iter().flat_map(|puzzle| puzzle.to_bytes()).collect();
    assert!(bytes.len() < 100_000);
    assert_eq!(Puzzle::read_book(&bytes), Some(year));
    assert_eq!(Puzzle::read_book(&bytes[20..]), None);
}

#[test]
fn any_clock_has_its_puzzles() {
    assert_eq!(Puzzle::of_day(-1), Puzzle::of_day(365));
    assert_ne!(Puzzle::of_day(i64::MIN), Puzzle::of_day(i64::MAX));
}

/// Whether red wins after `first`, with every later move made by Normal, which has no network.
fn red_wins(puzzle: &Puzzle, first: Move, seed: u64) -> bool {
    let mut position = *puzzle.position();
    let mut dice = Dice::new(seed, position.rules().bowl());
    position.play(Ply::new(puzzle.roll(), Some(first))).unwrap();
    while position.winner().is_none() {
        let roll = dice.roll();
        position.play(Ply::new(roll, Level::Normal.choose(&position, roll))).unwrap();
    }
    position.winner() == Some(Seat::Red)
}

#[test]
fn played_to_the_end_without_the_network_the_answers_win_more_than_the_obvious_moves() {
    let sample: Vec<_> =
        Puzzle::book().iter().filter(|it| it.best() != it.obvious()).step_by(2).collect();
    let games = sample.iter().flat_map(|puzzle| std::iter::repeat_n(puzzle, 10)).zip(0..);
    let lead = games.map(|(puzzle, seed)| {
        let [best, obvious] =
            [puzzle.best(), puzzle.obvious()].map(|first| red_wins(puzzle, first, seed));
        f64::from(best) - f64::from(obvious)
    });
    // With some 6,000 pairs of games, chance alone gives a lead of under 0.015 nineteen times in twenty.
    let lead = lead.sum::<f64>() / (10 * sample.len()) as f64;
    assert!(lead > 0.03, "{lead}");
}

#[test]
fn the_coach_agrees_with_every_answer_and_a_day_grows_harder_through_five_ideas() {
    for day in Puzzle::book().chunks(Puzzle::A_DAY) {
        let lead = |puzzle: &Puzzle| {
            let choices = coach::advise(puzzle.position(), puzzle.roll()).unwrap().choices;
            assert_eq!(choices[0].0, puzzle.best().leg(), "{puzzle:?}");
            choices[0].1 - choices[1].1
        };
        let leads: Vec<f32> = day.iter().map(lead).collect();
        assert!(leads.is_sorted_by(|a, b| a > b) && leads[4] >= 0.028, "{leads:?}");
        assert_eq!(BTreeSet::from_iter(day.iter().map(Puzzle::idea)).len(), Puzzle::A_DAY);
    }
    for rule in Puzzle::HOUSE_RULES {
        assert!(Puzzle::book().iter().any(|puzzle| puzzle.house_rule() == Some(rule)), "{rule:?}");
    }
}

#[test]
fn a_rivals_kick_is_its_first_reply_and_has_the_odds_of_its_rolls() {
    // Red stands on green's start, and three squares ahead of another green horse.
    let now = crate::support::position("", "red 14 30, green 13");
    let kicks = coach::replies(&now, Seat::Red).into_iter().take(2);
    let mut kicks: Vec<_> = kicks.map(|it| (it.legal.to.to_string(), it.rolls.len())).collect();
    kicks.sort_by(|a, b| a.0.cmp(&b.0));
    assert_eq!(kicks, [("0".into(), 2), ("16".into(), 1)]);
}
