//! Who listens to which topic, and the latest retained message of each.

use std::collections::{HashMap, VecDeque};
use std::sync::{Mutex, MutexGuard, PoisonError};

use cangua_together::Post;
use cangua_together::mqtt::Packet;
use hyper::body::Bytes;
use tokio::sync::mpsc::Sender;

use super::limits;

/// Takes encoded packets to one client.
pub type Slot = Sender<Bytes>;

#[derive(Default)]
pub struct Mailbox(Mutex<Shelves>);

#[derive(Default)]
struct Shelves {
    listeners: HashMap<String, Vec<Slot>>,
    /// The oldest first.
    retained: VecDeque<(String, Bytes)>,
}

/// A topic must be named in full, so nobody can list the rooms.
pub fn is_topic(topic: &str) -> bool {
    topic.starts_with("cangua/")
        && topic.len() <= limits::TOPIC_BYTES
        && !topic.contains(['+', '#'])
}

impl Mailbox {
    pub fn subscribe(&self, topic: &str, slot: &Slot) {
        let mut shelves = self.shelves();
        let listeners = shelves.listeners.entry(topic.to_owned()).or_default();
        if !listeners.iter().any(|listener| listener.same_channel(slot)) {
            listeners.push(slot.clone());
        }
        if let Some((_, packet)) = shelves.retained.iter().find(|(kept, _)| kept == topic) {
            let _ = slot.try_send(packet.clone());
        }
    }

    pub fn forget(&self, slot: &Slot) {
        self.shelves().listeners.retain(|_, listeners| {
            listeners.retain(|listener| !listener.same_channel(slot));
            !listeners.is_empty()
        });
    }

    pub fn publish(&self, post: &Post) {
        let encode =
            |retain| Packet::Publish(Post { retain, ..post.clone() }).encode().map(Bytes::from);
        let (Ok(live), Ok(kept)) = (encode(false), encode(true)) else { return };
        let Shelves { listeners, retained } = &mut *self.shelves();
        for listener in listeners.get(&post.topic).into_iter().flatten() {
            let _ = listener.try_send(live.clone());
        }
        if post.retain {
            retained.retain(|(topic, _)| *topic != post.topic);
            retained.extend((!post.payload.is_empty()).then(|| (post.topic.clone(), kept)));
            while retained.len() > limits::RETAINED
                || retained.iter().map(|(_, packet)| packet.len()).sum::<usize>()
                    > limits::RETAINED_BYTES
            {
                retained.pop_front();
            }
        }
    }

    fn shelves(&self) -> MutexGuard<'_, Shelves> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
