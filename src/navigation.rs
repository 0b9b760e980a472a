//! Moving between screens, and what Back does.

use std::time::Duration;

use cangua_sound::Effect;
use cangua_ui::{Screen, Shell};
use slint::TimerMode;

use crate::context::Context;
use crate::{banners, dialog, screens};

const SETTLING: Duration = Duration::from_millis(250);

pub fn connect(app: &Context) {
    let shell = app.adapter::<Shell>();
    shell.on_open(handler!(app, |app, screen| open(app, screen)));
    shell.on_back(handler!(app, |app| back(app)));
    shell.on_pressed(handler!(app, |app| {
        app.sound.borrow_mut().wake();
        let counts = !app.settling.running();
        if counts {
            app.play(Effect::Tap);
        }
        counts
    }));
}

pub fn current(app: &Context) -> Screen {
    app.trail.borrow().last().copied().unwrap_or(Screen::Home)
}

/// Whether `screen` has the player's attention, so that things on it may move.
pub fn is_live(app: &Context, screen: Screen) -> bool {
    current(app) == screen && !app.suspended.get() && !dialog::is_open(app)
}

pub fn open(app: &Context, screen: Screen) {
    app.trail.borrow_mut().push(screen);
    refresh(app);
}

/// Shows `screen` with only the home screen behind it.
pub fn jump(app: &Context, screen: Screen) {
    app.trail.borrow_mut().truncate(1);
    open(app, screen);
}

pub fn home(app: &Context) {
    app.trail.borrow_mut().truncate(1);
    refresh(app);
}

/// Returns to the screen that this one was opened from.
pub fn close(app: &Context) {
    app.trail.borrow_mut().pop_if(|screen| *screen != Screen::Home);
    refresh(app);
}

/// Closes a dialog, else pauses, else leaves. Returns false on the home screen.
fn back(app: &Context) -> bool {
    match current(app) {
        _ if dialog::is_open(app) => dialog::close(app),
        Screen::Home => return false,
        Screen::Table => screens::table::pause(app),
        Screen::Pause => home(app),
        _ => close(app),
    }
    true
}

/// Ignores taps for a moment, because something else has just come under the finger.
pub fn settle(app: &Context) {
    app.settling.start(TimerMode::SingleShot, SETTLING, || {});
}

/// Fills the screen in view afresh.
pub fn refresh(app: &Context) {
    let screen = current(app);
    screens::show(app, screen);
    if app.adapter::<Shell>().get_screen() != screen {
        app.adapter::<Shell>().set_screen(screen);
        settle(app);
    }
    banners::report_storage(app);
    screens::start_and_stop(app);
}
