//! Letters in and out: who is believed, who is alive, and when a snapshot is sent again.

use std::collections::VecDeque;

use super::Device;
use crate::hash::encode;
use crate::keys::Signet;
use crate::letter::{Body, Letter, Opened, Snapshot, Stamp};
use crate::peer::SILENT_AFTER;
use crate::{Cheer, Plan, Play, Presence, Rider, Tag};

/// The most ticks between two letters.
const PULSE_EVERY: u32 = 3;
/// The fewest ticks between two cheers from one device.
const CHEER_EVERY: u32 = 2;
/// The most devices that are listened to, those that only knock included.
const MAX_PEERS: usize = 12;

/// A message for the broker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    /// Where it goes.
    pub topic: String,
    /// The letter. An empty one clears the topic.
    pub payload: Vec<u8>,
    /// Whether the broker keeps it for those who come later.
    pub retain: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    #[default]
    Nothing,
    Pulse,
    Snapshot,
}

#[derive(Default)]
pub(super) struct Outbox {
    /// Of the next letter.
    stamp: Stamp,
    /// What that was at each of the latest ticks. Only a receipt for one of these shows life.
    recent: VecDeque<Stamp>,
    revision: Stamp,
    /// The latest revision that was sent.
    sent: Stamp,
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
    /// Notes that the snapshot has changed. One that is not urgent goes in place of the next pulse.
    pub fn revise(&mut self, is_urgent: bool) {
        self.revision = self.stamp;
        if is_urgent {
            self.due = Due::Snapshot;
        }
    }

    pub fn pulse(&mut self) {
        self.due = self.due.max(Due::Pulse);
    }
}

