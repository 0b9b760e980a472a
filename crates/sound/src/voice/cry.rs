//! Things that are blown or voiced: harmonics that follow a drawn pitch.

use std::f32::consts::TAU;

use super::{HIGHEST, ease};
use crate::chance::Chance;

const HARMONICS: usize = 20;

/// The seconds, hertz, level and shake (0 to 1) that a cry passes through.
pub struct Point(pub f32, pub f32, pub f32, pub f32);

/// What gives a cry its colour.
pub struct Throat {
    /// The centre and half-width in hertz, and the strength, of each resonance.
    pub formants: &'static [(f32, f32, f32)],
    /// Harmonic `n` is weakened by `n` to this power.
    pub tilt: f32,
    /// Unsteady pitch and a growl beneath it, from 0 to 1.
    pub rasp: f32,
}

#[derive(Clone, Copy)]
pub struct Cry {
    pub throat: &'static Throat,
    /// Starts at time 0, and starts and ends at level 0.
    pub contour: &'static [Point],
    /// Multiplies the contour's pitch.
    pub pitch: f32,
    /// Shakes a second at the start and at the end.
    pub shakes: (f32, f32),
}

pub struct Crying {
    cry: Cry,
    gain: f32,
    rate: f32,
    chance: Chance,
    phase: f32,
    growl_phase: f32,
    jitter: f32,
    strengths: [f32; HARMONICS],
}

impl Crying {
    pub fn new(cry: Cry, gain: f32, rate: f32, chance: Chance) -> Self {
        let strengths = [0.0; HARMONICS];
        Self { cry, gain, rate, chance, phase: 0.0, growl_phase: 0.0, jitter: 0.0, strengths }
    }

    /// The pitch and level at `age`, or `None` after the end.
    fn pitch_and_level(&self, age: f32) -> Option<(f32, f32)> {
        let Cry { contour, pitch, shakes: (first, last), .. } = self.cry;
        let pair = contour.windows(2).find(|pair| age < pair[1].0)?;
        let (a, b) = (&pair[0], &pair[1]);
        let along = ease((age - a.0) / (b.0 - a.0));
        let mix = |a: f32, b: f32| a + (b - a) * along;
        let shake = mix(a.3, b.3);
        let wave = (TAU * age * (first + (last - first) * age / (2.0 * contour.last()?.0))).sin();
        // A horse pushes its breath in pulses, so pitch and loudness shake together.
        let hz = pitch * mix(a.1, b.1) * (1.0 + 0.17 * shake * wave);
        Some((hz, mix(a.2, b.2) * (1.0 - 0.46 * shake * (1.0 - wave))))
    }

    pub fn add_to(&mut self, out: &mut [f32], age: f32) -> bool {
        let Throat { formants, tilt, rasp } = *self.cry.throat;
        let samples = out.len() as f32;
        let Some((hz, level)) = self.pitch_and_level(age + samples / self.rate) else {
            return false;
        };
        self.jitter += 0.3 * (self.chance.between(-0.06, 0.06) - self.jitter);
        let hz = hz * (1.0 + rasp * self.jitter);
        let steps: [f32; HARMONICS] = std::array::from_fn(|i| {
            let n = (i + 1) as f32;
            let resonance: f32 = formants
                .iter()
                .map(|&(centre, width, strength)| {
                    strength / (1.0 + ((n * hz - centre) / width).powi(2))
                })
                .sum();
            let room_above = ease(((HIGHEST * self.rate).min(9000.0) - n * hz) / 1500.0);
            (self.gain * level * resonance * room_above / n.powf(tilt) - self.strengths[i])
                / samples
        });
        for sample in out {
            self.phase = (self.phase + hz / self.rate).fract();
            // A whinny has a second, lower pitch that is no harmonic of the first.
            self.growl_phase = (self.growl_phase + 0.37 * hz / self.rate).fract();
            let (mut sine, cos) = (TAU * self.phase).sin_cos();
            let (mut below, mut sum) = (0.0, 0.0);
            for (strength, step) in self.strengths.iter_mut().zip(steps) {
                *strength += step;
                sum += *strength * sine;
                (below, sine) = (sine, 2.0 * cos * sine - below);
            }
            *sample += sum * (1.0 + 0.4 * rasp * (TAU * self.growl_phase).sin());
        }
        true
    }
}
