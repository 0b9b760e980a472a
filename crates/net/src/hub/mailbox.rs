//! Who listens to which topic, and the latest retained message of each.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{Mutex, MutexGuard, PoisonError};

use cangua_together::Post;
use cangua_together::mqtt::Packet;
use hyper::body::Bytes;

use super::limits;
use super::queue::Subscriber;

#[derive(Default)]
pub struct Mailbox(Mutex<Topics>);

#[derive(Default)]
struct Topics {
    listeners: HashMap<String, Vec<Subscriber>>,
    /// The oldest first.
    retained: VecDeque<(String, Bytes)>,
    /// For each room that is in use, how many were seen before it.
    rooms: HashMap<String, u64>,
    rooms_seen: u64,
}

fn room_of(topic: &str) -> &str {
    topic.split('/').nth(1).unwrap_or_default()
}

/// A topic must be named in full, so nobody can list the rooms.
pub fn is_topic(topic: &str) -> bool {
    topic.starts_with("cangua/")
        && topic.len() <= limits::TOPIC_BYTES
        && !topic.contains(['+', '#'])
}

impl Mailbox {
    /// Returns how many rooms were seen before this topic's.
    pub fn subscribe(&self, topic: &str, subscriber: &Subscriber) -> u64 {
        let mut topics = self.topics();
        let listeners = topics.listeners.entry(topic.to_owned()).or_default();
        if !listeners.iter().any(|listener| listener.is(subscriber)) {
            listeners.push(subscriber.clone());
        }
        if let Some((_, packet)) = topics.retained.iter().find(|(kept, _)| kept == topic) {
            subscriber.send(packet.clone());
        }
        topics.rooms_seen += 1;
        let next = topics.rooms_seen;
        *topics.rooms.entry(room_of(topic).to_owned()).or_insert(next)
    }

    pub fn forget(&self, subscriber: &Subscriber) {
        let Topics { listeners, retained, rooms, .. } = &mut *self.topics();
        listeners.retain(|_, listeners| {
            listeners.retain(|listener| !listener.is(subscriber));
            !listeners.is_empty()
        });
        let topics = listeners.keys().chain(retained.iter().map(|(topic, _)| topic));
        let in_use: HashSet<&str> = topics.map(|topic| room_of(topic)).collect();
        rooms.retain(|room, _| in_use.contains(room.as_str()));
    }

    pub fn publish(&self, post: &Post) {
        let encode =
            |retain| Packet::Publish(Post { retain, ..post.clone() }).encode().map(Bytes::from);
        let (Ok(live), Ok(kept)) = (encode(false), encode(true)) else { return };
        let Topics { listeners, retained, .. } = &mut *self.topics();
        for listener in listeners.get(&post.topic).into_iter().flatten() {
            listener.send(live.clone());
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
