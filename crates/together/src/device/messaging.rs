//! Messages in and out: who is believed, who is alive, and when a snapshot is sent again.

use std::collections::VecDeque;

use super::Device;
use crate::hash::encode;
use crate::keys::VerifyingKey;
use crate::message::{Body, Message, Opened, Sequence, Snapshot};
use crate::peer::SILENT_AFTER;
use crate::{Cheer, DeviceId, Plan, Play, Presence, Rider};

/// The most ticks between two messages.
const HEARTBEAT_EVERY: u32 = 3;
/// The fewest ticks between two cheers from one device.
const CHEER_EVERY: u32 = 2;
/// The most devices that are listened to, those that only ask to join included.
const MAX_PEERS: usize = 12;

/// A message for the broker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    /// Where it goes.
    pub topic: String,
    /// The message. An empty one clears the topic.
    pub payload: Vec<u8>,
    /// Whether the broker keeps it for those who come later.
    pub retain: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    #[default]
    Nothing,
    Heartbeat,
    Snapshot,
}

#[derive(Default)]
pub(super) struct Outbox {
    /// Of the next message.
    sequence: Sequence,
    /// What that was at each of the latest ticks. Only a receipt for one of these shows life.
    recent: VecDeque<Sequence>,
    revision: Sequence,
    /// The latest revision that was sent.
    sent: Sequence,
    due: Due,
    quiet_for: u32,
    /// Whether it is time to pass on the snapshots that another device may be waiting for.
    relays: bool,
    /// The ticks since it connected.
    pub connected_for: u32,
    pub asleep: bool,
    pub thrown: Option<u32>,
    pub cheer: Option<Cheer>,
}

impl Outbox {
    /// Notes that the snapshot has changed. One that is not urgent goes in place of the next heartbeat.
    pub fn revise(&mut self, is_urgent: bool) {
        self.revision = self.sequence;
        if is_urgent {
            self.due = Due::Snapshot;
        }
    }

    pub fn heartbeat(&mut self) {
        self.due = self.due.max(Due::Heartbeat);
    }
}

impl Device {
    /// The topics to subscribe to. They change as devices are admitted.
    pub fn topics(&self) -> Vec<String> {
        let door = self.is_host().then_some(None);
        let others = self.others().into_iter().map(|verifying_key| Some(verifying_key.tag()));
        let own = self.restart.is_some().then_some(Some(self.keys.tag));
        let topics = door.into_iter().chain(others).chain(own);
        topics.map(|topic| self.stored.invitation.topic(topic)).collect()
    }

    /// Hears that the broker has been reached. It may have lost all that it held.
    pub fn connected(&mut self) {
        self.outbox.due = Due::Snapshot;
        self.outbox.connected_for = 0;
    }

    /// Hears that the broker has been lost, and with it every other device.
    pub fn disconnected(&mut self) {
        self.peers.values_mut().for_each(|peer| peer.alive_for = 0);
        self.outbox.recent.clear();
        self.outbox.connected_for = 0;
    }

    /// Tells the others that the app has gone out of sight, or has come back.
    pub fn set_asleep(&mut self, asleep: bool) {
        self.outbox.asleep = asleep;
        self.outbox.heartbeat();
    }

    /// Hears that a second has passed.
    pub fn tick(&mut self) {
        for peer in self.peers.values_mut() {
            peer.alive_for = peer.alive_for.saturating_sub(1);
            peer.hushed_for = peer.hushed_for.saturating_sub(1);
        }
        let outbox = &mut self.outbox;
        outbox.connected_for += 1;
        outbox.quiet_for += 1;
        outbox.recent.push_back(outbox.sequence);
        if outbox.recent.len() > SILENT_AFTER as usize {
            outbox.recent.pop_front();
        }
        let is_missed = (self.peers.values())
            .any(|peer| peer.alive_for > 0 && peer.has_revision < outbox.revision);
        if outbox.quiet_for >= HEARTBEAT_EVERY && !self.stored.has_left {
            outbox.heartbeat();
            outbox.relays = true;
            if is_missed || outbox.sent < outbox.revision {
                outbox.due = Due::Snapshot;
            }
        }
        self.settle();
    }

    /// Takes what came on one of its topics. Whatever is not a new message from the room is dropped.
    pub fn receive(&mut self, payload: &[u8]) {
        let Some(opened) = Message::open(payload, &self.stored.invitation) else {
            return self.receive_newer(payload);
        };
        let Message { from, sequence, .. } = opened.message;
        if from == self.keys.tag {
            self.receive_own(opened);
        } else if self.peers.get(&from).is_some_and(|peer| peer.sequence >= sequence) {
            self.receive_overtaken(opened, payload);
        } else if self.believes(&opened) {
            self.receive_latest(opened.message, payload);
        }
    }

