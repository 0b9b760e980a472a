//! The badges that have just been earned, shown one at a time.

use std::collections::VecDeque;
use std::convert::Infallible;

use cangua_records::Unlock;

use crate::state::feature::{Context, Feature, Outbox};
use crate::state::values::effect::Alarm;
use crate::state::values::news::News;
use crate::words;

/// The one in view comes first.
#[derive(Default)]
pub struct Toasts(VecDeque<Unlock>);

impl Toasts {
    pub fn in_view(&self) -> Option<&Unlock> {
        self.0.front()
    }
}

impl Feature for Toasts {
    type Message = Infallible;

    fn handle(&mut self, _: Infallible, _: &Context, _: &mut Outbox<Infallible>) {}

    fn hear(&mut self, news: &News, _: &Context, out: &mut Outbox<Infallible>) {
        match news {
            News::Unlocked(unlock) => {
                out.play(cangua_sound::Effect::Badge);
                self.0.push_back(*unlock);
                if self.0.len() > 1 {
                    return;
                }
            }
            News::Rang(Alarm::Toast) => _ = self.0.pop_front(),
            _ => return,
        }
        if let Some(unlock) = self.in_view() {
            out.announce(words::badges::describe(unlock.achievement).0);
            out.set_alarm(Alarm::Toast, 2800);
        }
        out.redraw();
    }
}
