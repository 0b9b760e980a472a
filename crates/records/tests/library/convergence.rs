//! Devices that exchange exports.

use cangua_engine::Rules;
use cangua_records::{
    Change, Import, Library, Memory, Player, PlayerNews, Sitter, Subject, Summary,
};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::support::*;

#[test]
fn a_later_change_wins_and_is_reported_even_from_a_clock_that_is_behind() {
    let (mut phone, mut tablet) = (library_of(&["streak"]), library());
    let [an, binh] = ["An", "Bình"].map(|name| id_of(&phone, name));
    phone.apply(&Change::RenamePlayer(an, "Ann".into()), 2_000_000_000).unwrap();
    send(&phone, &mut tablet);
    let stale = phone.export_text();
    let finished = tablet.finished()[0].id;
    for change in [
        Change::RenamePlayer(an, "Anh".into()),
        Change::DeletePlayer(binh),
        Change::DeleteGame(finished),
    ] {
        tablet.apply(&change, 5).unwrap();
    }
    tablet.abandon(tablet.unfinished()[0].id, 1_900_000_000);

    let report = send(&tablet, &mut phone);
    assert_eq!((report.games_given_up, report.games_deleted, report.games_known), (1, 1, 1));
    let renamed = PlayerNews::Renamed { from: "Ann".into(), to: "Anh".into() };
    assert_eq!(report.players, [renamed, PlayerNews::Deleted("Bình".into())]);
    let kept = PlayerNews::NameKept { name: "Anh".into(), in_file: "Ann".into() };
    let report = phone.import_bytes(stale.as_bytes()).unwrap();
    assert_eq!(report.players, [kept, PlayerNews::StillDeleted("Bình".into())]);
    assert_eq!(phone.export_text(), tablet.export_text());

    phone.apply(&Change::RestorePlayer(binh), 1).unwrap();
    phone.apply(&Change::RestoreGame(finished), 1).unwrap();
    let report = send(&phone, &mut tablet);
    assert_eq!(
        (report.games_restored, report.players),
        (1, vec![PlayerNews::Restored("Bình".into())])
    );
}

#[test]
fn of_two_changes_made_apart_the_clock_chooses() {
    let mut devices = [("Sớm", 100), ("Muộn", 200)].map(|(name, now)| {
        let mut library = library_of(&["namesake-before"]);
        library.apply(&Change::RenamePlayer(id_of(&library, "Lan"), name.into()), now).unwrap();
        library
    });
    cross(&mut devices);
    assert_eq!(devices.each_ref().map(names), [["Muộn"]; 2]);
}

/// Each imports what the other had before either did.
fn cross([a, b]: &mut [Library; 2]) {
    let from_a = a.export_text();
    send(b, a);
    b.import_bytes(from_a.as_bytes()).unwrap();
}

#[test]
fn merges_made_opposite_ways_are_one_and_can_be_parted() {
    let mut devices = [("An", "Bình", 1), ("Bình", "An", 2)].map(|(from, into, now)| {
        let mut library = library_of(&["streak"]);
        let [from, into] = [from, into].map(|name| id_of(&library, name));
        library.apply(&Change::MergePlayers { from, into }, now).unwrap();
        library
    });
    cross(&mut devices);
    assert_eq!(devices.each_ref().map(names), [["An"]; 2]);
    let [phone, tablet] = &mut devices;
    let merged = phone.roster().merged_into(id_of(phone, "An"));
    phone.apply(&Change::PartPlayer(merged[0].id), 0).unwrap();
    let parted = PlayerNews::Parted { name: "Bình".into(), from: "An".into() };
    assert_eq!(send(phone, tablet).players, [parted]);
    assert_eq!(devices.each_ref().map(names), [["An", "Bình"]; 2]);
}

#[test]
fn playing_on_takes_back_a_giving_up_and_a_crash_meanwhile_loses_nothing() {
    let (memory, mut record) = (Memory::new(), quick(1));
    let (mut phone, mut tablet) = (open(&memory), library());
    phone.keep(&mut record.clone(), 1);
    phone.abandon(record.id(), 1_900_000_000);
    let given_up = memory.entries();
    turns(&mut record, 4);
    tablet.keep(&mut record, 2);
    assert_eq!(send(&tablet, &mut phone).games_advanced, 1);
    assert_eq!(phone.export_text(), tablet.export_text());

    let mut both = memory.entries();
    both.extend(given_up);
    assert_eq!(open(&copy_of(&both)).export_text(), tablet.export_text());
}

/// All that the screens show of players and games, less the numbers that a device gives copies.
fn history(library: &Library) -> Vec<String> {
    let (roster, history) = (library.roster(), library.history());
    let (statistics, achievements) = (history.statistics(&roster), history.achievements(&roster));
    let mut lines = vec![format!("{:?}", roster.deleted())];
    for player in history.players(&roster) {
        let subject = Subject::Player(player.id);
        let tally = statistics.of(subject);
        let merged = roster.merged_into(player.id);
        lines.push(format!("{:?}", (player, merged, tally, achievements.of(subject))));
    }
    for list in [history.unfinished(&roster), history.ended(&roster), history.deleted(&roster)] {
        let row = |game: Summary| format!("{game:?}").replace(&format!("{:?}", game.id), "");
        let mut rows: Vec<_> = list.into_iter().map(row).collect();
        rows.sort();
        lines.push(rows.join("\n"));
    }
    lines
}

