//! Filtered noise: breath, wind, grit and firecrackers.

use std::f32::consts::{PI, TAU};

use super::{HIGHEST, ease};
use crate::chance::Chance;

#[derive(Clone, Copy)]
pub struct Hiss {
    /// The centre of the band at the start and at the end.
    pub hz: (f32, f32),
    pub attack: f32,
    pub seconds: f32,
    /// Flaps a second, as of a horse's lips; 0 for a steady hiss.
    pub flutter: f32,
}

pub struct Hissing {
    hiss: Hiss,
    gain: f32,
    rate: f32,
    chance: Chance,
    filters: [Filter; 2],
}

impl Hissing {
    pub fn new(hiss: Hiss, gain: f32, rate: f32, chance: Chance) -> Self {
        // A faster device spreads the same noise over a wider spectrum.
        let gain = gain * (rate / 48_000.0).sqrt();
        Self { hiss, gain, rate, chance, filters: Default::default() }
    }

    pub fn add_to(&mut self, out: &mut [f32], mut age: f32) -> bool {
        let Hiss { hz: (from, to), attack, seconds, flutter } = self.hiss;
        let hz = from * (to / from).powf(age / seconds);
        let [centre, top] = [hz, 2.0 * hz].map(|hz| (PI * (hz / self.rate).min(HIGHEST)).tan());
        for sample in out {
            let (band, _) = self.filters[0].band_and_low(self.chance.between(-1.0, 1.0), centre);
            let (_, noise) = self.filters[1].band_and_low(band, top);
            let fade = (1.0 - age / seconds).max(0.0);
            let flap = 0.55 + 0.45 * (TAU * flutter * age).cos();
            *sample += noise * self.gain * ease(age / attack) * fade * fade * flap;
            age += 1.0 / self.rate;
        }
        age < seconds
    }
}

/// A state-variable filter, which stays stable while it is swept.
#[derive(Default)]
struct Filter {
    band: f32,
    low: f32,
}

impl Filter {
    const DAMPING: f32 = 0.8;

    /// `cutoff` is tan(π × frequency ÷ sample rate).
    fn band_and_low(&mut self, input: f32, cutoff: f32) -> (f32, f32) {
        let band =
            (self.band + cutoff * (input - self.low)) / (1.0 + cutoff * (cutoff + Self::DAMPING));
        let low = self.low + cutoff * band;
        self.band = 2.0 * band - self.band;
        self.low = 2.0 * low - self.low;
        (band, low)
    }
}
