//! The quick set. `examples/simulate.rs` plays as many games as it is asked to.

use crate::simulator::{Flaw, Tally, run};

#[test]
fn honest_devices_agree_finish_and_roll_the_same_whatever_the_faults() {
    let mut tally = Tally::default();
    for seed in 0..60 {
        tally += run(seed, Flaw::None).unwrap();
    }
    let Tally {
        lost, repeated, sleeps, kills, failed_saves, wipes, splits, stood_in, stops, ..
    } = tally;
    let met = [lost, repeated, sleeps, kills, failed_saves, wipes, splits, stood_in, stops];
    assert!(met.iter().all(|&count| count > 0), "{tally:?}");
}

#[test]
fn the_simulator_catches_a_device_that_sends_before_it_saves() {
    let mut failures = (0..200).filter_map(|seed| run(seed, Flaw::SendsBeforeSaving).err());
    assert!(
        failures.any(|failure| failure.contains("TwoMoves") || failure.contains("different final"))
    );
}
