//! What holds in every game, under any house rules.

use std::collections::BTreeSet;

use cangua_engine::*;

use crate::support::*;

#[test]
fn horses_and_carrots_are_conserved_until_the_game_ends() {
    for seed in 0..300 {
        let game = any_game(seed);
        let setup = game.setup();
        for position in game.history().map(|(before, _)| before).chain([*game.position()]) {
            let mut taken = [false; 56];
            for seat in setup.seats() {
                let horses = position.horses(seat);
                assert_eq!(horses.len(), usize::from(setup.rules().horses.get()));
                for (index, place) in horses.iter().enumerate() {
                    assert!(*place == Place::PADDOCK || !horses[..index].contains(place));
                    if let Some(square) = place.square(seat) {
                        assert!(!std::mem::replace(&mut taken[usize::from(square)], true));
                    }
                }
            }
            assert_eq!(Seat::ALL.map(|seat| position.carrots(seat)).iter().sum::<i32>(), 0);
        }
        let ranks: BTreeSet<_> =
            setup.seats().map(|seat| game.position().rank(seat).unwrap()).collect();
        let places = if setup.rules().teams { 2 } else { setup.seats().count() as u8 };
        assert_eq!(ranks, (1..=places).collect(), "seed {seed}");
    }
}

#[test]
fn a_replay_from_json_equals_the_live_game() {
    for seed in 0..100 {
        let game = any_game(seed);
        let text = serde_json::to_string(&(game.setup(), game.plies())).unwrap();
        let (setup, turns): (Setup, Vec<Ply>) = serde_json::from_str(&text).unwrap();
        assert_eq!(Game::replay(setup, turns.clone()).unwrap(), game);

        let (mut undone, half) = (game, turns.len() / 2);
        undone.truncate(half);
        assert_eq!(Game::replay(setup, turns[..half].to_vec()).unwrap(), undone);
    }
}

#[test]
fn whole_turns_make_the_same_game_as_their_plies() {
    for seed in 0..100 {
        let game = any_game(seed);
        let (turns, mut again) = (game.turns(), Game::new(*game.setup()));
        let turns: Vec<Turn> =
            serde_json::from_str(&serde_json::to_string(&turns).unwrap()).unwrap();
        for (number, &turn) in turns.iter().enumerate() {
            assert!(number % 97 != 0 || game.turn_of(again.plies().len()) == number);
            again.play_turn(turn).unwrap();
        }
        assert_eq!((again.turn_count(), &again), (turns.len(), &game));
    }
}

#[test]
fn a_horse_has_a_move_or_a_reason() {
    for seed in 0..100 {
        for (position, Outcome { seat, roll, .. }) in any_game(seed).history() {
            let moves = position.moves(roll);
            for (number, &place) in (0..).zip(position.horses(seat)) {
                let hindrance = position.hindrance(Horse { seat, number }, roll);
                assert_eq!(hindrance.is_none(), moves.iter().any(|legal| legal.from == place));
            }
        }
    }
}

#[test]
fn the_moves_are_those_found_by_walking_square_by_square() {
    for seed in 0..60 {
        for (position, Outcome { seat, roll, .. }) in any_game(seed).history() {
            let mut moves: Vec<_> = (position.moves(roll).iter())
                .map(|it| {
                    (it.die.map(Die::face), (it.from, it.to, it.kicks.map(|victim| victim.seat)))
                })
                .collect();
            moves.sort();
            let faces: BTreeSet<Option<u8>> = match position.die_left() {
                Some(die) => [Some(die.face())].into(),
                None if position.rules().plays_apart() => {
                    roll.dice().iter().copied().map(Some).collect()
                }
                None => [None].into(),
            };
            let expected = faces.into_iter().flat_map(|face| {
                let roll = face.map_or(roll, |face| Roll::new(&[face]).unwrap());
                walked(&position, seat, roll).into_iter().map(move |found| (face, found))
            });
            assert_eq!(moves, Vec::from_iter(expected), "{roll:?} in {position:?}");
        }
    }
}

/// The rules read a second way: try every pair of places, with none of the engine's bit sets.
fn walked(position: &Position, seat: Seat, roll: Roll) -> Vec<(Place, Place, Option<Seat>)> {
    let rules = position.rules();
    let is_number = |n: u8| roll.dice().contains(&n) || n == roll.total();
    let owner = |place: Place| match place.square(seat) {
        None => position.horses(seat).contains(&place).then_some(seat),
        square => (position.setup().seats())
            .find(|&other| position.horses(other).iter().any(|at| at.square(other) == square)),
    };
    let bars = |place: Place| {
        owner(place).is_some_and(|other| match rules.blocking {
            _ if place.step().is_some() => true,
            Blocking::All => true,
            Blocking::Rivals => rules.are_rivals(seat, other),
            Blocking::None => false,
        })
    };
    let fits =
        |from: Place, to: Place| match (from.distance(), from.step(), to.distance(), to.step()) {
            (None, None, Some(0), _) => rules.is_lucky(roll),
            (Some(a), _, Some(b), _) if b > a => {
                let flies = rules.fly && roll.dice().contains(&1) && b % 14 == 13 && b - a <= 14;
                b - a == roll.total() || (b == 55 && is_number(b - a)) || flies
            }
            (Some(a), _, Some(b), _) => {
                rules.back_kick && a - b == roll.total() && owner(to).is_some()
            }
            (Some(55), _, _, Some(step)) => is_number(step),
            (Some(a), _, _, Some(step)) => rules.run_in && 55 + step - a == roll.total(),
            (_, Some(a), _, Some(b)) if rules.climb == Climb::Lucky => {
                b == a + 1 && rules.is_lucky(roll)
            }
            (_, Some(a), _, Some(b)) => {
                is_number(b) && (b == a + 1 || b > a && rules.climb == Climb::Jump)
            }
            _ => false,
        };
    let starts: BTreeSet<Place> = position.horses(seat).iter().copied().collect();
    (starts.into_iter().flat_map(|from| Place::all().map(move |to| (from, to))))
        .filter(|&(from, to)| fits(from, to))
        .filter(|&(from, to)| {
            !Place::all().any(|at| from.min(to) < at && at < from.max(to) && bars(at))
        })
        .filter(|&(_, to)| owner(to).is_none_or(|other| rules.are_rivals(seat, other)))
        .map(|(from, to)| (from, to, owner(to)))
        .collect()
}
