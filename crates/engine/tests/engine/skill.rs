//! Grades, and what one player's choice gives the others.

use cangua_engine::coach::{Grade, assess, grade};
use cangua_engine::*;

use crate::support::*;

/// Ten games of `level` against Normal.
fn graded(level: Level, keys: &str) -> Grade {
    let setup = *position(keys, "red, yellow").setup();
    let game = |seed| {
        let is_red = |position: &Position| position.turn() == Some(Seat::Red);
        let game = play_out(setup, seed, |position, roll| {
            if is_red(position) { level } else { Level::Normal }.choose(position, roll)
        });
        let own = game.history().zip(game.plies()).filter(|((before, _), _)| is_red(before));
        own.map(|((before, _), &turn)| grade(&before, turn)).sum::<Grade>()
    };
    (0..10).map(game).sum()
}

#[test]
fn ten_games_each_rank_the_levels_in_order_and_near_their_lines() {
    for keys in ["", r#""horses":2,"head_start":true,"climb":"jump","fly":true"#] {
        let grades = Level::ALL.map(|level| graded(level, keys));
        let ratings = grades.map(|grade| grade.rating().unwrap());
        assert!(ratings.is_sorted_by(|a, b| a < b) && ratings[3] > 95.0, "{ratings:?}");
        for (level, grade) in Level::ALL.into_iter().zip(grades) {
            let (own, line) = (grade.rating().unwrap(), grade.rating_of(level).unwrap());
            assert!((own - line).abs() < 15.0, "{level:?} has {own}, and its line is at {line}");
        }
    }
}

#[test]
fn the_next_opponent_is_the_weakest_level_that_plays_better() {
    let before = position("", "red 10 30, green 55 S4 S5 S6, blue 20");
    let (best, worst) = (grade(&before, turn(&[3], "10-13")), grade(&before, turn(&[3], "30-33")));
    // Of two moves the worse costs twice what picking at random does, so each slip in twenty
    // takes ten points off. The levels' lines are at 38, 60, 76 and 99.
    let [easy, normal, hard, master] = Level::ALL;
    for (slips, rating, next) in
        [(7, 30.0, easy), (5, 50.0, normal), (3, 70.0, hard), (1, 90.0, master), (0, 100.0, master)]
    {
        let grade: Grade = (0..20).map(|turn| if turn < slips { worst } else { best }).sum();
        assert!((grade.rating().unwrap() - rating).abs() < 0.01, "{grade:?}");
        assert_eq!(grade.next_opponent(), Some(next), "at {rating}");
    }
}

#[test]
fn a_turn_with_no_choice_has_no_rating_however_lucky() {
    let position = position("", "red 11, green 0");
    for turn in [turn(&[3], "11-14"), turn(&[5], ""), turn(&[6], "1-7")] {
        let grade = grade(&position, turn);
        assert_eq!((grade.choices(), grade.rating(), grade.next_opponent()), (0, None, None));
    }
}

#[test]
fn what_a_choice_costs_the_mover_the_rivals_gain() {
    // Green's last horse is at its door, red's 13.
    let before = position("", "red 10 30, green 55 S4 S5 S6, blue 20");
    let (kick, miss) = (turn(&[3], "10-13"), turn(&[3], "30-33"));
    assert_eq!(assess(&before, kick).gifts, BySeat::default());
    let missed = assess(&before, miss);
    assert!(missed.gifts[Seat::Green] > 0.02 && missed.gifts[Seat::Red] == -missed.cost);
    assert!(missed.gifts.iter().map(|(_, gift)| gift).sum::<f32>().abs() < 1e-5);
    assert_eq!([kick, miss].map(|turn| grade(&before, turn).rating()), [Some(100.0), Some(0.0)]);
}
