//! Going through a day's puzzles, and sharing the result.

use super::State;
use crate::network::Handed;
use crate::state::archive::{Naming, Request};
use crate::state::effect::Effect;
use crate::state::question::Question;
use crate::state::quiz::{PuzzleEvent, Quiz};
use crate::state::route::Route;
use crate::table::Intent;
use crate::words::puzzles;

impl State {
    pub(super) fn puzzle(&mut self, event: PuzzleEvent) {
        let (answers, confirm) = (&self.archive.answers, self.preferences.settings.confirm_moves);
        let is_settling = self.is_settling;
        match (event, &mut self.trail.top_mut().route) {
            (PuzzleEvent::Today, _) => {
                let today = self.archive.today;
                let has_unfinished = answers.left_unfinished(today).is_some();
                let next = answers.of(today).next().filter(|_| !has_unfinished);
                self.open(Route::Puzzles(today));
                next.into_iter().for_each(|number| self.puzzle(PuzzleEvent::Open(number)));
            }
            (PuzzleEvent::Open(number), &mut Route::Puzzles(day)) => {
                let quiz = Quiz::new(day, number, answers.of(day).0[number]);
                self.open(Route::Puzzle(Box::new(quiz)));
            }
            // The second half of a double tap must not spend the one try, or skip its answer.
            (PuzzleEvent::Act(_), _) if is_settling => {}
            (PuzzleEvent::Act(Intent::Confirm), Route::Puzzle(quiz)) if quiz.answer.is_some() => {
                self.puzzle(PuzzleEvent::Next);
            }
            (PuzzleEvent::Act(intent), Route::Puzzle(quiz)) if quiz.answer.is_none() => {
                let Some(answer) = quiz.act(intent, confirm) else { return };
                self.outbox.store(Request::Answer(quiz.day, quiz.number, answer));
                let (verdict, why) = puzzles::verdict(&quiz.puzzle, &quiz.choice, answer);
                self.outbox.push(Effect::Announce(format!("{verdict} {why}")));
                self.outbox.play(match answer.is_right {
                    true => cangua_sound::Effect::Carrots,
                    false => cangua_sound::Effect::Bump,
                });
                self.settle();
            }
            (PuzzleEvent::Next, Route::Puzzle(quiz)) => {
                let next = answers.of(quiz.day).next();
                self.close();
                next.into_iter().for_each(|number| self.puzzle(PuzzleEvent::Open(number)));
            }
            (PuzzleEvent::Share, &mut Route::Puzzles(day)) => {
                self.outbox.push(Effect::ShareText(puzzles::result(answers, day)));
            }
            _ => {}
        }
    }

    /// Says what became of a text, where the system has not shown that itself.
    pub(super) fn handed(&mut self, text: String, handed: Handed) {
        let (title, advice) = match self.route() {
            Route::Puzzles(_) => (tr!("Copy the result"), tr!("Paste it into a message.")),
            _ => (
                tr!("Copy the invitation"),
                tr!("Paste the invitation into a message to the others."),
            ),
        };
        match handed {
            Handed::Over => {}
            Handed::Copied => self.tell(tr!("Copied"), advice),
            // The field has one line.
            Handed::Not => {
                self.ask(Question::name(title, Naming::Nothing, text.replace('\n', " · ")))
            }
        }
    }
}
