//! What the app says unasked: passing toasts, and trouble with the stored data.

use std::collections::VecDeque;

use cangua_records::{StorageError, Unlock};

use super::effect::{Alarm, Effect, Outbox};
use crate::words;

#[derive(Default)]
pub struct Banners {
    /// The one in view comes first.
    toasts: VecDeque<Unlock>,
    trouble: Option<StorageError>,
    is_retrying: bool,
}

impl Banners {
    pub fn toast(&self) -> Option<&Unlock> {
        self.toasts.front()
    }

    pub fn trouble(&self) -> Option<&StorageError> {
        self.trouble.as_ref()
    }

    pub(super) fn celebrate(&mut self, unlock: Unlock, outbox: &mut Outbox) {
        outbox.play(cangua_sound::Effect::Badge);
        self.toasts.push_back(unlock);
        if self.toasts.len() == 1 {
            self.show_toast(outbox);
        }
    }

    pub(super) fn next_toast(&mut self, outbox: &mut Outbox) {
        self.toasts.pop_front();
        self.show_toast(outbox);
    }

    /// Warns, and keeps an alarm set to try again, for as long as saving fails.
    pub(super) fn warn(&mut self, trouble: Option<StorageError>, outbox: &mut Outbox) {
        self.trouble = trouble;
        if self.trouble.is_some() && !std::mem::replace(&mut self.is_retrying, true) {
            outbox.push(Effect::Set(Alarm::Retry));
        }
    }

    pub(super) fn retried(&mut self) {
        self.is_retrying = false;
    }

    fn show_toast(&self, outbox: &mut Outbox) {
        if let Some(unlock) = self.toast() {
            outbox.push(Effect::Announce(words::badges::describe(unlock.achievement).0));
            outbox.push(Effect::Set(Alarm::Toast));
        }
    }
}
