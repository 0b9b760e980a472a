//! The one runner. It owns the state, queues events, carries out their effects, and then draws.

mod database;
mod effects;
mod network;
pub mod storage;
mod timers;

use std::cell::{Cell, Ref, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use std::task::{Context, Poll, Waker};

use cangua_records::Library;
use cangua_ui::AppWindow;

use crate::database::Cache;
use crate::network::Hosting;
use crate::platform::Platform;
use crate::state::{Effect, Event, Request, State, System, Ticket};
use crate::view::{self, EventLoop, EventSender};
use crate::words::Language;
use effects::Services;

pub struct Runner {
    this: Weak<Runner>,
    ui: AppWindow,
    platform: Rc<dyn Platform>,
    /// What the library is kept in, where that is a database.
    cache: Option<Cache>,
    /// Borrowed to change only within [`State::handle`], which calls nothing outside itself.
    state: RefCell<State>,
    services: RefCell<Services>,
    /// The effects of the last event that are still to be carried out.
    effects: RefCell<VecDeque<Effect>>,
    queue: RefCell<VecDeque<Event>>,
    /// The events that came while the database was waited for. Each is handled after all that
    /// was under way, as if the thread had been blocked by a disk.
    postponed: RefCell<VecDeque<Event>>,
    activity: Cell<Activity>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Activity {
    Idle,
    Running,
    /// Nothing is handled, shown or sent until the database has answered.
    Waiting,
}

impl Runner {
    pub fn new(
        ui: AppWindow,
        platform: Rc<dyn Platform>,
        library: Library,
        cache: Option<Cache>,
    ) -> Rc<Runner> {
        Rc::new_cyclic(|runner: &Weak<Runner>| {
            let sender = EventSender::new(runner.clone());
            view::connect(&ui, &sender);
            Runner {
                this: runner.clone(),
                ui,
                cache,
                state: RefCell::new(State::new(library.preferences(), system(&*platform))),
                services: RefCell::new(Services::new(platform.clone(), library, sender)),
                effects: RefCell::default(),
                queue: RefCell::default(),
                postponed: RefCell::default(),
                activity: Cell::new(Activity::Idle),
                platform,
            }
        })
    }

    pub fn ui(&self) -> &AppWindow {
        &self.ui
    }

    pub fn system(&self) -> System {
        system(&*self.platform)
    }

    fn run(&self) {
        self.activity.set(Activity::Running);
        while self.activity.get() == Activity::Running {
            if let Some(effect) = next(&self.effects) {
                let answer = self.carry_out(effect);
                self.queue.borrow_mut().extend(answer);
            } else if let Some(event) = next(&self.queue) {
                self.handle(event);
            } else if !self.draw() {
                match next(&self.postponed) {
                    Some(event) => self.handle(event),
                    None => self.activity.set(Activity::Idle),
                }
            }
        }
    }

    fn handle(&self, event: Event) {
        let effects = self.state.borrow_mut().handle(event);
        self.effects.replace(effects.into());
    }

    fn carry_out(&self, effect: Effect) -> Option<Event> {
        match (effect, &self.cache) {
            (Effect::Store(ticket, request), Some(cache)) => self.store(ticket, request, cache),
            (effect, _) => self.services.borrow_mut().carry_out(effect, &self.ui),
        }
    }

    /// Returns the report if it is ready at once, and otherwise begins to wait for it.
    fn store(&self, ticket: Ticket, request: Request, cache: &Cache) -> Option<Event> {
        let runner = self.this.upgrade()?;
        let server = runner.clone();
        let library = move |request| server.services.borrow_mut().store(request);
        let mut serving = Box::pin(database::serve(cache.clone(), request, library));
        if let Poll::Ready(report) = serving.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            return Some(Event::Stored(ticket, report));
        }
        self.activity.set(Activity::Waiting);
        cache.spawn(Box::pin(async move {
            let report = serving.await;
            runner.queue.borrow_mut().push_back(Event::Stored(ticket, report));
            runner.run();
        }));
        None
    }

    /// Draws what is due, or else announces what is, and returns whether anything was.
    fn draw(&self) -> bool {
        let mut services = self.services.borrow_mut();
        if let Some(redraw) = services.redraw.take() {
            view::draw(&self.ui, &self.state(), redraw);
        } else if !services.announced.is_empty() {
            view::announce(&self.ui, &std::mem::take(&mut services.announced).join("\n"));
        } else {
            return false;
        }
        true
    }
}

impl EventLoop for Runner {
    fn state(&self) -> Ref<'_, State> {
        self.state.borrow()
    }

    fn send(&self, event: Event) {
        let activity = self.activity.get();
        let queue = if activity == Activity::Waiting { &self.postponed } else { &self.queue };
        queue.borrow_mut().push_back(event);
        if activity == Activity::Idle {
            self.run();
        }
    }
}

fn next<T>(queue: &RefCell<VecDeque<T>>) -> Option<T> {
    queue.borrow_mut().pop_front()
}

fn system(platform: &dyn Platform) -> System {
    System {
        language: Language::of_locale(&platform.locale()),
        text_scale: platform.text_scale(),
        prefers_reduced_motion: platform.prefers_reduced_motion(),
        can_vibrate: platform.can_vibrate(),
        confirms_saving: platform.confirms_saving(),
        has_weights: platform.has_weights(),
        hosting: platform.network().map_or(Hosting::No, |network| network.hosting()),
        site_broker: platform.network().and_then(|network| network.site_broker()),
    }
}
