//! One-line positions, and seeded games under random house rules.

use cangua_engine::*;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

/// House rules as JSON, without the braces.
pub fn rules(keys: &str) -> Rules {
    serde_json::from_str(&format!("{{{keys}}}")).unwrap()
}

/// Reads `red 12 S6, green 4`. Horses left out are waiting, and the first seat is to roll.
pub fn try_position(keys: &str, text: &str) -> Result<Position, Error> {
    let rules = rules(keys);
    let herds: Vec<(Seat, Vec<Place>)> = (text.split(','))
        .map(|herd| {
            let mut words = herd.split_whitespace();
            let seat = serde_json::from_value(words.next().into()).unwrap();
            let mut places: Vec<Place> = words.map(|word| word.parse().unwrap()).collect();
            places.resize(places.len().max(rules.horses.get().into()), Place::PADDOCK);
            (seat, places)
        })
        .collect();
    let horses: Vec<_> = herds.iter().map(|(seat, places)| (*seat, &places[..])).collect();
    Position::arranged(rules, &horses, horses[0].0, Passes::Right)
}

pub fn position(keys: &str, text: &str) -> Position {
    try_position(keys, text).unwrap()
}

pub fn roll(faces: &[u8]) -> Roll {
    Roll::new(faces).unwrap()
}

/// Reads `12-18`, or `12-18/6` for a move that spends a 6.
pub fn leg(text: &str) -> Leg {
    let (text, die) = text.split_once('/').map_or((text, None), |(text, die)| (text, Some(die)));
    let (from, to) = text.split_once('-').unwrap();
    let die = die.map(|face| face.parse::<u8>().unwrap().try_into().unwrap());
    Leg { from: from.parse().unwrap(), to: to.parse().unwrap(), die }
}

/// An empty `text` is a turn with no move.
pub fn turn(faces: &[u8], text: &str) -> Ply {
    Ply { roll: roll(faces), leg: (!text.is_empty()).then(|| leg(text)) }
}

pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Any table under any house rules.
pub fn any_setup(rng: &mut ChaCha8Rng) -> Setup {
    let mut rules = lab::any_rules(rng);
    // Teams need four seats, which would crowd out the smaller tables.
    rules.teams &= rng.random::<bool>();
    let mut seats = Seat::ALL;
    seats.shuffle(rng);
    let count = if rules.teams { 4 } else { rng.random_range(2..=4) };
    let passes = if rng.random() { Passes::Right } else { Passes::Left };
    Setup::new(rules, &seats[..count], seats[0], passes).unwrap()
}

/// Plays to the last place.
pub fn play_out(
    setup: Setup,
    seed: u64,
    mut choose: impl FnMut(&Position, Roll) -> Option<Move>,
) -> Game {
    let mut game = Game::new(setup);
    let mut dice = Dice::new(seed, setup.rules().bowl());
    while game.position().turn().is_some() {
        assert!(game.plies().len() < 200_000, "this game does not end: {setup:?}");
        let roll = game.position().next_roll(&mut dice);
        game.play(Ply::new(roll, choose(game.position(), roll))).unwrap();
    }
    game
}

/// A whole game of random moves under random house rules.
pub fn any_game(seed: u64) -> Game {
    let rng = &mut rng(seed);
    play_out(any_setup(rng), seed, |position, roll| position.moves(roll).choose(rng).copied())
}

/// Some `count` positions with a roll that offers a choice, spread over one of [`any_game`].
pub fn any_choices(seed: u64, count: usize) -> Vec<(Position, Roll)> {
    let game = any_game(seed);
    let rolls = game.history().map(|(before, outcome)| (before, outcome.roll));
    let mut choices: Vec<_> =
        rolls.filter(|(before, roll)| before.moves(*roll).len() > 1).collect();
    choices.shuffle(&mut rng(seed));
    choices.truncate(count);
    choices
}
