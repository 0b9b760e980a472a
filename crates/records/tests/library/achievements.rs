use std::collections::BTreeSet;

use cangua_engine::{Level, Rules, Seat};
use cangua_records::{Achievement, Library, Sitter, Subject};
use rand::RngExt;
use serde_json::json;

use crate::support::*;

fn unlocked(library: &Library, subject: Subject) -> Vec<&'static str> {
    let all = library.achievements().of(subject);
    all.iter().filter(|one| one.unlocked.is_some()).map(|one| one.achievement.key()).collect()
}

#[test]
fn scripted_games_unlock_exactly_what_they_should() {
    let one_horse = json!({"horses": 1, "head_start": true, "fly": true, "blocking": "none"});
    let win = ["first-game", "first-win", "giant-slayer", "thau-ma", "pacifist", "untouched"];
    let asleep = "23".repeat(20);
    for (rules, turns, expected) in [
        (sprint(), RED_FLIES_HOME, &win[..]),
        (sprint(), GREEN_FLIES_HOME, &["first-game"]),
        // Red runs 6, 6 and 2 on to green's start.
        (one_horse.clone(), "ffb(14)", &["first-kick"]),
        // Red passes green, which has left its start, and kicks it from the front.
        (
            json!({"horses": 1, "head_start": true, "back_kick": true, "blocking": "none"}),
            "fffcbe(16)",
            &["first-kick", "back-kick"],
        ),
        // Red waits while green goes round to its door, red's 13. Red launches and flies there.
        (
            json!({"horses": 1, "fly": true}),
            "2aa(13)a(27)a(41)ffbaa(13)",
            &["first-kick", "doorstep"],
        ),
        // Red stops on its door. Green launches and flies there.
        (one_horse.clone(), "a(13)a(27)a(41)ffba(13)a(27)a(41)", &["so-close"]),
        // Green runs 44 to kick red on red's 2. Red launches and runs 2.
        (json!({"horses": 1, "head_start": true}), "bfffffffbfb", &["first-kick", "revenge"]),
        // Green stops on red's start, its own 42, and red launches.
        (json!({"horses": 1}), "2fffffffaef", &["first-kick", "ambush"]),
        (one_horse.clone(), "ffffff", &["hot-hand"]),
        (json!({"horses": 1}), &asleep, &["still-asleep"]),
        (json!({"horses": 1}), &asleep[2..], &[]),
        (json!({"horses": 1, "spill": true}), &"02".repeat(10), &["butterfingers"]),
    ] {
        let mut library = library();
        let an = library.add_player("An", 1).unwrap();
        import_script(&mut library, 1, rules, person(an), turns);
        assert_eq!(unlocked(&library, Subject::Player(an)), expected, "{turns}");
        assert_eq!(unlocked(&library, Subject::Colour(Seat::Red)), expected, "{turns}");
        assert!(
            unlocked(&library, Subject::Colour(Seat::Green)).is_empty(),
            "a computer sat there"
        );
    }
}

#[test]
fn progress_keeps_its_best_and_the_time_it_was_unlocked() {
    let mut library = library();
    let progress = |library: &Library| {
        let all = library.achievements().of(Subject::Colour(Seat::Red));
        let hat_trick = all.iter().find(|one| one.achievement == Achievement::HatTrick).unwrap();
        (hat_trick.value, hat_trick.unlocked)
    };
    let mut seen = Vec::new();
    for (number, result) in (1..).zip("WWLWWWWL".chars()) {
        let turns = if result == 'W' { RED_FLIES_HOME } else { GREEN_FLIES_HOME };
        import_script(&mut library, number, sprint(), Sitter::default(), turns);
        seen.push(progress(&library).0);
    }
    assert_eq!((seen, progress(&library).1), (vec![1, 2, 2, 2, 2, 3, 3, 3], Some(6)));
}

