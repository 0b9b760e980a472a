//! Reading past games a few at a time, so that a long history never holds up a frame.

use std::cell::Cell;
use std::time::Duration;

use slint::{Timer, TimerMode};

use crate::context::Context;

const GAMES_AT_ONCE: usize = 20;
const PAUSE: Duration = Duration::from_millis(8);

#[derive(Default)]
pub struct State {
    timer: Timer,
    is_read: Cell<bool>,
}

/// Starts reading, unless that has been done. Returns whether it has.
pub fn read_ahead(app: &Context) -> bool {
    let state = &app.screens.history;
    if !state.is_read.get() && !state.timer.running() {
        read_some(app);
        if !state.is_read.get() {
            state.timer.start(TimerMode::Repeated, PAUSE, handler!(app, |app| read_some(app)));
        }
    }
    state.is_read.get()
}

fn read_some(app: &Context) {
    if app.library.borrow().read_ahead(GAMES_AT_ONCE) {
        app.screens.history.is_read.set(true);
        app.screens.history.timer.stop();
    }
}