/// Does one thing that a family might do on a device whose clock reads `now`.
pub fn act(library: &mut Library, rng: &mut ChaCha8Rng, now: i64) {
    let name = *["An", "an", "Ba", "Chi", "Dũng"].choose(rng).unwrap();
    let (roster, history) = (library.roster(), library.history());
    let mut pick = |players: &[Player]| players.choose(rng).map(|player| player.id);
    let (a, b, deleted) = (pick(roster.players()), pick(roster.players()), pick(roster.deleted()));
    let merged = a.and_then(|a| pick(&roster.merged_into(a)));
    let mut pick = |games: Vec<Summary>| games.choose(rng).map(|game| game.id);
    let (playing, ended) = (pick(history.unfinished(&roster)), pick(history.ended(&roster)));
    let binned = pick(history.deleted(&roster));
    let change = match rng.random_range(0..19) {
        0 | 1 => {
            library.add_player(name, rng.random()).unwrap();
            None
        }
        2 => {
            library.own_player(rng.random());
            None
        }
        3 | 4 => {
            let sitters = [Sitter::Person(a), Sitter::Person(b), Sitter::default()];
            let mut rules = Rules::QUICK;
            rules.horses = cangua_engine::HorseCount::One;
            return library.keep(&mut game(rules, &sitters, true, rng.random::<u32>().into()), now);
        }
        5..=9 => return playing.into_iter().for_each(|id| play_on(library, id, rng, now)),
        10 => return playing.into_iter().for_each(|id| library.abandon(id, now)),
        11 => a.map(|a| Change::RenamePlayer(a, name.into())),
        12 => a.map(Change::DeletePlayer),
        13 => deleted.map(Change::RestorePlayer),
        14 => a.zip(b).map(|(from, into)| Change::MergePlayers { from, into }),
        15 => merged.map(Change::PartPlayer),
        16 => ended.map(Change::DeleteGame),
        17 => deleted.map(Change::ErasePlayer),
        _ => binned.map(Change::RestoreGame),
    };
    let Some(change) = change else { return };
    let effect = history.preview(&roster, &change);
    assert_eq!(library.apply(&change, now), effect.clone().map(drop));
    for player in effect.into_iter().flat_map(|effect| effect.players) {
        assert_eq!(library.roster().player(player.id), Some(&player), "{change:?}");
    }
}

fn play_on(library: &mut Library, id: cangua_records::GameId, rng: &mut ChaCha8Rng, now: i64) {
    let mut record = library.load(id).unwrap();
    for _ in 0..rng.random_range(0..60) {
        let Some(seat) = record.game().position().turn() else { break };
        match rng.random_range(0..40) {
            0 => record.mark_hint(seat),
            1 => record.set_autopilot(seat, !record.is_on_autopilot(seat)),
            2 => _ = record.undo(),
            3 => _ = record.stop(),
            4 => _ = record.roll(),
            _ => _ = turn(&mut record, rng.random_range(0..2)),
        }
    }
    library.keep(&mut record, now);
}

/// Imports as the app does, with any answers.
fn receive(library: &mut Library, text: &str, rng: &mut ChaCha8Rng, now: i64) {
    let file = Import::read(text.as_bytes()).unwrap();
    let asked = file.namesakes(&library.roster()).into_iter().map(|asked| asked.theirs);
    let others: Vec<_> = asked.filter(|_| rng.random()).collect();
    let report = library.import(&file, &others, now).unwrap();
    assert_eq!((report.skipped, library.take_notices()), (vec![], vec![]));
}

#[test]
fn three_devices_with_wrong_clocks_end_with_one_history() {
    let families = std::env::var("CANGUA_FAMILIES").map_or(30, |n| n.parse().expect("a number"));
    for seed in 0..families {
        let rng = &mut rng(seed);
        let mut devices = [(); 3].map(|()| library());
        let clocks = [1_800_000_000, 1_800_000_030, [0, 1_900_000_000][seed as usize % 2]];
        let mut files = Vec::new();
        for time in 0..150 {
            let at = rng.random_range(0..3);
            let now = clocks[at] + time - rng.random_range(0..40);
            match rng.random_range(0..10) {
                0 => files.push(devices[at].export_text()),
                1 | 2 if !files.is_empty() => {
                    let file = &files[files.len() - rng.random_range(1..=files.len().min(4))];
                    receive(&mut devices[at], file, rng, now);
                }
                _ => act(&mut devices[at], rng, now),
            }
        }
        let played = devices.iter().flat_map(|device| {
            let (roster, history) = (device.roster(), device.history());
            let games =
                [history.unfinished(&roster), history.ended(&roster), history.deleted(&roster)];
            games.concat().into_iter().map(|game| device.load_any(game.id).unwrap())
        });
        let played: Vec<_> = played.collect();

        // The first round can raise questions, whose answers travel in the second.
        let mut pairs = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
        for _ in 0..2 {
            pairs.shuffle(rng);
            for (from, to) in pairs {
                let file = devices[from].export_text();
                receive(&mut devices[to], &file, rng, clocks[to] + 200);
            }
        }
        let expected = history(&devices[0]);
        for device in &devices {
            assert_eq!(history(device), expected, "seed {seed}");
        }

        let mut newcomer = library();
        send(&devices[0], &mut newcomer);
        assert_eq!(history(&newcomer), expected, "seed {seed}");
        let (roster, all) = (newcomer.roster(), newcomer.history());
        let kept = [all.unfinished(&roster), all.ended(&roster), all.deleted(&roster)].concat();
        let kept: Vec<_> = kept.iter().map(|game| newcomer.load_any(game.id).unwrap()).collect();
        for old in played {
            let mut same = kept.iter().filter(|game| game.started() == old.started());
            assert!(
                same.any(|game| game.game().plies().starts_with(old.game().plies())),
                "seed {seed}"
            );
        }
    }
}
