//! A small reverb, since dry synthesis sounds like a toy.

use crate::Block;

/// Seconds to each of four walls and back, with no common measure so that no pitch is favoured.
const ECHOES: [f32; 4] = [0.0297, 0.0371, 0.0437, 0.0533];
const FEEDBACK: f32 = 0.66;
const WET: f32 = 0.07;

struct Echo {
    delay: Vec<f32>,
    at: usize,
    dulled: f32,
}

/// Four echoes that feed one another.
pub struct Reverb {
    walls: [Echo; 4],
    /// The share of each sample that gets through a wall's low-pass filter.
    brightness: f32,
}

impl Reverb {
    pub fn new(rate: f32) -> Self {
        let wall = |seconds: f32| Echo {
            delay: vec![0.0; (seconds * rate) as usize + 1],
            at: 0,
            dulled: 0.0,
        };
        Self { walls: ECHOES.map(wall), brightness: 1.0 - (-18_000.0 / rate).exp() }
    }

    pub fn echo(&mut self, block: &mut Block) {
        for sample in block {
            for wall in &mut self.walls {
                wall.dulled += self.brightness * (wall.delay[wall.at] - wall.dulled);
                // A dying echo would otherwise end as denormals, which are slow.
                if wall.dulled.abs() < 1e-9 {
                    wall.dulled = 0.0;
                }
            }
            let [a, b, c, d] = self.walls.each_ref().map(|wall| wall.dulled);
            let mixed = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
            for (wall, echo) in self.walls.iter_mut().zip(mixed) {
                wall.delay[wall.at] = *sample + 0.5 * FEEDBACK * echo;
                wall.at = if wall.at + 1 == wall.delay.len() { 0 } else { wall.at + 1 };
            }
            *sample += WET * mixed[1];
        }
    }
}
