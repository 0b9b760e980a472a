//! `cangua-lab train`: the value network, from nothing, by self-play.

mod adam;
mod checkpoint;
mod self_play;
mod tables;

use std::path::{self, PathBuf};

use anyhow::{Context, Result, ensure};
use cangua_engine::lab::{Network, Row};
use rand::seq::SliceRandom;
use rayon::prelude::*;

use crate::player::read_weights;
use crate::{progress, seeds};
use adam::Adam;
use checkpoint::Checkpoint;
use self_play::Sample;

/// One round in this many, at the start, learns from plain results.
const ROUNDS_FOR_EACH_SKETCH: u32 = 75;
/// A run from earlier weights skips one round in this many, at the start.
const ROUNDS_FOR_EACH_SKIPPED: u32 = 10;
const ROUNDS_BETWEEN_CHECKPOINTS: u32 = 10;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the weights, at every checkpoint and at the end
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Start from these weights, and skip the rounds that learn the outline
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[command(flatten)]
    plan: Plan,
    /// Keep the state of training here, and resume from it if it exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Stop after this round, to resume later
    #[arg(long, value_name = "ROUND", requires = "checkpoint")]
    pause_after: Option<u32>,
}

/// All that decides the weights.
#[derive(clap::Args, Clone, Copy, PartialEq)]
struct Plan {
    /// Fixes the first weights and every game. The result is the same on any number of cores
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Rounds of playing and learning
    #[arg(long, default_value_t = 1200, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Games in a round
    #[arg(long, default_value_t = 128, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    games: u32,
    /// Learn only the weights for the dice apart and lucky climbing, afresh, and change no other
    #[arg(long, requires = "from")]
    added_rules: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let Plan { seed, rounds, .. } = arguments.plan;
    if let Some(checkpoint) = &arguments.checkpoint {
        let is_same = path::absolute(checkpoint)? == path::absolute(&arguments.out)?;
        ensure!(!is_same, "--out and --checkpoint must be different files");
    }
    let mut state = begin(arguments)?;
    // A path that cannot be written should fail now, not after the work.
    save(arguments, &state)?;
    let last = arguments.pause_after.map_or(rounds, |pause| pause.min(rounds));
    let bar = progress::bar(rounds.into(), "rounds").with_position(state.round.into());
    while state.round < last {
        let surprise = train_round(&mut state);
        bar.set_message(format!("surprise {:.3}%", 100.0 * surprise));
        bar.inc(1);
        if state.round % ROUNDS_BETWEEN_CHECKPOINTS == 0 || state.round == last {
            save(arguments, &state)?;
        }
    }
    bar.finish_and_clear();
    let (done, out) = (state.round, arguments.out.display());
    crate::print(&format!("Seed {seed}: {done} of {rounds} rounds done, weights in {out}"))
}

fn begin(arguments: &Arguments) -> Result<Checkpoint> {
    let plan = arguments.plan;
    let Some(path) = arguments.checkpoint.as_ref().filter(|path| path.exists()) else {
        let mut rng = seeds::stream(plan.seed, 0);
        let (round, network) = match &arguments.from {
            None => (0, Network::random(&mut rng)),
            Some(path) => {
                let mut network = read_weights(path)?;
                match plan.added_rules {
                    true => network.rows_mut()[Network::ADDED_RULES].fill(Row([0.0; _])),
                    false => network.wake_idle_units(&mut rng),
                }
                (plan.rounds / ROUNDS_FOR_EACH_SKIPPED, network)
            }
        };
        return Ok(Checkpoint { plan, round, adam: Adam::new(network.clone()), network });
    };
    let state =
        Checkpoint::read(path).with_context(|| format!("cannot resume {}", path.display()))?;
    let Plan { seed, rounds, games, added_rules } = state.plan;
    let flag = if added_rules { " --added-rules" } else { "" };
    ensure!(
        state.plan == plan,
        "{} belongs to a run with --seed {seed} --rounds {rounds} --games {games}{flag}",
        path.display()
    );
    Ok(state)
}

fn save(arguments: &Arguments, state: &Checkpoint) -> Result<()> {
    if let Some(path) = &arguments.checkpoint {
        checkpoint::replace(path, &state.to_bytes())?;
    }
    checkpoint::replace(&arguments.out, &state.network.to_bytes())
}

/// Plays and learns one round. Returns how far the network's word was from its targets, as an RMS.
fn train_round(state: &mut Checkpoint) -> f32 {
    let Plan { seed, rounds, games, added_rules } = state.plan;
    let (round, games) = (state.round as f32, u64::from(games));
    // A long memory adds up a young network's errors until training diverges, so it grows slowly.
    let memory = if added_rules { 12.0 } else { 3.0 + 10.0 * round / (round + 200.0) };
    // Steps shrink quickly once the outline is learnt, and to almost nothing by the end.
    let rate = 2.5e-3 * (1.0 - round / rounds as f32) / (1.0 + round / 25.0).sqrt();

    let first_stream = 1 + u64::from(state.round) * (games + 1);
    let stream = |index| seeds::stream(seed, first_stream + index);
    let mut samples: Vec<Sample> = (0..games)
        .into_par_iter()
        .flat_map_iter(|game| {
            let rng = &mut stream(game);
            let setup = match added_rules {
                true => tables::draw_added_rules(rng),
                false if state.round >= rounds / ROUNDS_FOR_EACH_SKETCH => tables::draw(rng),
                false => return self_play::sketch(&state.network, rng),
            };
            self_play::study(&state.network, setup, rng, memory)
        })
        .collect();
    samples.shuffle(&mut stream(games));
    let rows = if added_rules { Network::ADDED_RULES } else { 0..state.network.rows_mut().len() };
    state.adam.learn(&mut state.network, &samples, rows, rate);
    state.round += 1;
    (samples.iter().map(|sample| sample.surprise).sum::<f32>() / samples.len() as f32).sqrt()
}
