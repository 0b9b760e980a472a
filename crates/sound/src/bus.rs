//! The voices that share one volume.

use crate::chance::Chance;
use crate::voice::{Sound, Voice};
use crate::{BLOCK, Block};

/// Bounds the work in a block, and keeps allocation out of the device's callback.
const VOICES: usize = 192;
/// Seconds for the volume to go from silent to full.
const FADE: f32 = 0.04;

struct Cue {
    /// Samples since the voice began, negative while it waits.
    age: isize,
    voice: Voice,
}

pub struct Bus {
    rate: f32,
    cues: Vec<Cue>,
    chance: Chance,
    gain: f32,
}

impl Bus {
    pub fn new(rate: f32, seed: u32) -> Self {
        Self { rate, cues: Vec::with_capacity(VOICES), chance: Chance::new(seed), gain: 0.0 }
    }

    /// Starts a sound `at` seconds from now, unless the bus is full.
    pub fn add(&mut self, at: f32, gain: f32, sound: Sound) {
        if self.cues.len() < VOICES {
            let voice = Voice::new(sound, gain, self.rate, self.chance.fork());
            self.cues.push(Cue { age: -(at * self.rate) as isize, voice });
        }
    }

    /// A random number, to make no two blows alike.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.chance.between(low, high)
    }

    pub fn clear(&mut self) {
        self.cues.clear();
    }

    /// Whether the bus has faded out and is to stay so.
    pub fn is_muted(&self, volume: f32) -> bool {
        volume == 0.0 && self.gain == 0.0
    }

    /// Adds the next block, moving smoothly to `volume`.
    pub fn add_to(&mut self, out: &mut Block, volume: f32) {
        // The square makes a slider sound even along its length.
        let target = volume * volume;
        if self.cues.iter().all(|cue| cue.age <= 0) {
            self.gain = target;
        }
        let mut sum = [0.0; BLOCK];
        self.cues.retain_mut(|Cue { age, voice }| {
            let (wait, played) = ((-*age).max(0) as usize, (*age).max(0) as f32);
            *age += BLOCK as isize;
            wait >= BLOCK || voice.add_to(&mut sum[wait..], played / self.rate)
        });
        let most = BLOCK as f32 / (FADE * self.rate);
        let next = target.clamp(self.gain - most, self.gain + most);
        let step = (next - self.gain) / BLOCK as f32;
        for (i, (out, sample)) in out.iter_mut().zip(sum).enumerate() {
            *out += sample * (self.gain + step * i as f32);
        }
        self.gain = next;
    }
}
