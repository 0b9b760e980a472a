//! `cangua-lab puzzles`: the book of daily puzzles, found in games and confirmed by rollouts.

mod balance;
mod candidates;
mod rollout;

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cangua_engine::{Idea, Puzzle};
use indicatif::{ParallelProgressIterator, ProgressIterator};
use rand::{Rng, RngExt};
use rayon::prelude::*;
use serde_json::json;

use crate::estimate::Estimate;
use crate::{progress, referee, seeds};
use balance::{Balance, Kind};

/// The games that are searched for each day, at tables of each size.
const GAMES: [(usize, u64); 3] = [(2, 2400), (3, 200), (4, 150)];
/// How many candidates of one difficulty and kind are kept for later days.
const MOST_IN_STOCK: usize = 8;
/// Chance added to each candidate's error. Without it, the book would swing back and forth so evenly
/// that one answer gave the next away.
const WHIM: f64 = 3.0;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the book
    #[arg(long, value_name = "FILE", required_unless_present_any = ["check", "print"])]
    out: Option<PathBuf>,
    /// Instead, play the shipped book's first days out to the end of the game
    #[arg(long, conflicts_with = "out")]
    check: bool,
    /// Instead, write the shipped book as JSON, one puzzle a line
    #[arg(long, conflicts_with_all = ["out", "check"])]
    print: bool,
    /// Days of five puzzles each
    #[arg(long, default_value_t = 366, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    days: u32,
    /// Fixes the games and the rollouts
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    match *arguments {
        Arguments { out: Some(ref out), days, seed, .. } => make(out, days, seed),
        Arguments { print: true, days, .. } => print(days),
        Arguments { days, seed, .. } => check(days, seed),
    }
}

fn make(out: &Path, days: u32, seed: u64) -> Result<()> {
    let failure = || format!("cannot write {}", out.display());
    // A path that cannot be written should fail now, not after the work.
    fs::File::options().append(true).create(true).open(out).with_context(failure)?;
    let mut maker = Maker::default();
    let book: Vec<Puzzle> = (0..days)
        .progress_with(progress::bar(days.into(), "days"))
        .flat_map(|day| maker.day(&mut seeds::stream(seed, day.into())))
        .collect();
    let bytes: Vec<u8> = book.iter().flat_map(|puzzle| puzzle.to_bytes()).collect();
    fs::write(out, bytes).with_context(failure)?;
    let (count, doubted, balance) = (book.len(), maker.doubted, Balance::of(&book));
    crate::print(&format!(
        "{count} puzzles in {}. Rollouts turned down {doubted}.\n{balance}",
        out.display()
    ))
}

fn print(days: u32) -> Result<()> {
    let line = |(index, puzzle): (usize, &Puzzle)| {
        let ask = referee::what_can_be_played(puzzle.position(), puzzle.roll());
        json!({ "day": index / Puzzle::A_DAY, "ask": ask, "answer": puzzle.best().leg() })
            .to_string()
    };
    let puzzles = Puzzle::book().iter().take(days as usize * Puzzle::A_DAY);
    crate::print(&puzzles.enumerate().map(line).collect::<Vec<_>>().join("\n"))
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

/// Makes the days in order, since each mends the balance that those before it have left.
#[derive(Default)]
struct Maker {
    /// Candidates by difficulty and kind.
    stock: [BTreeMap<Kind, Vec<Puzzle>>; Puzzle::A_DAY],
    balance: Balance,
    /// The questions that have been tried. Different games can come to one position.
    tried: HashSet<String>,
    /// How many candidates the rollouts did not confirm.
    doubted: usize,
}

impl Maker {
    fn day(&mut self, rng: &mut impl Rng) -> [Puzzle; Puzzle::A_DAY] {
        let mut day = [None; Puzzle::A_DAY];
        self.restock(rng);
        while day.contains(&None) {
            let Some((number, kind)) = self.next_step(&day, rng) else {
                self.restock(rng);
                continue;
            };
            let puzzle = self.stock[number].get_mut(&kind).and_then(Vec::pop);
            day[number] = puzzle.filter(|puzzle| self.is_new_and_sound(puzzle, rng));
            self.balance = day[number].map_or(self.balance, |it| self.balance.with(&it, number));
        }
        day.map(|puzzle| puzzle.expect("none is missing"))
    }

    fn is_new_and_sound(&mut self, puzzle: &Puzzle, rng: &mut impl Rng) -> bool {
        let question = referee::what_can_be_played(puzzle.position(), puzzle.roll());
        self.tried.insert(question.to_string()) && {
            let is_sound = rollout::confirms(puzzle, rng);
            self.doubted += usize::from(!is_sound);
            is_sound
        }
    }

    fn restock(&mut self, rng: &mut impl Rng) {
        for (seats, games) in GAMES {
            let (seed, stock) = (rng.random(), &self.stock);
            let has_room =
                |number: usize, kind| stock[number].get(&kind).map_or(0, Vec::len) < MOST_IN_STOCK;
            let found = (0..games).into_par_iter().flat_map_iter(|game| {
                candidates::find(seats, has_room, &mut seeds::stream(seed, game))
            });
            for (number, puzzle) in found.collect::<Vec<_>>() {
                self.stock[number].entry(Kind::of(&puzzle)).or_default().push(puzzle);
            }
        }
    }

    /// What to take first, in the way of filling `day` with different ideas that does most for the
    /// balance.
    fn next_step(&self, day: &[Option<Puzzle>], rng: &mut impl Rng) -> Option<(usize, Kind)> {
        let taken: Vec<Idea> = day.iter().flatten().map(Puzzle::idea).collect();
        let mut ways: Vec<(f64, Vec<(usize, Kind)>)> = vec![(0.0, Vec::new())];
        for number in (0..day.len()).filter(|&number| day[number].is_none()) {
            let open = Idea::ALL.iter().copied().filter(|idea| !taken.contains(idea));
            let steps: Vec<_> = open.filter_map(|idea| self.best_kind(number, idea, rng)).collect();
            let longer = |(error, way): &(f64, Vec<(usize, Kind)>)| {
                let fresh = steps
                    .iter()
                    .filter(|(_, kind)| way.iter().all(|step| step.1.idea != kind.idea));
                Vec::from_iter(
                    fresh
                        .map(|&(more, kind)| (error + more, [way, &[(number, kind)][..]].concat())),
                )
            };
            ways = ways.iter().flat_map(longer).collect();
        }
        ways.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))?.1.first().copied()
    }

    /// The kind in stock that leaves the least error, with that error.
    fn best_kind(&self, number: usize, idea: Idea, rng: &mut impl Rng) -> Option<(f64, Kind)> {
        let stock = self.stock[number].iter().filter(|(kind, _)| kind.idea == idea);
        let weighed = stock.filter_map(|(&kind, alike)| {
            let error = self.balance.with(alike.last()?, number).error();
            Some((error + WHIM * rng.random::<f64>(), kind))
        });
        weighed.min_by(|a, b| a.0.total_cmp(&b.0))
    }
}
