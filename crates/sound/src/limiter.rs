//! Keeps any pile of sounds from clipping.

use crate::{BLOCK, Block};

const CEILING: f32 = 0.89;
/// Seconds for the gain to climb from nothing to full.
const RECOVERY: f32 = 0.3;

/// Holds one block back, so that the gain is already down when a peak arrives.
pub struct Limiter {
    held: Block,
    gain: f32,
    rise: f32,
}

impl Limiter {
    pub fn new(rate: f32) -> Self {
        Self { held: [0.0; BLOCK], gain: 1.0, rise: BLOCK as f32 / (RECOVERY * rate) }
    }

    pub fn limit(&mut self, block: &mut Block) {
        let peak = block.iter().chain(&self.held).fold(CEILING, |peak, x| peak.max(x.abs()));
        let next = (CEILING / peak).min(self.gain + self.rise);
        std::mem::swap(block, &mut self.held);
        let step = (next - self.gain) / BLOCK as f32;
        for (i, sample) in block.iter_mut().enumerate() {
            *sample *= self.gain + step * i as f32;
        }
        self.gain = next;
    }
}
