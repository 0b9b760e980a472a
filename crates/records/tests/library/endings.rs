//! Stopping, giving up, and which game Continue opens.

use cangua_engine::{Error, Passes, Rules, Seat, Setup};
use cangua_records::{Achievement, GameId, Library, Memory, Record, Sitter, Subject};
use serde_json::Value;

use crate::support::*;

/// In `already-won`, An has finished, and Bình and two guests are still racing.
fn check_that_the_win_counts(library: &Library) {
    let [game] = library.finished()[..] else { panic!("one finished game") };
    assert!(game.position.is_stopped() && !game.given_up && library.unfinished().is_empty());
    assert_eq!(Seat::ALL.map(|seat| game.position.carrots(seat)), [3, -1, -1, -1]);
    let [an, binh] = ["An", "Bình"].map(|name| Subject::Player(id_of(library, name)));
    let statistics = library.statistics();
    assert_eq!((statistics.of(an).wins, statistics.of(binh).places), (1, [0, 1, 0, 0]));
    let duel =
        statistics.of(Subject::Colour(Seat::Green)).head_to_head[&Subject::Colour(Seat::Blue)];
    assert_eq!((duel.ahead, duel.behind, duel.level, duel.games()), (0, 0, 1, 1));
    let value = |subject, achievement| {
        let all = library.achievements().of(subject);
        all.iter().find(|one| one.achievement == achievement).unwrap().value
    };
    assert_eq!((value(an, Achievement::FirstWin), value(binh, Achievement::ScenicRoute)), (1, 0));
    assert_eq!(library.load(game.id).unwrap().game().position(), &game.position);
}

#[test]
fn a_win_counts_when_the_table_stops() {
    let mut library = library_of(&["already-won"]);
    let mut record = library.load(library.unfinished()[0].id).unwrap();
    let mut watch = library.watch(&record);
    record.roll();
    record.stop().unwrap();
    assert_eq!(record.pending(), None);
    assert!(watch.check(&record).iter().any(|news| news.achievement == Achievement::FirstWin));
    library.keep(&mut record, 1);
    check_that_the_win_counts(&library);
    let mut elsewhere = library_of(&["already-won"]);
    assert_eq!(send(&library, &mut elsewhere).games_advanced, 1);
    check_that_the_win_counts(&elsewhere);
    assert_eq!(quick(1).stop(), Err(Error::NobodyFinished.into()));
}

#[test]
fn a_win_counts_when_the_game_is_abandoned_now_or_was_before() {
    let mut now = library_of(&["already-won"]);
    now.abandon(now.unfinished()[0].id, 1_900_000_000);
    check_that_the_win_counts(&now);

    let mut file: Value = serde_json::from_slice(&sample("already-won")).unwrap();
    file["games"][0]["abandoned"] = true.into();
    let mut imported = library();
    imported.import_bytes(file.to_string().as_bytes()).unwrap();
    check_that_the_win_counts(&imported);

    let memory = Memory::new();
    send(&now, &mut open(&memory));
    edit(&memory, "ended/0000000000abc002.json", |game| {
        *game = file["games"][0].take();
        game["version"] = 1.into();
    });
    check_that_the_win_counts(&open(&memory));
}

#[test]
fn a_game_given_up_is_listed_and_ends_a_streak() {
    let mut library = library_of(&["streak"]);
    let an = Subject::Player(id_of(&library, "An"));
    assert_eq!(library.statistics().of(an).streak, 2);
    let losing = library.unfinished()[0].id;
    library.abandon(losing, 1_900_000_000);
    let statistics = library.statistics();
    let tally = statistics.of(an);
    assert_eq!((tally.games, tally.given_up, tally.streak, tally.best_streak), (2, 1, 0, 2));
    assert_eq!((statistics.games(), statistics.given_up()), (2, 1));
    let rows = library.history().ended(&library.roster());
    assert_eq!(rows.iter().map(|game| game.given_up).collect::<Vec<_>>(), [true, false, false]);
    assert!(library.load_any(losing).unwrap().is_given_up());
}

#[test]
fn giving_up_an_old_game_ends_todays_run_and_leaves_the_past() {
    let mut library = library();
    let an = library.add_player("An", 1).unwrap();
    let win = |library: &mut Library, time| {
        import_script(library, time, sprint(), person(an), RED_FLIES_HOME);
    };
    let mut old = game(Rules::QUICK, &[person(an), Sitter::default()], false, 1);
    win(&mut library, 10);
    library.keep(&mut old, 20);
    [30, 40].into_iter().for_each(|time| win(&mut library, time));
    library.abandon(old.id(), 50);

    let mut elsewhere = crate::support::library();
    send(&library, &mut elsewhere);
    for library in [library, elsewhere] {
        let tally = library.statistics().of(Subject::Player(an)).clone();
        assert_eq!((tally.streak, tally.best_streak), (0, 3));
        let badges = library.achievements().of(Subject::Player(an));
        let hat_trick = badges.iter().find(|one| one.achievement == Achievement::HatTrick);
        assert_eq!(hat_trick.unwrap().unlocked, Some(40));
    }
}

fn offered(library: &Library) -> Vec<GameId> {
    library.history_in_progress().unfinished(&library.roster()).iter().map(|game| game.id).collect()
}

#[test]
fn continue_opens_the_game_last_played_here_whatever_the_clocks_say() {
    let memory = Memory::new();
    let (mut library, mut first, mut second) = (open(&memory), quick(1), quick(2));
    library.keep(&mut first, 2000);
    library.keep(&mut second, 1000);
    library.import_bytes(&sample("future-game")).unwrap();
    let future = "0000000000abc001".parse().unwrap();
    assert_eq!(offered(&open(&memory)), [second.id(), first.id(), future]);
    library.keep(&mut first, 5);
    assert_eq!(offered(&open(&memory)), [first.id(), second.id(), future]);

    // The first release kept no such order.
    let mut entries = memory.entries();
    entries.retain(|name, _| name != "recent.json" && !name.contains("abc001"));
    let mut upgraded = open(&copy_of(&entries));
    upgraded.import_bytes(&sample("future-game")).unwrap();
    assert_eq!(offered(&upgraded), [second.id(), first.id(), future]);
}

#[test]
fn a_shared_game_is_kept_with_no_seed_and_only_its_own_rules() {
    let setup = Setup::new(Rules::SHORT, &Seat::ALL[..2], Seat::Red, Passes::Right).unwrap();
    let mut record = Record::shared(
        setup,
        cangua_engine::BySeat::from_fn(|_| Sitter::default()),
        cangua_records::GameId::new(7, 0),
        9,
    );
    record.receive(die(3)).unwrap();
    turn(&mut record, 0);
    let (mut here, mut there) = (library(), library());
    here.keep(&mut record, 10);
    let export: Value = serde_json::from_str(&here.export_text()).unwrap();
    assert_eq!(export["games"][0].get("seed"), None);
    assert_eq!(
        export["games"][0]["setup"]["rules"],
        serde_json::json!({"horses": 2, "head_start": true})
    );
    send(&here, &mut there);
    let mut loaded = there.load(record.id()).unwrap();
    assert!(loaded.is_shared() && loaded.game() == record.game());

    finish(&mut loaded);
    assert!(!loaded.is_shared(), "its dice were thrown here");
    there.keep(&mut loaded, 11);
    assert_eq!(send(&here, &mut there).copies, 1);
}
