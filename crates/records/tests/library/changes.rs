//! Putting the history right.

use cangua_engine::{Rules, Seat};
use cangua_records::{Change, ChangeError, Library, Memory, PlayerNews, Preview, Storage, Subject};

use crate::support::*;

/// Makes a change, and returns what it said beforehand that it would do.
fn change(library: &mut Library, change: Change) -> Preview {
    let before = library.export_text();
    let effect = library.history().preview(&library.roster(), &change).unwrap();
    assert_eq!(library.export_text(), before);
    library.apply(&change, 1).unwrap();
    effect
}

#[test]
fn a_deleted_game_counts_for_nothing_until_it_is_restored() {
    let mut library = library_of(&["streak"]);
    let (id, before, backup) =
        (library.finished()[0].id, library.statistics(), library.export_text());
    let effect = change(&mut library, Change::DeleteGame(id));
    assert_eq!((effect.games, effect.players, effect.has_copy), (1, library.players(), false));
    library.import_bytes(backup.as_bytes()).unwrap();
    assert_eq!((library.statistics().games(), library.finished().len()), (1, 1));
    assert_eq!(library.history().deleted(&library.roster())[0].id, id);
    assert!(library.load(id).is_none());
    change(&mut library, Change::RestoreGame(id));
    assert_eq!(library.statistics(), before);

    change(&mut library, Change::DeleteGame(id));
    assert_eq!(change(&mut library, Change::EraseDeletedGames).games, 1);
    assert!(library.load_any(id).is_none());
    assert_eq!(library.export().games.total(), 2);
}

#[test]
fn two_players_are_merged_and_parted_again() {
    let mut library = library_of(&["streak", "other-family"]);
    let [from, into] = ["Binh", "Bình"].map(|name| id_of(&library, name));
    play(&mut library, &[person(from), person(into)], 1);
    let before = library.statistics();
    let renaming = Change::RenamePlayer(from, "Bình".into());
    assert_eq!(library.apply(&renaming, 1), Err(ChangeError::NameTaken(into)));

    let effect = change(&mut library, Change::MergePlayers { from, into });
    assert_eq!((effect.games, effect.games_together, &*effect.players[0].name), (5, 1, "Bình"));
    assert_eq!(names(&library), ["An", "Bình"]);
    assert_eq!(library.statistics().of(Subject::Player(into)).games, 4, "one is in progress");
    assert_eq!(library.roster().merged_into(into)[0].name, "Binh");

    let effect = change(&mut library, Change::PartPlayer(from));
    assert_eq!((effect.games, &*effect.players[0].name), (2, "Binh"));
    assert_eq!(library.statistics(), before);
}

#[test]
fn a_deleted_player_is_restored_even_after_their_name_is_taken() {
    let mut library = library_of(&["streak"]);
    let (an, backup) = (id_of(&library, "An"), library.export_text());
    let before = library.statistics().of(Subject::Player(an)).clone();
    assert_eq!(change(&mut library, Change::DeletePlayer(an)).games, 3);
    let report = library.import_bytes(backup.as_bytes()).unwrap();
    assert_eq!(report.players, [PlayerNews::StillDeleted("An".into())]);
    assert_eq!(library.roster().deleted()[0].name, "An");
    library.add_player("An", 1).unwrap();
    assert_eq!(change(&mut library, Change::RestorePlayer(an)).players[0].name, "An (2)");
    assert_eq!(library.statistics().of(Subject::Player(an)), &before);
}

#[test]
fn a_change_that_makes_no_sense_is_refused() {
    let mut library = library_of(&["streak"]);
    let (an, before) = (id_of(&library, "An"), library.export_text());
    let nobody = "0123456789abcdef".parse().unwrap();
    for (change, cause) in [
        (Change::MergePlayers { from: an, into: an }, ChangeError::SamePlayer),
        (Change::MergePlayers { from: an, into: nobody }, ChangeError::NoSuchPlayer),
        (Change::PartPlayer(an), ChangeError::NotMerged),
        (Change::RestorePlayer(an), ChangeError::NoSuchPlayer),
        (Change::DeleteGame(library.unfinished()[0].id), ChangeError::NoSuchGame),
        (Change::RestoreGame(library.finished()[0].id), ChangeError::NoSuchGame),
    ] {
        assert_eq!(library.history().preview(&library.roster(), &change), Err(cause.clone()));
        assert_eq!(library.apply(&change, 1), Err(cause));
    }
    assert_eq!(library.export_text(), before);
}

