//! The computer players and their network.

use cangua_engine::lab::{Network, Search, greedy};
use cangua_engine::*;

use crate::support::*;

fn choice(level: Level, position: &Position, face: u8) -> Leg {
    level.choose(position, roll(&[face])).unwrap().leg()
}

#[test]
fn every_level_plays_whole_games_under_any_rules() {
    for seed in 0..12 {
        let game = play_out(any_setup(&mut rng(seed)), seed, |position, roll| {
            let seat = position.turn().unwrap();
            Level::ALL[(seat.index() + seed as usize) % 4].choose(position, roll)
        });
        let end = game.position();
        assert!(Level::ALL.iter().all(|level| level.choose(end, roll(&[6])).is_none()));
    }
}

#[test]
fn a_move_depends_only_on_what_the_referee_is_told() {
    for (position, roll) in (0..40).flat_map(|seed| any_choices(seed, 4)) {
        // Horses are renumbered, and the carrots and the order of finishing forgotten.
        let herds: Vec<(Seat, Vec<Place>)> = (position.setup().seats())
            .map(|seat| (seat, position.horses(seat).iter().rev().copied().collect()))
            .collect();
        let horses: Vec<_> = herds.iter().map(|(seat, places)| (*seat, &places[..])).collect();
        let (turn, passes) = (position.turn().unwrap(), position.setup().passes());
        let mut told = Position::arranged(*position.rules(), &horses, turn, passes).unwrap();
        if let Some(holder) = position.thau_ma() {
            told = told.with_thau_ma(holder).unwrap();
        }
        if let Some(die) = position.die_left() {
            told = told.with_die_left(roll, die).unwrap();
        }
        for level in Level::ALL {
            let leg = |position| level.choose(position, roll).unwrap().leg();
            assert_eq!(leg(&position), leg(&told), "{level:?} with {roll:?} in {position:?}");
        }
    }
}

