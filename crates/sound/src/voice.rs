//! The three ways a sound is made.

mod cry;
mod hiss;
mod strike;

pub use cry::{Cry, Point, Throat};
pub use hiss::Hiss;
pub use strike::{Bend, Body, Strike};

use crate::chance::Chance;

/// The description of one sound.
#[derive(Clone, Copy)]
pub enum Sound {
    Strike(Strike),
    Cry(Cry),
    Hiss(Hiss),
}

/// A sound being played.
pub enum Voice {
    Strike(strike::Ringing),
    Cry(cry::Crying),
    Hiss(hiss::Hissing),
}

impl Voice {
    pub fn new(sound: Sound, gain: f32, rate: f32, chance: Chance) -> Self {
        match sound {
            Sound::Strike(strike) => Self::Strike(strike::Ringing::new(strike, gain, rate, chance)),
            Sound::Cry(cry) => Self::Cry(cry::Crying::new(cry, gain, rate, chance)),
            Sound::Hiss(hiss) => Self::Hiss(hiss::Hissing::new(hiss, gain, rate, chance)),
        }
    }

    /// Adds the samples from `age` seconds on, and says whether there are more.
    pub fn add_to(&mut self, out: &mut [f32], age: f32) -> bool {
        match self {
            Self::Strike(voice) => voice.add_to(out, age),
            Self::Cry(voice) => voice.add_to(out, age),
            Self::Hiss(voice) => voice.add_to(out, age),
        }
    }
}

/// Rises from 0 to 1 with no corner at either end, since a corner is a click.
fn ease(x: f32) -> f32 {
    let x = x.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}

/// The highest frequency made, as a share of the sample rate. Higher ones would fold back.
const HIGHEST: f32 = 0.45;
