//! What passes between the player and one opening of the device. Neither side ever waits.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use crate::Effect;

/// More effects than this between two blocks are dropped.
const QUEUE: usize = 16;

/// A volume from 0 to 1.
#[derive(Default)]
pub struct Volume(AtomicU32);

impl Volume {
    pub fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    pub fn set(&self, volume: f32) {
        let volume = if volume > 0.0 { volume.min(1.0) } else { 0.0 };
        self.0.store(volume.to_bits(), Relaxed);
    }
}

/// What outlasts any one opening.
#[derive(Default)]
pub struct Controls {
    pub music: Volume,
    pub effects: Volume,
    /// The phrase that the tune has reached.
    pub phrase: AtomicUsize,
}

/// How one opening is doing.
#[derive(Default)]
pub struct Health {
    /// The device would not open, or has gone.
    pub lost: AtomicBool,
    /// Milliseconds of sound that the device has taken. It wraps.
    pub played_ms: AtomicU32,
}

/// The player's end. Dropping it fades the sound out.
pub struct Link {
    pub effects: SyncSender<Effect>,
    pub health: Arc<Health>,
}

/// The device's end.
pub struct Feed {
    pub controls: Arc<Controls>,
    pub effects: Receiver<Effect>,
    pub health: Arc<Health>,
}

pub fn link(controls: Arc<Controls>) -> (Link, Feed) {
    let (sender, receiver) = sync_channel(QUEUE);
    let health = Arc::new(Health::default());
    (Link { effects: sender, health: health.clone() }, Feed { controls, effects: receiver, health })
}