#[test]
fn every_level_keeps_out_of_sap_ham() {
    let position = position(r#""sap_ham":true,"horses":2"#, "red 55 20, yellow 25");
    for level in Level::ALL {
        assert_eq!(choice(level, &position, 1), leg("20-21"), "{level:?}");
    }
}

#[test]
fn every_level_goes_for_thau_ma() {
    let position = position(r#""thau_ma":3"#, "red 55, yellow 3");
    for level in Level::ALL {
        assert_eq!(choice(level, &position, 6), leg("55-S6"), "{level:?}");
    }
}

#[test]
fn thau_ma_is_worth_something_only_while_it_is_to_be_had() {
    // Yellow's door is red's 27.
    let open = position(r#""thau_ma":3"#, "red 55 21, yellow 55 S6");
    let worth = |position: Position| {
        let search = Search::new(Network::shipped(), &position);
        let after = |leg| {
            let mut next = position;
            next.play(turn(&[6], leg)).unwrap();
            search.evaluation(&next, 0).worth[Seat::Red]
        };
        after("55-S6") - after("21-27")
    };
    assert!(worth(open) > worth(open.with_thau_ma(Seat::Yellow).unwrap()) + 0.02);
}

#[test]
fn every_level_gets_out_of_its_partners_way() {
    // Yellow's three horses are queued on red's 17, 18 and 19.
    let position = position(r#""teams":true"#, "red 20 3 S5 S6, green, yellow 45 46 47, blue");
    for level in Level::ALL {
        assert_eq!(choice(level, &position, 5), leg("20-25"), "{level:?}");
    }
}

#[test]
fn the_strong_levels_play_on_for_second() {
    // Blue has won, or is about to. Green's last horse is at its door, red's 13.
    for blue in ["S5 S6", "S4 S6"] {
        let position = position(r#""horses":2"#, &format!("red 10 30, green 55 S6, blue {blue}"));
        for level in [Level::Hard, Level::Master] {
            assert_eq!(choice(level, &position, 3), leg("10-13"), "{level:?}");
        }
    }
}

#[test]
fn master_sees_a_danger_that_habit_does_not() {
    // Yellow's 22 is red's 50: red's leader would stop two squares in front of it.
    let position = position(r#""horses":2,"blocking":"none""#, "red 48 2, yellow 22 S6");
    assert_eq!(choice(Level::Normal, &position, 4), leg("48-52"));
    assert_eq!(choice(Level::Master, &position, 4), leg("2-6"));
}

/// Wins of the first player in 400 duels, half of them from each seat.
fn wins(first: impl Fn(&Position, Roll) -> Option<Move>, second: Level) -> usize {
    let setup = *position("", "red, yellow").setup();
    let won = |&game: &u64| {
        let seat = [Seat::Red, Seat::Yellow][game as usize % 2];
        let choose = |position: &Position, roll| match position.turn() == Some(seat) {
            true => first(position, roll),
            false => second.choose(position, roll),
        };
        play_out(setup, game / 2, choose).position().winner() == Some(seat)
    };
    (0..400).filter(won).count()
}

/// A guard against broken weights. The arena measures strength.
#[test]
fn the_ladder_goes_up() {
    let glance =
        |position: &Position, roll| Search::new(Network::shipped(), position).choose(roll, 0);
    assert!(wins(|position, roll| Level::Normal.choose(position, roll), Level::Easy) > 220);
    assert!(wins(|position, roll| Level::Hard.choose(position, roll), Level::Normal) > 200);
    assert!(wins(glance, Level::Normal) > 235);
}

#[test]
fn greedy_is_frozen() {
    let pick = |horses, face| greedy(&position("", horses), roll(&[face])).unwrap().leg();
    assert_eq!(pick("red 8 30 S5, green 0", 6), leg("S5-S6"));
    assert_eq!(pick("red 8 30, green 0", 6), leg("8-14"));
    assert_eq!(pick("red 8, green 0 42", 6), leg("8-14"));
    assert_eq!(pick("red 8 30, green", 6), leg("P-0"));
    assert_eq!(pick("red 8 30, green", 5), leg("30-35"));
}

#[test]
fn vector_and_scalar_evaluations_agree_to_the_bit() {
    for (position, _) in (0..60).flat_map(|seed| any_choices(seed, 10)) {
        assert_eq!(Network::shipped().race(&position), Network::shipped().race_scalar(&position));
    }
}

#[test]
fn the_weights_fit_in_a_megabyte_and_survive_a_round_trip() {
    let bytes = Network::shipped().to_bytes();
    assert!(bytes.len() <= 1_000_000);
    assert!(Network::from_bytes(&bytes).as_ref() == Some(Network::shipped()));
    assert!(Network::from_bytes(&bytes[1..]).is_none());
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    let position = position("", "red 3 20 S4, green 2 55, blue 31");
    let network = Network::random(&mut rng(1));
    let target = BySeat::from_fn(|seat| f32::from(seat == Seat::Green));
    let mut gradient = Network::zeroed();
    network.add_gradient(&position, &target, &mut gradient);

    const STEP: f32 = 1e-4;
    let loss = |step: f32| {
        let mut moved = network.clone();
        moved
            .weights_mut()
            .zip(gradient.weights())
            .for_each(|(weight, slope)| *weight += step * slope);
        -moved.race(&position)[Seat::Green].ln()
    };
    let measured = (loss(STEP) - loss(-STEP)) / (2.0 * STEP);
    let claimed: f32 = gradient.weights().map(|slope| slope * slope).sum();
    assert!((measured / claimed - 1.0).abs() < 0.02, "{measured} against {claimed}");
}

#[test]
fn no_level_and_no_hint_passes_up_the_move_that_finishes() {
    let kick_behind = position(r#""back_kick":true"#, "yellow 55 S4 S5 S6, blue 38 S4 S5 S6");
    let in_teams = position(
        r#""dice":2,"teams":true"#,
        "yellow 55 S4 S5 S6, red S4 S5 S6, green S3 S4 S5 S6, blue 29 49 S6",
    );
    let mut cases = vec![(kick_behind, roll(&[3])), (in_teams, roll(&[1, 3]))];
    for game in (0..120).map(any_game) {
        let last_moves = game.history().filter(|(_, outcome)| outcome.finished);
        cases.extend(last_moves.map(|(before, outcome)| (before, outcome.roll)));
    }
    cases.retain(|(position, roll)| position.moves(*roll).len() > 1);
    assert!(cases.len() > 10);
    for (position, roll) in cases {
        let finishes = |leg| { position }.play(Ply { roll, leg }).unwrap().finished;
        for level in Level::ALL {
            assert!(
                finishes(level.choose(&position, roll).map(|m| m.leg())),
                "{level:?} in {position:?}"
            );
        }
        assert!(finishes(Some(coach::advise(&position, roll).unwrap().choices[0].0)));
    }
}
