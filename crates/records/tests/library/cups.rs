//! Cups through untidy evenings, on several devices, and when they are damaged.

use cangua_engine::Level;
use cangua_records::{
    Change, CupChange, CupNews, Fate, Format, Item, Lacking, Loss, Next, Notice, Round,
    check_replacement,
};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::evening::{Evening, people};
use crate::support::*;

fn any_evening(rng: &mut ChaCha8Rng) -> Evening {
    let format = *[Format::Heats(3), Format::Heats(6), Format::Wins(2), Format::Carrots(3)]
        .choose(rng)
        .unwrap();
    let computers = rng.random_bool(0.3).then_some(Level::Easy);
    Evening::new(rng.random_range(format.people()), format, computers, rng.random_range(0..1000))
}

/// Anything that a family can do to a cup, its games or its people.
fn anything(evening: &mut Evening, rng: &mut ChaCha8Rng) {
    let standings = evening.standings();
    let (entrant, anyone) =
        (standings.entrants.choose(rng).unwrap().player, *evening.family.choose(rng).unwrap());
    let now = evening.now;
    match (rng.random_range(0..16), standings.next) {
        (0 | 1, _) => evening.change(CupChange::Join(anyone)),
        (2 | 3, _) => evening.change(CupChange::Leave(entrant)),
        (4, _) => evening.change(CupChange::Swap(entrant, anyone)),
        (5, _) if rng.random_bool(0.3) => {
            evening.change(*[CupChange::EndHeats, CupChange::End].choose(rng).unwrap())
        }
        (6, _) => {
            let games = evening.library.finished();
            games.choose(rng).map(|game| evening.library.apply(&Change::DeleteGame(game.id), now));
        }
        (7, _) => {
            let merge = Change::MergePlayers { from: entrant, into: anyone };
            let changes = [merge, Change::PartPlayer(anyone), Change::DeletePlayer(anyone)];
            let _refused = evening.library.apply(changes.choose(rng).unwrap(), now);
        }
        (_, Next::Continue(_, game)) => evening.library.abandon(game, now),
        (8 | 9, Next::Play(fixture, _)) => {
            let mut game = evening.begin(fixture);
            while game.game().position().winner().is_none() && rng.random_bool(0.99) {
                turn(&mut game, 0);
            }
            evening.library.keep(&mut game, now);
        }
        (_, Next::Play(fixture, _)) => {
            let is_there =
                |player| standings.entrants.iter().any(|it| it.player == player && it.is_present);
            assert!(
                people(&fixture).into_iter().all(is_there),
                "only those who are there are called"
            );
            evening.play(fixture);
        }
        _ => {}
    }
}

/// Gives up what was begun, finds people if they are lacking, and plays to the ceremony.
fn finish_evening(evening: &mut Evening) {
    while let Next::Continue(_, game) = evening.standings().next {
        evening.library.abandon(game, evening.now);
    }
    if evening.standings().next == Next::People {
        for name in ["Late", "Later"] {
            let player = evening.library.add_player(name, 1).unwrap();
            evening.change(CupChange::Join(player));
        }
    }
    evening.play_out();
}

#[test]
fn whatever_happens_a_cup_can_be_finished_and_reads_the_same_after_an_export() {
    for seed in 0..150 {
        let rng = &mut rng(seed);
        let mut evening = any_evening(rng);
        (0..rng.random_range(0..25)).for_each(|_| anything(&mut evening, rng));
        let (cup, roster) = (&evening.library.cups()[0], evening.library.roster());
        assert_eq!(
            evening.standings(),
            evening.library.history().standings(cup, &roster),
            "seed {seed}"
        );
        assert_eq!(evening.standings(), evening.elsewhere(0).standings(), "seed {seed}");
        finish_evening(&mut evening);
        assert_eq!(evening.library.take_notices(), [], "seed {seed}");
    }
}

