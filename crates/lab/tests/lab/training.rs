//! `train`.

use std::fs;
use std::path::Path;
use std::process::Output;

use cangua_engine::lab::Network;

use crate::{command, printed, refused};

fn train(directory: &Path, options: &str) -> Output {
    command(&format!("train --games 1 {options}")).current_dir(directory).output().unwrap()
}

#[test]
fn a_resumed_run_on_other_threads_gives_the_same_weights() {
    let directory = tempfile::tempdir().unwrap();
    let weights = |options| {
        printed(train(directory.path(), &format!("--rounds 2 --out weights {options}")));
        fs::read(directory.path().join("weights")).unwrap()
    };
    let straight = weights("--threads 1");
    assert!(weights("--checkpoint state --pause-after 1 --threads 3") != straight);
    assert!(weights("--checkpoint state --threads 2") == straight);

    let mut arena = command("arena net:0:weights random --games 8 --rules quick");
    assert!(printed(arena.current_dir(&directory).output().unwrap()).starts_with("8 games"));
}

#[test]
fn a_checkpoint_that_does_not_fit_is_refused_and_left_alone() {
    let directory = tempfile::tempdir().unwrap();
    let (directory, state) = (directory.path(), directory.path().join("state"));
    printed(train(directory, "--out weights --checkpoint state --seed 5 --pause-after 0"));
    let good = fs::read(&state).unwrap();
    for (contents, cause) in [
        (&good[..], "belongs to a run with --seed 5"),
        (&good[..1000], "cut short"),
        (b"shopping list", "not a training checkpoint"),
    ] {
        fs::write(&state, contents).unwrap();
        refused(train(directory, "--out weights --checkpoint state"), cause);
        assert!(fs::read(&state).unwrap() == contents);
    }
}

#[test]
fn a_bad_path_fails_before_any_training() {
    let directory = tempfile::tempdir().unwrap();
    refused(train(directory.path(), "--out missing/weights"), "cannot write missing/weights");
    refused(train(directory.path(), "--out same --checkpoint ./same"), "must be different files");
}

const FIRST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/weights/first.bin");

#[test]
fn the_first_releases_weights_play_the_games_that_they_always_did() {
    for (table, share) in [
        ("greedy --games 1000", "68.7%"),
        (r#"greedy greedy --games 300 --rules {"dice":2,"fly":true,"horses":2}"#, "35.7%"),
    ] {
        let mut arena = command("arena");
        arena.arg(format!("net:0:{FIRST}")).args(table.split(' '));
        let report = printed(arena.output().unwrap());
        assert!(report.lines().nth(1).unwrap().contains(&format!("first {share}")), "{report}");
    }
}

#[test]
fn a_run_from_earlier_weights_begins_as_strong_as_they_are() {
    let directory = tempfile::tempdir().unwrap();
    fs::copy(FIRST, directory.path().join("first")).unwrap();
    printed(train(directory.path(), "--from first --out wider --checkpoint state --pause-after 0"));
    let mut arena = command("arena net:0:wider greedy --games 1000");
    assert!(printed(arena.current_dir(&directory).output().unwrap()).contains("first 68.7%"));
    refused(train(directory.path(), "--from state --out other"), "does not hold this network's");
}

#[test]
fn a_checkpoint_of_the_first_release_goes_on() {
    let directory = tempfile::tempdir().unwrap();
    let first = fs::read(FIRST).unwrap();
    let weight = |pair: &[u8]| f32::from(i16::from_le_bytes([pair[0], pair[1]])) / 4096.0;
    let weights: Vec<u8> = first.chunks(2).map(weight).flat_map(f32::to_le_bytes).collect();
    // The seed; rounds, games, rounds done and steps; the weights twice; and Adam's two means.
    let counts = [1200_u32, 1, 1199, 5000].map(u32::to_le_bytes).concat();
    let zeros = vec![0; 2 * weights.len()];
    let parts =
        [b"cangua checkpoint 1\n", &1_u64.to_le_bytes()[..], &counts, &weights, &weights, &zeros];
    fs::write(directory.path().join("state"), parts.concat()).unwrap();
    let report = printed(train(directory.path(), "--out weights --checkpoint state"));
    assert!(report.contains("1200 of 1200"), "{report}");
    let mut arena = command("arena net:0:weights random --games 100");
    let report = printed(arena.current_dir(&directory).output().unwrap());
    let line = report.lines().find(|line| line.starts_with("net:0:weights")).unwrap();
    let wins = line.split("first ").nth(1).and_then(|rest| rest.split('%').next()).unwrap();
    assert!(wins.trim().parse::<f32>().unwrap() >= 90.0, "{report}");
}

#[test]
fn training_the_added_rules_changes_no_other_weight_and_resumes_as_itself() {
    let directory = tempfile::tempdir().unwrap();
    fs::copy(FIRST, directory.path().join("first")).unwrap();
    let run = |more| {
        train(
            directory.path(),
            &format!("--from first --out new --rounds 3 --checkpoint state {more}"),
        )
    };
    printed(run("--added-rules --pause-after 1"));
    refused(run(""), "--games 1 --added-rules");
    printed(run("--added-rules"));
    let read = |name| Network::from_bytes(&fs::read(directory.path().join(name)).unwrap()).unwrap();
    let (old, mut new) = (read("first"), read("new"));
    assert!(old != new);
    new.rows_mut()[Network::ADDED_RULES].iter_mut().for_each(|row| row.0.fill(0.0));
    assert!(old == new);
}
