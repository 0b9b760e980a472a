//! Sound effects and music.

mod effect;

pub use effect::Effect;

/// Plays the effects and the tune, from the UI thread.
#[derive(Default)]
pub struct Player {}

impl Player {
    /// A player that has opened nothing.
    pub fn new() -> Self {
        Self::default()
    }
    /// Sets both volumes, each from 0 to 1.
    pub fn set_volumes(&mut self, _music: f32, _effects: f32) {}
    /// Call on every user gesture.
    pub fn wake(&mut self) {}
    /// Starts an effect.
    pub fn play(&mut self, _effect: Effect) {}
    /// Releases the device.
    pub fn suspend(&mut self) {}
    /// Takes the device back.
    pub fn resume(&mut self) {}
}
