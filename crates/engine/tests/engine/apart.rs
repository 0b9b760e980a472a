//! The dice apart, and climbing on a lucky roll.

use cangua_engine::lab::{Network, Search};
use cangua_engine::*;

use crate::support::*;

const APART: &str = r#""dice":2,"apart":true"#;

fn legs(position: &Position, faces: &[u8]) -> Vec<String> {
    let written = |legal: Move| {
        format!(
            "{}-{}{}",
            legal.from,
            legal.to,
            legal.die.map_or("".into(), |die| format!("/{die}"))
        )
    };
    let mut legs: Vec<_> = position.moves(roll(faces)).into_iter().map(written).collect();
    legs.sort();
    legs
}

#[test]
fn each_die_is_a_move_and_the_turn_passes_after_the_second() {
    let mut now = position(APART, "red 10, green 20");
    assert_eq!(legs(&now, &[6, 4]), ["10-14/4", "10-16/6", "P-0/6"]);
    let first = now.play(turn(&[6, 4], "P-0/6")).unwrap();
    assert_eq!((first.has_second, first.is_second, now.turn()), (true, false, Some(Seat::Red)));
    assert_eq!(legs(&now, &[6, 4]), ["0-4/4", "10-14/4"]);
    assert_eq!({ now }.play(turn(&[4, 4], "0-4/4")), Err(Error::MustMove(Seat::Red)));
    assert_eq!({ now }.play(turn(&[6, 4], "0-4")), Err(Error::DieNotNamed));
    assert!({ now }.play(turn(&[6, 4], "10-16/6")).is_err());
    let second = now.play(turn(&[6, 4], "0-4/4")).unwrap();
    assert_eq!((second.has_second, second.is_second, now.turn()), (false, true, Some(Seat::Green)));
}

#[test]
fn a_die_with_no_move_is_dropped_and_the_last_horse_home_ends_the_throw() {
    let mut stuck = position(APART, "red 50, green 20");
    assert!(!stuck.play(turn(&[4, 3], "50-54/4")).unwrap().has_second);
    assert_eq!(stuck.turn(), Some(Seat::Green));
    let mut last = position(APART, "red S6 S5 S4 55, green 20, blue 3");
    let outcome = last.play(turn(&[3, 3], "55-S3/3")).unwrap();
    assert_eq!((outcome.finished, outcome.has_second, outcome.again), (true, false, false));
}

#[test]
fn a_turn_that_is_refused_half_way_leaves_the_game_as_it_was() {
    let setup = Setup::new(rules(APART), &[Seat::Red, Seat::Green], Seat::Red, Passes::Right);
    let mut game = Game::new(setup.unwrap());
    let whole = Turn { roll: roll(&[6, 3]), leg: Some(leg("P-0/6")), then: Some(leg("0-3/3")) };
    for then in [None, Some(leg("0-6/6"))] {
        assert!(game.play_turn(Turn { then, ..whole }).is_err() && game.plies().is_empty());
    }
    game.play_turn(whole).unwrap();
    assert_eq!((game.turns(), game.plies().len()), (vec![whole], 2));
    game.truncate(1);
    assert_eq!((game.turns(), game.position().unfinished_roll()), (vec![], Some(whole.roll)));
}

#[test]
fn the_order_is_a_choice_only_where_it_matters() {
    assert!(!position(APART, "red 10, green 20").offers_a_choice(roll(&[2, 3])));
    // The 3 kicks if it comes first, and is blocked by nothing after that.
    assert!(position(APART, "red 13, green 2").offers_a_choice(roll(&[2, 3])));
}

#[test]
fn master_plans_both_moves_together() {
    // Only the leader, twice, kicks the horse that is one square from its door.
    let now = position(APART, "red 5 30, green 54 S6 S5 S4");
    for faces in [[3, 4], [4, 3]] {
        let mut now = now;
        for _ in 0..2 {
            now.play(Ply::new(roll(&faces), Level::Master.choose(&now, roll(&faces)))).unwrap();
        }
        assert!(now.horses(Seat::Green).contains(&Place::PADDOCK), "{now:?}");
    }
}

#[test]
fn the_second_move_has_no_luck_and_the_chances_between_are_those_of_the_best_one() {
    let (mut now, dice) = (position(APART, "red 5 30 S6 S5, green 54 S6 S5 S4"), roll(&[3, 4]));
    now.play(turn(&[3, 4], "5-8/3")).unwrap();
    let kick = coach::assess(&now, turn(&[3, 4], "8-12/4"));
    assert_eq!((kick.luck[Seat::Red], kick.cost), (0.0, 0.0));
    assert!((coach::chances(&now)[Seat::Red] - kick.chances[Seat::Red]).abs() < 1e-6);
    assert!(coach::assess(&now, turn(&[3, 4], "30-34/4")).cost > 0.1);
    let throw = Search::new(Network::shipped(), &now).throw(&now, dice);
    assert_eq!(throw.expected, throw.rolled);
}

#[test]
fn a_lucky_roll_climbs_one_step_and_no_other_roll_does() {
    let now = position(r#""climb":"lucky""#, "red S6 S3 55 S5, green 20");
    assert_eq!(legs(&now, &[6]), ["S3-S4"]);
    assert_eq!(legs(&now, &[1]), ["55-S1", "S3-S4"]);
    assert_eq!(legs(&now, &[4]), [""; 0]);
    let climber = Horse { seat: Seat::Red, number: 1 };
    assert_eq!(now.hindrance(climber, roll(&[4])), Some(Hindrance::NeedsLuckyClimb));
    let apart = position(&format!(r#""climb":"lucky",{APART}"#), "red S6 S5 S4 S1, green 20");
    assert_eq!(legs(&apart, &[6, 1]), ["S1-S2/1", "S1-S2/6"]);
    assert_eq!(legs(&apart, &[2, 2]), [""; 0]);
}

#[test]
fn the_weights_for_these_rules_count_under_no_other() {
    let mut without = Network::shipped().clone();
    without.rows_mut()[Network::ADDED_RULES].iter_mut().for_each(|row| row.0.fill(0.0));
    for seed in 0..60 {
        for (position, _) in any_choices(seed, 5) {
            let has_one = position.rules().plays_apart() || position.rules().climb == Climb::Lucky;
            let is_same = without.race(&position) == Network::shipped().race(&position);
            assert_eq!(is_same, !has_one, "{position:?}");
        }
    }
}
