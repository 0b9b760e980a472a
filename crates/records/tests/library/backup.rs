//! A backup is never replaced by one that lacks something which nobody deleted.

use std::collections::HashSet;

use cangua_engine::Rules;
use cangua_records::{
    Answer, Change, GivenAnswer, Lacking, Library, Loss, Memory, Storage, check_replacement,
};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use serde_json::Value;

use crate::convergence::act;
use crate::support::*;

/// What a file holds, read with none of the library's code. A game stands for every turn in it
/// that undo cannot take back, so that a later state of it holds an earlier one.
fn facts(file: &str) -> HashSet<String> {
    let file: Value = serde_json::from_str(file).unwrap();
    let list = |key: &str| file[key].as_array().unwrap().iter();
    let mut facts = HashSet::new();
    facts.extend(
        list("players").filter(|it| it["player"] != "unnamed").map(|it| it["id"].to_string()),
    );
    facts.extend(list("rule_sets").map(|set| format!("rules {}", set["rules"])));
    for game in list("games") {
        let (origin, turns) =
            (&game["id"].as_str().unwrap()[..16], game["turns"].as_str().unwrap());
        let settled = if game["choices"].is_null() { turns.len() } else { 0 };
        facts.extend((0..=settled).map(|length| format!("game {origin} {}", &turns[..length])));
    }
    for (day, answers) in file["puzzles"].as_object().into_iter().flatten() {
        for (number, letter) in answers.as_str().unwrap().chars().enumerate() {
            facts.extend((letter != '-').then(|| format!("answered {day} {number}")));
            facts.extend(letter.is_uppercase().then(|| format!("solved {day} {number}")));
        }
    }
    facts
}

/// Does one thing that a person might, and returns what they meant to be rid of.
fn live(library: &mut Library, rng: &mut ChaCha8Rng, now: i64) -> HashSet<String> {
    let before = facts(&library.export_text());
    let name = *["Tết", "Hè", "Tết (2)"].choose(rng).unwrap();
    match rng.random_range(0..16) {
        0 | 1 => library.save_rule_set(name, any_rules(rng), now).unwrap(),
        2 => library.delete_rule_set(name, now),
        3 => library.apply(&Change::EraseDeletedGames, now).unwrap(),
        4 => {
            let answer = Answer { is_right: rng.random(), pick: rng.random_range(0..4) };
            let (day, puzzle, own) =
                (rng.random_range(0..3), rng.random_range(0..5), library.own_player(1));
            library.answer(own, GivenAnswer { day, puzzle, answer, today: 1, utc_offset: 0 });
        }
        5 => _ = play(library, &[Default::default(); 2], rng.random::<u32>().into()),
        _ => act(library, rng, now),
    }
    &before - &facts(&library.export_text())
}

/// Damages or removes some entries, their spares, or both. It may take a whole folder.
fn harm(storage: &Spared, rng: &mut ChaCha8Rng) {
    let names: Vec<String> = storage.entries.entries().into_keys().collect();
    let Some(name) = names.choose(rng) else { return };
    let start = if rng.random_bool(0.2) { name.split('/').next().unwrap() } else { name };
    for name in names.iter().filter(|name| name.starts_with(start)) {
        for copy in [&storage.entries, &storage.spares] {
            let Some(mut bytes) = copy.read(name).unwrap().filter(|it| !it.is_empty()) else {
                continue;
            };
            let at = rng.random_range(0..bytes.len());
            match rng.random_range(0..5) {
                0 => continue,
                1 => bytes.truncate(at),
                2 => bytes[at] ^= 1 << rng.random_range(0..8),
                _ => {
                    copy.remove(name).unwrap();
                    continue;
                }
            }
            copy.write(name, &bytes).unwrap();
        }
    }
}

fn households() -> u64 {
    std::env::var("CANGUA_BACKUPS").map_or(60, |count| count.parse().expect("a number"))
}

