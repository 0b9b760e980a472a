//! The stack of screens, the queue of dialogs, and the guard against taps meant for the last one.

use std::collections::VecDeque;

use super::feature::{Outbox, Output};
use super::values::{Alarm, Effect, Form, Go, News, Question, Response, Route, Sound};

/// In milliseconds: how long a tap is ignored after a change, and after tapping through a finish.
const SETTLING: u64 = 250;
const AFTER_TAPPING: u64 = 900;

/// A dialog's answers are `E`s.
pub struct Navigation<E> {
    /// From Home, which is never left behind, to the screen in view.
    routes: Vec<Route>,
    /// How far down its list each of those was last seen.
    scrolls: Vec<f32>,
    /// The one in view comes first.
    questions: VecDeque<Question<E>>,
    /// The question that the system's own field is asking.
    typing: Option<Question<E>>,
    is_settling: bool,
    is_tapping: bool,
}

impl<E> Default for Navigation<E> {
    fn default() -> Navigation<E> {
        Navigation {
            routes: vec![Route::Home],
            scrolls: vec![0.0],
            questions: VecDeque::new(),
            typing: None,
            is_settling: false,
            is_tapping: false,
        }
    }
}

impl<E: 'static> Navigation<E> {
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    pub fn route(&self) -> &Route {
        &self.routes[self.routes.len() - 1]
    }

    pub fn scroll(&self) -> f32 {
        self.scrolls[self.routes.len() - 1]
    }

    /// The dialog in view.
    pub fn question(&self) -> Option<&Question<E>> {
        self.questions.front()
    }

    /// Whether the app has a use for Back. On the home screen, the system has.
    pub fn can_go_back(&self) -> bool {
        self.question().is_some() || self.routes.len() > 1
    }

    /// Whether something else has just come under the finger. Android 16 also delivers one press
    /// of Back twice.
    pub fn is_settling(&self) -> bool {
        self.is_settling
    }

    /// Whether a press now was meant for whatever was under the finger a moment ago.
    pub fn ignores_presses(&self) -> bool {
        let follows_a_finish =
            self.question().is_some() || matches!(self.route(), Route::Results(_));
        self.is_settling || (self.is_tapping && follows_a_finish)
    }

    pub(super) fn press(&mut self, out: &mut Outbox<E>) {
        out.effect(Effect::Sound(Sound::Wake));
        if !self.ignores_presses() {
            out.play(cangua_sound::Effect::Tap);
        } else if self.is_tapping {
            self.guard_against_taps(out);
        }
    }

    pub(super) fn guard_against_taps(&mut self, out: &mut Outbox<E>) {
        self.is_tapping = true;
        out.set_alarm(Alarm::TapsStopped, AFTER_TAPPING);
    }

    pub(super) fn settle(&mut self, out: &mut Outbox<E>) {
        self.is_settling = true;
        out.set_alarm(Alarm::Settled, SETTLING);
    }

    pub(super) fn hear(&mut self, news: &News) {
        match news {
            News::Rang(Alarm::Settled) => self.is_settling = false,
            News::Rang(Alarm::TapsStopped) => self.is_tapping = false,
            _ => {}
        }
    }

    pub(super) fn scrolled(&mut self, to: f32) {
        self.scrolls[self.routes.len() - 1] = to;
    }

    pub(super) fn go(&mut self, go: Go, out: &mut Outbox<E>) {
        let depth = self.routes.len();
        let (kept, opened) = match go {
            Go::Replace(route) => {
                self.routes[depth - 1] = route;
                return out.publish(News::Navigated);
            }
            Go::Open(route) => (depth, Some(route)),
            Go::Close => ((depth - 1).max(1), None),
            Go::Home => (1, None),
            Go::Restart(route) => (1, Some(route)),
        };
        self.routes.truncate(kept);
        self.scrolls.truncate(kept);
        self.routes.extend(opened);
        self.scrolls.resize(self.routes.len(), 0.0);
        if self.routes.len() == 1 {
            out.publish(News::WentHome);
        }
        self.changed(out);
    }

    pub(super) fn ask(&mut self, question: Question<E>, out: &mut Outbox<E>) {
        let Form::Text(text, accept, _) = &question.form else { return self.show(question, out) };
        let (title, text, accept) = (question.title.clone(), text.clone(), accept.clone());
        out.effect(Effect::AskText { title, text, accept, is_address: question.is_address });
        self.typing = Some(question);
    }

    /// Takes what was typed in the system's field. `None` means that the system has no field.
    pub(super) fn typed(&mut self, text: Option<String>, out: &mut Outbox<E>) {
        match (self.typing.take(), text) {
            (Some(question), Some(text)) => answer(question.form, Response::Accepted(text), out),
            (Some(question), None) => self.show(question, out),
            (None, _) => {}
        }
    }

    /// Closes the dialog, and sends what the response stands for.
    pub(super) fn respond(&mut self, response: Response, out: &mut Outbox<E>) {
        let is_heard =
            |question: &mut Question<E>| response != Response::Avoided || !question.insists;
        if let Some(question) = self.questions.pop_front_if(is_heard) {
            self.next_question(out);
            answer(question.form, response, out);
        }
    }

    /// Takes out of the queue the questions that `is_withdrawn` picks, and returns them.
    pub(super) fn withdraw(
        &mut self,
        is_withdrawn: impl Fn(&Form<E>) -> bool,
        out: &mut Outbox<E>,
    ) -> VecDeque<Question<E>> {
        let is_in_view = self.question().is_some_and(|question| is_withdrawn(&question.form));
        let (withdrawn, kept) = self.questions.drain(..).partition(|one| is_withdrawn(&one.form));
        self.questions = kept;
        if is_in_view {
            self.next_question(out);
        }
        withdrawn
    }

    /// A question asked while another is open waits its turn.
    fn show(&mut self, question: Question<E>, out: &mut Outbox<E>) {
        self.questions.push_back(question);
        match self.questions.len() {
            1 => self.next_question(out),
            _ => self.settle(out),
        }
    }

    fn next_question(&mut self, out: &mut Outbox<E>) {
        self.question().inspect(|question| out.announce(question.title.clone()));
        self.changed(out);
    }

    fn changed(&mut self, out: &mut Outbox<E>) {
        self.settle(out);
        out.publish(News::Navigated);
    }
}

fn answer<E: 'static>(form: Form<E>, response: Response, out: &mut Outbox<E>) {
    let then = match (form, response) {
        (Form::Confirm(_, then), Response::Accepted(_)) => Some(*then),
        (Form::Pick(offers), Response::Picked(at)) => {
            offers.into_iter().nth(at).map(|one| one.then)
        }
        (Form::Text(.., then), Response::Accepted(text)) => Some(then(text)),
        _ => None,
    };
    out.0.extend(then.map(Output::Send));
}
