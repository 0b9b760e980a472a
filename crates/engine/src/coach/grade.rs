//! Skill, from the chances that choices gave away.

use std::iter::Sum;
use std::ops::Add;

use serde::{Deserialize, Serialize};

use super::rank;
use crate::{BySeat, Level, Move, Ply, Position};

/// Choices that together put less chance than this at stake say nothing of skill.
const TRIFLE: f32 = 0.001;
/// A choice with more at stake is scaled down to this, so that a few do not outweigh all the rest.
const MOST_AT_STAKE: f32 = 0.02;
/// The ratings of [`Level::ALL`] from `cangua-lab review`, midway between duels and tables of four:
/// under the traditional rules, and under the Quick ones, whose choices are plainer.
const LONG_GAMES: [f32; 4] = [38.0, 60.0, 76.0, 99.0];
const SHORT_GAMES: [f32; 4] = [48.0, 73.0, 87.0, 99.0];

/// What some choices cost, beside what the levels give away in such games. Grades add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    choices: u32,
    cost: f32,
    /// What picking at random would have cost.
    stake: f32,
    /// What each of [`Level::ALL`] gives away of that much, as a rule.
    levels: [f32; 4],
}

/// Grades a ply played from `before`. One that offered no choice has an empty grade.
pub fn grade(before: &Position, ply: Ply) -> Grade {
    let moves = before.moves(ply.roll);
    let played = moves.iter().find(|legal| Some(legal.leg()) == ply.leg);
    let Some(&played) = played.filter(|_| before.offers_a_choice(ply.roll)) else {
        return Grade::default();
    };
    let (ranking, seat) = (rank(before, ply.roll), played.horse.seat);
    let cost = |(_, chances): &(Move, BySeat<f32>)| (ranking[0].1[seat] - chances[seat]).max(0.0);
    let stake = ranking.iter().map(cost).sum::<f32>() / ranking.len() as f32;
    let levels = if before.rules().horses.get() > 2 { LONG_GAMES } else { SHORT_GAMES };
    let weight = MOST_AT_STAKE / stake.max(MOST_AT_STAKE);
    Grade {
        choices: 1,
        cost: weight * ranking.iter().find(|(legal, _)| *legal == played).map_or(0.0, cost),
        stake: weight * stake,
        levels: levels.map(|rating| weight * stake * (1.0 - rating / 100.0)),
    }
}

impl Grade {
    /// How many choices there were.
    pub fn choices(&self) -> u32 {
        self.choices
    }

    /// From 0, for no better than picking at random, to 100, for giving nothing away.
    /// It is `None` until something has been at stake.
    pub fn rating(&self) -> Option<f32> {
        self.rate(self.cost)
    }

    /// The rating that `level` earns in games like these.
    pub fn rating_of(&self, level: Level) -> Option<f32> {
        self.rate(self.levels[level as usize])
    }

    /// The weakest level with a higher rating, or else the strongest.
    pub fn next_opponent(&self) -> Option<Level> {
        let own = self.rating()?;
        let is_better = |level: &Level| self.rating_of(*level).is_some_and(|theirs| theirs > own);
        Some(Level::ALL.into_iter().find(is_better).unwrap_or(Level::Master))
    }

    fn rate(&self, cost: f32) -> Option<f32> {
        (self.stake > TRIFLE).then(|| (100.0 * (1.0 - cost / self.stake)).clamp(0.0, 100.0))
    }
}

impl Add for Grade {
    type Output = Grade;

    fn add(self, other: Grade) -> Grade {
        Grade {
            choices: self.choices.saturating_add(other.choices),
            cost: self.cost + other.cost,
            stake: self.stake + other.stake,
            levels: std::array::from_fn(|level| self.levels[level] + other.levels[level]),
        }
    }
}

impl Sum for Grade {
    fn sum<I: Iterator<Item = Grade>>(grades: I) -> Grade {
        grades.fold(Grade::default(), Add::add)
    }
}
