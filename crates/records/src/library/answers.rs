//! Keeping the answers to the puzzles.

use crate::derived::answers::{Answer, Answers, Attempt};
use crate::{Day, Item, Library, PlayerId, StorageError};

const ENTRY: &str = "puzzles/answers.json";

/// An answer, with the puzzle that it is to and when it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GivenAnswer {
    /// Whose puzzles these are, in days since 1970.
    pub day: i64,
    /// Which of them, from 0.
    pub puzzle: usize,
    /// What was picked.
    pub answer: Answer,
    /// The local date on which the puzzle was opened.
    pub today: i64,
    /// The seconds by which local time is ahead of UTC.
    pub utc_offset: i32,
}

impl Library {
    /// Reads the answers to the puzzles.
    pub fn answers(&self) -> Answers {
        self.entries.get(Item::Answers, ENTRY).unwrap_or_default()
    }

    /// Notes a player's answer. Only their first to each puzzle counts.
    pub fn answer(&mut self, player: PlayerId, given: GivenAnswer) {
        let GivenAnswer { day, puzzle, answer, today, utc_offset } = given;
        let mut all = self.answers();
        let own = all.of(&self.roster(), Some(player));
        if own.on(day).0.get(puzzle) != Some(&None) {
            return;
        }
        let answers = Day(std::array::from_fn(|number| (number == puzzle).then_some(answer)));
        let begun = (!own.counts(day, today)).then_some(today);
        let attempts = vec![Attempt { player, day, answers, begun }];
        all.absorb(&Answers { attempts, ..Answers::default() });
        if day == today {
            all.utc_offsets.entry(day).or_insert(utc_offset);
        }
        self.entries.put(Item::Answers, ENTRY.into(), Some(all));
        self.flush();
    }

    /// Takes in another device's answers, and returns on how many days they were news.
    pub(crate) fn merge_answers(&self, theirs: &Answers) -> Result<usize, StorageError> {
        let ours = self.answers();
        let mut both = ours.clone();
        let news = both.absorb(theirs);
        let is_written = both != ours && self.entries.replace(Item::Answers, ENTRY, &both)?;
        Ok(if is_written { news } else { 0 })
    }
}
