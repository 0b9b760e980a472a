//! `cangua-lab arena`: any line-up, on the same dice from every seat.

use anyhow::Result;
use cangua_engine::lab::{Network, Search};
use cangua_engine::{BySeat, Dice, Position, Seat, Setup};
use rand::{Rng, RngExt};
use serde::Serialize;

use crate::contest::Contest;
use crate::estimate::Estimate;
use crate::seeds;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    contest: Contest,
    /// Games to play, rounded up so that each player has each seat equally often
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(8..=10_000_000))]
    games: u32,
    /// Play on to the last place, and report carrots too
    #[arg(long)]
    play_on: bool,
    /// Also report wins with each roll's luck taken off: slower games, much narrower intervals
    #[arg(long)]
    without_luck: bool,
}

#[derive(Serialize)]
struct Report {
    setup: Setup,
    seed: u64,
    games: usize,
    players: Vec<Standing>,
}

#[derive(Serialize)]
struct Standing {
    name: String,
    first: Estimate,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_without_luck: Option<Estimate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    carrots: Option<Estimate>,
}

#[derive(Clone, Copy, Default)]
struct Score {
    first: f64,
    luck: f64,
    carrots: f64,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let contest = &arguments.contest;
    let (setup, count) = (contest.setup()?, contest.players.len());
    let deals = arguments.games.div_ceil(count as u32);
    // The games of one deal share their dice, so the deal is the independent sample.
    let scores = seeds::sample(contest.seed, deals, "deals", |rng| deal(arguments, setup, rng))?;
    let players = contest.players.iter().enumerate().map(|(index, player)| {
        let own = scores.iter().map(|deal| deal[index]);
        Standing {
            name: player.name.clone(),
            first: Estimate::of_shares(own.clone().map(|score| score.first)),
            first_without_luck: (arguments.without_luck)
                .then(|| Estimate::of(own.clone().map(|score| score.first - score.luck))),
            carrots: arguments.play_on.then(|| Estimate::of(own.map(|score| score.carrots))),
        }
    });
    let games = scores.len() * count;
    let report = Report { setup, seed: contest.seed, games, players: players.collect() };
    crate::print(&if contest.json { serde_json::to_string(&report)? } else { describe(&report) })
}

/// Each player's mean score over one game from each seat.
fn deal(arguments: &Arguments, setup: Setup, rng: &mut impl Rng) -> Result<[Score; 4]> {
    let seats: Vec<Seat> = setup.seats().collect();
    let dice_seed = rng.random();
    let mut means = [Score::default(); 4];
    for rotation in 0..seats.len() {
        let sitter = BySeat::from_fn(|seat| arguments.contest.sitter(setup, seat, rotation));
        let dice = Dice::new(dice_seed, setup.rules().bowl());
        let scores = game(arguments, setup, &sitter, dice, rng)?;
        for &seat in &seats {
            let (mean, score) = (&mut means[sitter[seat]], scores[seat]);
            mean.first += score.first / seats.len() as f64;
            mean.luck += score.luck / seats.len() as f64;
            mean.carrots += score.carrots / seats.len() as f64;
        }
    }
    Ok(means)
}

fn game(
    arguments: &Arguments,
    setup: Setup,
    sitter: &BySeat<usize>,
    mut dice: Dice,
    whim: &mut impl Rng,
) -> Result<BySeat<Score>> {
    let mut position = Position::new(setup);
    let mut luck = BySeat::<f64>::default();
    while let Some(seat) = position.turn() {
        let is_won = position.winner().is_some();
        if is_won && !arguments.play_on {
            break;
        }
        let roll = position.next_roll(&mut dice);
        if arguments.without_luck && !is_won {
            // Luck averages zero whatever judges it, so taking it off favours nobody.
            let throw = Search::new(Network::shipped(), &position).throw(&position, roll);
            for seat in Seat::ALL {
                luck[seat] += f64::from(throw.rolled.chance[seat] - throw.expected.chance[seat]);
            }
        }
        let choice = arguments.contest.players[sitter[seat]].choose(&position, roll, whim)?;
        position.play_unchecked(roll, choice);
    }
    Ok(BySeat::from_fn(|seat| Score {
        first: f64::from(position.rank(seat) == Some(1)),
        luck: luck[seat],
        carrots: position.carrots(seat).into(),
    }))
}

fn describe(report: &Report) -> String {
    let width = report.players.iter().map(|player| player.name.chars().count()).max().unwrap_or(0);
    let mut text = format!("{} games, seed {}, 95% intervals", report.games, report.seed);
    for player in &report.players {
        text += &format!("\n{:width$}  first {}", player.name, player.first);
        if let Some(first) = player.first_without_luck {
            text += &format!("  without luck {first}");
        }
        if let Some(Estimate { mean, low, high }) = player.carrots {
            text += &format!("  carrots {mean:+.2} ({low:+.2} to {high:+.2})");
        }
    }
    text
}
