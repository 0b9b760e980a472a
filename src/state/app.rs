//! The whole state. It only routes: each event to its owner, and each output to where it belongs.

use std::collections::VecDeque;

use super::downloads;
use super::event::Event;
use super::feature::{Context, Feature, Outbox, Output};
use super::features::Features;
use super::features::room::RoomMessage;
use super::features::table::TableMessage;
use super::library::LibraryState;
use super::navigation::Navigation;
use super::values::{
    Effect, Form, Go, News, Preference, Preferences, Redraw, Request, Response, Route, System,
};

/// Only [`State::handle`] changes it.
pub struct State {
    pub navigation: Navigation<Event>,
    pub library: LibraryState,
    pub features: Features,
    preferences: Preferences,
    system: System,
    is_visible: bool,
}

/// The context, from the fields that no feature owns.
macro_rules! context {
    ($state:expr) => {
        Context {
            library: &$state.library.view,
            preferences: &$state.preferences,
            system: &$state.system,
            routes: $state.navigation.routes(),
            is_visible: $state.is_visible,
            is_live: $state.is_visible && $state.navigation.question().is_none(),
            is_settling: $state.navigation.is_settling(),
        }
    };
}

impl State {
    /// The app before its first [`Event::Resumed`].
    pub fn new(preferences: Preferences, system: System) -> State {
        let (navigation, library, features) = Default::default();
        State { navigation, library, features, preferences, system, is_visible: false }
    }

    pub fn context(&self) -> Context<'_> {
        context!(self)
    }

    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        let (mut outputs, mut effects) = (VecDeque::from([Output::Send(event)]), Vec::new());
        let (mut has_navigated, mut redraw) = (false, None);
        loop {
            let mut out = Outbox::default();
            match outputs.pop_front() {
                Some(Output::Effect(Effect::Draw(asked))) => redraw = redraw.max(Some(asked)),
                Some(Output::Effect(effect)) => effects.push(effect),
                // Features are told where the app has ended up, and not of each step on the way.
                Some(Output::Publish(News::Navigated)) => has_navigated = true,
                Some(output) => self.route_output(output, &mut out),
                None if std::mem::take(&mut has_navigated) => {
                    redraw = Some(Redraw::All);
                    self.publish(&News::Navigated, &mut out);
                }
                None => break,
            }
            outputs.extend(out.0);
        }
        let mut out = Outbox::<Event>::default();
        self.library.load_for(self.navigation.route(), &mut out);
        let is_moving = self.features.is_moving(&context!(self));
        self.features.display.animate(is_moving, &mut out);
        let last = out.0.into_iter().filter_map(|output| match output {
            Output::Effect(effect) => Some(effect),
            _ => None,
        });
        effects.into_iter().chain(last).chain(redraw.map(Effect::Draw)).collect()
    }

    fn route_output(&mut self, output: Output<Event>, out: &mut Outbox<Event>) {
        match output {
            Output::Effect(effect) => out.effect(effect),
            Output::Send(event) => self.route_event(event, out),
            Output::Ask(question) => self.navigation.ask(question, out),
            Output::Go(go) => self.navigation.go(go, out),
            Output::Prefer(preference) => self.prefer(preference, out),
            Output::Publish(news) => self.publish(&news, out),
            Output::WithdrawQuestions => {
                let is_about_game = |form: &Form<Event>| match form {
                    Form::Confirm(_, then) => !matches!(**then, Event::Edit(_)),
                    form => !matches!(form, Form::Tell),
                };
                self.navigation.withdraw(is_about_game, out);
            }
            Output::GuardAgainstTaps => self.navigation.guard_against_taps(out),
            Output::Settle => self.navigation.settle(out),
        }
    }

    fn route_event(&mut self, event: Event, out: &mut Outbox<Event>) {
        if event.is_touch() {
            out.publish(News::Touched);
        }
        let (cx, features) = (&context!(self), &mut self.features);
        match event {
            event if event.needs_weights() && !cx.system.has_weights => {
                downloads::await_weights(event, out)
            }
            Event::Table(message) => send(&mut features.tables, message, cx, out),
            Event::Room(message) => send(&mut features.rooms, message, cx, out),
            Event::Puzzle(message) => send(&mut features.puzzles, message, cx, out),
            Event::Cup(message) => send(&mut features.cups, message, cx, out),
            Event::Viewer(message) => send(&mut features.viewer, message, cx, out),
            Event::Edit(message) => send(&mut features.editing, message, cx, out),
            Event::Exchange(message) => send(&mut features.exchange, message, cx, out),
            Event::Update(message) => send(&mut features.updates, message, cx, out),
            Event::Back => out.push(Output::Send(self.meaning_of_back())),
            Event::Pressed => self.navigation.press(out),
            Event::Scrolled(to) => self.navigation.scrolled(to),
            Event::Go(go) => self.navigation.go(go, out),
            Event::Ask(question) => self.navigation.ask(question, out),
            Event::Respond(response) => self.navigation.respond(response, out),
            Event::Typed(text) => self.navigation.typed(text, out),
            Event::Prefer(preference) => self.prefer(preference, out),
            Event::Stored(ticket, report) => self.library.stored(ticket, report, out),
            Event::ReadLicences => out.effect(Effect::FetchLicences),
            Event::Licences(result) => downloads::licences_arrived(result, cx.route(), out),
            Event::Weights(result) => {
                self.system.has_weights |= result.is_ok();
                downloads::weights_arrived(result, &mut self.navigation, out);
            }
            Event::Resumed(system) => {
                self.system = system;
                self.publish(&News::Resumed, out);
            }
            Event::News(news) => self.publish(&news, out),
        }
    }

    fn meaning_of_back(&self) -> Event {
        let is_playing = self.features.rooms.view().is_some_and(|room| room.is_playing);
        match self.navigation.route() {
            _ if self.navigation.question().is_some() => Event::Respond(Response::Avoided),
            Route::Table => TableMessage::Pause.into(),
            // A game is left for later, and a lobby that has none for good.
            Route::Lobby if !is_playing && self.navigation.routes().len() == 2 => {
                RoomMessage::AskToLeave.into()
            }
            Route::Pause => Go::Home.into(),
            _ => Go::Close.into(),
        }
    }

    fn publish(&mut self, news: &News, out: &mut Outbox<Event>) {
        if matches!(news, News::Resumed | News::Suspended) {
            self.is_visible = matches!(news, News::Resumed);
            out.publish(News::Navigated);
        }
        self.navigation.hear(news);
        self.library.hear(news, out);
        self.features.hear(news, &context!(self), out);
    }

    fn prefer(&mut self, change: Preference, out: &mut Outbox<Event>) {
        let preferences = self.preferences.with(change, self.context().named_own());
        if std::mem::replace(&mut self.preferences, preferences) != preferences {
            out.store(Request::SetPreferences(preferences));
        }
        match change {
            Preference::Settings(_) => out.publish(News::SettingsChanged),
            Preference::Lineup(_) => out.publish(News::LineupChanged),
            _ => {}
        }
        out.redraw();
    }
}

fn send<F: Feature>(feature: &mut F, message: F::Message, cx: &Context, out: &mut Outbox<Event>)
where
    Event: From<F::Message>,
{
    let mut own = Outbox::default();
    feature.handle(message, cx, &mut own);
    out.0.extend(own.0.into_iter().map(Output::widen));
    out.redraw();
}
