//! Moving between screens and through dialogs.

use super::State;
use crate::state::archive::{Edit, Extent};
use crate::state::effect::{Alarm, Effect, Sound};
use crate::state::event::Event;
use crate::state::question::{Form, Question, Response};
use crate::state::route::Route;

impl State {
    pub fn route(&self) -> &Route {
        &self.trail.top().route
    }

    /// The dialog in view.
    pub fn question(&self) -> Option<&Question<Event>> {
        self.questions.front()
    }

    /// Whether the app has a use for Back. On the home screen, the system has.
    pub fn can_go_back(&self) -> bool {
        self.question().is_some() || !matches!(self.route(), Route::Home)
    }

    /// Whether a tap now was meant for whatever was under the finger a moment ago.
    pub fn is_settling(&self) -> bool {
        let follows_a_finish =
            self.question().is_some() || matches!(self.route(), Route::Results(_));
        self.is_settling || (self.is_drumming && follows_a_finish)
    }

    /// Whether a Back now is the echo of the last. Android 16 delivers one press twice.
    pub fn has_just_moved(&self) -> bool {
        self.is_settling
    }

    pub(super) fn press(&mut self) {
        self.outbox.push(Effect::Sound(Sound::Wake));
        if !self.is_settling() {
            self.outbox.play(cangua_sound::Effect::Tap);
        } else if self.is_drumming {
            self.outbox.push(Effect::Set(Alarm::Lull));
        }
    }

    /// Whether the screen has the player's attention, so that things on it may move.
    pub(super) fn is_live(&self) -> bool {
        !self.is_suspended && self.question().is_none()
    }

    pub(super) fn is_table_live(&self) -> bool {
        self.is_live() && matches!(self.route(), Route::Table)
    }

    pub(super) fn open(&mut self, route: Route) {
        self.trail.push(route);
        self.settle();
    }

    /// Opens `route` with only the home screen behind it.
    pub(super) fn jump(&mut self, route: Route) {
        self.go_home();
        self.open(route);
    }

    pub(super) fn close(&mut self) {
        self.trail.pop();
        self.settle();
        if matches!(self.route(), Route::Home) {
            self.go_home();
        }
    }

    pub(super) fn go_home(&mut self) {
        self.step_out();
        self.unwind();
    }

    /// Drops every screen and the game in hand, and stays in any room.
    pub(super) fn unwind(&mut self) {
        self.trail.go_home();
        self.session = None;
        // Another window may have played meanwhile.
        self.archive.extent = Extent::Nothing;
        self.settle();
    }

    pub(super) fn back(&mut self) {
        match self.route() {
            _ if self.question().is_some() => _ = self.respond(Response::Dismissed),
            Route::Home => {}
            Route::Table if self.game_in_hand().is_none() => {
                let (title, body) =
                    (tr!("Leave the lesson?"), tr!("You can take it again from How to play."));
                self.ask(Question::confirm(title, body, tr!("Leave"), Event::Home));
            }
            Route::Table => self.open(Route::Pause),
            Route::Pause => self.go_home(),
            Route::Lobby => self.ask_to_leave_lobby(),
            _ => self.close(),
        }
    }

    pub(super) fn ask(&mut self, question: Question<Event>) {
        match question.form {
            Form::Name(naming, text) => {
                self.outbox.push(Effect::AskName { naming, title: question.title, text });
            }
            _ => self.show(question),
        }
    }

    /// A question asked while another is open waits its turn.
    pub(super) fn show(&mut self, question: Question<Event>) {
        self.questions.push_back(question);
        self.settle();
        if self.questions.len() == 1 {
            self.announce_question();
        }
    }

    pub(super) fn tell(&mut self, title: String, body: String) {
        self.ask(Question::tell(title, body));
    }

    /// Closes the dialog, and returns what the response stands for.
    pub(super) fn respond(&mut self, response: Response) -> Option<Event> {
        match (self.withdraw(0)?, response) {
            (Form::Confirm(_, then), Response::Accepted(_)) => Some(*then),
            (Form::Pick(offers), Response::Picked(index)) => {
                offers.into_iter().nth(index).map(|offer| offer.then)
            }
            (Form::Name(naming, _), Response::Accepted(name)) => {
                Some(Event::Edit(Edit::Name(naming, name)))
            }
            _ => None,
        }
    }

    /// Takes a question out of the queue.
    pub(super) fn withdraw(&mut self, place: usize) -> Option<Form<Event>> {
        let question = self.questions.remove(place)?;
        if place == 0 {
            self.settle();
            self.announce_question();
        }
        Some(question.form)
    }

    /// Another device has moved the table on, so only questions about what is stored still stand.
    pub(super) fn withdraw_overtaken(&mut self) {
        self.questions.retain(|question| match &question.form {
            Form::Confirm(_, then) => matches!(**then, Event::Edit(_)),
            form => matches!(form, Form::Tell),
        });
    }

    fn announce_question(&mut self) {
        if let Some(question) = self.questions.front() {
            self.outbox.push(Effect::Announce(question.title.clone()));
        }
    }

    /// Ignores taps for a moment, because something else has just come under the finger.
    pub(super) fn settle(&mut self) {
        self.is_settling = true;
        self.outbox.push(Effect::Set(Alarm::Settled));
    }
}
