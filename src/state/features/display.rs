//! The device's screen and speaker: language, look, volume, frames, and staying awake.

use std::convert::Infallible;

use crate::state::feature::{Context, Feature, Outbox};
use crate::state::values::{Alarm, Effect, News, Route, Settings, Sound};

/// The milliseconds without play after which the screen may sleep.
const IDLE_AFTER: u64 = 3 * 60_000;

#[derive(Default)]
pub struct Display {
    /// Large decorations wait for the first frame.
    pub is_decorated: bool,
    is_idle: bool,
    was_at_table: bool,
    /// The music gives way to it.
    has_other_audio: bool,
    /// What was last asked of the system.
    is_animating: bool,
    is_kept_on: bool,
}

impl Display {
    pub fn animate<M: 'static>(&mut self, is_moving: bool, out: &mut Outbox<M>) {
        if std::mem::replace(&mut self.is_animating, is_moving) != is_moving {
            out.effect(Effect::Frames(is_moving));
        }
    }

    fn apply_settings(&self, cx: &Context, out: &mut Outbox<Infallible>) {
        let Settings { language, look, music, effects, .. } = cx.settings();
        out.effect(Effect::SetLocaleAndTheme(language.unwrap_or(cx.system.language), look));
        let music = if self.has_other_audio { 0 } else { music };
        out.effect(Effect::Sound(Sound::Volumes { music, effects }));
    }

    fn stay_awake(&mut self, out: &mut Outbox<Infallible>) {
        self.is_idle = false;
        out.set_alarm(Alarm::Idle, IDLE_AFTER);
    }
}

impl Feature for Display {
    type Message = Infallible;

    fn handle(&mut self, _: Infallible, _: &Context, _: &mut Outbox<Infallible>) {}

    fn hear(&mut self, news: &News, cx: &Context, out: &mut Outbox<Infallible>) {
        match news {
            News::Resumed => {
                out.effect(Effect::Sound(Sound::Resume));
                self.apply_settings(cx, out);
            }
            News::SettingsChanged => {
                self.apply_settings(cx, out);
                out.effect(Effect::Sound(Sound::Wake));
            }
            &News::OtherAudio(is_playing) => {
                self.has_other_audio = is_playing;
                if cx.is_visible {
                    self.apply_settings(cx, out);
                }
            }
            News::Suspended => out.effect(Effect::Sound(Sound::Suspend)),
            News::FirstFrame => out.set_alarm(Alarm::Drawn, 0),
            News::Rang(Alarm::Drawn) => out.set_alarm(Alarm::Decorate, 60),
            News::Rang(Alarm::Decorate) => {
                self.is_decorated = true;
                out.redraw();
                if !cx.system.has_weights {
                    out.effect(Effect::FetchWeights);
                }
            }
            News::Rang(Alarm::Idle) => self.is_idle = true,
            News::Activity => self.stay_awake(out),
            News::Navigated => {
                if !std::mem::replace(&mut self.was_at_table, cx.is_table_live())
                    && self.was_at_table
                {
                    self.stay_awake(out);
                }
            }
            _ => return,
        }
        let is_on_show = cx.is_visible && matches!(cx.route(), Route::Lobby | Route::Cup(_));
        let is_watched = (cx.is_table_live() || is_on_show) && !self.is_idle;
        if std::mem::replace(&mut self.is_kept_on, is_watched) != is_watched {
            out.effect(Effect::KeepScreenOn(is_watched));
        }
    }
}
