use cangua_engine::Rules;
use cangua_records::{
    Damage, ImportError, Item, Library, MAX_IMPORT_BYTES, Memory, Sitter, Storage, StorageError,
    Subject,
};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use serde_json::Value;

use crate::support::*;

#[test]
fn everything_travels_and_a_second_import_changes_nothing() {
    let (source, memory) = (family(&Memory::new()), Memory::new());
    let mut target = open(&memory);
    let report = send(&source, &mut target);
    assert_eq!((report.games_added, report.players_added, report.rule_sets_added), (3, 2, 1));
    assert_eq!(target.export_text(), source.export_text());
    assert_eq!(target.statistics(), source.statistics());
    assert_eq!(target.achievements(), source.achievements());
    let entries = memory.entries();
    let report = send(&source, &mut target);
    assert_eq!((report.games_known, report.players_added, report.rule_sets_added), (3, 0, 0));
    assert_eq!(memory.entries(), entries);
}

#[test]
fn same_named_players_from_two_devices_are_one_even_after_a_renaming() {
    let mut devices = [(1, "Hòa"), (2, "hoà ")].map(|(seed, name)| {
        let mut library = library();
        let id = library.add_player(name, seed).unwrap();
        let mut record = game(Rules::QUICK, &[person(id), Sitter::default()], false, seed);
        finish(&mut record);
        library.keep(&mut record, 0);
        (library, id)
    });
    let [(phone, _), (tablet, on_tablet)] = &mut devices;
    assert_eq!(send(phone, tablet).players_added, 0);
    tablet.rename_player(*on_tablet, "Mẹ").unwrap();
    assert_eq!(send(tablet, phone).players_added, 0);
    send(phone, tablet);
    for (library, id) in devices {
        assert_eq!(library.players().len(), 1);
        assert_eq!(library.statistics().of(Subject::Player(id)).games, 2);
    }
}

#[test]
fn an_old_export_undoes_nothing() {
    let mut library = family(&Memory::new());
    let old = library.export_text();
    library.delete_player(library.players()[0].id);
    library.rename_player(library.players()[0].id, "Bà").unwrap();
    library.abandon(library.unfinished()[0].id, 1_900_000_000);
    let new = library.export_text();
    library.import_bytes(old.as_bytes()).unwrap();
    assert_eq!(library.export_text(), new);
}

#[test]
fn what_differs_on_two_devices_is_kept_on_both_and_stops_growing() {
    let (mut phone, mut tablet) = (library(), library());
    let mut record = quick(1);
    phone.keep(&mut record, 0);
    send(&phone, &mut tablet);
    reach_choice(&mut record);
    phone.keep(&mut record, 1);
    assert_eq!(send(&phone, &mut tablet).games_advanced, 1);
    for (library, choice, rules) in
        [(&mut phone, 0, Rules::QUICK), (&mut tablet, 1, Rules::TWO_DICE)]
    {
        let mut record = library.load(record.id()).unwrap();
        turn(&mut record, choice);
        library.keep(&mut record, 2);
        library.save_rule_set("Tết", rules, 1).unwrap();
    }
    for _ in 0..3 {
        send(&phone, &mut tablet);
        send(&tablet, &mut phone);
    }
    for library in [phone, tablet] {
        assert_eq!(library.unfinished().len(), 2);
        let names: Vec<_> = library.rule_sets().into_iter().map(|set| set.name).collect();
        assert_eq!(names, ["Tết", "Tết (2)"]);
    }
}

#[test]
fn a_stale_table_does_not_overwrite_what_was_imported() {
    let (mut phone, mut tablet, mut stale) = (library(), library(), quick(1));
    phone.keep(&mut stale, 0);
    let mut further = stale.clone();
    turns(&mut further, 9);
    tablet.keep(&mut further, 1);
    send(&tablet, &mut phone);
    phone.keep(&mut stale, 2);
    assert_eq!(phone.load(stale.id()).unwrap().game(), further.game());
}

