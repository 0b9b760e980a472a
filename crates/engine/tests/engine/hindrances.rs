//! Why a horse cannot move.

use cangua_engine::*;

use crate::support::*;

/// The hindrance of red's first horse.
fn why(rules: &str, horses: &str, faces: &[u8]) -> Option<Hindrance> {
    position(rules, horses).hindrance(Horse { seat: Seat::Red, number: 0 }, roll(faces))
}

fn blocked(seat: Seat, number: u8, at: &str) -> Option<Hindrance> {
    Some(Hindrance::Blocked { by: Horse { seat, number }, at: at.parse().unwrap() })
}

#[test]
fn a_waiting_horse_needs_luck_and_a_free_start() {
    assert_eq!(why("", "red, green", &[3]), Some(Hindrance::NeedsLuckyRoll));
    assert_eq!(why("", "red P 0, green", &[6]), blocked(Seat::Red, 1, "0"));
    assert_eq!(why("", "red, green", &[6]), None);
}

#[test]
fn the_nearest_blocker_is_named() {
    assert_eq!(why("", "red 11, green 1 0", &[6]), blocked(Seat::Green, 1, "14"));
    assert_eq!(why("", "red 55 S2, green", &[4]), blocked(Seat::Red, 1, "S2"));
}

#[test]
fn a_five_from_53_passes_the_door_and_the_turn() {
    assert_eq!(why("", "red 53, green", &[5]), Some(Hindrance::PastDoor { distance: 2 }));
    let mut position = position("", "red 53, green");
    assert_eq!(position.play(turn(&[5], "")).unwrap().moved, None);
    assert_eq!(position.turn(), Some(Seat::Green));
}

#[test]
fn a_climber_is_told_the_numbers_it_needs() {
    let needs = |lowest, highest| Some(Hindrance::NeedsStep { lowest, highest });
    assert_eq!(why("", "red S3, green", &[5]), needs(4, 4));
    assert_eq!(why(r#""climb":"jump""#, "red S3 S6, green", &[2]), needs(4, 5));
    assert_eq!(why("", "red S5 S6, green", &[6]), Some(Hindrance::Home));
    assert_eq!(why("", "red S3 S4, green", &[2]), blocked(Seat::Red, 1, "S4"));
}

#[test]
fn a_spill_stops_every_horse() {
    assert_eq!(why(r#""spill":true"#, "red 3, green", &[]), Some(Hindrance::Spilled));
}
