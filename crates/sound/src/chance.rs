//! Cheap randomness for noise and variety. It has nothing to do with the game's dice.

/// A xorshift generator, so that a recording is the same every time.
pub struct Chance(u32);

impl Chance {
    pub fn new(seed: u32) -> Self {
        Self(seed.wrapping_mul(0x9e37_79b9) | 1)
    }

    /// An independent generator.
    pub fn fork(&mut self) -> Self {
        Self::new(self.step())
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.step() >> 8) as f32 / (1 << 24) as f32
    }

    fn step(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }
}
