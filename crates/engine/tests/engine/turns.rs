//! Who rolls next, who finishes where, and the carrots.

use cangua_engine::Seat::{Blue, Green, Red, Yellow};
use cangua_engine::*;

use crate::support::*;

fn played(mut position: Position, turns: &[(u8, &str)]) -> Position {
    for &(face, leg) in turns {
        position.play(turn(&[face], leg)).unwrap();
    }
    position
}

fn carrots(position: &Position) -> [i32; 4] {
    Seat::ALL.map(|seat| position.carrots(seat))
}

#[test]
fn a_six_with_no_move_rolls_again() {
    let mut position = position("", "red 52 S4 S5 S6, green");
    assert!(position.play(turn(&[6], "")).unwrap().again);
    assert_eq!(position.turn(), Some(Red));
}

#[test]
fn finishing_on_a_six_earns_no_roll_and_no_later_turn() {
    let mut position = position(r#""horses":1"#, "red S5, green, blue");
    let outcome = position.play(turn(&[6], "S5-S6")).unwrap();
    assert!(outcome.finished && !outcome.again);
    assert_eq!(
        (position.winner(), position.rank(Red), position.rank(Green)),
        (Some(Red), Some(1), None)
    );
    let rollers = [(); 4].map(|()| position.play(turn(&[2], "")).unwrap().seat);
    assert_eq!(rollers, [Green, Blue, Green, Blue]);
}

#[test]
fn the_turn_passes_either_way_over_empty_seats() {
    for (passes, order) in [(Passes::Right, [Green, Blue, Red]), (Passes::Left, [Green, Red, Blue])]
    {
        let setup = Setup::new(Rules::TRADITIONAL, &[Red, Green, Blue], Green, passes).unwrap();
        let mut position = Position::new(setup);
        assert_eq!([(); 3].map(|()| position.play(turn(&[2], "")).unwrap().seat), order);
    }
}

#[test]
fn a_spill_passes_the_turn() {
    let mut position = position(r#""spill":true"#, "red 3, green");
    position.play(turn(&[], "")).unwrap();
    assert_eq!(position.turn(), Some(Green));
}

#[test]
fn a_kick_sends_the_horse_to_its_paddock() {
    let position = played(position("", "red 12, green 0"), &[(2, "12-14")]);
    assert_eq!(position.horses(Green), [Place::PADDOCK; 4]);
}

#[test]
fn each_player_collects_from_those_below() {
    let start = position(r#""horses":1"#, "red 55, green S5, yellow S5, blue");
    let end = played(start, &[(6, "55-S6"), (2, ""), (6, "S5-S6"), (2, ""), (6, "S5-S6")]);
    assert_eq!((end.turn(), end.finished()), (None, &[Red, Yellow, Green][..]));
    assert_eq!(carrots(&end), [3, -1, 1, -3]);
}

#[test]
fn thau_ma_goes_to_the_first_leap_and_pays_only_from_below() {
    let start = position(r#""horses":1,"thau_ma":3"#, "red S5, green 55, yellow 55, blue");
    let end = played(start, &[(6, "S5-S6"), (6, "55-S6"), (6, "55-S6")]);
    assert_eq!(end.thau_ma(), Some(Green));
    assert_eq!(carrots(&end), [3, 5, -3, -5]);
}

#[test]
fn sap_ham_pays_every_rival_at_once() {
    let table = "red 55, green S6, yellow, blue";
    let alone = played(position(r#""horses":1,"sap_ham":true"#, table), &[(1, "55-S1")]);
    assert_eq!(carrots(&alone), [-3, 1, 1, 1]);
    let teams = position(r#""horses":1,"sap_ham":true,"teams":true"#, table);
    assert_eq!(carrots(&played(teams, &[(1, "55-S1")])), [-2, 1, 0, 1]);
}

#[test]
fn a_team_wins_when_both_partners_are_home() {
    let start = position(r#""horses":1,"teams":true"#, "red S5, green S5, yellow, blue S5");
    let midway = played(start, &[(6, "S5-S6"), (6, "S5-S6")]);
    assert_eq!((midway.turn(), midway.winner()), (Some(Yellow), None));
    let end = played(midway, &[(2, ""), (6, "S5-S6")]);
    assert_eq!((end.turn(), end.winner()), (None, Some(Blue)));
    assert_eq!(Seat::ALL.map(|seat| end.rank(seat).unwrap()), [2, 1, 2, 1]);
    assert_eq!(carrots(&end), [-2, 2, -2, 2]);
}

#[test]
fn a_refused_turn_names_its_cause_and_changes_nothing() {
    let start = position("", "red 3, green");
    for (refused, cause) in [
        (turn(&[2], ""), "red has a legal move and must play one"),
        (turn(&[2], "3-6"), "red cannot go from 3 to 6 with this roll"),
        (turn(&[2, 1], "3-6"), "the roll has 2 dice, and the rules have 1"),
        (turn(&[], ""), "a throw cannot spill unless the spill rule is on"),
    ] {
        let mut position = start;
        assert_eq!(position.play(refused).unwrap_err().to_string(), cause);
        assert_eq!(position, start);
    }
}

#[test]
fn an_impossible_position_is_refused() {
    let cause = |rules, horses| try_position(rules, horses).unwrap_err();
    assert!(matches!(cause("", "red 14, green 0"), Error::SharedSquare { seat: Green, .. }));
    assert!(matches!(cause("", "red S2 S2, green"), Error::SharedSquare { seat: Red, .. }));
    assert!(matches!(cause(r#""horses":1"#, "red 1 2, green"), Error::HorseCount { found: 2, .. }));
    assert_eq!(cause("", "red"), Error::TooFewSeats);
    assert_eq!(cause("", "red, red"), Error::SeatedTwice(Red));
    assert_eq!(cause(r#""teams":true"#, "red, green"), Error::TeamsNeedFour);
    assert_eq!(cause(r#""horses":1"#, "red S6, green, blue"), Error::AlreadyFinished(Red));
    assert_eq!(cause(r#""horses":1"#, "red, green S6"), Error::GameOver);
    let unearned = position(r#""thau_ma":2"#, "red S5, green").with_thau_ma(Red);
    assert_eq!(unearned, Err(Error::CannotHoldThauMa(Red)));
}

#[test]
fn stopping_lets_those_still_racing_share_the_next_place() {
    let scores = |position: &Position| Seat::ALL.map(|s| (position.rank(s), position.carrots(s)));
    let mut one_home = position(r#""horses":1"#, "green 3, red S6, yellow 40, blue P");
    assert!(one_home.can_stop() && !one_home.is_stopped());
    one_home.stop().unwrap();
    assert_eq!(scores(&one_home), [(Some(1), 3), (Some(2), -1), (Some(2), -1), (Some(2), -1)]);
    assert!(one_home.is_stopped() && one_home.turn().is_none());
    assert_eq!(one_home.stop(), Err(Error::GameOver));

    // Blue came second with thầu mạ: it pays red 1, and takes 3 from each of the others.
    let two_home = position(r#""horses":1,"thau_ma":3"#, "green 3, red S6, blue S6, yellow 40");
    let mut two_home = two_home.with_thau_ma(Seat::Blue).unwrap();
    two_home.stop().unwrap();
    assert_eq!(scores(&two_home), [(Some(1), 3), (Some(3), -4), (Some(3), -4), (Some(2), 5)]);
}

#[test]
fn stopping_takes_a_finisher_and_no_teams() {
    for (keys, horses, cause) in [
        (r#""horses":1"#, "green 3, red S5, yellow 40", Error::NobodyFinished),
        (r#""horses":1,"teams":true"#, "green 3, red S6, yellow 40, blue P", Error::TeamsPlayOn),
    ] {
        let mut refused = position(keys, horses);
        assert_eq!(refused.stop(), Err(cause));
        assert_eq!(refused, position(keys, horses));
    }
}