#[test]
fn whatever_is_damaged_nothing_leaves_a_backup_unless_a_person_deleted_it() {
    let (mut replaced, mut refused, mut deletions) = (0, 0, 0);
    for seed in 0..households() {
        let (rng, storage) = (&mut rng(seed), Spared::default());
        let (mut backup, mut deleted) = (storage.open().export_text(), HashSet::new());
        let mut is_harmed = false;
        for now in 0..150 {
            let library = &mut storage.open();
            match rng.random_range(0..20) {
                0 | 1 => {
                    harm(&storage, rng);
                    is_harmed = true;
                }
                2..=5 => {
                    let new = library.export_text();
                    if check_replacement(backup.as_bytes(), new.as_bytes()).is_ok() {
                        let gone = &facts(&backup) - &facts(&new);
                        assert_eq!(&gone - &deleted, HashSet::new(), "seed {seed} at {now}");
                        (backup, replaced) = (new, replaced + 1);
                        deletions += usize::from(!gone.is_empty());
                    } else {
                        assert!(is_harmed, "seed {seed} at {now}: refused with nothing lost");
                        refused += 1;
                    }
                }
                6 => {
                    let before = facts(&library.export_text());
                    library.import_bytes(backup.as_bytes()).unwrap();
                    // What has come back is no longer deleted.
                    deleted = &deleted - &(&facts(&library.export_text()) - &before);
                    is_harmed = false;
                }
                _ => deleted.extend(live(library, rng, now)),
            }
        }
    }
    let each = households() as usize;
    assert!(replaced > 5 * each && refused > 2 * each, "{replaced} and {refused}");
    assert!(deletions > each, "{deletions}");
}

fn check(old: &str, new: &Library) -> Result<(), Loss> {
    check_replacement(old.as_bytes(), new.export_text().as_bytes())
}

const A_GAME: Result<(), Loss> =
    Err(Loss::Lacks(Lacking { games: 1, players: 0, rule_sets: 0, puzzle_days: 0, cups: 0 }));

#[test]
fn an_erased_game_may_go_until_an_import_has_brought_it_back() {
    let memory = Memory::new();
    let mut library = family(&memory);
    let (backup, id) = (library.export_text(), library.finished()[0].id);
    library.apply(&Change::DeleteGame(id), 1).unwrap();
    library.apply(&Change::EraseDeletedGames, 1).unwrap();
    assert_eq!(check(&backup, &library), Ok(()));
    library.import_bytes(backup.as_bytes()).unwrap();
    memory.remove(&format!("ended/{id}.json")).unwrap();
    assert_eq!(check(&backup, &open(&memory)), A_GAME);
}

#[test]
fn undo_may_shorten_a_game_and_an_older_state_of_it_may_not() {
    let (mut library, mut record) = (library(), quick(1));
    let mut states = Vec::new();
    for _ in 0..3 {
        turns(&mut record, 8);
        library.keep(&mut record, 1);
        states.push(library.export_text());
        assert!(record.undo());
        library.keep(&mut record, 1);
        assert_eq!(check(states.last().unwrap(), &library), Ok(()));
    }
    assert_eq!(check_replacement(states[2].as_bytes(), states[1].as_bytes()), A_GAME);
}

#[test]
fn an_older_name_or_other_rules_do_not_stand_in_for_the_backups() {
    let mut library = family(&Memory::new());
    let older = library.export_text();
    library.rename_player(library.players()[0].id, "Ba").unwrap();
    library.save_rule_set("Nhà bà", Rules::SHORT, 2).unwrap();
    assert_eq!(check(&older, &library), Ok(()));
    let lacking = Lacking { players: 1, rule_sets: 1, ..Lacking::default() };
    let refusal = check_replacement(library.export_text().as_bytes(), older.as_bytes());
    assert_eq!(refusal, Err(Loss::Lacks(lacking)));
}

#[test]
fn a_backup_that_cannot_be_read_whole_is_kept_and_any_other_file_is_not() {
    let library = family(&Memory::new());
    let whole = library.export_text();
    for old in [
        &whole[..whole.len() - 9],
        &whole.replacen("\"version\": 3", "\"version\": 4", 1),
        &whole.replacen("\"turns\": \"", "\"turns\": \"9", 1),
        &whole.replacen("named", "called", 1),
    ] {
        assert_eq!(check(old, &library), Err(Loss::Unreadable));
    }
    assert_eq!(check("Dear Grandma,", &library), Ok(()));
}

#[test]
fn each_formats_folder_may_replace_its_own_export() {
    for version in ["v1", "v2"] {
        let old = std::fs::read_to_string(fixture(version).join("export.json")).unwrap();
        assert_eq!(check(&old, &open(&crate::fixtures::stored(version))), Ok(()), "{version}");
        assert!(matches!(check(&old, &library()), Err(Loss::Lacks(_))));
    }
}
