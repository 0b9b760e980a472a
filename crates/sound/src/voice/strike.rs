//! Things that are struck or plucked: each rings as a few dying sine waves.

use std::f32::consts::TAU;

use super::{HIGHEST, ease};
use crate::chance::Chance;

const MODES: usize = 8;
/// A mode this faint is stopped, long before it becomes a slow denormal.
const INAUDIBLE: f32 = 2e-5;

/// How an object rings.
pub struct Body {
    /// Up to eight of: frequency over the pitch, strength, and seconds to fall by 60 dB.
    pub modes: &'static [(f32, f32, f32)],
    /// Seconds of contact: short for china, long for felt.
    pub attack: f32,
    /// How far the modes' strengths depend on where the blow lands, from 0 to 1.
    pub scatter: f32,
}

/// What the pitch does after the blow.
#[derive(Clone, Copy, PartialEq)]
pub enum Bend {
    None,
    /// Starts this many semitones away and arrives after so many seconds.
    Slide {
        from: f32,
        seconds: f32,
    },
    /// A slide, then the vibrato of a hand on the string.
    Sing {
        from: f32,
    },
    /// The wobble of a spring.
    Boing,
}

impl Bend {
    fn semitones(self, age: f32) -> f32 {
        match self {
            Self::None => 0.0,
            Self::Slide { from, seconds } => from * (1.0 - ease(age / seconds)),
            Self::Sing { from } => {
                from * (1.0 - ease((age - 0.05) / 0.2))
                    + 0.28 * ease((age - 0.25) / 0.5) * (TAU * 5.2 * age).sin()
            }
            Self::Boing => 9.0 * age + 4.0 * (-4.0 * age).exp() * (TAU * 15.0 * age).sin(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Strike {
    pub body: &'static Body,
    pub hz: f32,
    pub bend: Bend,
}

/// Each mode is a point that spirals in to the origin, so a sample needs no call to `sin`.
pub struct Ringing {
    strike: Strike,
    rate: f32,
    x: [f32; MODES],
    y: [f32; MODES],
    decay: [f32; MODES],
    cos: [f32; MODES],
    sin: [f32; MODES],
}

impl Ringing {
    pub fn new(strike: Strike, gain: f32, rate: f32, mut chance: Chance) -> Self {
        let none = [0.0; MODES];
        let mut new = Self { strike, rate, x: none, y: none, decay: none, cos: none, sin: none };
        for (i, &(_, strength, seconds)) in strike.body.modes.iter().enumerate() {
            new.x[i] = gain * strength * chance.between(1.0 - strike.body.scatter, 1.0);
            new.decay[i] = 0.001_f32.powf(1.0 / (seconds * rate));
        }
        new.tune(0.0);
        new
    }

    fn tune(&mut self, age: f32) {
        let pitch = self.strike.hz * (self.strike.bend.semitones(age) / 12.0).exp2() / self.rate;
        for (i, &(ratio, ..)) in self.strike.body.modes.iter().enumerate() {
            let cycles = pitch * ratio;
            let decay = if cycles < HIGHEST { self.decay[i] } else { 0.0 };
            let (sin, cos) = (TAU * cycles).sin_cos();
            (self.sin[i], self.cos[i]) = (sin * decay, cos * decay);
        }
    }

    pub fn add_to(&mut self, out: &mut [f32], age: f32) -> bool {
        if self.strike.bend != Bend::None {
            self.tune(age);
        }
        let (mut x, mut y) = (self.x, self.y);
        let mut contact = age / self.strike.body.attack;
        let step = 1.0 / (self.strike.body.attack * self.rate);
        for sample in out {
            let sum: f32 = y.iter().sum();
            *sample += if contact < 1.0 { sum * ease(contact) } else { sum };
            contact += step;
            for i in 0..MODES {
                (x[i], y[i]) = (
                    x[i] * self.cos[i] - y[i] * self.sin[i],
                    x[i] * self.sin[i] + y[i] * self.cos[i],
                );
            }
        }
        let mut ringing = false;
        for i in 0..MODES {
            let audible = x[i].abs() + y[i].abs() > INAUDIBLE;
            (self.x[i], self.y[i]) = if audible { (x[i], y[i]) } else { (0.0, 0.0) };
            ringing |= audible;
        }
        ringing
    }
}
