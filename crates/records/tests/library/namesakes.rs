//! Players who share a name, or seem to.

use cangua_engine::Rules;
use cangua_records::{Change, Import, Library, Memory, NameError, PlayerNews, Storage, Subject};
use serde_json::{Value, json};

use crate::support::*;

fn games(library: &Library, name: &str) -> u32 {
    library.statistics().of(Subject::Player(id_of(library, name))).games
}

#[test]
fn players_whom_a_file_lists_apart_are_never_joined() {
    for order in [["namesake-before", "namesake-after"], ["namesake-after", "namesake-before"]] {
        let library = library_of(&order);
        assert_eq!(names(&library), ["Lan", "Lan lớn"]);
        assert_eq!(id_of(&library, "Lan").to_string(), "000000000000b002");
    }
    let mut library = library();
    library.add_player("An", 1).unwrap();
    let players = [1, 2].map(|id| json!({"id": format!("{id:016x}"), "player": {"named": "An"}}));
    let file = json!({"version": 2, "format": "cangua-export", "players": players, "rule_sets": [], "games": []});
    library.import_bytes(file.to_string().as_bytes()).unwrap();
    assert_eq!(names(&library), ["An", "An (2)"], "only one of the two can be ours");
}

#[test]
fn another_households_namesake_is_asked_about_before_anything_changes() {
    let memory = Memory::new();
    let mut library = open(&memory);
    library.import_bytes(&sample("streak")).unwrap();
    let (before, ours) = (memory.entries(), id_of(&library, "An"));
    let file = Import::read(&sample("other-family")).unwrap();
    let [asked] = &file.namesakes(&library.roster())[..] else { panic!("Binh is not Bình") };
    assert_eq!((asked.ours.id, asked.games, memory.entries()), (ours, 1, before));

    let report = library.import(&file, &[asked.theirs], 1).unwrap();
    assert_eq!(
        (report.players_added, report.players),
        (2, vec![PlayerNews::KeptApart("An (2)".into())])
    );
    assert_eq!(names(&open(&memory)), ["An", "An (2)", "Binh", "Bình"]);
    assert_eq!(
        (id_of(&library, "An"), games(&library, "An"), games(&library, "An (2)")),
        (ours, 2, 1)
    );
    assert_eq!(
        library.import_bytes(&sample("other-family")).unwrap().players,
        [],
        "the answer holds"
    );
}

#[test]
fn a_plain_import_joins_says_so_and_can_be_undone() {
    let mut library = library_of(&["streak"]);
    let report = library.import_bytes(&sample("other-family")).unwrap();
    assert_eq!((report.players_added, report.players), (1, vec![PlayerNews::Joined("An".into())]));
    assert_eq!(games(&library, "An"), 3);
    let [joined] = &library.roster().merged_into(id_of(&library, "An"))[..] else { panic!("one") };
    library.apply(&Change::PartPlayer(joined.id), 1).unwrap();
    assert_eq!((games(&library, "An"), games(&library, "An (2)")), (2, 1));
}

#[test]
fn a_name_must_show_and_one_that_looks_the_same_is_the_same() {
    let mut library = library();
    let report = library.import_bytes(&sample("lookalike-names")).unwrap();
    assert_eq!((names(&library), report.skipped.len()), (vec!["An".to_owned()], 6));
    let an = id_of(&library, "An");
    for name in ["An\u{fe0e}", "A\u{34f}n", "An\u{3164}", "An\u{2800}", "A\u{200d}n"] {
        assert_eq!(library.add_player(name, 1), Ok(an), "{name:?}");
    }
    for name in ["\u{3164}", "\u{2800}", "\u{323}\u{301}", "\u{115f} \u{e0041}"] {
        assert_eq!(library.add_player(name, 1), Err(NameError::Empty), "{name:?}");
    }
    for name in ["Bé Na 🐴", "陳小明", "김민수", "สมชาย", "❤️"] {
        let id = library.add_player(name, 1).unwrap();
        assert_eq!(library.player_name(id).as_deref(), Some(name));
    }
}

#[test]
fn such_players_already_stored_are_kept_and_told_apart() {
    let (memory, file) = (Memory::new(), sample("lookalike-names"));
    for player in serde_json::from_slice::<Value>(&file).unwrap()["players"].as_array().unwrap() {
        let name = format!("players/{}.json", player["id"].as_str().unwrap());
        let entry = json!({"version": 1, "player": player["player"]});
        memory.write(&name, entry.to_string().as_bytes()).unwrap();
    }
    let expected = ["?", "? (2)", "? (3)", "An", "An (2)", "An (3)", "An (4)"];
    let (mut here, mut there) = (open(&memory), library());
    assert_eq!(names(&here), expected);
    send(&here, &mut there);
    assert_eq!(names(&there), expected);
    here.rename_player(id_of(&here, "? (3)"), "Út").unwrap();
    assert_eq!(names(&open(&memory)), ["?", "? (2)", "An", "An (2)", "An (3)", "An (4)", "Út"]);
}

#[test]
fn such_players_in_an_old_export_are_kept_where_they_have_games() {
    let file = String::from_utf8(sample("streak")).unwrap();
    for (name, expected) in [("An\u{3164}", ["An", "An (2)"]), ("\u{3164}", ["?", "An"])] {
        let mut library = library();
        assert_eq!(
            library.import_bytes(file.replace("Bình", name).as_bytes()).unwrap().skipped,
            []
        );
        assert_eq!(names(&library), expected);
    }
}

#[test]
fn a_rule_set_knows_its_name_however_it_is_typed() {
    let mut library = library();
    library.save_rule_set("Nhà Hòa", Rules::QUICK, 1).unwrap();
    let set = &library.rule_sets()[0];
    assert!(set.is_called(" nhà  hoà") && !set.is_called("Nhà Hoa") && !set.is_called(""));
}
