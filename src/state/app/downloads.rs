//! What a browser downloads after its first screen: the computer's weights, and the notices.

use super::State;
use crate::state::effect::Effect;
use crate::state::event::Event;
use crate::state::notices::Notice;
use crate::state::question::{Form, Question};
use crate::state::route::Route;

impl State {
    pub(super) fn fetch_weights(&mut self) {
        if !self.system.has_weights {
            self.outbox.push(Effect::FetchWeights);
        }
    }

    /// Keeps an event that needs the coach or the puzzles until the weights are here, or the person cancels.
    pub(super) fn await_weights(&mut self, event: Event) {
        let body = tr!("The last part of the game is on its way. It will go on by itself.");
        self.ask(Question::new(tr!("Still downloading"), body, Form::Wait(Box::new(event))));
        self.fetch_weights();
    }

    pub(super) fn weights_arrived(&mut self, result: Result<(), String>) {
        self.system.has_weights |= result.is_ok();
        let waiting =
            self.questions.iter().position(|question| matches!(question.form, Form::Wait(_)));
        let Some(Form::Wait(event)) = waiting.and_then(|at| self.withdraw(at)) else { return };
        match result {
            Ok(()) => self.apply(*event),
            Err(cause) => self.offer_again(&cause, *event),
        }
    }

    pub(super) fn notices_arrived(&mut self, result: Result<String, String>) {
        let Route::Credits(notices) = &mut self.trail.top_mut().route else { return };
        match result {
            Ok(text) => *notices = Notice::all(&text),
            Err(cause) => self.offer_again(&cause, Event::ReadNotices),
        }
    }

    fn offer_again(&mut self, cause: &str, event: Event) {
        let body = tr!("Check your connection ({cause}).", cause = cause);
        self.ask(Question::confirm(tr!("Not downloaded"), body, tr!("Try again"), event));
    }
}
