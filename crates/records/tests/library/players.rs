use cangua_engine::{Rules, Seat};
use cangua_records::{ChangeError, Memory, NameError, PlayerId, Sitter, Storage, Subject};

use crate::support::*;

#[test]
fn one_name_however_it_is_typed() {
    let mut library = library();
    for spellings in [
        &["Thị Ánh", "  thị   ÁNH\t", "Thi\u{323} A\u{301}nh", "\u{202e}Thị\u{a0}Ánh\u{200b}"][..],
        &["Hòa", "Hoà", "HOÀ"],
        &["Thúy", "Thuý"],
        &["Đức", "đức", "Ðức", "Đu\u{301}\u{31b}c"],
        &["An", "an"],
        &["Ân", "A\u{302}n"],
        &["Ấn"],
    ] {
        let before = library.players().len();
        let id = library.add_player(spellings[0], 1).unwrap();
        assert!(
            spellings.iter().all(|name| library.add_player(name, 2) == Ok(id)),
            "{spellings:?}"
        );
        assert_eq!(library.player_name(id).as_deref(), Some(spellings[0]));
        assert_eq!(library.players().len(), before + 1);
    }
    let names: Vec<_> = library.players().into_iter().map(|player| player.name).collect();
    assert_eq!(names, ["An", "Ân", "Ấn", "Đức", "Hòa", "Thị Ánh", "Thúy"]);
}

#[test]
fn names_are_checked_and_stay_text() {
    let mut library = library();
    assert_eq!(library.add_player(" \u{200d}\n", 1), Err(NameError::Empty));
    assert_eq!(library.add_player(&"ễ".repeat(41), 1), Err(NameError::TooLong));
    assert!(library.add_player(&"e\u{302}\u{303}".repeat(40), 1).is_ok());
    for name in ["../../x", "<b>\"\\{0}", "null", "👨‍👩‍👧"] {
        let id = library.add_player(name, 1).unwrap();
        assert_eq!(library.player_name(id).as_deref(), Some(name));
    }
    let id = library.add_player("An", 1).unwrap();
    assert_eq!(
        library.rename_player(id, "NULL"),
        Err(ChangeError::NameTaken(id_of(&library, "null")))
    );
    assert_eq!(library.rename_player(id, "AN"), Ok(()));
    library.delete_player(id);
    assert_eq!(library.rename_player(id, "Ba"), Err(ChangeError::NoSuchPlayer));
    assert_ne!(library.add_player("An", 1), Ok(id), "a new An starts afresh");
}

#[test]
fn renaming_and_deleting_disturb_nobody_else() {
    let mut library = family(&Memory::new());
    let [bo, anh] = [0, 1].map(|at| library.players()[at].id);
    let mut before = library.statistics().of(Subject::Player(anh)).clone();
    library.rename_player(bo, "Ba").unwrap();
    assert_eq!(library.statistics().of(Subject::Player(anh)), &before);
    library.delete_player(bo);
    assert!(before.head_to_head.remove(&Subject::Player(bo)).is_some());
    assert_eq!(library.statistics().of(Subject::Player(anh)), &before);
    assert_eq!(library.player_name(bo), None);
    assert_eq!(library.finished()[0].sitters[Seat::Green], Sitter::Person(None));
}

#[test]
fn a_name_added_in_two_tabs_at_once_is_one_player() {
    let (memory, other) = (Memory::new(), Memory::new());
    let ids = [open(&memory).add_player("An", 1), open(&other).add_player("an", 2)];
    for (name, bytes) in other.entries() {
        memory.write(&name, &bytes).unwrap();
    }
    let mut library = open(&memory);
    assert_eq!(library.players().len(), 1);
    library.rename_player(ids[1].unwrap(), "Bình").unwrap();
    assert_eq!(ids.map(|id| library.player_name(id.unwrap()).unwrap()), ["Bình"; 2]);
}

#[test]
fn windows_keep_each_others_players_and_rule_sets() {
    let memory = Memory::new();
    let (mut one, mut two) = (open(&memory), open(&memory));
    one.add_player("An", 1).unwrap();
    two.add_player("Ba", 1).unwrap();
    one.save_rule_set("Tết", Rules::QUICK, 1).unwrap();
    two.save_rule_set("Hè", Rules::QUICK, 1).unwrap();
    two.save_rule_set(" hè", Rules::TWO_DICE, 1).unwrap();
    assert_eq!(one.players().len(), 2);
    let rules: Vec<_> = one.rule_sets().iter().map(|set| set.rules).collect();
    assert_eq!(rules, [Rules::TWO_DICE, Rules::QUICK]);
    one.delete_rule_set("HÈ", 2);
    assert_eq!(two.rule_sets().len(), 1);
}

#[test]
fn someone_met_at_a_table_keeps_their_id_and_is_kept_apart_from_a_namesake() {
    let mut library = library();
    let ours = library.add_player("Hoà", 1).unwrap();
    let [theirs, other, blank] = [7, 8, 9].map(PlayerId::from);
    assert_eq!(library.meet(theirs, " Hòa\u{202e}", 5), Some(ours));
    assert_eq!(library.meet(theirs, "Renamed there", 6), None);
    assert_eq!(library.meet(other, &"x".repeat(100), 6), None);
    assert_eq!(library.meet(blank, "\u{200b}", 6), None);
    let names: Vec<_> =
        library.players().into_iter().map(|player| (player.id, player.name)).collect();
    assert_eq!(names, [(ours, "Hoà".into()), (theirs, "Hòa (2)".into()), (other, "x".repeat(40))]);
}
