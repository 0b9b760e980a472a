//! Thinking that is too slow for the UI thread. Jobs and answers are plain data, so that a
//! browser can pass them to a worker. A job holds the rolls so far, and never the dice.

use std::ops::Range;

use cangua_engine::coach::{self, Account, Advice, Grade};
use cangua_engine::{Game, Leg, Level, Roll, Setup, Turn};
use serde::{Deserialize, Serialize};

/// A question about a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    setup: Setup,
    turns: Vec<Turn>,
    question: Question,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Question {
    Move(Level, Roll),
    Advice(Roll),
    /// About these turns, counted from 0.
    Accounts(Range<usize>),
    /// Of these turns together.
    Grade(Vec<usize>),
}

/// What a [`Job`] found.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer(pub(crate) Finding);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Finding {
    Move(Option<Leg>),
    Advice(Option<Advice>),
    Accounts(Vec<Account>),
    Grade(Grade),
}

impl Job {
    pub(crate) fn new(game: &Game, question: Question) -> Job {
        Job { setup: *game.setup(), turns: game.turns().to_vec(), question }
    }

    /// Does the work, on whichever thread calls it.
    pub fn run(self) -> Answer {
        let game = Game::replay(self.setup, self.turns).expect("a job is made from a legal game");
        let position = game.position();
        Answer(match self.question {
            Question::Move(level, roll) => {
                Finding::Move(level.choose(position, roll).map(|choice| choice.leg()))
            }
            Question::Advice(roll) => Finding::Advice(coach::advise(position, roll)),
            Question::Accounts(turns) => {
                let asked = game.history().zip(game.turns()).skip(turns.start).take(turns.len());
                Finding::Accounts(
                    asked.map(|((before, _), &turn)| coach::account(&before, turn)).collect(),
                )
            }
            Question::Grade(turns) => {
                let all = game.history().zip(game.turns()).enumerate();
                let asked = all.filter(|(number, _)| turns.contains(number));
                Finding::Grade(
                    asked.map(|(_, ((before, _), &turn))| coach::grade(&before, turn)).sum(),
                )
            }
        })
    }
}
