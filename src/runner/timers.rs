//! Every timer of the app.

use std::collections::BTreeMap;
use std::time::Duration;

use cangua_ui::{AppWindow, Shell};
use slint::{ComponentHandle, Timer, TimerMode};

use crate::state::{Alarm, News};
use crate::view::EventSender;

const FRAME: Duration = Duration::from_millis(16);
/// After a longer stall an animation goes on from where it was, so that no move is missed.
const LONGEST_STEP: i64 = 200;

#[derive(Default)]
pub struct Timers {
    frames: Timer,
    alarms: BTreeMap<Alarm, Timer>,
}

impl Timers {
    pub fn set(&mut self, alarm: Alarm, delay: Duration, sender: &EventSender) {
        let timer = self.alarms.entry(alarm).or_default();
        timer.start(TimerMode::SingleShot, delay, sender.sends(News::Rang(alarm)));
    }

    pub fn start_frames(&self, ui: &AppWindow, sender: &EventSender) {
        let now = |ui: &AppWindow| ui.global::<Shell>().invoke_now();
        let (mut last, ui, sender) = (now(ui), ui.as_weak(), sender.clone());
        self.frames.start(TimerMode::Repeated, FRAME, move || {
            let Some(now) = ui.upgrade().as_ref().map(now) else { return };
            let elapsed = now - std::mem::replace(&mut last, now);
            sender.send(News::Tick(elapsed.clamp(0, LONGEST_STEP) as u32).into());
        });
    }

    pub fn stop_frames(&self) {
        self.frames.stop();
    }
}
