//! Keeping the answers to the puzzles.

use crate::derived::answers::{Answer, Answers, Day};
use crate::{Item, Library, StorageError};

const ENTRY: &str = "puzzles/answers.json";

impl Library {
    /// Reads the answers to the puzzles.
    pub fn answers(&self) -> Answers {
        self.entries.get(Item::Answers, ENTRY).unwrap_or_default()
    }

    /// Notes the answer to a day's puzzle, counted from 0. Only the first answer to it counts.
    pub fn answer(&mut self, day: i64, puzzle: usize, answer: Answer, utc_offset: i32) {
        let mut answers = self.answers();
        if let Some(open @ None) = answers.puzzles.entry(day).or_default().0.get_mut(puzzle) {
            *open = Some(answer);
            answers.note_clock(day, utc_offset);
            self.entries.put(Item::Answers, ENTRY.into(), Some(answers));
            self.flush();
        }
    }

    /// Takes in another device's answers, and returns on how many days they were news.
    pub(crate) fn merge_answers(&self, theirs: &Answers) -> Result<usize, StorageError> {
        let (mut answers, mut news) = (self.answers(), 0);
        for (&day, theirs) in &theirs.puzzles {
            let ours = answers.of(day);
            let both = Day(std::array::from_fn(|puzzle| ours.0[puzzle].max(theirs.0[puzzle])));
            if both != ours {
                answers.puzzles.insert(day, both);
                news += 1;
            }
        }
        let offsets = answers.utc_offsets.clone();
        for (&day, &theirs) in &theirs.utc_offsets {
            let ours = answers.utc_offsets.entry(day).or_insert(theirs);
            *ours = theirs.min(*ours);
        }
        let is_changed = news > 0 || offsets != answers.utc_offsets;
        let is_written = is_changed && self.entries.replace(Item::Answers, ENTRY, &answers)?;
        Ok(if is_written { news } else { 0 })
    }
}