impl Device {
    /// The topics to subscribe to. They change as devices are admitted.
    pub fn topics(&self) -> Vec<String> {
        let door = self.is_host().then_some(None);
        let others = self.others().into_iter().map(|signet| Some(signet.tag()));
        let own = self.restart.is_some().then_some(Some(self.keys.tag));
        let topics = door.into_iter().chain(others).chain(own);
        topics.map(|topic| self.kept.invitation.topic(topic)).collect()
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
    pub fn doze(&mut self, asleep: bool) {
        self.outbox.asleep = asleep;
        self.outbox.pulse();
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
        outbox.recent.push_back(outbox.stamp);
        if outbox.recent.len() > SILENT_AFTER as usize {
            outbox.recent.pop_front();
        }
        let is_missed = (self.peers.values())
            .any(|peer| peer.alive_for > 0 && peer.has_revision < outbox.revision);
        if outbox.quiet_for >= PULSE_EVERY && !self.kept.has_left {
            outbox.pulse();
            outbox.relays = true;
            if is_missed || outbox.sent < outbox.revision {
                outbox.due = Due::Snapshot;
            }
        }
        self.settle();
    }

    /// Takes what came on one of its topics. Whatever is not a new letter from the room is dropped.
    pub fn receive(&mut self, payload: &[u8]) {
        let Some(opened) = Letter::open(payload, &self.kept.invitation) else {
            return self.receive_newer(payload);
        };
        let Letter { from, stamp, .. } = opened.letter;
        if from == self.keys.tag {
            self.receive_own(opened);
        } else if self.peers.get(&from).is_some_and(|peer| peer.stamp >= stamp) {
            self.receive_overtaken(opened, payload);
        } else if self.believes(&opened) {
            self.receive_latest(opened.letter, payload);
        }
    }

    fn receive_newer(&mut self, payload: &[u8]) {
        let Some(opened) = Letter::open_newer(payload, &self.kept.invitation) else { return };
        let is_sender =
            |signet: &Signet| signet.tag() == opened.letter && opened.is_signed_by(signet);
        if self.others().iter().any(is_sender) {
            self.peers.entry(opened.letter).or_default().is_newer = true;
        }
    }

    /// A snapshot that comes after a later pulse is still the latest snapshot.
    fn receive_overtaken(&mut self, opened: Opened, payload: &[u8]) {
        let from = opened.letter.from;
        let held = self.peers[&from].revision();
        if matches!(&opened.letter.body, Body::Snapshot(snapshot) if snapshot.revision > held)
            && self.believes(&opened)
            && let Body::Snapshot(snapshot) = opened.letter.body
        {
            self.peers.entry(from).or_default().take_snapshot(snapshot, payload);
            self.settle();
        }
    }

    fn receive_latest(&mut self, letter: Letter, payload: &[u8]) {
        let Letter { from, stamp, receipts, asleep, thrown, body } = letter;
        let receipt = receipts.iter().find(|receipt| receipt.of == self.keys.tag);
        if let Some(receipt) = receipt {
            self.number_above(receipt.letter);
        }
        // A letter that was kept or replayed proves no life, so it is asked for one that does.
        let is_live =
            receipt.zip(self.outbox.recent.front()).is_some_and(|(r, old)| r.letter >= *old);
        let peer = self.peers.entry(from).or_default();
        if (!is_live || peer.alive_for == 0) && !self.kept.has_left {
            self.outbox.pulse();
        }
        if is_live {
            peer.alive_for = SILENT_AFTER;
        }
        (peer.stamp, peer.asleep, peer.thrown, peer.is_newer) = (stamp, asleep, thrown, false);
        peer.has_revision = receipt.map(|receipt| receipt.revision).unwrap_or_default();
        match body {
            Body::Pulse(Some(cheer)) if is_live && peer.hushed_for == 0 => {
                peer.hushed_for = CHEER_EVERY;
                self.hear_cheer(from, cheer);
            }
            Body::Pulse(_) => {}
            Body::Knock(card, riders) => {
                peer.knock = Some((card, riders));
                if peer.has_revision < self.outbox.revision && !self.kept.has_left {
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
        if self.kept.plan.is_none() {
            if due > Due::Nothing && !self.kept.has_left {
                posts.push(self.post(Body::Knock(self.keys.card, self.kept.riders.clone())));
            }
            return posts;
        }
        if due == Due::Snapshot {
            self.outbox.sent = self.outbox.revision;
            posts.push(self.post(Body::Snapshot(Box::new(self.snapshot()))));
            if self.kept.has_left && !self.is_needed() {
                posts.extend(self.clearing());
            }
        }
        if due == Due::Pulse || cheer.is_some() {
            posts.push(self.post(Body::Pulse(cheer)));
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
        let letters = absent.filter_map(|(_, tag)| Some(self.peers.get(&tag)?.letter.clone()));
        let topic = self.kept.invitation.topic(Some(self.keys.tag));
        let post = |payload| Post { topic: topic.clone(), payload, retain: false };
        letters.filter(|letter| !letter.is_empty()).map(post).collect()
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

    /// If the storage has lost the start of a run, that run's letters would hide this one's.
    /// Returns whether `sent`, a letter of this device's, is of such a run.
    pub(super) fn number_above(&mut self, sent: Stamp) -> bool {
        let is_lost = sent >= self.outbox.stamp;
        if is_lost {
            self.begin_run();
        }
        is_lost
    }

    /// Numbers this run's letters above all earlier ones.
    pub(super) fn begin_run(&mut self) {
        self.kept.run += 1;
        self.outbox.stamp = Stamp { run: self.kept.run, count: 0 };
        self.outbox.recent = [self.outbox.stamp].into();
        self.announce();
    }

    /// Whether a letter is signed by a device of the room, or is a knock that there is room for.
    pub(super) fn believes(&mut self, opened: &Opened) -> bool {
        let from = opened.letter.from;
        let others = self.others();
        let signet = match &opened.letter.body {
            Body::Knock(card, riders) => {
                let is_seated = |tag: &Tag| others.iter().any(|signet| signet.tag() == *tag);
                if self.peers.len() >= MAX_PEERS {
                    self.peers.retain(|tag, peer| is_seated(tag) || peer.alive_for > 0);
                }
                let fits = (self.peers.len() < MAX_PEERS || self.peers.contains_key(&from))
                    && (1..=3).contains(&riders.len())
                    && riders.iter().all(Rider::is_sound)
                    && card.is_sound();
                Some(&card.signet).filter(|signet| self.is_host() && fits && signet.tag() == from)
            }
            _ => others.iter().find(|signet| signet.tag() == from),
        };
        from != self.keys.tag && signet.is_some_and(|signet| opened.is_signed_by(signet))
    }

    /// The host, and the devices of the plan and of the latest game.
    fn others(&self) -> Vec<Signet> {
        let plans = self.plan().into_iter().chain(self.play.as_ref().map(Play::plan));
        let mut signets = vec![self.kept.invitation.host];
        for card in plans.flat_map(|plan| &plan.devices) {
            if !signets.contains(&card.signet) {
                signets.push(card.signet);
            }
        }
        signets.retain(|signet| *signet != self.keys.card.signet);
        signets
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        let is_dealing = !self.plan().is_some_and(|plan| self.is_dealt_to_all(plan));
        Snapshot {
            revision: self.outbox.revision,
            plan: self.plan().filter(|_| is_dealing && self.is_host()).map(encode),
            declined: self.kept.declined.clone(),
            ready: self.kept.ready,
            deal: self.kept.deal.as_ref().filter(|_| is_dealing).map(|deal| deal.note.clone()),
            play: self.play.as_ref().map(Play::note),
            gone: self.is_out(),
            evidence: self
                .kept
                .fault
                .as_ref()
                .map(|(_, letter)| letter.clone())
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
        let topic = self.kept.invitation.topic((!matches!(body, Body::Knock(..))).then_some(from));
        let Outbox { stamp, asleep, thrown, .. } = self.outbox;
        let receipts = self.peers.iter().map(|(&tag, peer)| peer.receipt(tag)).collect();
        if self.outbox.recent.is_empty() {
            self.outbox.recent.push_back(stamp);
        }
        self.outbox.stamp.count += 1;
        self.outbox.quiet_for = 0;
        let letter = Letter { from, stamp, receipts, asleep, thrown, body };
        Post { topic, payload: letter.seal(&self.kept.invitation, &self.keys), retain }
    }

    /// Clears this device's topic, and those of the devices that left before it.
    fn clearing(&self) -> Vec<Post> {
        let gone = self.peers.iter().filter(|(_, peer)| peer.presence() == Presence::Gone);
        let tags = gone.map(|(&tag, _)| tag).chain([self.keys.tag]);
        let topics = tags.map(|tag| self.kept.invitation.topic(Some(tag)));
        topics.map(|topic| Post { topic, payload: Vec::new(), retain: true }).collect()
    }
}
