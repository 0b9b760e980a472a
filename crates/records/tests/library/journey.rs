//! Stages as games, and the stars that derive from them.

use cangua_engine::Level;
use cangua_engine::journey::{Stage, TRAVELLER};
use cangua_records::{Change, Journey, Library, Memory, PlayerId, Prize, Record, Stars, Subject};

use crate::support::*;

fn journey(library: &Library, player: PlayerId) -> Journey {
    library.history().journeys().of(&library.roster(), Some(player))
}

fn played(library: &mut Library, mut game: Record, level: Level) -> (Record, Stars) {
    game.play_out(level);
    library.keep(&mut game, library.finished().len() as i64);
    let stars = library.history().stars_of(game.id()).unwrap();
    (game, stars)
}

#[test]
fn every_stage_is_stored_whole_at_any_moment_and_ends_with_its_first_winner() {
    let memory = Memory::new();
    let player = open(&memory).add_player("Tí", 1).unwrap();
    for (seed, stage) in (0..).zip(Stage::ALL) {
        assert_eq!(journey(&open(&memory), player).next().map(|next| next.id), Some(stage.id));
        let mut game = Record::of_stage(stage, player, seed, 0);
        let mut unbroken = game.clone();
        while game.game().position().winner().is_none() {
            if game.game().plies().len() % 40 == 3 {
                open(&memory).keep(&mut game, 0);
                game = open(&memory).load(game.id()).unwrap();
            }
            assert_eq!(turn(&mut game, 0), turn(&mut unbroken, 0));
        }
        assert!(game.is_finished() && game.stage().is_some_and(|it| it.id == stage.id));
        let mut other = library();
        other.add_player("Tí", 1).unwrap();
        open(&memory).keep(&mut game, 0);
        other.keep(&mut unbroken, 0);
        assert_eq!(
            open(&memory).finished().iter().find(|it| it.id == game.id()),
            other.finished().first()
        );
    }
    let (here, mut there) = (open(&memory), library());
    send(&here, &mut there);
    assert!(
        journey(&there, player) == journey(&here, player)
            && journey(&here, player).next().is_none()
    );
}

#[test]
fn a_loss_opens_the_way_the_goal_needs_its_result_and_good_choices_need_no_luck() {
    let mut library = library();
    let (player, stage) = (library.add_player("Tí", 1).unwrap(), &Stage::ALL[9]);
    let (mut wise_losses, mut spoilt) = (0, 0);
    for seed in 0..12 {
        let (game, stars) =
            played(&mut library, Record::of_stage(stage, player, seed, 0), Level::Master);
        assert!(stars.finish && stars.choices);
        assert_eq!(stars.goal, game.game().position().winner() == Some(TRAVELLER));
        wise_losses += usize::from(!stars.goal);
        let careless = played(&mut library, Record::of_stage(stage, player, seed, 1), Level::Easy);
        spoilt += usize::from(!careless.1.choices);
    }
    assert!(wise_losses > 0 && spoilt > 6, "{wise_losses} and {spoilt}");
    assert_eq!(journey(&library, player).stars(stage).count(), 3);
}

#[test]
fn help_costs_its_stars_and_giving_up_wins_none() {
    let mut library = library();
    let (player, stage) = (library.add_player("Tí", 1).unwrap(), &Stage::ALL[0]);
    let mut begun = Record::of_stage(stage, player, 99, 0);
    library.keep(&mut begun, 0);
    library.abandon(begun.id(), 0);
    assert_eq!(journey(&library, player).total(), 0);
    for seed in 0..6 {
        let [mut hinted, mut handed_over] =
            [0, 1].map(|now| Record::of_stage(stage, player, seed, now));
        hinted.mark_hint(TRAVELLER);
        handed_over.set_autopilot(TRAVELLER, true);
        assert!(!played(&mut library, hinted, Level::Hard).1.choices);
        assert_eq!(played(&mut library, handed_over, Level::Hard).1.count(), 1);
    }
}

#[test]
fn stars_are_each_players_own_follow_a_merge_and_stay_out_of_the_figures() {
    let mut library = library();
    let [from, into] = ["Tí", "Tèo"].map(|name| library.add_player(name, 1).unwrap());
    let games = [0, 1, 2].map(|at| {
        played(&mut library, Record::of_stage(&Stage::ALL[at], from, 1, 0), Level::Master).0
    });
    let (own, history, roster) = (journey(&library, from), library.history(), library.roster());
    assert!(own.total() >= 6 && journey(&library, into).total() == 0);
    let prizes = games.iter().flat_map(|game| history.prizes_of(&roster, game.id()));
    assert_eq!(prizes.filter(|&prize| prize == Prize::StarLantern).count(), 1);
    assert_eq!(library.statistics().games(), 0);
    assert!(library.achievements().of(Subject::Player(from)).iter().all(|it| it.value == 0));
    assert!(history.rated_games(&roster, from).is_empty());

    library.note_journeys(&history);
    library.apply(&Change::MergePlayers { from, into }, 1).unwrap();
    assert_eq!(library.journeys().of(&library.roster(), Some(into)), own);
    library.apply(&Change::PartPlayer(from), 2).unwrap();
    assert_eq!(library.journeys().of(&library.roster(), Some(into)).total(), 0);
    library.apply(&Change::DeleteGame(games[2].id()), 3).unwrap();
    assert_eq!(journey(&library, from).next().map(Stage::index), Some(2));
}
