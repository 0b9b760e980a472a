//! An output held by a thread of its own, since opening or closing one can take seconds.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rodio::source::EmptyCallback;

use super::{Device, open_sink};
use crate::link::Feed;

/// Long enough for the mixer's fade to get through the device's buffers.
const FADE_OUT: Duration = Duration::from_millis(180);

enum End {
    Closed,
    Lost,
}

#[derive(Default)]
pub struct System {
    end: Option<Sender<End>>,
    holder: Option<JoinHandle<()>>,
}

impl Device for System {
    fn open(&mut self, feed: Feed) {
        self.close();
        let (end, ended) = channel();
        self.end = Some(end.clone());
        let health = feed.health.clone();
        let previous = self.holder.take();
        let hold = move || {
            // Some outputs take one client at a time.
            if let Some(previous) = previous {
                let _ = previous.join();
            }
            if ended.try_recv().is_ok() {
                return;
            }
            hush();
            // A broken stream can report its error in a busy loop, so it is dropped at once.
            let Some(sink) = open_sink(feed, move || drop(end.send(End::Lost))) else { return };
            // This runs on the stream's thread, which is the one to complain of a loss.
            sink.mixer().add(EmptyCallback::new(Box::new(hush)));
            if matches!(ended.recv(), Ok(End::Closed)) {
                thread::sleep(FADE_OUT);
            }
        };
        self.holder = thread::Builder::new().name("sound".into()).spawn(hold).ok();
        if self.holder.is_none() {
            health.lost.store(true, Relaxed);
        }
    }

    fn close(&mut self) {
        if let Some(end) = self.end.take() {
            // The thread has already gone if the output was lost.
            let _ = end.send(End::Closed);
        }
    }
}

/// Keeps ALSA from printing a page of complaints from this thread at every try.
fn hush() {
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
}

impl Drop for System {
    fn drop(&mut self) {
        self.close();
    }
}