#[test]
fn an_export_survives_editors_and_mail() {
    let export = family(&Memory::new()).export_text();
    let marked = format!("\u{feff}{}", export.replace('\n', "\r\n"));
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let escaped: String = (export.encode_utf16())
        .map(|unit| match u8::try_from(unit) {
            Ok(byte @ ..128) => char::from(byte).to_string(),
            _ => format!("\\u{unit:04x}"),
        })
        .collect();
    let variants: [Vec<u8>; 5] = [
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        escaped.into(),
        // On one line, with the keys in alphabetical order.
        serde_json::from_str::<Value>(&export).unwrap().to_string().into(),
    ];
    for variant in variants {
        let mut library = library();
        library.import_bytes(&variant).unwrap();
        assert_eq!(library.export_text(), export);
    }
    for unmarked in [utf16(&export, u16::to_le_bytes), utf16(&export, u16::to_be_bytes)] {
        let refusal = library().import_bytes(&unmarked).unwrap_err().to_string();
        assert!(refusal.ends_with("with a byte-order mark: save it as UTF-8"), "{refusal}");
    }
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let export = family(&Memory::new()).export_text();
    let memory = Memory::new();
    let refusal = |file: &[u8]| open(&memory).import_bytes(file).unwrap_err();
    for file in [&b""[..], b"hello", b"{}", b"[1]", b"\x89PNG\r\n{\0\xff", br#"{"format":"other"}"#]
    {
        assert_eq!(refusal(file), ImportError::NotAnExport);
    }
    assert_eq!(refusal(&vec![0; MAX_IMPORT_BYTES + 1]), ImportError::TooLarge);
    assert_eq!(refusal(&[b'['; 17]), ImportError::TooDeep);
    assert_eq!(
        refusal(format!("[[{}", "0,".repeat(100_001)).as_bytes()),
        ImportError::TooManyItems
    );
    assert_eq!(refusal(br#"{"format":"cangua-export","version":7}"#), ImportError::Newer(7));
    let cut = refusal(&export.as_bytes()[..export.len() - 9]);
    assert_eq!(cut.to_string(), "the file is damaged: it is cut short");
    assert!(memory.entries().is_empty());
}

#[test]
fn a_bad_game_is_skipped_and_the_rest_imported() {
    let mut export: Value = serde_json::from_str(&family(&Memory::new()).export_text()).unwrap();
    export["games"][1]["turns"] = "h2".into();
    let report = library().import_bytes(export.to_string().as_bytes()).unwrap();
    let [skipped] = &report.skipped[..] else { panic!("{report:?}") };
    assert_eq!((report.games_added, skipped.item, skipped.number), (2, Item::Game, 2));
    assert!(matches!(skipped.damage, Damage::ImpossibleMove { turn: 2, .. }));
}

#[test]
fn an_export_that_is_cut_anywhere_is_called_cut_short() {
    let export = family(&Memory::new()).export_text();
    for end in export.find("players").unwrap()..export.trim_end().len() {
        let refusal = library().import_bytes(&export.as_bytes()[..end]);
        assert_eq!(refusal, Err(ImportError::Damaged(Damage::CutShort)), "{end}");
    }
}

#[test]
fn what_is_wrong_with_an_item_is_said_plainly() {
    let id = r#""id": "0000000000000001""#;
    for (fields, cause) in [
        (r#""player": {"named": "An", "age": 9}"#, r#"the key "age" does not belong there"#),
        (
            "\"player\": {\"named\": \"An\"\n,\n\"age\": 9}",
            r#"the key "age" does not belong there"#,
        ),
        (r#""player": {"age": 9, "named": "An"}"#, r#"the word "age" means nothing there"#),
        (r#""player": {"named": 9}"#, r#"the key "named" has a value that is not allowed"#),
        (r#""player": []"#, r#"the key "player" has a value that is not allowed"#),
        (r#""player": "unnamed", "own": 1"#, r#"the key "own" has a value that is not allowed"#),
        (r#""player": "unnamed", "same_as": "x""#, r#""x" is not 16 hex digits"#),
        (r#""name": "An""#, r#"the key "player" is missing"#),
    ] {
        let file = format!(
            r#"{{"version": 3, "format": "cangua-export", "rule_sets": [], "games": [],
                "players": [{{{id}, {fields}}}]}}"#
        );
        let skipped = library().import_bytes(file.as_bytes()).unwrap().skipped;
        assert_eq!(skipped[0].damage.to_string(), cause);
    }
}

#[test]
fn an_import_that_cannot_be_written_fails_and_can_be_repeated() {
    let (export, memory) = (family(&Memory::new()).export_text(), Memory::new());
    let mut library = open(&memory);
    memory.fail_with(Some(StorageError::Full));
    assert_eq!(library.import_bytes(export.as_bytes()), Err(StorageError::Full.into()));
    memory.fail_with(None);
    library.import_bytes(export.as_bytes()).unwrap();
    assert_eq!(open(&memory).export_text(), export);
}

/// Changes a byte, a stretch or a value, so that damage reaches past the JSON parser too.
fn mutate(bytes: &[u8], rng: &mut ChaCha8Rng) -> Vec<u8> {
    const VALUES: &[&str] = &[
        "null",
        "true",
        "0",
        "-1",
        "2",
        "1e99",
        "9223372036854775807",
        "[]",
        "[7]",
        "[0,0]",
        "{}",
        "[1,2]",
        "[99]",
        "[\"blue\"]",
        "\"\"",
        "\"ễ(\"",
        "\"a(\"",
        "\"x\"",
        "\"deleted\"",
        "\"green\"",
    ];
    let mut bytes = bytes.to_vec();
    let at = rng.random_range(0..bytes.len());
    match rng.random_range(0..8) {
        0 => bytes[at] = rng.random(),
        1 => bytes[at] = *b"0126abgx()".choose(rng).unwrap(),
        2 => drop(bytes.drain(at..bytes.len().min(at + rng.random_range(1..40)))),
        _ => {
            let mut root: Value = serde_json::from_slice(&bytes).unwrap();
            let mut value = &mut root;
            while rng.random_bool(0.9) {
                let count =
                    value.as_array().map(Vec::len).or(value.as_object().map(|map| map.len()));
                let Some(count @ 1..) = count else { break };
                let pick = rng.random_range(0..count);
                value = match value {
                    Value::Object(map) => map.values_mut().nth(pick).unwrap(),
                    list => &mut list[pick],
                };
            }
            *value = serde_json::from_str(VALUES.choose(rng).unwrap()).unwrap();
            bytes = root.to_string().into();
        }
    }
    bytes
}

fn use_everything(library: &Library) {
    let games = library.statistics().games();
    assert!(games as usize <= library.finished().len());
    assert!(
        library.fairness().seats.len() <= 4 && library.achievements().partnerships().count() <= 4
    );
    for game in library.unfinished() {
        let mut record = library.load(game.id).unwrap();
        let mut watch = library.watch(&record);
        while record.undo() {}
        turn(&mut record, 0);
        watch.check(&record);
    }
}

fn rounds() -> u64 {
    std::env::var("CANGUA_FUZZ").map_or(1000, |rounds| rounds.parse().expect("a number"))
}

#[test]
fn fuzzed_imports_are_refused_whole_or_leave_a_sound_library() {
    let export = family(&Memory::new()).export_text();
    let (mut accepted, mut refused) = (0, 0);
    for seed in 0..rounds() {
        let (file, memory) = (mutate(export.as_bytes(), &mut rng(seed)), Memory::new());
        let result = open(&memory).import_bytes(&file);
        let told = format!("{result:?}");
        for jargon in ["expected", "invalid", "EOF", "unknown", "trailing", "struct", "`"] {
            assert!(!told.contains(jargon), "seed {seed}: {told}");
        }
        if result.is_err() {
            refused += 1;
            assert!(memory.entries().is_empty(), "seed {seed}");
            continue;
        }
        accepted += 1;
        let (entries, mut library) = (memory.entries(), open(&memory));
        library.import_bytes(&file).unwrap();
        use_everything(&library);
        assert_eq!((memory.entries(), library.take_notices()), (entries, vec![]), "seed {seed}");
    }
    assert!(accepted > rounds() / 5 && refused > rounds() / 5, "{accepted} and {refused}");
}

#[test]
fn fuzzed_entries_are_used_or_set_aside_and_never_destroyed() {
    let source = Memory::new();
    family(&source);
    let entries: Vec<_> = source.entries().into_iter().collect();
    for seed in 0..rounds() {
        let (mut rng, memory) = (rng(seed), Memory::new());
        entries.iter().for_each(|(name, bytes)| memory.write(name, bytes).unwrap());
        let (name, bytes) = entries.choose(&mut rng).unwrap();
        let damaged = mutate(bytes, &mut rng);
        memory.write(name, &damaged).unwrap();
        use_everything(&open(&memory));
        open(&memory).export_text();
        assert_eq!(memory.entries().len(), entries.len(), "seed {seed}");
        assert!(memory.entries().values().any(|kept| *kept == damaged), "seed {seed}");
    }
}
