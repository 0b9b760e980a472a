//! The packets that wait for one client, within a budget of bytes.

use std::sync::Arc;

use hyper::body::Bytes;
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::limits;

/// A packet, which counts against a budget until it is dropped.
pub type Queued = (Bytes, OwnedSemaphorePermit);

/// Takes encoded packets to one client.
#[derive(Clone)]
pub struct Subscriber {
    sender: Sender<Queued>,
    /// Its own, and the one that all clients share.
    budgets: [Arc<Semaphore>; 2],
}

impl Subscriber {
    pub fn new(shared: Arc<Semaphore>) -> (Subscriber, Receiver<Queued>) {
        let (sender, queue) = mpsc::channel(limits::QUEUE);
        (
            Subscriber { sender, budgets: [Arc::new(Semaphore::new(limits::QUEUE_BYTES)), shared] },
            queue,
        )
    }

    /// Gives nothing if the packet had to be dropped.
    pub fn send(&self, packet: Bytes) -> Option<()> {
        let size = u32::try_from(packet.len()).ok()?;
        let spent =
            self.budgets.iter().find_map(|it| it.clone().try_acquire_many_owned(size).ok())?;
        self.sender.try_send((packet, spent)).ok()
    }

    pub fn is(&self, other: &Subscriber) -> bool {
        self.sender.same_channel(&other.sender)
    }
}
