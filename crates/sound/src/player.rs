//! Decides when the device is held.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use web_time::Instant;

use crate::Effect;
use crate::device::{Device, System};
use crate::link::{Controls, Link, link};

/// The least time between tries at a device that fails.
const RETRY: Duration = Duration::from_secs(3);
/// The least time over which a device is judged to have stalled.
const PATIENCE: Duration = Duration::from_secs(1);

/// Plays the effects and the tune, from the UI thread. No method waits for the device.
///
/// With no device it stays silent, and tries again at a later gesture or effect.
pub struct SoundPlayer {
    device: Box<dyn Device>,
    clock: Box<dyn Fn() -> Instant>,
    controls: Arc<Controls>,
    woken: bool,
    suspended: bool,
    opening: Option<Opening>,
}

/// One try at the device.
struct Opening {
    link: Link,
    began: Instant,
    /// When it was last looked at, and the milliseconds it had played by then.
    checked: (Instant, u32),
}

impl Opening {
    fn is_lost(&self) -> bool {
        self.link.health.lost.load(Relaxed)
    }

    /// A browser that withholds sound reports no error: it takes a buffer or two, then no more.
    fn has_stalled(&mut self, now: Instant) -> bool {
        let (then, played_then) = self.checked;
        let played = self.link.health.played_ms.load(Relaxed);
        // A device that has taken nothing is still opening.
        if played == 0 || now - then < PATIENCE {
            return false;
        }
        self.checked = (now, played);
        Duration::from_millis(played.wrapping_sub(played_then).into()) < (now - then) / 4
    }
}

impl Default for SoundPlayer {
    fn default() -> Self {
        Self::on(Box::<System>::default(), Box::new(Instant::now))
    }
}

impl SoundPlayer {
    /// A player that has opened nothing, with both volumes at zero.
    pub fn new() -> Self {
        Self::default()
    }

    fn on(device: Box<dyn Device>, clock: Box<dyn Fn() -> Instant>) -> Self {
        Self {
            device,
            clock,
            controls: Arc::default(),
            woken: false,
            suspended: false,
            opening: None,
        }
    }

    /// Sets both volumes, each from 0 to 1. With both at zero the device is released.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        self.controls.music.set(music);
        self.controls.effects.set(effects);
        self.settle();
    }

    /// Call on every user gesture. Nothing is opened before the first.
    pub fn wake(&mut self) {
        self.woken = true;
        let now = (self.clock)();
        if self.opening.as_mut().is_some_and(|it| !it.is_lost() && it.has_stalled(now)) {
            self.release();
        }
        self.settle();
    }

    /// Starts an effect, or forgets it if nothing can be heard now.
    pub fn play(&mut self, effect: Effect) {
        self.settle();
        if let Some(opening) = &self.opening
            && self.controls.effects.get() > 0.0
        {
            // A full queue or a lost device costs only this effect.
            let _ = opening.link.effects.try_send(effect);
        }
    }

    /// Releases the device.
    pub fn suspend(&mut self) {
        self.suspended = true;
        self.settle();
    }

    /// Takes the device back. The tune goes on from the start of the phrase it had reached.
    pub fn resume(&mut self) {
        self.suspended = false;
        self.settle();
    }

    /// Holds the device if, and only if, there is something to hear.
    fn settle(&mut self) {
        let audible = self.controls.music.get() > 0.0 || self.controls.effects.get() > 0.0;
        if !(audible && self.woken && !self.suspended) {
            return self.release();
        }
        let now = (self.clock)();
        if self.opening.as_ref().is_none_or(|it| it.is_lost() && now - it.began >= RETRY) {
            self.release();
            let (link, feed) = link(self.controls.clone());
            self.device.open(feed);
            self.opening = Some(Opening { link, began: now, checked: (now, 0) });
        }
    }

    fn release(&mut self) {
        if self.opening.take().is_some() {
            self.device.close();
        }
    }
}

#[cfg(test)]
mod tests;