#[test]
fn two_devices_that_went_on_apart_agree_once_each_has_imported_the_other() {
    for seed in 0..60 {
        let rng = &mut rng(seed);
        let mut here = any_evening(rng);
        (0..4).for_each(|_| anything(&mut here, rng));
        let mut there = here.elsewhere(here.now + [-500, 500][seed as usize % 2]);
        for evening in [&mut here, &mut there] {
            (0..5).for_each(|_| anything(evening, rng));
        }
        assert_eq!(send(&here.library, &mut there.library).skipped, [], "seed {seed}");
        assert_eq!(send(&there.library, &mut here.library).skipped, [], "seed {seed}");
        assert_eq!(here.standings(), there.standings(), "seed {seed}");
        let again = send(&here.library, &mut there.library);
        assert_eq!((again.cups_added, again.cups_advanced), (0, 0), "seed {seed}");
        finish_evening(&mut here);
    }
}

#[test]
fn a_latecomer_plays_before_the_final_and_a_cousin_takes_over_a_score() {
    let mut evening = Evening::new(6, Format::Heats(2), None, 1);
    (0..2).for_each(|_| _ = evening.play_next());
    let (leader, late, cousin) =
        (evening.standings().entrants[0].clone(), evening.family[6], evening.family[7]);
    assert_eq!(evening.fixture().unwrap().round, Round::Final);
    evening.change(CupChange::Swap(leader.player, cousin));
    let first = &evening.standings().entrants[0];
    assert_eq!((first.player, first.score), (cousin, leader.score));
    evening.change(CupChange::Join(late));
    let [heat, last] = evening.play_out()[..] else { panic!("a heat is added") };
    assert!(people(&heat).contains(&late) && last.round == Round::Final);
}

#[test]
fn a_game_that_is_given_up_or_deleted_is_told_of_and_played_again() {
    let mut evening = Evening::new(8, Format::Heats(4), None, 1);
    let fixture = evening.fixture().unwrap();
    let begun = evening.begin(fixture);
    assert_eq!(evening.standings().next, Next::Continue(fixture, begun.id()));
    evening.library.abandon(begun.id(), 1);
    assert_eq!(evening.fixture(), Some(fixture));
    let played = evening.play(fixture).id();
    let counted = evening.standings();
    evening.library.apply(&Change::DeleteGame(played), 2).unwrap();
    assert_eq!(evening.fixture(), Some(fixture));
    assert!(matches!(
        evening.standings().news[..],
        [CupNews::Game(.., Fate::GivenUp), CupNews::Game(.., Fate::Gone)]
    ));
    evening.library.apply(&Change::RestoreGame(played), 3).unwrap();
    assert_eq!(evening.standings(), counted);
}

#[test]
fn a_running_score_is_won_by_its_leader_and_a_tie_is_played_off() {
    let mut play_offs = 0;
    for seed in 0..30 {
        let count = 2 + seed as usize % 3;
        let mut wins = Evening::new(count, Format::Wins(2), None, seed);
        wins.play_out();
        assert!(
            matches!(&wins.standings().entrants[..], [first, second, ..] if first.score == 2 && second.score < 2)
        );

        let mut carrots = Evening::new(count, Format::Carrots(2), None, seed);
        (0..2).for_each(|_| _ = carrots.play_next());
        let entrants = carrots.standings().entrants;
        let tied = entrants.iter().filter(|it| it.score == entrants[0].score).count();
        assert_eq!(
            carrots.fixture().map(|it| (it.round, people(&it).len())),
            (tied > 1).then_some((Round::PlayOff, tied))
        );
        if let Some(fixture) = carrots.fixture() {
            let winner = fixture.people[carrots.play(fixture).game().position().winner().unwrap()];
            assert_eq!(Some(carrots.standings().entrants[0].player), winner);
            play_offs += 1;
        }
        assert_eq!(carrots.standings().next, Next::Ceremony);
    }
    assert!((1..30).contains(&play_offs));
}

