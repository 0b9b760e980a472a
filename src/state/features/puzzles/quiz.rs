//! One of a day's puzzles, as it is put to a person.

use cangua_engine::coach::{self, Advice};
use cangua_engine::{Move, Puzzle};
use cangua_records::Answer;

use crate::table::{Choice, Intent};

#[derive(Clone, Debug)]
pub struct Quiz {
    /// The date on which it was opened, so that midnight changes nothing under the finger.
    pub day: i64,
    pub number: usize,
    pub puzzle: Puzzle,
    /// It has the coach's advice once there is an answer.
    pub choice: Choice,
    pub answer: Option<Answer>,
}

impl Quiz {
    pub(super) fn new(day: i64, number: usize, answer: Option<Answer>) -> Quiz {
        let puzzle = Puzzle::of_day(day)[number];
        let choice = Choice::new(puzzle.roll(), puzzle.position().moves(puzzle.roll()));
        Quiz {
            day,
            number,
            puzzle,
            choice: Choice { advice: advice(&puzzle, answer), ..choice },
            answer,
        }
    }

    /// A move's chance of winning, once it may be told.
    pub fn chance(&self, legal: &Move) -> Option<f32> {
        let mut choices = self.choice.advice.iter().flat_map(|advice| &advice.choices);
        choices.find(|(leg, _)| *leg == legal.leg()).map(|&(_, chance)| chance)
    }

    /// Applies an intent, and returns the answer if that settles on one.
    pub(super) fn act(&mut self, intent: Intent, confirm: bool) -> Option<Answer> {
        let picked = self.choice.act(self.puzzle.position(), intent, confirm)?;
        let pick = self.choice.moves.iter().position(|legal| *legal == picked)? as u8;
        let answer = Answer { is_right: picked == self.puzzle.best(), pick };
        *self = Quiz::new(self.day, self.number, Some(answer));
        Some(answer)
    }
}

fn advice(puzzle: &Puzzle, answer: Option<Answer>) -> Option<Advice> {
    let advice = answer.and_then(|_| coach::advise(puzzle.position(), puzzle.roll()))?;
    Some(Advice { reason: puzzle.reason().unwrap_or(advice.reason), ..advice })
}