    fn receive_newer(&mut self, payload: &[u8]) {
        let Some(opened) = Message::open_newer(payload, &self.stored.invitation) else { return };
        let is_sender = |verifying_key: &VerifyingKey| {
            verifying_key.tag() == opened.message && opened.is_signed_by(verifying_key)
        };
        if self.others().iter().any(is_sender) {
            self.peers.entry(opened.message).or_default().is_newer = true;
        }
    }

    /// A snapshot that comes after a later heartbeat is still the latest snapshot.
    fn receive_overtaken(&mut self, opened: Opened, payload: &[u8]) {
        let from = opened.message.from;
        let held = self.peers[&from].revision();
        if matches!(&opened.message.body, Body::Snapshot(snapshot) if snapshot.revision > held)
            && self.believes(&opened)
            && let Body::Snapshot(snapshot) = opened.message.body
        {
            self.peers.entry(from).or_default().take_snapshot(snapshot, payload);
            self.settle();
        }
    }

    fn receive_latest(&mut self, message: Message, payload: &[u8]) {
        let Message { from, sequence, receipts, asleep, thrown, body } = message;
        let receipt = receipts.iter().find(|receipt| receipt.of == self.keys.tag);
        if let Some(receipt) = receipt {
            self.number_above(receipt.message);
        }
        // A message that was kept or replayed proves no life, so it is asked for one that does.
        let is_live =
            receipt.zip(self.outbox.recent.front()).is_some_and(|(r, old)| r.message >= *old);
        let peer = self.peers.entry(from).or_default();
        if (!is_live || peer.alive_for == 0) && !self.stored.has_left {
            self.outbox.heartbeat();
        }
        if is_live {
            peer.alive_for = SILENT_AFTER;
        }
        (peer.sequence, peer.asleep, peer.thrown, peer.is_newer) =
            (sequence, asleep, thrown, false);
        peer.has_revision = receipt.map(|receipt| receipt.revision).unwrap_or_default();
        match body {
            Body::Heartbeat(Some(cheer)) if is_live && peer.hushed_for == 0 => {
                peer.hushed_for = CHEER_EVERY;
                self.hear_cheer(from, cheer);
            }
            Body::Heartbeat(_) => {}
            Body::JoinRequest(public_keys, riders) => {
                peer.join_request = Some((public_keys, riders));
                if peer.has_revision < self.outbox.revision && !self.stored.has_left {
                    self.outbox.due = Due::Snapshot;
                }
            }
            Body::Snapshot(snapshot) => peer.take_snapshot(snapshot, payload),
        }
        self.settle();
    }

    /// What is to be sent now.
    pub fn posts(&mut self) -> Vec<Post> {
        if !self.is_saved() {
            return Vec::new();
        }
        let mut posts = Vec::new();
        let due = std::mem::take(&mut self.outbox.due);
        let cheer = self.outbox.cheer.take();
        if self.stored.plan.is_none() {
            if due > Due::Nothing && !self.stored.has_left {
                posts.push(
                    self.post(Body::JoinRequest(self.keys.public, self.stored.riders.clone())),
                );
            }
            return posts;
        }
        if due == Due::Snapshot {
            self.outbox.sent = self.outbox.revision;
            posts.push(self.post(Body::Snapshot(Box::new(self.snapshot()))));
            if self.stored.has_left && !self.is_needed() {
                posts.extend(self.clearing());
            }
        }
        if due == Due::Heartbeat || cheer.is_some() {
            posts.push(self.post(Body::Heartbeat(cheer)));
        }
        if std::mem::take(&mut self.outbox.relays) {
            posts.extend(self.relayed());
        }
        posts
    }

    /// The last snapshots of the devices that do not answer, if one that does is behind. It takes
    /// their moves only on their own word, which the broker may have lost.
    fn relayed(&self) -> Vec<Post> {
        let Some(play) = &self.play else { return Vec::new() };
        let here = self.here();
        if !here.iter().any(|&device| play.lags(device)) {
            return Vec::new();
        }
        let absent = (0..).zip(play.plan().tags()).filter(|(device, _)| !here.contains(device));
        let messages = absent.filter_map(|(_, tag)| Some(self.peers.get(&tag)?.message.clone()));
        let topic = self.stored.invitation.topic(Some(self.keys.tag));
        let post = |payload| Post { topic: topic.clone(), payload, retain: false };
        messages.filter(|message| !message.is_empty()).map(post).collect()
    }

    /// Whether another device may still need this one's snapshot to go on, or to see the end.
    pub fn is_needed(&self) -> bool {
        self.play.as_ref().is_some_and(|play| {
            let mut others = (0..play.plan().device_count()).filter(|&other| other != play.me());
            others.any(|other| {
                self.presence(play.plan(), other) != Presence::Gone
                    && (play.lags(other) || !play.is_over())
            })
        })
    }

