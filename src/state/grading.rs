//! The coach grades a player's latest games in the background, a few choices at a time.

use cangua_engine::coach::Grade;
use cangua_records::{Outing, PlayerId, Record, Skill};

use super::archive::{Purpose, Request};
use super::effect::{Effect, Outbox, Ticket};
use crate::work::{Finding, Job, Question};

/// Few enough that a game which starts meanwhile is not kept waiting.
const CHOICES_A_JOB: usize = 12;

pub struct Grading {
    pub player: PlayerId,
    /// The oldest first. The latest that has no grade is the one in hand.
    outings: Vec<(Outing, Option<Grade>)>,
    /// How many of the latest are wanted.
    depth: usize,
    step: Step,
}

enum Step {
    Idle,
    Fetching,
    Marking { game: Box<Record>, unasked: Vec<usize>, so_far: Grade, awaited: Option<Ticket> },
}

impl Grading {
    pub(super) fn new(
        player: PlayerId,
        outings: Vec<Outing>,
        known: &Skill,
        depth: usize,
    ) -> Grading {
        let recall = |outing: Outing| {
            let grade = known.0.iter().find(|(old, _)| *old == outing).map(|&(_, grade)| grade);
            (outing, grade)
        };
        Grading {
            player,
            outings: outings.into_iter().map(recall).collect(),
            depth,
            step: Step::Idle,
        }
    }

    /// How many games are still to be graded.
    pub fn left(&self) -> usize {
        self.outings.iter().rev().take(self.depth).filter(|(_, grade)| grade.is_none()).count()
    }

    /// All that is graded so far.
    pub(super) fn skill(&self) -> Skill {
        Skill(
            self.outings
                .iter()
                .filter_map(|(outing, grade)| Some((outing.clone(), (*grade)?)))
                .collect(),
        )
    }

    /// Asks for what comes next, unless it has asked already.
    pub(super) fn carry_on(&mut self, outbox: &mut Outbox) {
        if let Step::Marking { game, unasked, so_far, awaited: awaited @ None } = &mut self.step {
            let turns = unasked.split_off(unasked.len().saturating_sub(CHOICES_A_JOB));
            if turns.is_empty() {
                let grade = *so_far;
                self.settle(grade);
            } else {
                let job = Job::new(game.game(), Question::Grade(turns));
                *awaited = Some(outbox.ask(|ticket| Effect::Work(ticket, job)));
            }
        }
        if let (Step::Idle, Some(at)) = (&self.step, self.in_hand()) {
            outbox.store(Request::Fetch(self.outings[at].0.game, Purpose::Grade));
            self.step = Step::Fetching;
        }
    }

    /// A game that cannot be read has no choices to grade.
    pub(super) fn fetched(&mut self, game: Option<Box<Record>>) {
        let (Step::Fetching, Some(at)) = (&self.step, self.in_hand()) else { return };
        let Some(game) = game else { return self.settle(Grade::default()) };
        let seats = &self.outings[at].0.seats;
        let own = game.game().history().enumerate().filter(|(turn, (before, outcome))| {
            let had_choice = before.moves(outcome.roll).len() > 1;
            seats.contains(&outcome.seat) && had_choice && !game.computer_stood_in(*turn)
        });
        let unasked = own.map(|(turn, _)| turn).collect();
        self.step = Step::Marking { game, unasked, so_far: Grade::default(), awaited: None };
    }

    pub(super) fn hear(&mut self, ticket: Ticket, finding: &Finding) {
        if let (Step::Marking { so_far, awaited, .. }, Finding::Grade(grade)) =
            (&mut self.step, finding)
            && awaited.take_if(|awaited| *awaited == ticket).is_some()
        {
            *so_far = *so_far + *grade;
        }
    }

    fn in_hand(&self) -> Option<usize> {
        self.outings.iter().rposition(|(_, grade)| grade.is_none()).filter(|_| self.left() > 0)
    }

    fn settle(&mut self, grade: Grade) {
        if let Some(at) = self.in_hand() {
            self.outings[at].1 = Some(grade);
        }
        self.step = Step::Idle;
    }
}
