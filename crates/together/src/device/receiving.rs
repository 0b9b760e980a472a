//! Messages in: who is believed, and who is alive.

use super::Device;
use crate::keys::VerifyingKey;
use crate::message::{Body, Message, Opened};
use crate::{DeviceId, Presence};

/// The most devices that are listened to, those that only ask to join included.
const MAX_PEERS: usize = 16;

impl Device {
    /// Takes what came on one of its topics. Whatever is not a new message from the room is dropped.
    pub fn receive(&mut self, payload: &[u8]) {
        let Some(opened) = Message::open(payload, &self.stored.invitation) else {
            return self.receive_foreign(payload);
        };
        let Message { from, sequence, .. } = opened.message;
        let is_new = self.peers.get(&from).is_none_or(|peer| peer.sequence < sequence);
        match &opened.message.body {
            _ if from == self.keys.tag => self.receive_own(opened),
            Body::Guide(guide) => self.hear_guide(&opened, guide),
            Body::Knock(knock) => {
                let asks_for_seats = self.hear_knock(&opened, knock);
                if asks_for_seats && is_new && self.make_room_for(from) {
                    self.receive_latest(opened.message, payload);
                }
            }
            _ if !is_new => self.receive_overtaken(opened, payload),
            _ if self.is_from_other(&opened) => self.receive_latest(opened.message, payload),
            _ => {}
        }
    }

    /// Whether a message is signed by one of the room's other members.
    pub(super) fn is_from_other(&self, opened: &Opened) -> bool {
        self.key_of(opened.message.from).is_some_and(|key| opened.is_signed_by(&key))
    }

    fn key_of(&self, tag: DeviceId) -> Option<VerifyingKey> {
        self.others().into_iter().find(|other| other.tag() == tag)
    }

    fn receive_foreign(&mut self, payload: &[u8]) {
        let Some((opened, is_newer)) = Message::open_foreign(payload, &self.stored.invitation)
        else {
            return;
        };
        if self.key_of(opened.message).is_some_and(|key| opened.is_signed_by(&key)) {
            let peer = self.peers.entry(opened.message).or_default();
            // A device is never downgraded, so this one was kept from before its update.
            if is_newer || peer.snapshot.is_none() {
                peer.version = Some(if is_newer { Presence::Newer } else { Presence::Older });
            }
        }
    }

    /// A snapshot that comes after a later heartbeat is still the latest snapshot.
    fn receive_overtaken(&mut self, opened: Opened, payload: &[u8]) {
        let from = opened.message.from;
        let held = self.peers[&from].revision();
        if matches!(&opened.message.body, Body::Snapshot(snapshot) if snapshot.revision > held)
            && self.is_from_other(&opened)
            && let Body::Snapshot(snapshot) = opened.message.body
        {
            self.peers.entry(from).or_default().take_snapshot(from, snapshot, payload);
            self.settle();
        }
    }

    fn receive_latest(&mut self, message: Message, payload: &[u8]) {
        let Message { from, sequence, receipts, visibility, thrown, countdown, body } = message;
        let receipt = receipts.iter().find(|receipt| receipt.of == self.keys.tag);
        if let Some(receipt) = receipt {
            self.number_above(receipt.message);
        }
        // A message that was kept or replayed proves no life, so it is asked for one that does.
        // Nobody answers a watcher, which therefore takes any message for life.
        let is_answered = self.is_member() || self.is_asking();
        let is_live = !is_answered || receipt.is_some_and(|r| self.outbox.is_recent(r.message));
        let is_host = self.is_host();
        let peer = self.peers.entry(from).or_default();
        if is_answered && (!is_live || !peer.is_alive()) && !self.stored.has_left {
            self.outbox.heartbeat();
        }
        peer.quiet_for = if is_live { Some(0) } else { peer.quiet_for };
        (peer.sequence, peer.visibility, peer.version) = (sequence, visibility, None);
        (peer.thrown, peer.countdown, peer.knock) = (thrown, countdown, None);
        peer.has_revision = receipt.map(|receipt| receipt.revision).unwrap_or_default();
        match body {
            Body::Heartbeat(Some(signal)) if is_live => self.hear_signal(from, signal),
            Body::Heartbeat(_) | Body::Guide(_) => {}
            Body::Knock(knock) => {
                peer.knock = Some(knock);
                if is_host && !self.stored.has_left {
                    self.outbox.repeat_unless_held(peer.has_revision);
                }
            }
            Body::Snapshot(snapshot) => peer.take_snapshot(from, snapshot, payload),
        }
        self.settle();
    }

    /// Forgets strangers that have gone quiet if need be, and returns whether there is room.
    fn make_room_for(&mut self, tag: DeviceId) -> bool {
        if self.peers.len() >= MAX_PEERS {
            let others: Vec<DeviceId> = self.others().iter().map(VerifyingKey::tag).collect();
            self.peers.retain(|tag, peer| others.contains(tag) || peer.is_alive());
        }
        self.peers.len() < MAX_PEERS || self.peers.contains_key(&tag)
    }
}
