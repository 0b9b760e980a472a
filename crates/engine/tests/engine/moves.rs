//! Which moves a roll allows.

use cangua_engine::*;

use crate::support::*;

/// `expected` lists the moves by their places, with `x` after a kick.
#[track_caller]
fn check(rules: &str, horses: &str, faces: &[u8], expected: &str) {
    let mut moves = position(rules, horses).moves(roll(faces));
    moves.sort_by_key(|legal| (legal.from, legal.to));
    let write =
        |m: &Move| format!("{}-{}{}", m.from, m.to, if m.kicks.is_some() { "x" } else { "" });
    assert_eq!(moves.iter().map(write).collect::<Vec<_>>().join(" "), expected);
}

const TWO_DICE: &str = r#""dice":2"#;

#[test]
fn a_launch_takes_a_lucky_roll() {
    for face in 1..=6 {
        check("", "red, green", &[face], if matches!(face, 1 | 6) { "P-0" } else { "" });
        check(r#""lucky":"six""#, "red, green", &[face], if face == 6 { "P-0" } else { "" });
    }
    check(TWO_DICE, "red, green", &[3, 3], "P-0");
    check(TWO_DICE, "red, green", &[6, 2], "");
    check(r#""dice":2,"lucky":"six""#, "red, green", &[6, 1], "P-0");
}

#[test]
fn a_launch_kicks_a_rival_and_waits_for_a_friend() {
    check("", "red, green 42", &[6], "P-0x");
    check("", "red 0, green", &[6], "0-6");
    check(r#""teams":true"#, "red, green, yellow 28, blue", &[6], "");
}

#[test]
fn horses_block_as_the_house_says() {
    // Green's 0 is red's 14.
    check("", "red 9 12, green 0", &[4], "");
    check(r#""blocking":"rivals""#, "red 9 12, green 0", &[4], "9-13");
    check(r#""blocking":"none""#, "red 9 12, green 0", &[4], "9-13 12-16");
    check(r#""blocking":"none""#, "red 9 12, green 0", &[3], "12-15");
    check(r#""blocking":"none""#, "red 55 S2, green", &[4], "");
}

#[test]
fn a_partner_blocks_like_ones_own_horse() {
    let table = "red 26, green, yellow 0, blue";
    check(r#""teams":true"#, table, &[2], "");
    check(r#""teams":true"#, table, &[3], "");
    check(r#""teams":true,"blocking":"rivals""#, table, &[3], "26-29");
}

#[test]
fn a_door_is_no_shelter() {
    check("", "red 11, green 55", &[2], "11-13x");
    check("", "red 11, green 55", &[3], "");
    check("", "red 11, green S1", &[3], "11-14");
}

#[test]
fn a_six_from_52_neither_reaches_the_door_nor_enters() {
    check("", "red 52 S4 S5 S6, green", &[6], "");
    check("", "red 52 S4 S5 S6, green", &[3], "52-55");
}

#[test]
fn either_die_or_the_total_reaches_the_door() {
    check(TWO_DICE, "red 54, green", &[1, 4], "54-55");
    check(TWO_DICE, "red 50, green", &[1, 4], "50-55");
    check(TWO_DICE, "red 49, green", &[1, 4], "49-54");
}

#[test]
fn the_stable_is_entered_on_any_number_and_climbed_on_the_next() {
    check(TWO_DICE, "red 55, green", &[2, 3], "55-S2 55-S3 55-S5");
    check(TWO_DICE, "red 55 S3, green", &[2, 4], "55-S2 S3-S4");
    check("", "red S2, green", &[5], "");
    check(r#""climb":"jump""#, "red S2, green", &[5], "S2-S5");
    check(r#""climb":"jump""#, "red S2 S4, green", &[5], "S4-S5");
}

#[test]
fn a_one_flies_to_the_next_door() {
    let fly = r#""fly":true,"horses":1"#;
    check(fly, "red 3, green 55", &[1], "3-4 3-13x");
    check(fly, "red 12, green", &[1], "12-13");
    check(fly, "red 13, green", &[1], "13-14 13-27");
    check(fly, "red 13, green 5", &[1], "13-14");
    check(fly, "red 55, green", &[1], "55-S1");
    check(r#""fly":true,"dice":2"#, "red 42, green", &[1, 3], "42-46 42-55");
}

#[test]
fn a_horse_goes_back_only_to_kick() {
    let back = r#""back_kick":true"#;
    check(back, "red 17, green 0", &[3], "17-14x 17-20");
    check(back, "red 17, green 0 1", &[3], "17-20");
    check(back, "red 1, green 41", &[2], "1-3");
    check(back, "red 55, green 38", &[3], "55-52x 55-S3");
}

#[test]
fn the_fullest_roll_fits_the_list() {
    // Each horse has rivals one and two behind it, and may run on either die or fly.
    let rules = r#""dice":2,"apart":true,"fly":true,"back_kick":true,"blocking":"none""#;
    let horses = "red 5 19 33 47, green 46 4 18 32, yellow 31 45 3 17";
    let moves = position(rules, horses).moves(roll(&[1, 2]));
    assert_eq!(moves.len(), moves.capacity());
}

#[test]
fn a_path_names_every_place_on_the_way() {
    let paths = |rules, horses, face| -> Vec<String> {
        let moves = position(rules, horses).moves(roll(&[face]));
        moves.iter().map(|legal| format!("{:?}", legal.path().collect::<Vec<_>>())).collect()
    };
    assert_eq!(paths("", "red, green", 6), ["[0]"]);
    assert_eq!(
        paths(r#""back_kick":true"#, "red 55, green 38", 3),
        ["[S1, S2, S3]", "[54, 53, 52]"]
    );
}

#[test]
fn every_seat_runs_the_whole_track_from_its_own_start() {
    for (seat, start) in Seat::ALL.into_iter().zip([0, 14, 28, 42]) {
        let squares: Vec<u8> = Place::all().filter_map(|place| place.square(seat)).collect();
        assert_eq!(squares, (start..56).chain(0..start).collect::<Vec<u8>>());
    }
}

#[test]
fn a_horse_may_run_in_through_its_door() {
    let run_in = r#""run_in":true"#;
    check(run_in, "red 52, green", &[3], "52-55");
    check(run_in, "red 52, green", &[5], "52-S2");
    check(run_in, "red 52 S2, green", &[5], "");
    // Green's 41 is red's door.
    check(run_in, "red 52, green 41", &[5], "");
    check(r#""run_in":true,"blocking":"none""#, "red 52 S1, green 41", &[5], "");
    check(r#""run_in":true,"blocking":"none""#, "red 52, green 41", &[5], "52-S2");
    check(r#""run_in":true,"dice":2"#, "red 52, green", &[3, 4], "52-55 52-S4");

    let far = position(r#""run_in":true,"dice":2"#, "red 54, green");
    let horse = Horse { seat: Seat::Red, number: 0 };
    assert_eq!(far.hindrance(horse, roll(&[4, 5])), Some(Hindrance::PastTop));

    let bets = position(r#""run_in":true,"dice":2,"thau_ma":2,"sap_ham":true"#, "red 52, green");
    assert!(!{ bets }.play(turn(&[4, 5], "52-S6")).unwrap().thau_ma);
    assert!({ bets }.play(turn(&[2, 2], "52-S1")).unwrap().sap_ham);
}
