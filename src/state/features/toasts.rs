//! Badges that have just been earned, and what has happened in a room, shown one at a time.

use std::collections::VecDeque;
use std::convert::Infallible;

use cangua_engine::Seat;
use cangua_records::Unlock;

use crate::state::feature::{Context, Feature, Outbox};
use crate::state::values::{Alarm, News};
use crate::words;

/// A notice is dropped when this many toasts are waiting, as a crowd may cheer without end.
const MOST_WAITING: usize = 4;

pub enum Toast {
    Badge(Unlock),
    /// With the seat that it is about.
    Notice(Seat, String),
}

/// The one in view comes first.
#[derive(Default)]
pub struct Toasts(VecDeque<Toast>);

impl Toasts {
    pub fn in_view(&self) -> Option<&Toast> {
        self.0.front()
    }
}

impl Feature for Toasts {
    type Message = Infallible;

    fn handle(&mut self, _: Infallible, _: &Context, _: &mut Outbox<Infallible>) {}

    fn hear(&mut self, news: &News, _: &Context, out: &mut Outbox<Infallible>) {
        let was_empty = self.0.is_empty();
        match news {
            News::Unlocked(unlock) => {
                out.play(cangua_sound::Effect::Badge);
                self.0.push_back(Toast::Badge(*unlock));
            }
            News::Notice(seat, text) if self.0.len() < MOST_WAITING => {
                self.0.push_back(Toast::Notice(*seat, text.clone()));
            }
            News::Rang(Alarm::Toast) => _ = self.0.pop_front(),
            _ => return,
        }
        if let Some(toast) = self.in_view().filter(|_| was_empty || matches!(news, News::Rang(_))) {
            out.announce(match toast {
                Toast::Badge(unlock) => words::badges::describe(unlock.achievement).0,
                Toast::Notice(_, text) => text.clone(),
            });
            out.set_alarm(Alarm::Toast, 2800);
        }
        out.redraw();
    }
}
