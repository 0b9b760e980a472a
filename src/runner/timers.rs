//! Every timer of the app.

use std::collections::BTreeMap;
use std::time::Duration;

use cangua_ui::{AppWindow, Shell};
use slint::{ComponentHandle, Timer, TimerMode};

use crate::state::{Alarm, Event};
use crate::view::Wire;

const FRAME: Duration = Duration::from_millis(16);
/// After a longer stall an animation goes on from where it was, so that no move is missed.
const LONGEST_STEP: i64 = 200;

#[derive(Default)]
pub struct Timers {
    frames: Timer,
    alarms: BTreeMap<Alarm, Timer>,
}

impl Timers {
    pub fn set(&mut self, alarm: Alarm, wire: &Wire) {
        let timer = self.alarms.entry(alarm).or_default();
        timer.start(TimerMode::SingleShot, alarm.delay(), wire.sends(Event::Rang(alarm)));
    }

    pub fn start_frames(&self, ui: &AppWindow, wire: &Wire) {
        let now = |ui: &AppWindow| ui.global::<Shell>().invoke_now();
        let (mut last, ui, wire) = (now(ui), ui.as_weak(), wire.clone());
        self.frames.start(TimerMode::Repeated, FRAME, move || {
            let Some(now) = ui.upgrade().as_ref().map(now) else { return };
            let elapsed = now - std::mem::replace(&mut last, now);
            wire.send(Event::Tick(elapsed.clamp(0, LONGEST_STEP) as u32));
        });
    }

    pub fn stop_frames(&self) {
        self.frames.stop();
    }
}
