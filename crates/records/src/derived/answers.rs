//! The answers given to the daily puzzles. They belong to the household, and travel in an export.

use std::collections::BTreeMap;

use cangua_engine::Puzzle;
use serde::{Deserialize, Serialize};

const UNANSWERED: char = '-';
/// A puzzle has at most this many moves.
const MOVES: u8 = 4;
/// A journey east that puts the clock on by this many seconds can take up a whole date.
const LONG_JOURNEY: i64 = 8 * 3600;

/// The answer given to one puzzle. Of two given on different devices, the greater is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Answer {
    /// Whether it was the best move.
    pub is_right: bool,
    /// Which move, from 0, counting from the leading horse's.
    pub pick: u8,
}

/// One day's answers. Files keep a letter for each pick, in upper case if it was right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(pub [Option<Answer>; Puzzle::A_DAY]);

impl Day {
    /// How many are answered.
    pub fn answered(&self) -> usize {
        self.0.iter().flatten().count()
    }

    /// How many are answered rightly.
    pub fn solved(&self) -> usize {
        self.0.iter().flatten().filter(|answer| answer.is_right).count()
    }

    /// Whether some are answered, and some are not.
    pub fn is_unfinished(&self) -> bool {
        (1..Puzzle::A_DAY).contains(&self.answered())
    }

    /// The first that has no answer.
    pub fn next(&self) -> Option<usize> {
        self.0.iter().position(Option::is_none)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> String {
        let letter = |Answer { is_right, pick }| {
            char::from(if is_right { b'A' } else { b'a' } + pick.min(MOVES - 1))
        };
        day.0.iter().map(|answer| answer.map_or(UNANSWERED, letter)).collect()
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Day, &'static str> {
        const FORM: &str = "a day's answers are five of A to D, a to d and -";
        let answer = |letter: char| match letter.to_ascii_lowercase() {
            UNANSWERED => Ok(None),
            lower @ 'a'..='d' => {
                Ok(Some(Answer { is_right: lower != letter, pick: lower as u8 - b'a' }))
            }
            _ => Err(FORM),
        };
        let answers: Vec<_> = text.chars().map(answer).collect::<Result<_, _>>()?;
        answers.try_into().map(Day).map_err(|_| FORM)
    }
}

/// Every day's answers. A day is counted from 1970, by the local date.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answers {
    pub(crate) puzzles: BTreeMap<i64, Day>,
    /// The seconds by which local time was ahead of UTC when each day was begun.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) utc_offsets: BTreeMap<i64, i32>,
}

impl Answers {
    /// The answers of one day.
    pub fn of(&self, day: i64) -> Day {
        self.puzzles.get(&day).copied().unwrap_or_default()
    }

    /// How many puzzles have ever been answered rightly.
    pub fn solved(&self) -> usize {
        self.puzzles.values().map(Day::solved).sum()
    }

    /// The days that were begun and can still be finished, the latest first.
    pub fn unfinished(&self) -> impl Iterator<Item = i64> {
        self.puzzles.iter().rev().filter(|(_, day)| day.is_unfinished()).map(|(&day, _)| day)
    }

    /// Notes how far local time is ahead of UTC on `day`, unless that day has been begun elsewhere.
    pub fn note_clock(&mut self, day: i64, utc_offset: i32) {
        self.utc_offsets.entry(day).or_insert(utc_offset);
    }

    /// The days in a row on which all five were answered, rightly or not.
    ///
    /// Until `today`'s are done, the streak waits for them, and for the day before if it was begun.
    pub fn streak(&self, today: i64) -> usize {
        let is_done = |day: &i64| self.of(*day).next().is_none();
        let days = std::iter::successors(Some(today), |&day| self.day_before(day));
        let waiting = match is_done(&today) {
            true => 0,
            false => 1 + usize::from(self.left_unfinished(today).is_some()),
        };
        days.skip(waiting).take_while(is_done).count()
    }

    /// The day before `today`, if it was begun and not finished.
    pub fn left_unfinished(&self, today: i64) -> Option<i64> {
        self.day_before(today).filter(|&day| self.of(day).is_unfinished())
    }

    /// It passes over a date that went by on a long journey east.
    fn day_before(&self, day: i64) -> Option<i64> {
        let (before, earlier) = (day.checked_sub(1)?, day.saturating_sub(2));
        let offset = |day| self.utc_offsets.get(&day).copied().map(i64::from);
        let has_travelled =
            offset(earlier).zip(offset(day)).is_some_and(|(from, to)| to - from >= LONG_JOURNEY);
        Some(if has_travelled && self.of(before).answered() == 0 { earlier } else { before })
    }
}
