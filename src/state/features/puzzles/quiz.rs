//! One of a day's puzzles, as it is put to a person.

use cangua_engine::coach::{self, Advice, Reply};
use cangua_engine::{Move, Puzzle, Seat};
use cangua_records::Answer;

use crate::table::{Choice, Decision, Intent};
use crate::words::puzzles;

/// A move, and the worst that a rival could do next.
#[derive(Clone, Debug)]
pub struct Sequel {
    /// Which of the puzzle's moves.
    pub index: usize,
    /// One move, or all of that rival's kicks.
    pub replies: Vec<Reply>,
}

impl Sequel {
    /// Of `all` the replies to a move: the `worst`, and with a kick the same rival's others.
    fn new(index: usize, worst: Option<&Reply>, all: &[Reply]) -> Sequel {
        let goes_with = |worst: &Reply, other: &Reply| {
            let both_kick = kicks_red(worst) && kicks_red(other);
            other == worst || both_kick && other.legal.horse.seat == worst.legal.horse.seat
        };
        let replies = all.iter().filter(|other| worst.is_some_and(|worst| goes_with(worst, other)));
        Sequel { index, replies: replies.cloned().collect() }
    }

    fn is_like(&self, other: &Sequel) -> bool {
        self.replies
            .iter()
            .map(|reply| reply.legal)
            .eq(other.replies.iter().map(|reply| reply.legal))
    }
}

fn kicks_red(reply: &Reply) -> bool {
    reply.legal.victim() == Some(Seat::Red)
}

#[derive(Clone, Debug)]
pub struct Quiz {
    pub day: i64,
    pub number: usize,
    /// The date on which it was opened, so that midnight changes nothing under the finger.
    pub opened: i64,
    pub puzzle: Puzzle,
    /// It has the coach's advice once there is an answer.
    pub choice: Choice,
    pub answer: Option<Answer>,
    /// After a wrong answer: that move, and the best.
    pub sequels: Vec<Sequel>,
}

impl Quiz {
    pub(super) fn new(day: i64, number: usize, opened: i64, answer: Option<Answer>) -> Quiz {
        let puzzle = Puzzle::of_day(day)[number];
        let mut choice = Choice::new(puzzle.roll(), puzzle.position().moves(puzzle.roll()));
        let wrong = answer.filter(|answer| !answer.is_right).map(|answer| usize::from(answer.pick));
        let wrong =
            wrong.filter(|&pick| choice.moves.get(pick).is_some_and(|it| *it != puzzle.best()));
        choice.advice = answer.and_then(|_| advice(&puzzle, wrong.map(|pick| choice.moves[pick])));
        let sequels = wrong.and_then(|pick| sequels(&puzzle, &choice, pick)).unwrap_or_default();
        Quiz { day, number, opened, puzzle, choice, answer, sequels }
    }

    /// Whether an answer was right, and why the best move is.
    pub fn verdict(&self, answer: Answer) -> (String, String) {
        let (verdict, why) = puzzles::verdict(&self.puzzle, &self.choice, answer);
        let sequels = match &self.sequels[..] {
            [] => return (verdict, why),
            [wrong, best] if wrong.is_like(best) => puzzles::sequel(tr!("either"), &wrong.replies),
            both => {
                let told =
                    both.iter().map(|it| puzzles::sequel(Choice::letter(it.index), &it.replies));
                told.collect::<Vec<_>>().join(" ")
            }
        };
        (verdict, format!("{why} {sequels}"))
    }

    /// Applies an intent, and returns the answer if that settles on one.
    pub(super) fn act(&mut self, intent: Intent, confirm: bool) -> Option<Answer> {
        let Decision::Play(picked) = self.choice.act(self.puzzle.position(), intent, confirm)?
        else {
            return None;
        };
        let pick = self.choice.moves.iter().position(|legal| *legal == picked)? as u8;
        let answer = Answer { is_right: picked == self.puzzle.best(), pick };
        *self = Quiz::new(self.day, self.number, self.opened, Some(answer));
        Some(answer)
    }
}

/// Its reason sets the best move apart from the `wrong` one, where there is one.
fn advice(puzzle: &Puzzle, wrong: Option<Move>) -> Option<Advice> {
    let advice = coach::advise(puzzle.position(), puzzle.roll())?;
    let reason = wrong.and_then(|wrong| puzzle.reason_over(wrong));
    Some(Advice { reason: reason.unwrap_or(advice.reason), ..advice })
}

fn sequels(puzzle: &Puzzle, choice: &Choice, wrong: usize) -> Option<Vec<Sequel>> {
    let best = choice.moves.iter().position(|legal| *legal == puzzle.best())?;
    let [after_wrong, after_best] = [wrong, best].map(|index| {
        let mut position = *puzzle.position();
        position.play_unchecked(puzzle.roll(), Some(choice.moves[index]));
        coach::replies(&position, Seat::Red)
    });
    // What could follow either move teaches nothing, so a reply that only the wrong one allows
    // comes first, unless that would hide a kick.
    let worst = after_wrong.first();
    let is_telling = |reply: &&Reply| {
        (kicks_red(reply) || !worst.is_some_and(kicks_red))
            && reply.harm > 0.0
            && after_best.iter().all(|other| other.legal != reply.legal)
    };
    Some(vec![
        Sequel::new(wrong, after_wrong.iter().find(is_telling).or(worst), &after_wrong),
        Sequel::new(best, after_best.first(), &after_best),
    ])
}
