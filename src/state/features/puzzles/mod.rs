//! Going through a day's puzzles. This is the one owner of today's date.

mod quiz;

use cangua_records::{GivenAnswer, PlayerAnswers, PlayerId};

pub use quiz::Quiz;

use crate::state::feature::{Context, Feature, Outbox, Output, Pending};
use crate::state::values::{
    Alarm, Effect, Go, NewPlayer, News, Preference, Request, Route, SharedText, Time,
};
use crate::table::Intent;
use crate::words::puzzles;

/// In seconds.
const A_DAY: i64 = 24 * 3600;

type Out = Outbox<PuzzleMessage>;

#[derive(Clone, Debug)]
pub enum PuzzleMessage {
    /// Opens today's list, and over it the first puzzle that has no answer, unless yesterday's are
    /// waiting to be finished or the device may have changed hands.
    Today,
    /// Opens one of a day's, counted from 0.
    Open(i64, usize),
    Act(Intent),
    Next,
    Share(i64),
    /// With no player, it is the device's own.
    PickSolver(Option<PlayerId>),
}

#[derive(Default)]
pub struct Puzzles {
    /// The puzzle that was opened last.
    pub quiz: Option<Quiz>,
    /// The solver's, with today's clock.
    pub answers: PlayerAnswers,
    time: Time,
    /// Whether to open today's once the clock has been read.
    clock: Pending<bool>,
}

impl Puzzles {
    /// The local date, in days since 1970.
    pub fn today(&self) -> i64 {
        self.local_time().div_euclid(A_DAY)
    }

    /// After a journey, the streak must hold before the first answer too.
    fn take_answers(&mut self, solver: Option<PlayerId>, cx: &Context) {
        self.answers = cx.library.answers.of(&cx.library.roster, solver);
        self.answers.note_clock(self.today(), self.time.utc_offset);
    }

    fn local_time(&self) -> i64 {
        self.time.now.saturating_add(self.time.utc_offset.into())
    }

    fn open_next(&mut self, day: i64, cx: &Context, out: &mut Out) {
        if let Some(number) = self.answers.on(day).next() {
            self.handle(PuzzleMessage::Open(day, number), cx, out);
        }
    }
}

impl Feature for Puzzles {
    type Message = PuzzleMessage;

    fn handle(&mut self, message: PuzzleMessage, cx: &Context, out: &mut Out) {
        let quiz = self.quiz.as_mut().filter(|_| matches!(cx.route(), Route::Puzzle));
        match (message, quiz) {
            // A device that has slept may not have rung at midnight.
            (PuzzleMessage::Today, _) => self.clock.add(out.ticketed(Effect::ReadClock), true),
            (PuzzleMessage::Open(day, number), _) if self.answers.is_in_first_book(day, number) => {
            }
            (PuzzleMessage::Open(day, number), _) => {
                self.quiz =
                    Some(Quiz::new(day, number, self.today(), self.answers.on(day).0[number]));
                out.go(Go::Open(Route::Puzzle));
            }
            // The second half of a double tap must not spend the one try, or skip its answer.
            (PuzzleMessage::Act(_), _) if cx.is_settling => {}
            (PuzzleMessage::Act(intent), Some(quiz)) if quiz.answer.is_none() => {
                let Some(answer) = quiz.act(intent, cx.settings().confirm_moves) else { return };
                let (day, puzzle, today) = (quiz.day, quiz.number, quiz.opened);
                let given =
                    GivenAnswer { day, puzzle, answer, today, utc_offset: self.time.utc_offset };
                out.store(Request::Answer(cx.solver(), given));
                let (verdict, why) = quiz.verdict(answer);
                out.announce(format!("{verdict} {why}"));
                out.play(match answer.is_right {
                    true => cangua_sound::Effect::Carrots,
                    false => cangua_sound::Effect::Bump,
                });
                out.push(Output::Settle);
            }
            (
                PuzzleMessage::Next | PuzzleMessage::Act(Intent::Confirm),
                Some(&mut Quiz { day, .. }),
            ) => {
                out.go(Go::Close);
                self.open_next(day, cx, out);
            }
            (PuzzleMessage::Share(day), _) => out.publish(News::ShareText(SharedText {
                text: puzzles::result(&self.answers, day),
                title: tr!("Copy the result"),
                advice: tr!("Paste it into a message."),
            })),
            (PuzzleMessage::PickSolver(solver), _) => {
                out.prefer(Preference::Solver(solver));
                self.take_answers(solver, cx);
            }

            (PuzzleMessage::Next | PuzzleMessage::Act(_), _) => {}
        }
    }

    fn hear(&mut self, news: &News, cx: &Context, out: &mut Out) {
        match *news {
            News::Resumed | News::WentHome | News::Rang(Alarm::Midnight) => {
                self.clock.add(out.ticketed(Effect::ReadClock), false);
            }
            News::Loaded => self.take_answers(cx.solver(), cx),
            News::PlayerAdded(NewPlayer::Solver, id) => {
                self.handle(PuzzleMessage::PickSolver(Some(id)), cx, out)
            }
            News::Clock(ticket, time) => {
                let Some(opens_today) = self.clock.take(ticket) else { return };
                self.time = time;
                self.take_answers(cx.solver(), cx);
                let (today, left) = (self.today(), A_DAY - self.local_time().rem_euclid(A_DAY));
                out.set_alarm(Alarm::Midnight, 1000 * left.unsigned_abs());
                out.redraw();
                if opens_today {
                    out.go(Go::Open(Route::Puzzles(today)));
                    // A first answer cannot be taken back, so where several solve, the list says who is.
                    if self.answers.left_unfinished(today).is_none()
                        && cx.preferences.solver.is_none()
                    {
                        self.open_next(today, cx, out);
                    }
                }
            }
            _ => {}
        }
    }
}
