//! All that a feature can ask for, and the note that it keeps of answers to come.

use std::time::Duration;

use crate::state::values::{
    Alarm, Effect, Go, News, Preference, Question, Redraw, Request, Sound, Ticket,
};

pub enum Output<M> {
    Effect(Effect),
    /// A message to itself, which takes the same way as a person's.
    Send(M),
    Ask(Question<M>),
    Go(Go),
    Prefer(Preference),
    Publish(News),
    /// Another device has moved the game on, so questions about it no longer stand.
    WithdrawQuestions,
    /// Whoever taps through a celebration must not go on to press what comes after it.
    GuardAgainstTaps,
    /// A tap in the next moment was meant for what was under the finger before.
    Settle,
}

/// The outputs of one message or piece of news, in order.
pub struct Outbox<M>(pub Vec<Output<M>>);

impl<M> Default for Outbox<M> {
    fn default() -> Outbox<M> {
        Outbox(Vec::new())
    }
}

impl<M: 'static> Outbox<M> {
    pub fn push(&mut self, output: Output<M>) {
        self.0.push(output);
    }

    pub fn effect(&mut self, effect: Effect) {
        self.push(Output::Effect(effect));
    }

    /// Asks for an effect whose answer will carry the ticket returned.
    pub fn ticketed(&mut self, effect: impl FnOnce(Ticket) -> Effect) -> Ticket {
        let ticket = Ticket::unique();
        self.effect(effect(ticket));
        ticket
    }

    pub fn store(&mut self, request: Request) -> Ticket {
        self.ticketed(|ticket| Effect::Store(ticket, request))
    }

    pub fn play(&mut self, sound: cangua_sound::Effect) {
        self.effect(Effect::Sound(Sound::Play(sound)));
    }

    pub fn announce(&mut self, text: String) {
        self.effect(Effect::Announce(text));
    }

    pub fn set_alarm(&mut self, alarm: Alarm, milliseconds: u64) {
        self.effect(Effect::SetAlarm(alarm, Duration::from_millis(milliseconds)));
    }

    /// What a person does is always drawn. What news changes is drawn only if a feature says so.
    pub fn redraw(&mut self) {
        self.effect(Effect::Draw(Redraw::All));
    }

    pub fn ask(&mut self, question: Question<M>) {
        self.push(Output::Ask(question));
    }

    pub fn tell(&mut self, title: String, body: String) {
        self.ask(Question::tell(title, body));
    }

    pub fn go(&mut self, go: Go) {
        self.push(Output::Go(go));
    }

    pub fn prefer(&mut self, preference: Preference) {
        self.push(Output::Prefer(preference));
    }

    pub fn publish(&mut self, news: News) {
        self.push(Output::Publish(news));
    }
}

impl<M: 'static> Output<M> {
    pub fn widen<E: From<M>>(self) -> Output<E> {
        match self {
            Output::Effect(effect) => Output::Effect(effect),
            Output::Send(message) => Output::Send(message.into()),
            Output::Ask(question) => Output::Ask(question.widen()),
            Output::Go(go) => Output::Go(go),
            Output::Prefer(preference) => Output::Prefer(preference),
            Output::Publish(news) => Output::Publish(news),
            Output::WithdrawQuestions => Output::WithdrawQuestions,
            Output::GuardAgainstTaps => Output::GuardAgainstTaps,
            Output::Settle => Output::Settle,
        }
    }
}

/// What to do next with each answer that is awaited.
pub struct Pending<T>(Vec<(Ticket, T)>);

impl<T> Default for Pending<T> {
    fn default() -> Pending<T> {
        Pending(Vec::new())
    }
}

impl<T> Pending<T> {
    pub fn add(&mut self, ticket: Ticket, next: T) {
        self.0.push((ticket, next));
    }

    pub fn take(&mut self, ticket: Ticket) -> Option<T> {
        let place = self.0.iter().position(|(awaited, _)| *awaited == ticket)?;
        Some(self.0.remove(place).1)
    }
}
