//! The answers given to the daily puzzles, as they are stored and exported.

use std::collections::{BTreeMap, BTreeSet};

use cangua_engine::Puzzle;
use serde::{Deserialize, Serialize};

use crate::PlayerId;

const UNANSWERED: char = '-';
/// A puzzle has at most this many moves.
const MOVES: u8 = 4;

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

    /// The better of two answers to each puzzle.
    pub(crate) fn merged(self, other: Day) -> Day {
        Day(std::array::from_fn(|puzzle| self.0[puzzle].max(other.0[puzzle])))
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

/// One player's answers to one day's puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub player: PlayerId,
    pub day: i64,
    pub answers: Day,
    /// The date of its first answer, if that was after the day itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub begun: Option<i64>,
}

impl Attempt {
    /// What two attempts at one day come to. The earlier beginning counts.
    pub fn merged(self, other: Attempt) -> Attempt {
        Attempt {
            answers: self.answers.merged(other.answers),
            begun: self.begun.min(other.begun),
            ..self
        }
    }
}

/// Everybody's answers. A day is counted from 1970, by the local date.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answers {
    /// Format 2's. They name no player, and are to the first book, which had other positions.
    #[serde(default, rename = "puzzles", skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) first_book: BTreeMap<i64, Day>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) attempts: Vec<Attempt>,
    /// The seconds by which local time was ahead of UTC when each day was begun.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) utc_offsets: BTreeMap<i64, i32>,
}

impl Answers {
    /// How many puzzles anybody has answered rightly. Each counts once.
    pub fn solved(&self) -> usize {
        self.by_day().values().map(|(_, answers)| answers.solved()).sum()
    }

    /// For each day: the date on which it was begun, and the best answers that anybody gave.
    pub(crate) fn by_day(&self) -> BTreeMap<i64, (i64, Day)> {
        let mut days: BTreeMap<_, _> =
            self.first_book.iter().map(|(&day, &answers)| (day, (day, answers))).collect();
        for &Attempt { day, answers, begun, .. } in &self.attempts {
            let begun = begun.unwrap_or(day);
            let known = days.entry(day).or_insert((begun, answers));
            *known = (known.0.min(begun), known.1.merged(answers));
        }
        days
    }

    /// Takes in other answers, and returns on how many days they were news.
    pub(crate) fn absorb(&mut self, theirs: &Answers) -> usize {
        let mut news = BTreeSet::new();
        for (&day, &theirs) in &theirs.first_book {
            let ours = self.first_book.get(&day).copied().unwrap_or_default();
            if ours.merged(theirs) != ours {
                self.first_book.insert(day, ours.merged(theirs));
                news.insert(day);
            }
        }
        let key = |attempt: &Attempt| (attempt.day, attempt.player);
        let mut attempts: BTreeMap<_, _> =
            self.attempts.iter().map(|ours| (key(ours), *ours)).collect();
        for &theirs in &theirs.attempts {
            let both = attempts.get(&key(&theirs)).map_or(theirs, |ours| ours.merged(theirs));
            if attempts.insert(key(&theirs), both) != Some(both) {
                news.insert(theirs.day);
            }
        }
        self.attempts = attempts.into_values().collect();
        for (&day, &theirs) in &theirs.utc_offsets {
            let ours = self.utc_offsets.entry(day).or_insert(theirs);
            *ours = theirs.min(*ours);
        }
        news.len()
    }
}
