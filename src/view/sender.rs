//! How a callback from Slint becomes an event.

use std::cell::Ref;
use std::rc::Weak;

use crate::state::{Event, State};

/// Whoever owns the state.
pub trait EventLoop {
    fn state(&self) -> Ref<'_, State>;

    fn send(&self, event: Event);
}

/// A way to the event loop that does not keep it alive.
#[derive(Clone)]
pub struct EventSender(Weak<dyn EventLoop>);

impl EventSender {
    pub fn new(event_loop: Weak<dyn EventLoop>) -> EventSender {
        EventSender(event_loop)
    }

    pub fn send(&self, event: Event) {
        if let Some(event_loop) = self.0.upgrade() {
            event_loop.send(event);
        }
    }

    pub fn read<T>(&self, look: impl FnOnce(&State) -> T) -> Option<T> {
        self.0.upgrade().map(|event_loop| look(&event_loop.state()))
    }

    /// Sends the event, if any, that the state calls for.
    pub fn send_from(&self, event: impl FnOnce(&State) -> Option<Event>) {
        if let Some(event) = self.read(event).flatten() {
            self.send(event);
        }
    }

    /// A callback that always sends `event`.
    pub fn sends<E: Into<Event>>(&self, event: E) -> impl Fn() + use<E> {
        let (sender, event) = (self.clone(), event.into());
        move || sender.send(event.clone())
    }
}

/// A screen's callback. It sends the event, if any, that its arguments stand for with the screen's
/// `Props`, and does nothing once the screen has been left.
macro_rules! on {
    ($sender:expr, |$props:pat_param $(, $argument:ident)*| $event:expr) => {{
        let sender = $sender.clone();
        move |$($argument),*| sender.send_from(|state| Props::of(state).and_then(|$props| $event).map(Into::into))
    }};
}
