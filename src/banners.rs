//! What the app says unasked: passing toasts, and trouble with the stored data.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use cangua_records::Library;
use cangua_ui::{Entry, Shell};
use slint::{Timer, TimerMode};

use crate::context::Context;
use crate::{dialog, words};

const TOAST_TIME: Duration = Duration::from_millis(2800);
const RETRY_PAUSE: Duration = Duration::from_secs(5);
/// More would not fit a dialog; the rest are counted.
const MAX_NOTICES: usize = 5;

#[derive(Default)]
pub struct State {
    toasts: RefCell<VecDeque<Entry>>,
    toast_timer: Timer,
    retry_timer: Timer,
}

pub fn toast(app: &Context, entry: Entry) {
    app.banners.toasts.borrow_mut().push_back(entry);
    if !app.banners.toast_timer.running() {
        let next = handler!(app, |app| next_toast(app));
        app.banners.toast_timer.start(TimerMode::Repeated, TOAST_TIME, next);
        next_toast(app);
    }
}

fn next_toast(app: &Context) {
    let entry = app.banners.toasts.borrow_mut().pop_front();
    match &entry {
        Some(entry) => announce(app, &entry.title),
        None => app.banners.toast_timer.stop(),
    }
    app.adapter::<Shell>().set_toast(entry.unwrap_or_default());
}

/// Says something through the screen reader, if one is listening.
pub fn announce(app: &Context, text: &str) {
    app.adapter::<Shell>().set_announcement(text.into());
    app.platform.announce(text);
}

/// Warns for as long as saving fails, and tells of any damage that the library has found.
pub fn report_storage(app: &Context) {
    let warning = app.library.borrow().trouble().map(words::data::trouble);
    if warning.is_none() {
        app.banners.retry_timer.stop();
    } else if !app.banners.retry_timer.running() {
        let retry = handler!(app, |app| app.write(Library::retry));
        app.banners.retry_timer.start(TimerMode::Repeated, RETRY_PAUSE, retry);
    }
    app.adapter::<Shell>().set_warning(warning.unwrap_or_default().into());

    let notices = app.library.borrow_mut().take_notices();
    let mut lines: Vec<_> = notices.iter().take(MAX_NOTICES).map(words::data::notice).collect();
    if notices.len() > MAX_NOTICES {
        lines.push(tr!("And {count} more.", count = notices.len() - MAX_NOTICES));
    }
    if !lines.is_empty() {
        dialog::tell(app, tr!("About your saved games"), lines.join("\n\n"));
    }
}
