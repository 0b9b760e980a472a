//! The timer behind an animation. It runs only while something moves.

use std::time::Duration;

use cangua_ui::Shell;
use slint::{Timer, TimerMode};

use crate::context::Context;

const FRAME: Duration = Duration::from_millis(16);
/// After a longer stall the animation goes on from where it was, so that no move is missed.
const LONGEST_STEP: i64 = 200;

#[derive(Default)]
pub struct Frames(Timer);

impl Frames {
    /// Calls `frame` with the milliseconds since its last call, for as long as `running`.
    pub fn run(&self, app: &Context, running: bool, frame: fn(&Context, u32)) {
        if !running {
            self.0.stop();
        } else if !self.0.running() {
            let mut last = app.adapter::<Shell>().invoke_now();
            let tick = handler!(app, |app| {
                let now = app.adapter::<Shell>().invoke_now();
                frame(app, (now - std::mem::replace(&mut last, now)).clamp(0, LONGEST_STEP) as u32);
            });
            self.0.start(TimerMode::Repeated, FRAME, tick);
        }
    }
}
