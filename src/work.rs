//! Thinking that is too slow for the UI thread. Jobs and answers are plain data, so that a
//! browser can pass them to a worker. A job holds the rolls so far, and never the dice.

use std::ops::Range;

use cangua_engine::coach::{self, Advice, Assessment, Grade};
use cangua_engine::{Game, Leg, Level, Place, Ply, Roll, Setup};
use serde::{Deserialize, Serialize};

/// A question about a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    setup: Setup,
    arrangement: Vec<Vec<Place>>,
    plies: Vec<Ply>,
    kind: JobKind,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum JobKind {
    Move(Level, Roll),
    Advice(Roll),
    /// About these plies, counted from 0.
    Assessments(Range<usize>),
    /// Of these plies together.
    Grade(Vec<usize>),
}

/// What a [`Job`] found.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JobResult(pub(crate) JobOutput);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum JobOutput {
    Move(Option<Leg>),
    Advice(Option<Advice>),
    Assessments(Vec<Assessment>),
    Grade(Grade),
}

impl Job {
    pub(crate) fn new(game: &Game, kind: JobKind) -> Job {
        let (setup, arrangement) = (*game.setup(), game.arrangement());
        Job { setup, arrangement, plies: game.plies().to_vec(), kind }
    }

    /// Does the work, on whichever thread calls it.
    pub fn run(self) -> JobResult {
        let game = Game::arranged(self.setup, &self.arrangement)
            .and_then(|start| start.followed_by(self.plies))
            .expect("a job is made from a legal game");
        let position = game.position();
        JobResult(match self.kind {
            JobKind::Move(level, roll) => {
                JobOutput::Move(level.choose(position, roll).map(|choice| choice.leg()))
            }
            JobKind::Advice(roll) => JobOutput::Advice(coach::advise(position, roll)),
            JobKind::Assessments(plies) => {
                let asked = game.history().zip(game.plies()).skip(plies.start).take(plies.len());
                let assessed = asked.map(|((before, _), &ply)| coach::assess(&before, ply));
                JobOutput::Assessments(assessed.collect())
            }
            JobKind::Grade(plies) => {
                let all = game.history().zip(game.plies()).enumerate();
                let asked = all.filter(|(number, _)| plies.contains(number));
                let grades = asked.map(|(_, ((before, _), &ply))| coach::grade(&before, ply));
                JobOutput::Grade(grades.sum())
            }
        })
    }
}
