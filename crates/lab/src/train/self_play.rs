//! Games of the network against itself, turned into targets.
//!
//! They stop at the first winner: the race for a later place is a game at a smaller table.

use cangua_engine::lab::{Network, Search};
use cangua_engine::{BySeat, Dice, Position, Seat, Setup};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::tables;

/// How often a seat plays at random. The careless seats show the network what weak play leads to.
const CARELESSNESS: [f64; 5] = [0.02, 0.02, 0.02, 0.05, 0.5];
/// Quick games that take about as long as one studied game.
const SKETCHED_GAMES: u32 = 16;

pub struct Sample {
    pub position: Position,
    /// What [`Network::race`] should have said.
    pub target: BySeat<f32>,
    /// The mean square of how far off it was.
    pub surprise: f32,
}

impl Sample {
    fn new(position: Position, said: BySeat<f32>, target: BySeat<f32>) -> Sample {
        let squares: f32 = Seat::ALL.map(|seat| (target[seat] - said[seat]).powi(2)).iter().sum();
        Sample { position, target, surprise: squares / position.setup().seats().count() as f32 }
    }
}

/// A few positions from each of many quick games, with who won as the target. It is noisy, but it
/// reaches the opening at once, which [`study`] would take hundreds of rounds to do.
pub fn sketch(network: &Network, rng: &mut impl Rng) -> Vec<Sample> {
    let mut samples = Vec::new();
    for _ in 0..SKETCHED_GAMES {
        let mut position = Position::new(tables::draw(rng));
        let mut dice = Dice::new(rng.random(), position.rules().bowl());
        let mut kept = Vec::new();
        while position.winner().is_none() {
            if rng.random_ratio(1, 2 * SKETCHED_GAMES) && position.die_left().is_none() {
                kept.push(position);
            }
            let roll = position.next_roll(&mut dice);
            position.play_unchecked(roll, Search::new(network, &position).choose(roll, 0));
        }
        let result = BySeat::from_fn(|seat| f32::from(position.rank(seat) == Some(1)));
        samples.extend(kept.iter().map(|kept| Sample::new(*kept, network.race(kept), result)));
    }
    samples
}

/// Every position before a roll in one game, with targets from TD(λ) with the luck taken out.
///
/// Each position is compared with the mean over all its rolls, not with the one that came. That
/// costs several evaluations a roll, and removes most of the noise of a game that dice decide.
/// An error reaches back about `memory` rolls for each seat.
pub fn study(network: &Network, setup: Setup, rng: &mut impl Rng, memory: f32) -> Vec<Sample> {
    let carelessness = BySeat::from_fn(|_| CARELESSNESS[rng.random_range(..CARELESSNESS.len())]);
    let mut dice = Dice::new(rng.random(), setup.rules().bowl());
    let start = Position::new(setup);
    let (search, mut position) = (Search::new(network, &start), start);

    let mut steps = Vec::new();
    let mut said = network.race(&position);
    while let Some(seat) = position.turn().filter(|_| position.winner().is_none()) {
        let roll = position.next_roll(&mut dice);
        let throw = search.throw(&position, roll);
        let choice = match rng.random_bool(carelessness[seat]) {
            true => position.moves(roll).choose(rng).copied(),
            false => throw.best,
        };
        steps.push((position, said, throw.expected.chance, choice == throw.best));
        if position.play_unchecked(roll, choice).has_second {
            position.play_unchecked(roll, search.throw(&position, roll).best);
        }
        said = if choice == throw.best { throw.rolled } else { search.evaluation(&position, 0) }
            .chance;
    }

    let trace = 1.0 - 1.0 / (memory * setup.seats().count() as f32);
    let mut error = BySeat::<f32>::default();
    let samples = steps.into_iter().rev().map(|(position, said, expected, was_best)| {
        // What follows a careless move says nothing about the best one.
        let trace = if was_best { trace } else { 0.0 };
        error = BySeat::from_fn(|seat| expected[seat] - said[seat] + trace * error[seat]);
        Sample::new(position, said, BySeat::from_fn(|seat| said[seat] + error[seat]))
    });
    samples.collect()
}
