//! One device's whole part in a room: the lobby, the deal and the game.

#[cfg(feature = "forging")]
mod forging;
mod lobby;
mod messaging;
mod restart;
mod saving;
mod table;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use lobby::{JoinRequest, Refusal, Stage};
use messaging::Outbox;
pub use messaging::Post;
use restart::Restart;
pub use saving::{Mark, Unreadable, Unsaved};

use crate::deal::Deal;
use crate::hash::{Hash, hash, head};
use crate::keys::Keys;
use crate::message::Snapshot;
use crate::peer::Peer;
use crate::{Broker, Cheer, DeviceId, Fault, GameOptions, Invitation, Plan, Play, Presence, Rider};

/// What a device remembers when it is restarted, apart from its game.
#[derive(Serialize, Deserialize)]
struct Stored {
    secret: Hash,
    invitation: Invitation,
    riders: Vec<Rider>,
    /// How often it has been started.
    run: u32,
    /// The latest plan that seats this device.
    plan: Option<Plan>,
    declined: Vec<DeviceId>,
    /// The latest round that it has asked to play.
    ready: u32,
    deal: Option<Deal>,
    /// Why it stopped the game, with the message that showed it.
    fault: Option<(Fault, Vec<u8>)>,
    has_left: bool,
}

/// A device in a room.
///
/// After any call that changes it, store [`Device::unsaved`], say so with [`Device::saved`], and
/// send [`Device::posts`]. Call [`Device::tick`] once a second while it is connected.
pub struct Device {
    keys: Keys,
    stored: Stored,
    /// The latest game. It is kept through the next round's lobby, for any device that lags.
    play: Option<Play>,
    peers: BTreeMap<DeviceId, Peer>,
    outbox: Outbox,
    /// Until a device that was restored has listened, it neither signs nor judges any entry.
    restart: Option<Restart>,
    /// Counts the changes to what is kept, and how many of them have been saved.
    changes: Mark,
    saved: Mark,
    cheers: Vec<Cheer>,
}

impl Device {
    /// Opens a room. `secret` is 256 random bits, used for nothing else. One to three ride here.
    pub fn host(
        secret: [u8; 32],
        broker: Broker,
        terms: GameOptions,
        riders: Vec<Rider>,
    ) -> Device {
        let public_keys = Keys::new(secret).public;
        let room = head(&hash("room secret", &[&secret]));
        let mut plan = Plan::new(terms);
        plan.add(public_keys, &riders);
        let invitation = Invitation { secret: room, host: public_keys.verifying_key, broker };
        let mut device = Device::join(secret, invitation, riders);
        device.stored.plan = Some(plan);
        device
    }

    /// Asks for seats in a room. `secret` is 256 random bits, used for nothing else.
    pub fn join(secret: [u8; 32], invitation: Invitation, riders: Vec<Rider>) -> Device {
        let stored = Stored {
            secret,
            invitation,
            riders,
            run: 0,
            plan: None,
            declined: Vec::new(),
            ready: 0,
            deal: None,
            fault: None,
            has_left: false,
        };
        Device::start_up(stored, None)
    }

    fn start_up(stored: Stored, play: Option<Play>) -> Device {
        let mut device = Device {
            keys: Keys::new(stored.secret),
            stored,
            play,
            peers: BTreeMap::new(),
            outbox: Outbox::default(),
            restart: None,
            changes: Mark::default(),
            saved: Mark::default(),
            cheers: Vec::new(),
        };
        device.begin_run();
        device
    }

    /// The room's invitation.
    pub fn invitation(&self) -> &Invitation {
        &self.stored.invitation
    }

    /// What the others know this device by.
    pub fn tag(&self) -> DeviceId {
        self.keys.tag
    }

    /// Whether this device opened the room.
    pub fn is_host(&self) -> bool {
        self.stored.invitation.host == self.keys.public.verifying_key
    }

    /// The latest plan that seats this device.
    pub fn plan(&self) -> Option<&Plan> {
        self.stored.plan.as_ref()
    }

    /// This device's number in that plan.
    pub fn me(&self) -> Option<u8> {
        self.plan()?.number_of(self.keys.tag)
    }

    /// The latest game. After a rematch it is the one before, until the next has been dealt.
    pub fn play(&self) -> Option<&Play> {
        self.play.as_ref()
    }

    /// Why this device has stopped the game, if it has.
    pub fn fault(&self) -> Option<Fault> {
        self.stored.fault.as_ref().map(|(fault, _)| *fault)
    }

    /// Whether the device with this number in `plan` can be played with now.
    pub fn presence(&self, plan: &Plan, device: u8) -> Presence {
        let tag = plan.keys_of(device).verifying_key.tag();
        match self.peers.get(&tag) {
            _ if tag == self.keys.tag => Presence::Here,
            Some(peer) => peer.presence(),
            None => Presence::Silent,
        }
    }

    /// Leaves for good. The posts that follow tell the others, and clear what nobody needs.
    pub fn leave(&mut self) {
        self.stored.has_left = true;
        self.announce();
    }

    /// Whether [`Device::leave`] has been called.
    pub fn has_left(&self) -> bool {
        self.stored.has_left
    }

    /// What the broker knows this run by. A broker drops the first of two clients with one id, so
    /// nobody else may be able to work it out.
    pub(crate) fn client_id(&self) -> u64 {
        u64::from_be_bytes(head(&hash(
            "client",
            &[&self.stored.secret, &self.stored.run.to_be_bytes()],
        )))
    }

    /// Whether it signs nothing more.
    fn is_out(&self) -> bool {
        self.stored.has_left || self.stored.fault.is_some()
    }

    fn snapshot_of(&self, tag: DeviceId) -> Option<&Snapshot> {
        self.peers.get(&tag)?.snapshot.as_deref()
    }

    /// Does all that the messages in hand allow.
    fn settle(&mut self) {
        if !self.is_out() {
            self.play_on();
            self.tend_lobby();
            self.deal();
        }
    }

    /// Notes a change to what is kept, which the others must hear of at once.
    fn announce(&mut self) {
        self.keep();
        self.outbox.revise(true);
    }
}
