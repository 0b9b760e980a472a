//! The stages as data.

use std::collections::HashSet;
use std::mem::discriminant;

use cangua_engine::journey::{Stage, TRAVELLER, Twist};
use cangua_engine::{Error, Game, Passes, Place, Ply, Roll, Rules, Seat, Setup};

#[test]
fn every_stage_begins_with_the_traveller_and_can_be_begun_again_from_its_arrangement() {
    let ids: HashSet<u8> = Stage::ALL.iter().map(|stage| stage.id.0).collect();
    assert!(ids.len() == Stage::ALL.len() && ids.len() >= 18);
    for stage in Stage::ALL {
        let game = stage.game();
        assert_eq!(game.position().turn(), Some(TRAVELLER));
        assert_eq!(Game::arranged(*game.setup(), &game.arrangement()), Ok(game));
    }
}

#[test]
fn every_house_rule_is_taught_and_none_is_played_before_it_is() {
    let mut taught = Vec::new();
    for stage in Stage::ALL {
        assert!(stage.known.iter().all(|rule| taught.contains(rule)), "{}", stage.place);
        if let Twist::Rule(rule) = stage.twist {
            assert!(!taught.contains(&rule) && stage.rules().depends_on(rule), "{}", stage.place);
            taught.push(rule);
        }
    }
    for rule in Rules::TRADITIONAL.each() {
        assert!(taught.iter().any(|it| discriminant(it) == discriminant(&rule)), "{rule:?}");
    }
}

#[test]
fn taking_every_ply_back_returns_to_the_arrangement() {
    let stage = Stage::ALL.iter().find(|stage| stage.twist == Twist::Start).unwrap();
    let (mut game, roll) = (stage.game(), Roll::new(&[2]).unwrap());
    game.play(Ply::new(roll, game.position().moves(roll).first().copied())).unwrap();
    game.truncate(0);
    assert_eq!(game, stage.game());
}

#[test]
fn an_arrangement_for_the_wrong_number_of_seats_is_refused() {
    let setup =
        Setup::new(Rules::QUICK, &[Seat::Red, Seat::Blue], Seat::Red, Passes::Right).unwrap();
    let refused = Game::arranged(setup, &[vec![Place::PADDOCK; 2]]);
    assert_eq!(refused, Err(Error::SeatCount { found: 1, expected: 2 }));
}
