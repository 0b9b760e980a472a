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

/// Whether red wins after `first`, with every later move made by Normal, which has no network.
fn red_wins(puzzle: &Puzzle, first: Move, seed: u64) -> bool {
    let mut position = *puzzle.position();
    let mut dice = Dice::new(seed, position.rules().bowl());
    position.play(Turn::new(puzzle.roll(), Some(first))).unwrap();
    while position.winner().is_none() {
        let roll = dice.roll();
        position.play(Turn::new(roll, Level::Normal.choose(&position, roll))).unwrap();
    }
    position.winner() == Some(Seat::Red)
}

#[test]
fn played_to_the_end_without_the_network_the_answers_win_more_than_the_obvious_moves() {
    let sample: Vec<_> = Puzzle::book().iter().step_by(3).collect();
    let games = sample.iter().flat_map(|puzzle| std::iter::repeat_n(puzzle, 10)).zip(0..);
    let lead = games.map(|(puzzle, seed)| {
        let [best, obvious] =
            [puzzle.best(), puzzle.obvious()].map(|first| red_wins(puzzle, first, seed));
        f64::from(best) - f64::from(obvious)
    });
    // With 6,100 pairs of games, chance alone gives a lead of under 0.015 nineteen times in twenty.
    let lead = lead.sum::<f64>() / (10 * sample.len()) as f64;
    assert!(lead > 0.03, "{lead}");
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
