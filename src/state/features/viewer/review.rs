//! Luck or skill? The coach goes over a finished game in the background, a few plies at a time.

use std::rc::Rc;

use cangua_engine::coach::Assessment;
use cangua_engine::{Leg, Outcome, Seat};
use cangua_records::Record;

use crate::state::feature::Outbox;
use crate::state::values::{Effect, Ticket};
use crate::work::{Job, JobKind, JobOutput};

/// Few enough that leaving the screen frees the worker at once.
const PLIES_A_JOB: usize = 20;
/// A choice that cost less than this is as good as the best, to the coach's accuracy.
const NEGLIGIBLE: f32 = 0.001;

#[derive(Clone, Debug)]
pub struct Review {
    pub game: Rc<Record>,
    /// The plies up to the one that decided first place.
    pub plies: Vec<Outcome>,
    pub assessed: Vec<Assessment>,
    awaited: Option<Ticket>,
}

impl Review {
    pub fn new(game: Rc<Record>) -> Review {
        let race = game.game().history().take_while(|(before, _)| before.winner().is_none());
        let plies = race.map(|(_, outcome)| outcome).collect();
        Review { game, plies, assessed: Vec::new(), awaited: None }
    }

    pub fn is_done(&self) -> bool {
        self.assessed.len() >= self.plies.len()
    }

    /// A seat's own plies. What the computer played for it is not held against it.
    pub fn choices(&self, seat: Seat) -> impl Iterator<Item = (usize, &Assessment)> {
        let all = self.assessed.iter().enumerate();
        all.filter(move |&(ply, _)| self.is_own(ply, seat))
    }

    /// What everyone else's choices gave a seat.
    pub fn gifts(&self, seat: Seat) -> f32 {
        let others = self.assessed.iter().enumerate().filter(|&(ply, _)| !self.is_own(ply, seat));
        others.map(|(_, assessment)| assessment.gifts[seat]).sum()
    }

    fn is_own(&self, ply: usize, seat: Seat) -> bool {
        self.plies[ply].seat == seat && !self.game.computer_stood_in(ply)
    }

    /// The three costliest plies, each with the better move.
    pub fn mistakes(&self, seat: Seat) -> Vec<(usize, Leg)> {
        let mut costly: Vec<_> =
            self.choices(seat).filter(|(_, ply)| ply.cost > NEGLIGIBLE).collect();
        costly.sort_by(|a, b| b.1.cost.total_cmp(&a.1.cost));
        costly.into_iter().filter_map(|(ply, found)| Some((ply, found.best?))).take(3).collect()
    }

    /// Asks for the next few plies, unless it has asked already.
    pub(super) fn carry_on<M: 'static>(&mut self, out: &mut Outbox<M>) {
        if self.awaited.is_none() && !self.is_done() {
            let from = self.assessed.len();
            let plies = from..self.plies.len().min(from + PLIES_A_JOB);
            let job = Job::new(self.game.game(), JobKind::Assessments(plies));
            self.awaited = Some(out.ticketed(|ticket| Effect::Work(ticket, job)));
        }
    }

    /// Returns whether the output was for this review.
    pub(super) fn hear(&mut self, ticket: Ticket, output: &JobOutput) -> bool {
        if let JobOutput::Assessments(found) = output
            && self.awaited.take_if(|awaited| *awaited == ticket).is_some()
        {
            self.assessed.extend(found);
            return true;
        }
        false
    }
}
