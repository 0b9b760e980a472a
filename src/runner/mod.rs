//! The one runner. It owns the state, queues events, carries out their effects, and then draws.

pub mod keeper;
mod outside;
mod reach;
mod timers;

use std::cell::{Cell, Ref, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use cangua_records::Library;
use cangua_ui::AppWindow;

use crate::network::Hosting;
use crate::platform::Platform;
use crate::state::{Event, State, System};
use crate::view::{self, Inbox, Wire};
use crate::words::Language;
use outside::Outside;

pub struct Runner {
    ui: AppWindow,
    platform: Rc<dyn Platform>,
    /// Borrowed to change only within [`State::handle`], which calls nothing outside itself.
    state: RefCell<State>,
    queue: RefCell<VecDeque<Event>>,
    /// Held by whichever call is working through the queue.
    outside: Cell<Option<Box<Outside>>>,
}

impl Runner {
    pub fn new(ui: AppWindow, platform: Rc<dyn Platform>, library: Library) -> Rc<Runner> {
        Rc::new_cyclic(|runner: &Weak<Runner>| {
            let wire = Wire::new(runner.clone());
            view::connect(&ui, &wire);
            Runner {
                ui,
                state: RefCell::new(State::new(library.preferences(), system(&*platform))),
                queue: RefCell::default(),
                outside: Cell::new(Some(Box::new(Outside::new(platform.clone(), library, wire)))),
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

    fn next_event(&self) -> Option<Event> {
        self.queue.borrow_mut().pop_front()
    }
}

impl Inbox for Runner {
    fn state(&self) -> Ref<'_, State> {
        self.state.borrow()
    }

    fn send(&self, event: Event) {
        self.queue.borrow_mut().push_back(event);
        let Some(mut outside) = self.outside.take() else { return };
        loop {
            if let Some(event) = self.next_event() {
                let effects = self.state.borrow_mut().handle(event);
                for effect in effects {
                    let answer = outside.carry_out(effect, &self.ui);
                    self.queue.borrow_mut().extend(answer);
                }
            } else if let Some(redraw) = outside.redraw.take() {
                view::draw(&self.ui, &self.state(), redraw);
            } else {
                break;
            }
        }
        if !outside.announced.is_empty() {
            view::announce(&self.ui, &std::mem::take(&mut outside.announced).join("\n"));
        }
        self.outside.set(Some(outside));
    }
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
    }
}