#[test]
fn a_win_with_help_slays_no_giant() {
    let mut source = library();
    import_script(&mut source, 1, sprint(), Sitter::default(), RED_FLIES_HOME);
    for help in ["hinted", "autopiloted"] {
        let file =
            source.export_text().replace("\"turns\"", &format!("\"{help}\":[\"red\"],\"turns\""));
        let mut library = library();
        library.import_bytes(file.as_bytes()).unwrap();
        let earned = unlocked(&library, Subject::Colour(Seat::Red));
        assert!(earned.contains(&"first-win") && !earned.contains(&"giant-slayer"));
    }
}

#[test]
fn every_achievement_is_reached_in_play_and_told_exactly_once() {
    let mut library = library();
    let [an, ba] = ["An", "Ba"].map(|name| library.add_player(name, 1).unwrap());
    let mut told = Vec::new();
    for seed in 0..160 {
        let (mut rng, earlier) = (rng(seed), told.len());
        let computer = Sitter::Computer(Level::ALL[rng.random_range(0..4)]);
        let mut sitters = [person(an), computer, person(ba), Sitter::default()];
        sitters.rotate_left(rng.random_range(0..4));
        let mut record = game(any_rules(&mut rng), &sitters, seed % 3 == 0, seed);
        let mut watch = library.watch(&record);
        let give_up_at = if seed % 10 == 1 { 200 } else { usize::MAX };
        while !record.is_finished() && record.game().plies().len() < give_up_at {
            turn(&mut record, rng.random_range(0..16));
            if record.game().plies().len().is_multiple_of(100) || record.is_finished() {
                told.extend(watch.check(&record));
            }
            if record.game().plies().len() == 100 {
                library.keep(&mut record, seed as i64);
                watch = library.watch(&record);
            }
        }
        library.keep(&mut record, seed as i64);
        if !record.undo_allowed() || record.is_finished() {
            library.abandon(record.id(), seed as i64);
        }
        let derived = library.history().unlocks_of(&library.roster(), record.id());
        let at_the_table = &told[earlier..];
        assert_eq!(derived.len(), at_the_table.len(), "seed {seed}");
        assert!(derived.iter().all(|one| at_the_table.contains(one)), "seed {seed}");
    }
    let achievements = library.achievements();
    for subject in [an, ba].map(Subject::Player).into_iter().chain(achievements.partnerships()) {
        let mut news: Vec<_> =
            told.iter().filter(|one| one.subject == subject).map(|one| one.achievement).collect();
        news.sort();
        let news: Vec<_> = news.into_iter().map(Achievement::key).collect();
        assert_eq!(news, unlocked(&library, subject), "{subject:?}");
    }
    let colours = told.iter().filter(|one| matches!(one.subject, Subject::Colour(_)));
    let sitters: BTreeSet<_> = colours.map(|one| one.sitters[one.seat]).collect();
    assert_eq!(sitters, [Sitter::Person(None)].into(), "a colour stands only for a guest");
    let reached: BTreeSet<_> = told.iter().map(|one| one.achievement).collect();
    let missed: Vec<_> = Achievement::ALL.iter().filter(|one| !reached.contains(one)).collect();
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn a_kick_is_told_on_its_turn_unless_it_could_be_undone() {
    for undo in [false, true] {
        let mut library = library();
        let sitters = ["An", "Ba"].map(|name| person(library.add_player(name, 1).unwrap()));
        let mut record = game(Rules::TRADITIONAL, &sitters, undo, 1);
        let mut watch = library.watch(&record);
        let news = loop {
            let kicked = turn(&mut record, 0).moved.is_some_and(|moved| moved.kicks.is_some());
            let news = watch.check(&record);
            if kicked {
                break news;
            }
        };
        let kicks = news.iter().filter(|one| one.achievement == Achievement::FirstKick).count();
        assert_eq!(kicks, usize::from(!undo));
        library.keep(&mut record, 0);
        assert_eq!(library.watch(&record).check(&record), []);
    }
}
