use cangua_engine::{Level, Rules, Seat};
use cangua_records::{Partner, Sitter, Subject};

use crate::support::*;

#[test]
fn a_short_history_worked_by_hand() {
    let mut library = library();
    let [an, ba] = ["An", "Ba"].map(|name| library.add_player(name, 1).unwrap());
    // Each win is by thầu mạ, for 3 carrots. In the last game red first falls into sập hầm and
    // climbs one step a turn, while green runs; red pays 1 and collects 1.
    let by_the_pit = "a(13)a(27)a(41)a(55)abbcbdbebf";
    let games = [RED_FLIES_HOME, RED_FLIES_HOME, GREEN_FLIES_HOME, by_the_pit];
    for (number, turns) in (1..).zip(games) {
        import_script(&mut library, number, sprint(), person(ba), turns);
    }
    let statistics = library.statistics();
    let tally = statistics.of(Subject::Player(ba));
    assert_eq!((tally.games, tally.wins, tally.places), (4, 3, [3, 1, 0, 0]));
    assert_eq!((tally.win_rate(), tally.streak, tally.best_streak), (Some(0.75), 1, 2));
    assert_eq!((tally.carrots, tally.thau_ma, tally.sap_ham), (3, 2, 1));
    assert_eq!(tally.carrot_totals, [3, 6, 3, 3]);
    let duels: Vec<_> =
        tally.against_computers.iter().map(|(&l, d)| (l, d.ahead, d.behind)).collect();
    assert_eq!(duels, [(Level::Master, 3, 1)]);
    assert_eq!(statistics.of(Subject::Colour(Seat::Green)).carrots, -3);
    assert_eq!(statistics.of(Subject::Player(an)).win_rate(), None);
    assert_eq!(statistics.leaderboard().iter().map(|row| row.0.id).collect::<Vec<_>>(), [ba, an]);
}

#[test]
fn figures_agree_with_the_outcomes_under_any_rules() {
    let mut library = library();
    let ids = Seat::ALL.map(|seat| library.add_player(seat.name(), 1).unwrap());
    let (mut kicks, mut ahead, mut carrots) = ([[0; 4]; 4], [[0; 4]; 4], [0; 4]);
    for seed in 0..24 {
        // The players move one seat round after each game.
        let player = |seat: Seat| (seat.index() + seed) % 4;
        let sitters = Seat::ALL.map(|seat| person(ids[player(seat)]));
        let mut record = game(any_rules(&mut rng(seed as u64)), &sitters, false, seed as u64);
        record.play_out(Level::Easy);
        for moved in record.game().history().filter_map(|(_, outcome)| outcome.moved) {
            if let Some(victim) = moved.kicks {
                kicks[player(moved.horse.seat)][player(victim.seat)] += 1;
            }
        }
        let end = *record.game().position();
        for seat in Seat::ALL {
            carrots[player(seat)] += end.carrots(seat);
            for other in Seat::ALL {
                ahead[player(seat)][player(other)] += u32::from(end.rank(seat) < end.rank(other));
            }
        }
        library.keep(&mut record, seed as i64);
    }
    let statistics = library.statistics();
    for a in 0..4 {
        let tally = statistics.of(Subject::Player(ids[a]));
        assert_eq!((tally.games, tally.carrots), (24, carrots[a]));
        assert_eq!(tally.kicks_given, kicks[a].iter().sum::<u32>());
        assert_eq!(tally.kicks_taken, kicks.iter().map(|by| by[a]).sum::<u32>());
        for b in (0..4).filter(|&b| b != a) {
            let duel = tally.head_to_head[&Subject::Player(ids[b])];
            assert_eq!((duel.ahead, duel.behind), (ahead[a][b], ahead[b][a]));
            assert_eq!((duel.kicks_given, duel.kicks_taken), (kicks[a][b], kicks[b][a]));
        }
    }
    let partnerships = statistics.partnerships();
    assert_eq!(partnerships.len(), 2, "a pair is the same in any seats");
    assert_eq!(partnerships[0].1.wins, partnerships[1].1.places[1]);
}

#[test]
fn partners_are_not_rivals_and_help_is_marked() {
    let mut library = library();
    let an = library.add_player("An", 1).unwrap();
    let mut rules = Rules::QUICK;
    rules.teams = true;
    let [easy, normal] = [Level::Easy, Level::Normal].map(Sitter::Computer);
    let mut record = game(rules, &[person(an), normal, easy, normal], false, 1);
    record.mark_hint(Seat::Red);
    record.set_autopilot(Seat::Red, true);
    finish(&mut record);
    library.keep(&mut record, 0);
    let statistics = library.statistics();
    let [(subject, _)] = statistics.partnerships()[..] else { panic!("computers are no pair") };
    assert_eq!(subject, Subject::Partnership(Partner::Player(an), Partner::Computer(Level::Easy)));
    let tally = statistics.of(Subject::Player(an));
    assert_eq!(tally.against_computers.keys().collect::<Vec<_>>(), [&Level::Normal]);
    assert_eq!((tally.hinted_games, tally.autopilot_games), (1, 1));
    assert_eq!(statistics.of(Subject::Colour(Seat::Green)).hinted_games, 0);
}

#[test]
fn a_player_in_two_seats_plays_one_game() {
    let mut library = library();
    let an = library.add_player("An", 1).unwrap();
    let mut record = game(Rules::QUICK, &[person(an); 2], false, 1);
    finish(&mut record);
    library.keep(&mut record, 0);
    let tally = library.statistics().of(Subject::Player(an)).clone();
    assert_eq!((tally.games, tally.carrots, tally.head_to_head.len()), (1, 0, 0));
}