#[test]
fn standings_follow_players_who_are_merged_and_parted() {
    let mut evening = Evening::new(8, Format::Heats(4), None, 1);
    let [from, into] = [(); 2].map(|()| {
        let fixture = evening.fixture().unwrap();
        evening.play(fixture);
        people(&fixture)[0]
    });
    let before = evening.standings();
    evening.library.apply(&Change::MergePlayers { from, into }, 1).unwrap();
    let merged = evening.standings().entrants;
    assert_eq!((merged.len(), merged.iter().map(|it| it.games).sum::<u32>()), (7, 8));
    evening.library.apply(&Change::PartPlayer(from), 2).unwrap();
    assert_eq!(evening.standings(), before);
}

#[test]
fn an_impossible_cup_is_named_and_skipped_and_its_games_are_kept() {
    let mut evening = Evening::new(5, Format::Heats(3), None, 1);
    evening.play_next();
    let (stranger, first) = (json!("00000000000000ff"), json!(evening.family[0]));
    let cases: [(&str, Value, &str); 9] = [
        ("/terms/people", json!([first]), "3 to 12 different people"),
        ("/terms/people/1", first.clone(), "different people"),
        ("/terms/format", json!({"wins": 3}), "2 to 4 different people"),
        ("/terms/format/heats", json!(0), "1 to 30"),
        ("/terms/rules/teams", json!(true), "no teams"),
        ("/events/0/1/game/seats/red", stranger.clone(), "never in the cup"),
        ("/events/0/1/game/seats", json!({"red": first}), "two people or more"),
        ("/events/0/1", json!({"change": {"leave": stranger}}), "never in the cup"),
        ("/events/0/1/game/round", json!("semi"), "semi"),
    ];
    for (path, value, cause) in cases {
        let mut file: Value = serde_json::from_str(&evening.library.export_text()).unwrap();
        *file["cups"][0].pointer_mut(path).unwrap() = value.clone();
        let mut other = library();
        let report = other.import_bytes(file.to_string().as_bytes()).unwrap();
        let said = report.skipped[0].to_string();
        assert!(said.starts_with("cup 1 ") && said.contains(cause), "{said}");
        assert_eq!((other.cups().len(), other.finished().len()), (0, 1));

        let memory = copy_of(&evening.memory.entries());
        let name = memory.entries().into_keys().find(|name| name.starts_with("cups/")).unwrap();
        edit(&memory, &name, |cup| *cup.pointer_mut(path).unwrap() = value);
        let mut stored = open(&memory);
        assert_eq!((stored.cups().len(), stored.finished().len()), (0, 1));
        assert!(
            matches!(&stored.take_notices()[..], [Notice::Lost { item: Item::Cup, entry, .. }] if *entry == name)
        );
    }
}

#[test]
fn a_backup_that_knows_more_of_a_cup_is_not_replaced_and_a_deleted_cup_stays_deleted() {
    let mut evening = Evening::new(3, Format::Wins(3), None, 1);
    let earlier = evening.library.export_text();
    evening.change(CupChange::Delete);
    let later = evening.library.export_text();
    assert_eq!(check_replacement(earlier.as_bytes(), later.as_bytes()), Ok(()));
    let lacking = Lacking { cups: 1, ..Lacking::default() };
    assert_eq!(check_replacement(later.as_bytes(), earlier.as_bytes()), Err(Loss::Lacks(lacking)));
    evening.library.import_bytes(earlier.as_bytes()).unwrap();
    assert!(evening.library.cups()[0].is_deleted());
    evening.change(CupChange::Restore);
    assert!(!evening.library.cups()[0].is_deleted());
}

#[test]
fn a_game_counts_whatever_number_its_only_copy_has() {
    let mut evening = Evening::new(3, Format::Wins(3), None, 1);
    let id = evening.play_next().id();
    for copy in [1, 3, 4, 99] {
        let mut file: Value = serde_json::from_str(&evening.library.export_text()).unwrap();
        file["games"][0]["id"] = json!(format!("{id}-{copy}"));
        let mut other = library();
        other.import_bytes(file.to_string().as_bytes()).unwrap();
        assert_eq!(other.finished()[0].id.parts().1, copy);
        let cup = &other.cups()[0];
        let history = other.history_of(&Vec::from_iter(cup.games()));
        assert_eq!(history.standings(cup, &other.roster()).heats, 1, "copy {copy}");
    }
}
