//! `train`.

use std::fs;
use std::path::Path;
use std::process::Output;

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
