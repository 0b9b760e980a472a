//! Messages out: what is due, and when a snapshot is sent again.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Device, Leaving};
use crate::hash::encode;
use crate::invitation::Topic;
use crate::message::{Body, Message, Sequence, Snapshot};
use crate::peer::SILENT_AFTER;
use crate::{Plan, Play, Visibility};

/// The most ticks between two messages of a member.
const HEARTBEAT_EVERY: u32 = 3;

/// A message for the broker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Whether someone has asked for a sign of life.
    answers: bool,
    quiet_for: u32,
    /// Whether it is time to pass on the snapshots that another device may be waiting for.
    relays: bool,
    visibility: Visibility,
    pub posts_earlier: bool,
    /// The ticks since it connected.
    pub connected_for: u32,
    pub thrown: Option<u32>,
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
        (self.due, self.answers) = (self.due.max(Due::Heartbeat), true);
    }

    pub fn repeat_unless_held(&mut self, held: Sequence) {
        if held < self.revision {
            self.due = Due::Snapshot;
        }
    }

    pub fn is_recent(&self, message: Sequence) -> bool {
        self.recent.front().is_some_and(|oldest| message >= *oldest)
    }
}

impl Device {
    /// The topics to subscribe to. They change as devices are admitted.
    pub fn topics(&self) -> Vec<String> {
        let others = self.others().into_iter().map(|other| Topic::Device(other.tag()));
        let listens_to_itself = self.restart.is_some() || self.stored.has_left;
        let own = listens_to_itself.then_some(Topic::Device(self.keys.tag));
        let guide = (self.wants_guide() || !self.is_member()).then_some(Topic::Guide);
        let topics = others.chain(own).chain(guide).chain([Topic::Knocks]);
        topics.map(|topic| self.stored.invitation.topic(topic)).collect()
    }

    /// Hears that the broker has been reached. It may have lost all that it held.
    pub fn connected(&mut self) {
        let outbox = &mut self.outbox;
        (outbox.due, outbox.connected_for, outbox.posts_earlier) = (Due::Snapshot, 0, true);
        self.visitors.knock();
        self.ask_for_guide();
    }

    /// Hears that the broker has been lost, and with it every other device.
    pub fn disconnected(&mut self) {
        self.peers.values_mut().for_each(|peer| peer.quiet_for = None);
        self.outbox.recent.clear();
        self.outbox.connected_for = 0;
    }

    /// Tells the others whether this device's people can see the table.
    pub fn set_visibility(&mut self, visibility: Visibility) {
        self.outbox.visibility = visibility;
        self.outbox.heartbeat();
    }

    /// Hears that a second has passed.
    pub fn tick(&mut self) {
        for peer in self.peers.values_mut() {
            peer.quiet_for = peer.quiet_for.map(|ticks| ticks.saturating_add(1));
            peer.hushed_for = peer.hushed_for.saturating_sub(1);
        }
        let outbox = &mut self.outbox;
        outbox.connected_for += 1;
        outbox.quiet_for += 1;
        outbox.recent.push_back(outbox.sequence);
        if outbox.recent.len() > SILENT_AFTER as usize {
            outbox.recent.pop_front();
        }
        let is_missed =
            self.peers.values().any(|peer| peer.is_alive() && peer.has_revision < outbox.revision);
        if outbox.quiet_for >= HEARTBEAT_EVERY {
            let is_unsent = is_missed || outbox.sent < outbox.revision || self.stored.has_left;
            outbox.due = outbox.due.max(if is_unsent { Due::Snapshot } else { Due::Heartbeat });
            outbox.relays = true;
        }
        self.tick_door();
        self.tick_signals();
        self.settle();
    }

    /// What is to be sent now.
    pub fn posts(&mut self) -> Vec<Post> {
        if !self.is_saved() || self.leaving == Leaving::Done {
            return Vec::new();
        }
        let due = std::mem::take(&mut self.outbox.due);
        if std::mem::take(&mut self.outbox.answers) && self.is_asking() {
            self.visitors.knock();
        }
        if self.stored.has_left {
            return self.last_posts(due);
        }
        let mut bodies = Vec::from_iter(self.take_knock());
        let signal = self.signals.to_send.take();
        if self.is_member() {
            if due == Due::Snapshot {
                self.outbox.sent = self.outbox.revision;
                bodies.push(Body::Snapshot(Box::new(self.snapshot())));
            }
            bodies.extend(
                (due == Due::Heartbeat || signal.is_some()).then_some(Body::Heartbeat(signal)),
            );
        }
        bodies.extend(self.take_guide());
        let mut posts: Vec<Post> = bodies.into_iter().map(|body| self.post(body)).collect();
        if std::mem::take(&mut self.outbox.posts_earlier) {
            posts.extend(self.stored.earlier_posts.iter().cloned());
        }
        if std::mem::take(&mut self.outbox.relays) {
            posts.extend(self.relayed());
        }
        posts
    }