    /// If the storage has lost the start of a run, that run's messages would hide this one's.
    /// Returns whether `sent`, a message of this device's, is of such a run.
    pub(super) fn number_above(&mut self, sent: Sequence) -> bool {
        let is_lost = sent >= self.outbox.sequence;
        if is_lost {
            self.begin_run();
        }
        is_lost
    }

    /// Numbers this run's messages above all earlier ones.
    pub(super) fn begin_run(&mut self) {
        self.stored.run += 1;
        self.outbox.sequence = Sequence { run: self.stored.run, count: 0 };
        self.outbox.recent = [self.outbox.sequence].into();
        self.announce();
    }

    /// Whether a message is signed by a device of the room, or is a request to join that there is room for.
    pub(super) fn believes(&mut self, opened: &Opened) -> bool {
        let from = opened.message.from;
        let others = self.others();
        let verifying_key = match &opened.message.body {
            Body::JoinRequest(public_keys, riders) => {
                let is_seated =
                    |tag: &DeviceId| others.iter().any(|verifying_key| verifying_key.tag() == *tag);
                if self.peers.len() >= MAX_PEERS {
                    self.peers.retain(|tag, peer| is_seated(tag) || peer.alive_for > 0);
                }
                let fits = (self.peers.len() < MAX_PEERS || self.peers.contains_key(&from))
                    && (1..=3).contains(&riders.len())
                    && riders.iter().all(Rider::is_sound)
                    && public_keys.is_sound();
                Some(&public_keys.verifying_key)
                    .filter(|verifying_key| self.is_host() && fits && verifying_key.tag() == from)
            }
            _ => others.iter().find(|verifying_key| verifying_key.tag() == from),
        };
        from != self.keys.tag
            && verifying_key.is_some_and(|verifying_key| opened.is_signed_by(verifying_key))
    }

    /// The host, and the devices of the plan and of the latest game.
    fn others(&self) -> Vec<VerifyingKey> {
        let plans = self.plan().into_iter().chain(self.play.as_ref().map(Play::plan));
        let mut verifying_keys = vec![self.stored.invitation.host];
        for public_keys in plans.flat_map(|plan| &plan.devices) {
            if !verifying_keys.contains(&public_keys.verifying_key) {
                verifying_keys.push(public_keys.verifying_key);
            }
        }
        verifying_keys.retain(|verifying_key| *verifying_key != self.keys.public.verifying_key);
        verifying_keys
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        let is_dealing = !self.plan().is_some_and(|plan| self.is_dealt_to_all(plan));
        Snapshot {
            revision: self.outbox.revision,
            plan: self.plan().filter(|_| is_dealing && self.is_host()).map(encode),
            declined: self.stored.declined.clone(),
            ready: self.stored.ready,
            deal: self.stored.deal.as_ref().filter(|_| is_dealing).map(|deal| deal.note.clone()),
            play: self.play.as_ref().map(Play::note),
            gone: self.is_out(),
            evidence: self
                .stored
                .fault
                .as_ref()
                .map(|(_, message)| message.clone())
                .unwrap_or_default(),
        }
    }

    /// Whether every device has shown that it is playing `plan`.
    fn is_dealt_to_all(&self, plan: &Plan) -> bool {
        let Some(play) = self.play.as_ref().filter(|play| play.plan() == plan) else {
            return false;
        };
        plan.tags().filter(|&tag| tag != self.keys.tag).all(|tag| {
            let note = self.snapshot_of(tag).and_then(|snapshot| snapshot.play.as_ref());
            note.is_some_and(|note| play.is_about(note))
        })
    }

    pub(super) fn post(&mut self, body: Body) -> Post {
        let retain =
            matches!(body, Body::Snapshot(_)) && (self.is_out() || !self.may_have_forgotten());
        let from = self.keys.tag;
        let topic =
            self.stored.invitation.topic((!matches!(body, Body::JoinRequest(..))).then_some(from));
        let Outbox { sequence, asleep, thrown, .. } = self.outbox;
        let receipts = self.peers.iter().map(|(&tag, peer)| peer.receipt(tag)).collect();
        if self.outbox.recent.is_empty() {
            self.outbox.recent.push_back(sequence);
        }
        self.outbox.sequence.count += 1;
        self.outbox.quiet_for = 0;
        let message = Message { from, sequence, receipts, asleep, thrown, body };
        Post { topic, payload: message.seal(&self.stored.invitation, &self.keys), retain }
    }

    /// Clears this device's topic, and those of the devices that left before it.
    fn clearing(&self) -> Vec<Post> {
        let gone = self.peers.iter().filter(|(_, peer)| peer.presence() == Presence::Gone);
        let tags = gone.map(|(&tag, _)| tag).chain([self.keys.tag]);
        let topics = tags.map(|tag| self.stored.invitation.topic(Some(tag)));
        topics.map(|topic| Post { topic, payload: Vec::new(), retain: true }).collect()
    }
}
