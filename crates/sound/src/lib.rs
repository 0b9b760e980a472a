//! Sound effects and music, synthesised as they play.
//!
//! A [`SoundPlayer`] on the UI thread sends [`Effect`]s to a mixer that the sound device pulls from.
//! [`record`] runs the same mixer with no device.

mod babble;
mod bus;
mod chance;
mod device;
mod effect;
mod foley;
mod gags;
mod instruments;
mod limiter;
mod link;
mod mixer;
mod player;
mod record;
mod reverb;
mod tune;
mod voice;

pub use effect::{Babble, Effect};
pub use player::SoundPlayer;
pub use record::record;
pub use tune::TUNE_SECONDS;

/// Samples made at a time. Pitch, volume and new effects are looked at once a block.
const BLOCK: usize = 64;

type Block = [f32; BLOCK];
