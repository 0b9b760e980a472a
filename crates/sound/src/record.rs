//! The game's sound with no device.

use std::num::NonZeroU32;
use std::sync::Arc;

use crate::Effect;
use crate::link::{Controls, link};
use crate::mixer::Mixer;

/// The mono samples that a device running at `rate` would be given in `seconds`.
///
/// The tune plays at the volume `music`, and each effect at full volume from its time in seconds.
/// `cues` are in order of time.
pub fn record(rate: NonZeroU32, seconds: f32, music: f32, cues: &[(f32, Effect)]) -> Vec<f32> {
    let controls = Arc::new(Controls::default());
    controls.music.set(music);
    controls.effects.set(1.0);
    let (link, feed) = link(controls);
    let mut mixer = Mixer::new(feed, rate);
    let mut samples = Vec::new();
    let mut run_to = |time: f32| {
        let end = (time.min(seconds) * rate.get() as f32) as usize;
        samples.extend(mixer.by_ref().take(end.saturating_sub(samples.len())));
    };
    for &(time, effect) in cues {
        run_to(time);
        // A full queue drops the effect, as it does in play.
        let _ = link.effects.try_send(effect);
    }
    run_to(seconds);
    samples
}
