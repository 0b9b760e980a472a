//! Calling a person who is elsewhere when their turn comes, or when the others nudge them.

use cangua_together::{Controller, Device};

use super::message::Out;
use crate::state::feature::Context;
use crate::state::values::{Alarm, Effect, News, Sound};
use crate::words::Names;

/// The milliseconds for which an app that is out of sight keeps its speaker.
const RINGING: u64 = 2500;

#[derive(Default)]
pub struct Calling {
    /// What the call in hand says.
    text: Option<String>,
    /// It rings even for someone who seems to be looking.
    is_nudge: bool,
}

impl Calling {
    pub fn update(&mut self, device: &Device, out: &mut Out) {
        let task = device.task().filter(|task| task.player == Controller::Person);
        let text = task.zip(device.plan()).map(|(task, plan)| {
            tr!("{name}, it is your turn!", name = Names::planned(plan)[task.seat])
        });
        if std::mem::replace(&mut self.text, text) != self.text {
            self.is_nudge = false;
            out.effect(Effect::Call(self.text.clone()));
        }
    }

    pub fn nudge(&mut self, out: &mut Out) {
        self.is_nudge = true;
        out.effect(Effect::Call(self.text.clone()));
    }

    pub fn hang_up(&self, out: &mut Out) {
        out.effect(Effect::Call(None));
    }

    pub fn hear(&self, news: &News, cx: &Context, out: &mut Out) {
        match *news {
            News::Called { has_focus } if self.is_nudge || !has_focus || !cx.is_table_live() => {
                if !cx.is_visible {
                    let effects = cx.settings().effects;
                    out.effect(Effect::Sound(Sound::Volumes { music: 0, effects }));
                    out.effect(Effect::Sound(Sound::Resume));
                    out.set_alarm(Alarm::HangUp, RINGING);
                }
                out.play(cangua_sound::Effect::Ring);
                if cx.settings().vibration {
                    out.effect(Effect::Vibrate);
                }
            }
            News::Rang(Alarm::HangUp) if !cx.is_visible => {
                out.effect(Effect::Sound(Sound::Suspend))
            }
            _ => {}
        }
    }
}
