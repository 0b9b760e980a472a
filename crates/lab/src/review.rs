//! `cangua-lab review`: the skill rating and the review's parts, over many games.

use anyhow::Result;
use cangua_engine::coach::{self, Grade};
use cangua_engine::{BySeat, Dice, Ply, Position, Seat, Setup};
use rand::{Rng, RngExt};
use serde::Serialize;

use crate::contest::Contest;
use crate::player::Contestant;
use crate::seeds;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    contest: Contest,
    /// Games to play
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
}

/// One seat's game. The four parts add up to its result, less its chance at the start.
#[derive(Clone, Copy, Default)]
struct Parts {
    grade: Grade,
    dice: f32,
    own: f32,
    others: f32,
    unexplained: f32,
}

/// The parts are mean sizes, whatever their sign.
#[derive(Serialize)]
struct Standing {
    name: String,
    rating: Option<f32>,
    dice: f32,
    own: f32,
    others: f32,
    unexplained: f32,
}

pub fn run(Arguments { contest, games }: &Arguments) -> Result<()> {
    let setup = contest.setup()?;
    let games = seeds::sample(contest.seed, *games, "games", |rng| game(setup, contest, rng))?;
    let standing = |(seat, player): (Seat, &Contestant)| {
        let own = games.iter().map(|game| game[seat]);
        let size = |part: fn(Parts) -> f32| {
            own.clone().map(|parts| part(parts).abs()).sum::<f32>() / games.len() as f32
        };
        Standing {
            name: player.name.clone(),
            rating: own.clone().map(|parts| parts.grade).sum::<Grade>().rating(),
            dice: size(|parts| parts.dice),
            own: size(|parts| parts.own),
            others: size(|parts| parts.others),
            unexplained: size(|parts| parts.unexplained),
        }
    };
    let standings: Vec<_> = setup.seats().zip(&contest.players).map(standing).collect();
    crate::print(&if contest.json {
        serde_json::to_string(&standings)?
    } else {
        describe(&standings)
    })
}

fn game(setup: Setup, contest: &Contest, rng: &mut impl Rng) -> Result<BySeat<Parts>> {
    let mut position = Position::new(setup);
    let mut dice = Dice::new(rng.random(), setup.rules().bowl());
    let (start, mut parts) = (coach::chances(&position), BySeat::<Parts>::default());
    while let Some(mover) = position.turn().filter(|_| position.winner().is_none()) {
        let roll = position.next_roll(&mut dice);
        let choice =
            contest.players[contest.sitter(setup, mover, 0)].choose(&position, roll, rng)?;
        let ply = Ply::new(roll, choice);
        let assessment = coach::assess(&position, ply);
        parts[mover].grade = parts[mover].grade + coach::grade(&position, ply);
        parts[mover].own -= assessment.cost;
        for seat in setup.seats() {
            parts[seat].dice += assessment.luck[seat];
            parts[seat].others += if seat == mover { 0.0 } else { assessment.gifts[seat] };
        }
        position.play_unchecked(roll, choice);
    }
    let end = coach::chances(&position);
    Ok(BySeat::from_fn(|seat| {
        let Parts { dice, own, others, .. } = parts[seat];
        Parts { unexplained: end[seat] - start[seat] - dice - own - others, ..parts[seat] }
    }))
}

fn describe(standings: &[Standing]) -> String {
    let width = standings.iter().map(|player| player.name.chars().count()).max().unwrap_or(0);
    let mut text = format!("{:width$}  rating    dice     own  others  unexplained", "");
    for Standing { name, rating, dice, own, others, unexplained } in standings {
        let rating = rating.map_or("none".into(), |rating| format!("{rating:.1}"));
        let [dice, own, others, rest] = [dice, own, others, unexplained].map(|part| 100.0 * part);
        text += &format!(
            "\n{name:width$}  {rating:>6} {dice:6.1}% {own:6.1}% {others:6.1}% {rest:11.1}%"
        );
    }
    text
}