    /// A member's farewell, and once that is heard its clearing up. Any other device only knocks.
    fn last_posts(&mut self, due: Due) -> Vec<Post> {
        let body = match self.leaving {
            _ if !self.is_member() => {
                self.leaving = Leaving::Done;
                self.visitors.knock();
                self.take_knock()
            }
            Leaving::Unheard => {
                (due == Due::Snapshot).then(|| Body::Snapshot(Box::new(self.snapshot())))
            }
            Leaving::Heard | Leaving::Done => {
                self.leaving = Leaving::Done;
                return self.clearing();
            }
        };
        Vec::from_iter(body.map(|body| self.post(body)))
    }

    /// The last snapshots of the devices that do not answer, if one that does is behind. It takes
    /// their moves only on their own word, which the broker may have lost.
    fn relayed(&self) -> Vec<Post> {
        let Some(play) = self.play().filter(|play| play.me().is_some() && self.is_member()) else {
            return Vec::new();
        };
        let peers =
            (0..).zip(play.plan().tags()).filter_map(|(d, tag)| Some((d, self.peers.get(&tag)?)));
        let (alive, absent): (Vec<_>, Vec<_>) =
            peers.partition(|(_, p)| p.is_alive() && !p.is_gone());
        if !alive.iter().any(|&(device, _)| play.lags(device)) {
            return Vec::new();
        }
        let topic = self.stored.invitation.topic(Topic::Device(self.keys.tag));
        let post = |payload| Post { topic: topic.clone(), payload, retain: false };
        let messages = absent.into_iter().map(|(_, peer)| peer.message.clone());
        messages.filter(|message| !message.is_empty()).map(post).collect()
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
        (self.outbox.recent, self.outbox.posts_earlier) = ([self.outbox.sequence].into(), true);
        self.announce();
        self.ask_for_guide();
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        let (stored, plan) = (&self.stored, self.plan());
        let is_dealing = !plan.is_some_and(|plan| self.is_dealt_to_all(plan));
        let is_laying = stored.deal.is_none() && self.current_play().is_none();
        Snapshot {
            revision: self.outbox.revision,
            table: plan.map(Plan::id).filter(|table| table.round > 0),
            // Once the host has signed the deal, every device has shown that it has the plan.
            plan: self.open_plan().or(plan.filter(|_| self.can_reopen())).map(encode),
            declined: stored.declined.clone(),
            is_ready: stored.is_ready,
            wants_new_game: stored.wants_new_game,
            copy: plan.filter(|_| is_laying && !self.is_host()).and_then(|plan| self.copy_of(plan)),
            deal: stored.deal.as_ref().filter(|_| is_dealing).map(|deal| deal.note.clone()),
            play: self.play().and_then(Play::note),
            gone: stored.has_left,
            evidence: stored.fault.as_ref().map(|(_, message)| message.clone()),
            new_secret: Vec::new(),
        }
    }

    pub(super) fn post(&mut self, body: Body) -> Post {
        let (from, is_last) = (self.keys.tag, self.stored.has_left || self.stored.fault.is_some());
        let retain = matches!(body, Body::Snapshot(_)) && (is_last || !self.may_have_forgotten());
        let topic = match body {
            Body::Knock(_) => Topic::Knocks,
            Body::Guide(_) => Topic::Guide,
            Body::Heartbeat(_) | Body::Snapshot(_) => {
                self.outbox.quiet_for = 0;
                Topic::Device(from)
            }
        };
        let Outbox { sequence, visibility, thrown, .. } = self.outbox;
        let peers = self.peers.iter().filter(|_| self.is_member() || self.is_asking());
        let receipts = peers
            .filter(|(_, peer)| !peer.is_gone())
            .map(|(&tag, peer)| peer.receipt(tag))
            .collect();
        if self.outbox.recent.is_empty() {
            self.outbox.recent.push_back(sequence);
        }
        self.outbox.sequence.count += 1;
        let countdown = self.signals.countdown;
        let message = Message { from, sequence, receipts, visibility, thrown, countdown, body };
        let (invitation, keys) = (&self.stored.invitation, &self.keys);
        Post { topic: invitation.topic(topic), payload: message.seal(invitation, keys), retain }
    }
}
