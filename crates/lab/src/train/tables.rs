//! The mix of games that the network learns from.

use cangua_engine::{Climb, DiceCount, HorseCount, Passes, Rule, Rules, Seat, Setup};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

/// Every departure from tradition that the network is told of. The order fixes what a seed trains on.
fn changes() -> impl Iterator<Item = Rule> {
    Rules::TRADITIONAL.each().flat_map(|rule| {
        let mut others = rule.alternatives().split_off(1);
        match rule {
            Rule::Horses(_) => others.reverse(),
            Rule::Dice(_)
            | Rule::HeadStart(_)
            | Rule::Lucky(_)
            | Rule::Blocking(_)
            | Rule::Climb(_)
            | Rule::Fly(_)
            | Rule::BackKick(_)
            | Rule::Teams(_)
            | Rule::Again(_)
            | Rule::AnySix(_)
            | Rule::RunIn(_)
            | Rule::Apart(_) => {}
            // The network has no input for these, so they are left to the search.
            Rule::Spill(_) | Rule::ThauMa(_) | Rule::SapHam(_) => others.clear(),
        }
        others
    })
}

/// Mostly the presets, then single house rules, then any mixture. A game of two horses has few
/// positions to learn from, so there are many such games.
pub fn draw(rng: &mut impl Rng) -> Setup {
    let mut rules = Rules::TRADITIONAL;
    match rng.random_range(0..100) {
        0..34 => {}
        34..56 => rules = Rules::QUICK,
        56..62 => rules = Rules::SHORT,
        62..78 => rules.horses = HorseCount::Two,
        78..81 => rules = Rules::TWO_DICE,
        81..92 => {
            let changes: Vec<Rule> = changes().collect();
            rules = rules.with(changes[rng.random_range(..changes.len())]);
        }
        _ => rules = changes().filter(|_| rng.random_bool(0.25)).fold(rules, Rules::with),
    }
    seat_at_random(rules, rng)
}

/// Games with the dice apart, lucky climbing or both, and now and then with other rules too. Those
/// with the dice apart take several times as long to study.
pub fn draw_added_rules(rng: &mut impl Rng) -> Setup {
    let mut rules = Rules::TRADITIONAL;
    if rng.random_bool(0.3) {
        rules = changes().filter(|_| rng.random_bool(0.12)).fold(rules, Rules::with);
    }
    let kind = rng.random_range(0..100);
    if kind < 40 {
        (rules.dice, rules.apart) = (DiceCount::Two, true);
    }
    if kind >= 30 {
        rules.climb = Climb::Lucky;
    }
    seat_at_random(rules, rng)
}

fn seat_at_random(rules: Rules, rng: &mut impl Rng) -> Setup {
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
