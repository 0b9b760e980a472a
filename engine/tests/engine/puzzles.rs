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
    assert_eq!(Puzzle::read_book(&bytes[18..]), None);
}

#[test]
fn any_clock_has_its_puzzles() {
    assert_eq!(Puzzle::of_day(-1), Puzzle::of_day(365));
    assert_ne!(Puzzle::of_day(i64::MIN), Puzzle::of_day(i64::MAX));
}

#[test]
fn the_coach_agrees_with_every_answer_and_none_is_the_obvious_move() {
    for puzzle in Puzzle::book() {
        let choices = coach::advise(puzzle.position(), puzzle.roll()).unwrap().choices;
        assert_eq!(choices[0].0, puzzle.best().leg(), "{puzzle:?}");
        assert!(choices[0].1 - choices[1].1 >= 0.03, "{puzzle:?}");
        assert!(puzzle.obvious() != puzzle.best() && puzzle.reason().is_some(), "{puzzle:?}");
    }
}
