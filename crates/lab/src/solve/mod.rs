//! `cangua-lab solve`: the two-seat game with one or two horses, exactly, as a yardstick.

mod solution;

use anyhow::Result;
use cangua_engine::{Dice, Position, Seat, Setup};
use rand::{Rng, RngExt};
use serde::Serialize;

use crate::estimate::Estimate;
use crate::player::{self, Contestant};
use crate::seeds;
use crate::setup::SetupOptions;
use solution::Solution;

#[derive(clap::Args)]
#[command(mut_arg("rules", |rules| rules.default_value(r#"{"horses":2}"#)))]
pub struct Arguments {
    #[arg(default_value = "master", value_parser = Contestant::named, help = format!("Who meets the perfect player: {}", player::NAMES))]
    players: Vec<Contestant>,
    #[command(flatten)]
    options: SetupOptions,
    /// Games for each player, half of them with the first roll
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(8..=10_000_000))]
    games: u32,
    /// Fixes the dice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    setup: Setup,
    positions: usize,
    sweeps: u32,
    /// The starter's chance when both play perfectly.
    starter_wins: f64,
    games: u32,
    players: Vec<Standing>,
}

#[derive(Serialize)]
struct Standing {
    name: String,
    wins: Estimate,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let setup = arguments.options.setup(2)?;
    let solution = Solution::new(setup)?;
    let pairs = arguments.games.div_ceil(2);
    let players = arguments.players.iter().map(|player| {
        let chances = seeds::sample(arguments.seed, pairs, "pairs of games", |rng| {
            let both = setup.seats().map(|seat| meet(&solution, setup, player, seat, rng));
            Ok(both.sum::<Result<f64>>()? / 2.0)
        })?;
        Ok(Standing { name: player.name.clone(), wins: Estimate::of(chances.iter().copied()) })
    });
    let report = Report {
        setup,
        positions: solution.positions(),
        sweeps: solution.sweeps,
        starter_wins: solution.chance(&Position::new(setup), setup.first()),
        games: 2 * pairs,
        players: players.collect::<Result<_>>()?,
    };
    crate::print(&if arguments.json { serde_json::to_string(&report)? } else { describe(&report) })
}

/// The seat's chance at the start, less what `player` gives away in one game against perfect play.
/// The mean of this is the player's win rate, with none of the noise of who happened to win.
fn meet(
    solution: &Solution,
    setup: Setup,
    player: &Contestant,
    seat: Seat,
    rng: &mut impl Rng,
) -> Result<f64> {
    let mut position = Position::new(setup);
    let mut dice = Dice::new(rng.random(), setup.rules().bowl());
    let mut chance = solution.chance(&position, seat);
    while let Some(mover) = position.turn() {
        let roll = position.next_roll(&mut dice);
        let worth = |choice| {
            let mut next = position;
            next.play_unchecked(roll, choice);
            solution.chance(&next, mover)
        };
        let moves = position.moves(roll).into_iter();
        let best = moves.max_by(|&a, &b| worth(Some(a)).total_cmp(&worth(Some(b))));
        let choice = if mover == seat { player.choose(&position, roll, rng)? } else { best };
        chance -= worth(best) - worth(choice);
        position.play_unchecked(roll, choice);
    }
    Ok(chance)
}

fn describe(report: &Report) -> String {
    let Report { positions, sweeps, games, .. } = report;
    let starter = 100.0 * report.starter_wins;
    let mut text = format!(
        "{positions} positions solved in {sweeps} sweeps: the starter wins {starter:.3}%\n\
         Against the perfect player, {games} games each, 95% intervals"
    );
    let width = report.players.iter().map(|player| player.name.chars().count()).max().unwrap_or(0);
    for player in &report.players {
        text += &format!("\n{:width$}  wins {:.2}", player.name, player.wins);
    }
    text
}
