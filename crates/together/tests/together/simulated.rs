//! The quick set. `examples/simulate.rs` plays as many games as it is asked to.

use crate::simulator::{
    Flaw, Tally, run, run_with_liars, run_with_lost_saves, run_with_lying_dealer, run_with_people,
};

#[track_caller]
fn assert_met(tally: &Tally, all: &[&str]) {
    all.iter().for_each(|&what| assert!(tally[what] > 0, "no {what} in\n{tally}"));
}

#[test]
fn honest_devices_agree_finish_and_roll_the_same_whatever_the_faults() {
    let mut tally = Tally::default();
    for seed in 0..30 {
        tally += run(seed, Flaw::None).unwrap();
    }
    assert_met(&tally, &["lost messages", "repeated messages", "wiped brokers", "splits"]);
    assert_met(&tally, &["sleeps", "kills", "failed saves"]);
    assert_met(&tally, &["turns that the computer stood in for", "stopped games"]);
}

#[test]
fn the_simulator_catches_a_device_that_sends_before_it_saves() {
    let mut failures = (0..200).filter_map(|seed| run(seed, Flaw::SendsBeforeSaving).err());
    assert!(
        failures.any(|failure| failure.contains("TwoMoves") || failure.contains("different final"))
    );
}

#[test]
fn a_device_whose_storage_loses_saves_is_never_named_and_the_game_ends() {
    let mut tally = Tally::default();
    for seed in 0..20 {
        tally += run_with_lost_saves(seed).unwrap();
    }
    assert_met(&tally, &["lost saves"]);
}

#[test]
fn whoever_remains_finishes_the_game_whoever_else_comes_and_goes() {
    let mut tally = Tally::default();
    for seed in 0..60 {
        tally += run_with_people(seed, Flaw::None).unwrap_or_else(|broken| panic!("{broken}"));
    }
    assert_met(&tally, &["people who left", "people who vanished", "people who walked off"]);
    assert_met(&tally, &["lost storages", "late returns", "devices let in", "stand-ins asked for"]);
    assert_met(&tally, &["games finished at a new table", "games watched to the end"]);
}

#[test]
fn the_simulator_finds_people_stranded_where_no_new_table_is_offered() {
    let mut failures = (0..100).filter_map(|seed| run_with_people(seed, Flaw::NeverReseats).err());
    assert!(failures.any(|failure| failure.contains("stranded")));
}

#[test]
fn no_lie_shows_a_roll_early_parts_the_honest_devices_or_has_one_blamed() {
    let mut tally = Tally::default();
    for seed in 0..200 {
        tally += run_with_liars(seed, Flaw::None).unwrap();
    }
    assert_met(&tally, &["changed fields", "invented histories", "messages held back"]);
    assert_met(&tally, &["named: FalseLink", "named: Forgery", "named: IllegalMove"]);
    assert_met(&tally, &["devices at a new table", "watchers"]);
    // The liar's working out does find each roll once it is due.
    assert_met(&tally, &["deals where a liar knew the roll in hand"]);
}

/// Few tables meet the one lie that pays, so the search starts near such a table.
#[test]
fn the_liar_finds_the_rolls_if_a_guest_takes_a_plan_without_checking_its_own_keys() {
    let finds = |&seed: &u64| {
        let failure = run_with_lying_dealer(seed, Flaw::TakesAnyKeys).err();
        failure.is_some_and(|failure| failure.contains("work out 48 rolls, when 0 may be known"))
    };
    let seed = (826..3000).find(finds).expect("no lie showed the rolls");
    run_with_lying_dealer(seed, Flaw::None).unwrap();
}
