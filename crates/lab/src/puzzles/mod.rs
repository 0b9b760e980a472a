//! `cangua-lab puzzles`: the book of daily puzzles, found in games and confirmed by rollouts.

mod rollout;

use std::fs;
use std::mem::discriminant;
use std::path::PathBuf;

use anyhow::{Context, Result};
use cangua_engine::{Dice, Level, Passes, Position, Puzzle, Roll, Rules, Seat, Setup, coach};
use indicatif::ParallelProgressIterator;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use rayon::prelude::*;

use crate::estimate::Estimate;
use crate::{progress, seeds};

/// What one of a day's puzzles is like.
struct Kind {
    seats: usize,
    /// The fewest moves on offer.
    moves: usize,
    /// The least by which the best move's chance exceeds every other's.
    lead: f32,
}

/// From the plainest to the most crowded.
const DAY: [Kind; Puzzle::A_DAY] = [
    Kind { seats: 2, moves: 2, lead: 0.05 },
    Kind { seats: 2, moves: 3, lead: 0.04 },
    Kind { seats: 2, moves: 3, lead: 0.03 },
    Kind { seats: 3, moves: 3, lead: 0.03 },
    Kind { seats: 4, moves: 3, lead: 0.03 },
];
/// How many of a day's puzzles may have one kind of reason.
const MOST_ALIKE: usize = 2;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the book
    #[arg(long, value_name = "FILE", required_unless_present = "check")]
    out: Option<PathBuf>,
    /// Instead, play the shipped book's first days out to the end of the game
    #[arg(long, conflicts_with = "out")]
    check: bool,
    /// Days of five puzzles each
    #[arg(long, default_value_t = 366, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    days: u32,
    /// Fixes the games and the rollouts
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(Arguments { out, days, seed, .. }: &Arguments) -> Result<()> {
    let Some(out) = out else { return check(*days, *seed) };
    let failure = || format!("cannot write {}", out.display());
    // A path that cannot be written should fail now, not after the work.
    fs::File::options().append(true).create(true).open(out).with_context(failure)?;
    let make = |index: u32| day(&mut seeds::stream(*seed, index.into()));
    let drafts: Vec<_> = (0..*days)
        .into_par_iter()
        .progress_with(progress::bar((*days).into(), "days"))
        .map(make)
        .collect();
    let (mut puzzles, mut doubted) = (Vec::new(), 0);
    // Different games can come to one position. A day that repeats a puzzle gives way to a new one.
    let mut drafts = drafts.into_iter().chain((*days..).map(make));
    while puzzles.len() < *days as usize * Puzzle::A_DAY {
        let (day, turned_down) = drafts.next().expect("the drafts have no end");
        doubted += turned_down;
        let is_repeat = |new| puzzles.iter().any(|old| are_alike(old, new));
        if !day.iter().any(is_repeat) {
            puzzles.extend(day);
        }
    }
    let book: Vec<u8> = puzzles.iter().flat_map(|puzzle| puzzle.to_bytes()).collect();
    fs::write(out, book).with_context(failure)?;
    let count = puzzles.len();
    crate::print(&format!("{count} puzzles in {}. Rollouts turned down {doubted}.", out.display()))
}

/// Whether two puzzles show one board and one roll, however the horses are numbered.
fn are_alike(a: &Puzzle, b: &Puzzle) -> bool {
    let stands_alike = |seat| {
        let [mut a, mut b] = [a, b].map(|puzzle| puzzle.position().horses(seat).to_vec());
        a.sort();
        b.sort();
        a == b
    };
    a.roll() == b.roll() && Seat::ALL.into_iter().all(stands_alike)
}

fn check(days: u32, seed: u64) -> Result<()> {
    let puzzles: Vec<_> = (0..days.into()).flat_map(Puzzle::of_day).collect();
    let leads: Vec<Estimate> = (puzzles.par_iter().enumerate())
        .progress_with(progress::bar(puzzles.len() as u64, "puzzles"))
        .map(|(index, puzzle)| rollout::least_lead(puzzle, &mut seeds::stream(seed, index as u64)))
        .collect();
    let count = |test: fn(&&Estimate) -> bool| leads.iter().filter(test).count();
    crate::print(&format!(
        "{} puzzles: the answer came first in {}, and was beaten beyond the interval in {}. Its mean lead is {}.",
        leads.len(),
        count(|lead| lead.mean > 0.0),
        count(|lead| lead.high < 0.0),
        Estimate::of(leads.iter().map(|lead| lead.mean)),
    ))
}

/// A day's puzzles, and how many more the rollouts did not confirm.
fn day(rng: &mut impl Rng) -> (Vec<Puzzle>, usize) {
    let (mut puzzles, mut doubted) = (Vec::<Puzzle>::new(), 0);
    while let Some(kind) = DAY.get(puzzles.len()) {
        let sort = |puzzle: &Puzzle| puzzle.reason().as_ref().map(discriminant);
        let is_fresh =
            |new: &Puzzle| puzzles.iter().filter(|old| sort(old) == sort(new)).count() < MOST_ALIKE;
        // One from a game, because the positions of one game are much alike.
        let mut candidates = reds_turns(kind, rng).into_iter().filter_map(|turn| pose(kind, turn));
        match candidates.find(is_fresh) {
            Some(puzzle) if rollout::confirms(&puzzle, rng) => puzzles.push(puzzle),
            Some(_) => doubted += 1,
            None => {}
        }
    }
    (puzzles, doubted)
}

/// Red's choices in one game between casual players, in no order.
fn reds_turns(kind: &Kind, rng: &mut impl Rng) -> Vec<(Position, Roll)> {
    let seats: Vec<Seat> =
        Seat::ALL[1..].sample(rng, kind.seats - 1).copied().chain([Seat::Red]).collect();
    let setup = Setup::new(Rules::TRADITIONAL, &seats, Seat::Red, Passes::Right);
    let mut position = Position::new(setup.expect("the seats differ"));
    let mut dice = Dice::new(rng.random(), position.rules().bowl());
    let mut turns = Vec::new();
    while position.winner().is_none() {
        let roll = dice.roll();
        if position.turn() == Some(Seat::Red) && position.moves(roll).len() >= kind.moves {
            turns.push((position, roll));
        }
        position.play_unchecked(roll, Level::Normal.choose(&position, roll));
    }
    turns.shuffle(rng);
    turns
}

/// The puzzle in a turn, if the coach finds one there and can say why.
fn pose(kind: &Kind, (position, roll): (Position, Roll)) -> Option<Puzzle> {
    let glance = |choice| {
        let mut next = position;
        next.play_unchecked(roll, Some(choice));
        (choice, coach::chances(&next)[Seat::Red])
    };
    let mut glances: Vec<_> = position.moves(roll).into_iter().map(glance).collect();
    glances.sort_by(|a, b| b.1.total_cmp(&a.1));
    let [(best, chance), (_, next), ..] = glances[..] else { return None };
    let puzzle = Puzzle::new(position, roll, best);
    if chance - next < kind.lead || puzzle.obvious() == best || puzzle.reason().is_none() {
        return None;
    }
    let choices = coach::advise(&position, roll)?.choices;
    let [(leg, chance), (_, next), ..] = choices[..] else { return None };
    (leg == best.leg() && chance - next >= kind.lead).then_some(puzzle)
}
