//! The system's sound output, through rodio.

#[cfg_attr(not(target_arch = "wasm32"), path = "device/threaded.rs")]
#[cfg_attr(target_arch = "wasm32", path = "device/web.rs")]
mod system;

use std::sync::atomic::Ordering::Relaxed;

use rodio::cpal::{Error, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};
pub use system::System;

use crate::link::Feed;
use crate::mixer::Mixer;

/// Somewhere to play. Neither method may block.
pub trait Device {
    /// Starts playing from `feed`, and marks it lost if that fails, now or later.
    fn open(&mut self, feed: Feed);
    /// Lets go of the output, if it is held.
    fn close(&mut self);
}

/// Opens the default output only: any other might be one that nobody is listening to.
fn open_sink(feed: Feed, on_loss: impl Fn() + Clone + Send + 'static) -> Option<MixerDeviceSink> {
    let health = feed.health.clone();
    let on_error = move |error: Error| {
        if is_fatal(error.kind()) {
            health.lost.store(true, Relaxed);
            on_loss();
        }
    };
    let opened = DeviceSinkBuilder::from_default_device()
        .and_then(|builder| builder.with_error_callback(on_error).open_sink_or_fallback());
    let Ok(mut sink) = opened else {
        feed.health.lost.store(true, Relaxed);
        return None;
    };
    sink.log_on_drop(false);
    sink.mixer().add(Mixer::new(feed, sink.config().sample_rate()));
    Some(sink)
}

fn is_fatal(kind: ErrorKind) -> bool {
    !matches!(kind, ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied)
}