#[test]
fn the_copy_that_does_not_count_is_marked_on_both_devices() {
    let mut devices = [0, 1].map(|choice| {
        let (mut library, mut record) = (library(), quick(1));
        reach_choice(&mut record);
        turn(&mut record, choice);
        finish(&mut record);
        library.keep(&mut record, 10 + choice as i64);
        library
    });
    let [phone, tablet] = &mut devices;
    assert_eq!((send(phone, tablet).copies, send(tablet, phone).copies), (1, 1));
    for mut library in devices {
        let rows = library.finished();
        let marks: Vec<_> = rows.iter().map(|game| (game.last_played, game.is_copy)).collect();
        assert_eq!(marks, [(11, true), (10, false)]);
        assert!(change(&mut library, Change::DeleteGame(rows[1].id)).has_copy);
        assert_eq!((library.finished()[0].is_copy, library.statistics().games()), (false, 1));
    }
}

#[test]
fn games_together_include_partners_and_the_carrots_have_a_scale() {
    let mut library = library();
    let [an, ba] = ["An", "Ba"].map(|name| library.add_player(name, 1).unwrap());
    let mut teams = Rules::QUICK;
    teams.teams = true;
    let guest = Default::default();
    let mut record = game(teams, &[person(an), guest, person(ba), guest], false, 1);
    finish(&mut record);
    library.keep(&mut record, 1);
    play(&mut library, &[person(an), person(ba)], 2);
    let (tally, ba) = (library.statistics().of(Subject::Player(an)).clone(), Subject::Player(ba));
    assert_eq!((tally.head_to_head[&ba].games(), tally.partners[&ba]), (1, 1));

    // Each of these is won by thầu mạ, for 3 carrots.
    let mut library = crate::support::library();
    let results =
        [GREEN_FLIES_HOME, RED_FLIES_HOME, RED_FLIES_HOME, RED_FLIES_HOME, GREEN_FLIES_HOME];
    for (number, turns) in (1..).zip(results) {
        import_script(&mut library, number, sprint(), guest, turns);
    }
    assert_eq!(library.statistics().of(Subject::Colour(Seat::Red)).carrot_totals, [-3, 0, 3, 6, 3]);
}

#[test]
fn an_export_tells_of_a_deleted_name_until_it_is_erased_everywhere() {
    let (here, there) = (Memory::new(), Memory::new());
    let (mut phone, mut tablet) = (open(&here), open(&there));
    let [from, into] = ["Secret", "Hidden"].map(|name| phone.add_player(name, 1).unwrap());
    play(&mut phone, &[person(from), Default::default()], 1);
    change(&mut phone, Change::MergePlayers { from, into });
    let backup = phone.export_text();
    send(&phone, &mut tablet);
    here.write(&format!("damaged/players-{into}.json.0000000000000001"), b"{Hidden").unwrap();
    assert_eq!(phone.apply(&Change::ErasePlayer(into), 1), Err(ChangeError::NoSuchPlayer));
    change(&mut phone, Change::DeletePlayer(into));
    assert_eq!(phone.export().deleted_names, ["Hidden"]);

    change(&mut phone, Change::ErasePlayer(into));
    assert_eq!(phone.apply(&Change::RestorePlayer(into), 1), Err(ChangeError::NoSuchPlayer));
    let erased = [PlayerNews::Erased("Hidden".into())];
    assert_eq!(phone.import_bytes(backup.as_bytes()).unwrap().players, erased);
    assert_eq!(send(&phone, &mut tablet).players, erased);
    for (library, memory) in [(phone, here), (tablet, there)] {
        let export = library.export();
        assert_eq!((export.deleted_names.len(), export.games.finished), (0, 1));
        let stored = memory.entries().into_values().map(|bytes| String::from_utf8(bytes).unwrap());
        let all = export.text + &stored.collect::<String>();
        assert!(!all.contains("Secret") && !all.contains("Hidden"), "{all}");
    }
}

#[test]
fn a_merged_namesake_is_listed_under_the_name_that_parting_gives() {
    let mut library = library();
    let (into, from) = (library.add_player("Lan", 1).unwrap(), 7.into());
    library.meet(from, "Lan", 1);
    change(&mut library, Change::MergePlayers { from, into });
    assert_eq!(library.roster().merged_into(into)[0].name, "Lan (2)");
    assert_eq!(change(&mut library, Change::PartPlayer(from)).players[0].name, "Lan (2)");
}
