//! `cangua-lab journey`: how long each stage takes, and how often each player meets its goal.

use anyhow::{Result, ensure};
use cangua_engine::journey::{MISTAKES_ALLOWED, Stage, TRAVELLER};
use cangua_engine::{Dice, Length, coach};
use rand::{Rng, RngExt};
use rayon::prelude::*;
use serde::Serialize;

use crate::player::Contestant;
use crate::seeds;

/// The milliseconds that the table takes to show an average roll at its usual speed.
const SHOWING: u32 = 1040;

#[derive(clap::Args)]
pub struct Arguments {
    /// Games for each player at each stage
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Only this stage, counted from 1
    #[arg(long)]
    stage: Option<usize>,
    /// Also say how often each player's choices would earn their star
    #[arg(long)]
    choices: bool,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Serialize)]
struct Line {
    stage: usize,
    minutes: f64,
    goal: Shares,
    #[serde(skip_serializing_if = "Option::is_none")]
    choices: Option<Shares>,
}

#[derive(Serialize)]
struct Shares {
    random: f64,
    normal: f64,
    master: f64,
}

struct Played {
    milliseconds: u32,
    has_met_goal: bool,
    mistakes: usize,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let count = Stage::ALL.len();
    let is_known = arguments.stage.is_none_or(|number| (1..=count).contains(&number));
    ensure!(is_known, "the stages are 1 to {count}");
    for (number, stage) in (1..).zip(Stage::ALL) {
        if arguments.stage.is_none_or(|only| only == number) {
            crate::print(&serde_json::to_string(&measure(number, stage, arguments)?)?)?;
        }
    }
    Ok(())
}

fn measure(number: usize, stage: &Stage, arguments: &Arguments) -> Result<Line> {
    let games_of = |name| -> Result<Vec<Played>> {
        let player = Contestant::named(name)?;
        let stream = |index| seeds::stream(arguments.seed, u64::from(stage.id.0) << 32 | index);
        let indices = (0..u64::from(arguments.games)).into_par_iter();
        indices.map(|index| play(stage, &player, arguments.choices, &mut stream(index))).collect()
    };
    let (random, normal, master) = (games_of("random")?, games_of("normal")?, games_of("master")?);
    let shares = |holds: fn(&Played) -> bool| {
        let [random, normal, master] =
            [&random, &normal, &master].map(|games| mean(games, |game| holds(game).into(), 1000.0));
        Shares { random, normal, master }
    };
    Ok(Line {
        stage: number,
        minutes: mean(&normal, |game| f64::from(game.milliseconds) / 60_000.0, 10.0),
        goal: shares(|game| game.has_met_goal),
        choices: (arguments.choices)
            .then(|| shares(|game| game.mistakes <= MISTAKES_ALLOWED.into())),
    })
}

/// Rounded to one part in `parts`.
fn mean(games: &[Played], of: impl Fn(&Played) -> f64, parts: f64) -> f64 {
    (games.iter().map(of).sum::<f64>() / games.len() as f64 * parts).round() / parts
}

fn play(stage: &Stage, player: &Contestant, judges: bool, rng: &mut impl Rng) -> Result<Played> {
    let mut position = *stage.game().start();
    let mut dice = Dice::new(rng.random(), position.rules().bowl());
    let (mut milliseconds, mut mistakes, mut kicks_given, mut kicks_taken) = (0, 0, 0, 0);
    while let Some(seat) = position.turn().filter(|_| position.winner().is_none()) {
        let roll = position.next_roll(&mut dice);
        let choice = match stage.level(seat) {
            Some(level) => level.choose(&position, roll),
            None => player.choose(&position, roll, rng)?,
        };
        let is_throw = u32::from(position.die_left().is_none());
        // The table hurries through what is left once only computers race.
        milliseconds += SHOWING * u32::from(!position.has_finished(TRAVELLER));
        if seat == TRAVELLER {
            let is_decision = u32::from(position.offers_a_choice(roll));
            milliseconds += is_throw * Length::TAP + is_decision * Length::DECISION;
            let judged = choice.filter(|_| judges);
            mistakes += judged.iter().filter(|&&it| coach::is_mistake(&position, roll, it)).count();
        }
        if let Some(victim) = choice.and_then(|choice| choice.victim()) {
            kicks_given += u32::from(seat == TRAVELLER);
            kicks_taken += u32::from(victim == TRAVELLER);
        }
        position.play_unchecked(roll, choice);
    }
    let has_met_goal = stage.goal.is_met(&position, kicks_given, kicks_taken);
    Ok(Played { milliseconds, has_met_goal, mistakes })
}
