//! The mix of games that the network learns from.

use cangua_engine::{Blocking, Climb, DiceCount, HorseCount, Lucky, Passes, Rules, Seat, Setup};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

/// The house rules that change the race. Spills and side bets are left to the search.
const CHANGES: [fn(&mut Rules); 12] = [
    |rules| rules.dice = DiceCount::Two,
    |rules| rules.horses = HorseCount::One,
    |rules| rules.horses = HorseCount::Two,
    |rules| rules.horses = HorseCount::Three,
    |rules| rules.head_start = true,
    |rules| rules.lucky = Lucky::Six,
    |rules| rules.blocking = Blocking::Rivals,
    |rules| rules.blocking = Blocking::None,
    |rules| rules.climb = Climb::Jump,
    |rules| rules.fly = true,
    |rules| rules.back_kick = true,
    |rules| rules.teams = true,
];

/// Mostly the presets, then single house rules, then any mixture.
pub fn draw(rng: &mut impl Rng) -> Setup {
    let mut rules = Rules::TRADITIONAL;
    match rng.random_range(0..100) {
        0..40 => {}
        40..50 => rules = Rules::QUICK,
        50..56 => rules = Rules::TWO_DICE,
        56..60 => rules.horses = HorseCount::Two,
        60..82 => CHANGES[rng.random_range(..CHANGES.len())](&mut rules),
        _ => CHANGES.iter().filter(|_| rng.random_bool(0.3)).for_each(|change| change(&mut rules)),
    }
    let mut seats = Seat::ALL;
    seats.shuffle(rng);
    let count = match rng.random_range(0..100) {
        _ if rules.teams => 4,
        0..20 => 2,
        20..50 => {
            seats[1] = seats[0].opposite();
            2
        }
        50..68 => 3,
        _ => 4,
    };
    let passes = if rng.random_bool(0.7) { Passes::Right } else { Passes::Left };
    Setup::new(rules, &seats[..count], seats[0], passes).expect("teams were given four seats")
}
