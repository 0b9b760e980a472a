//! One player's answers to the puzzles, and their streaks.

use std::collections::{BTreeMap, BTreeSet};

use crate::derived::answers::Attempt;
use crate::{Answers, Day, PlayerId, Roster};

/// A journey east that puts the clock on by this many seconds can take up a whole date.
const LONG_JOURNEY: i64 = 8 * 3600;

/// What one person has answered, under any of their ids.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerAnswers {
    days: BTreeMap<i64, Day>,
    /// The days that were begun after their date.
    late: BTreeSet<i64>,
    /// The puzzles, by day and number, whose answers were given to the first book.
    in_first_book: BTreeSet<(i64, usize)>,
    utc_offsets: BTreeMap<i64, i32>,
}

impl Answers {
    /// The answers of a player, or of the device's own before there is one.
    ///
    /// Those to the first book name nobody, and belong to whoever began as a device's own player.
    pub fn of(&self, roster: &Roster, player: Option<PlayerId>) -> PlayerAnswers {
        let mut attempts: BTreeMap<i64, Attempt> = BTreeMap::new();
        let root = player.map(|player| roster.root(player));
        for &attempt in self.attempts.iter().filter(|it| Some(roster.root(it.player)) == root) {
            let known = attempts.entry(attempt.day).or_insert(attempt);
            *known = known.merged(attempt);
        }
        let mut own = PlayerAnswers {
            days: attempts.values().map(|attempt| (attempt.day, attempt.answers)).collect(),
            late: attempts.values().filter_map(|it| it.begun.map(|_| it.day)).collect(),
            in_first_book: BTreeSet::new(),
            utc_offsets: self.utc_offsets.clone(),
        };
        if player.is_none_or(|player| roster.began_as_own(player)) {
            self.first_book.iter().for_each(|(&day, &answers)| own.add_first_book(day, answers));
        }
        own
    }
}

impl PlayerAnswers {
    /// The answers of one day.
    pub fn on(&self, day: i64) -> Day {
        self.days.get(&day).copied().unwrap_or_default()
    }

    /// Whether an answer was given to another position than the one that this puzzle has now.
    pub fn is_in_first_book(&self, day: i64, puzzle: usize) -> bool {
        self.in_first_book.contains(&(day, puzzle))
    }

    /// Whether a day counts for the streak, as it does if it is begun on its own date.
    pub fn counts(&self, day: i64, today: i64) -> bool {
        if self.on(day).answered() == 0 { day >= today } else { !self.late.contains(&day) }
    }

    /// How many puzzles they have ever answered rightly.
    pub fn solved(&self) -> usize {
        self.days.values().map(Day::solved).sum()
    }

    /// The days that were begun and can still be finished, the latest first.
    pub fn unfinished(&self) -> impl Iterator<Item = i64> {
        self.days.iter().rev().filter(|(_, day)| day.is_unfinished()).map(|(&day, _)| day)
    }

    /// Notes how far local time is ahead of UTC on `day`, unless that day has been begun elsewhere.
    pub fn note_clock(&mut self, day: i64, utc_offset: i32) {
        self.utc_offsets.entry(day).or_insert(utc_offset);
    }

    /// The days in a row that count, and on which all five were answered, rightly or not.
    ///
    /// Until `today`'s are done, the streak waits for them, and for the day before if it was begun.
    pub fn streak(&self, today: i64) -> usize {
        let days = std::iter::successors(Some(today), |&day| self.day_before(day));
        let waiting = match self.is_done(today) {
            true => 0,
            false => 1 + usize::from(self.left_unfinished(today).is_some()),
        };
        days.skip(waiting).take_while(|&day| self.is_done(day)).count()
    }

    /// The longest streak that there has been.
    pub fn best_streak(&self) -> usize {
        let mut streaks: BTreeMap<i64, usize> = BTreeMap::new();
        for &day in self.days.keys().filter(|&&day| self.is_done(day)) {
            let before = self.day_before(day).and_then(|before| streaks.get(&before));
            streaks.insert(day, 1 + before.unwrap_or(&0));
        }
        streaks.into_values().max().unwrap_or(0)
    }

    /// The day before `today`, if it counts and was begun and not finished.
    pub fn left_unfinished(&self, today: i64) -> Option<i64> {
        self.day_before(today).filter(|&day| self.in_time(day).is_unfinished())
    }

    fn is_done(&self, day: i64) -> bool {
        self.in_time(day).next().is_none()
    }

    /// A day's answers as the streak sees them.
    fn in_time(&self, day: i64) -> Day {
        if self.late.contains(&day) { Day::default() } else { self.on(day) }
    }

    /// It passes over a date that went by on a long journey east.
    fn day_before(&self, day: i64) -> Option<i64> {
        let (before, earlier) = (day.checked_sub(1)?, day.saturating_sub(2));
        let offset = |day| self.utc_offsets.get(&day).copied().map(i64::from);
        let has_travelled =
            offset(earlier).zip(offset(day)).is_some_and(|(from, to)| to - from >= LONG_JOURNEY);
        Some(if has_travelled && self.in_time(before).answered() == 0 { earlier } else { before })
    }

    /// Where both books have an answer, as two devices can bring about, a right one is kept.
    fn add_first_book(&mut self, day: i64, answers: Day) {
        let own = self.days.entry(day).or_default();
        for (puzzle, (own, first)) in own.0.iter_mut().zip(answers.0).enumerate() {
            if first.map(|first| first.is_right) > own.map(|own| own.is_right) {
                *own = first;
                self.in_first_book.insert((day, puzzle));
            }
        }
        if answers.answered() > 0 {
            self.late.remove(&day);
        }
    }
}
