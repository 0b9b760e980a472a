//! How a callback from Slint becomes an event.

use std::cell::Ref;
use std::rc::Weak;

use crate::state::{Event, State};

/// Whoever owns the state.
pub trait Inbox {
    fn state(&self) -> Ref<'_, State>;

    fn send(&self, event: Event);
}

/// A way to the inbox that does not keep it alive.
#[derive(Clone)]
pub struct Wire(Weak<dyn Inbox>);

impl Wire {
    pub fn new(inbox: Weak<dyn Inbox>) -> Wire {
        Wire(inbox)
    }

    pub fn send(&self, event: Event) {
        if let Some(inbox) = self.0.upgrade() {
            inbox.send(event);
        }
    }

    pub fn read<T>(&self, look: impl FnOnce(&State) -> T) -> Option<T> {
        self.0.upgrade().map(|inbox| look(&inbox.state()))
    }

    /// A callback that always sends `event`.
    pub fn sends(&self, event: Event) -> impl Fn() + use<> {
        let wire = self.clone();
        move || wire.send(event.clone())
    }
}

/// A callback that sends the event, if any, that its arguments stand for in the state on view.
macro_rules! on {
    ($wire:expr, |$state:pat_param $(, $argument:ident)*| $event:expr) => {{
        let wire = $wire.clone();
        move |$($argument),*| {
            if let Some(event) = wire.read(|$state| $event).flatten() {
                wire.send(event);
            }
        }
    }};
}
