//! A browser's output, which has to be opened inside the user's gesture.

use rodio::MixerDeviceSink;

use super::{Device, open_sink};
use crate::link::Feed;

#[derive(Default)]
pub struct System {
    sink: Option<MixerDeviceSink>,
}

impl Device for System {
    fn open(&mut self, feed: Feed) {
        self.sink = open_sink(feed, || ());
    }

    fn close(&mut self) {
        self.sink = None;
    }
}
