//! Who listens to which topic, and the latest retained message of each.

use std::collections::{HashMap, VecDeque};
use std::sync::{Mutex, MutexGuard, PoisonError};

use cangua_together::Post;
use cangua_together::mqtt::Packet;
use hyper::body::Bytes;
use tokio::sync::mpsc::Sender;

use super::limits;

/// Takes encoded packets to one client.
pub type Subscriber = Sender<Bytes>;

#[derive(Default)]
pub struct Mailbox(Mutex<Topics>);

#[derive(Default)]
struct Topics {
    listeners: HashMap<String, Vec<Subscriber>>,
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
    pub fn subscribe(&self, topic: &str, subscriber: &Subscriber) {
        let mut topics = self.topics();
        let listeners = topics.listeners.entry(topic.to_owned()).or_default();
        if !listeners.iter().any(|listener| listener.same_channel(subscriber)) {
            listeners.push(subscriber.clone());
        }
        if let Some((_, packet)) = topics.retained.iter().find(|(kept, _)| kept == topic) {
            let _ = subscriber.try_send(packet.clone());
        }
    }

    pub fn forget(&self, subscriber: &Subscriber) {
        self.topics().listeners.retain(|_, listeners| {
            listeners.retain(|listener| !listener.same_channel(subscriber));
            !listeners.is_empty()
        });
    }

    pub fn publish(&self, post: &Post) {
        let encode =
            |retain| Packet::Publish(Post { retain, ..post.clone() }).encode().map(Bytes::from);
        let (Ok(live), Ok(kept)) = (encode(false), encode(true)) else { return };
        let Topics { listeners, retained } = &mut *self.topics();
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

    fn topics(&self) -> MutexGuard<'_, Topics> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
