//! `cangua-lab calibrate`: does what the coach calls 70% happen 70% of the time?

use anyhow::Result;
use cangua_engine::{Dice, Position, Setup, coach};
use rand::{Rng, RngExt};
use serde::Serialize;

use crate::contest::Contest;
use crate::seeds;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    contest: Contest,
    /// Games to play
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
}

/// Neighbouring positions say much the same, so the coach is asked once in this many rolls.
const ROLLS_BETWEEN_CALLS: usize = 5;

/// Sums over the calls that fell in one tenth of the scale.
#[derive(Clone, Copy, Default)]
struct Tally {
    calls: u64,
    said: f64,
    happened: f64,
}

#[derive(Serialize)]
struct Tenth {
    /// The lower end, in per cent.
    from: usize,
    calls: u64,
    said: f64,
    happened: f64,
}

pub fn run(Arguments { contest, games }: &Arguments) -> Result<()> {
    let setup = contest.setup()?;
    let games = seeds::sample(contest.seed, *games, "games", |rng| game(setup, contest, rng))?;
    let tenths = (0..10).filter_map(|tenth| {
        let tallies = games.iter().map(|game| game[tenth]);
        let calls = tallies.clone().map(|tally| tally.calls).sum();
        let mean = |of: fn(Tally) -> f64| tallies.clone().map(of).sum::<f64>() / calls as f64;
        let (said, happened) = (mean(|tally| tally.said), mean(|tally| tally.happened));
        (calls > 0).then_some(Tenth { from: 10 * tenth, calls, said, happened })
    });
    let tenths: Vec<_> = tenths.collect();
    crate::print(&if contest.json { serde_json::to_string(&tenths)? } else { describe(&tenths) })
}

fn game(setup: Setup, contest: &Contest, rng: &mut impl Rng) -> Result<[Tally; 10]> {
    let mut position = Position::new(setup);
    let mut dice = Dice::new(rng.random(), setup.rules().bowl());
    let mut calls = Vec::new();
    for rolls in 0.. {
        let Some(seat) = position.turn().filter(|_| position.winner().is_none()) else { break };
        if rolls % ROLLS_BETWEEN_CALLS == 0 {
            calls.push(coach::chances(&position));
        }
        let roll = position.next_roll(&mut dice);
        let player = &contest.players[contest.sitter(setup, seat, 0)];
        position.play_unchecked(roll, player.choose(&position, roll, rng)?);
    }
    let mut tallies = [Tally::default(); 10];
    for seat in setup.seats() {
        for call in &calls {
            let tally = &mut tallies[((call[seat] * 10.0) as usize).min(9)];
            tally.calls += 1;
            tally.said += f64::from(call[seat]);
            tally.happened += f64::from(position.rank(seat) == Some(1));
        }
    }
    Ok(tallies)
}

fn describe(tenths: &[Tenth]) -> String {
    let mut text = "tenth          calls    said  happened     gap".to_owned();
    for &Tenth { from, calls, said, happened } in tenths {
        let (to, said, happened) = (from + 10, 100.0 * said, 100.0 * happened);
        let gap = happened - said;
        text += &format!("\n{from:2} to {to:3} {calls:10} {said:6.1}% {happened:8.1}% {gap:+7.1}");
    }
    text
}
