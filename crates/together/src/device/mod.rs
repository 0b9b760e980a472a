//! One device's whole part in a room: the lobby, the deal and the game.

mod dealing;
mod following;
#[cfg(feature = "forging")]
mod forging;
mod format_1;
mod hosting;
mod leaving;
mod new_secret;
mod receiving;
mod rematch;
mod reseating;
mod restart;
mod saving;
mod sending;
mod signals;
mod status;
mod table;
#[cfg(test)]
mod tests;
mod visitors;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use hosting::JoinRequest;
use leaving::Leaving;
pub use reseating::Doubt;
use restart::Restart;
pub use saving::{Mark, Unreadable, Unsaved};
use sending::Outbox;
pub use sending::Post;
pub use signals::Heard;
use signals::Signals;
pub use status::{Refusal, RoomStatus};
pub use visitors::MAX_WATCHERS;
use visitors::Visitors;

use crate::deal::Deal;
use crate::hash::{Hash, hash, head};
use crate::keys::{Keys, VerifyingKey};
use crate::message::Snapshot;
use crate::peer::Peer;
use crate::{
    Broker, DeviceId, Fault, GameKey, GameOptions, Invitation, Plan, Play, Presence, Rider, Wish,
};

/// What a device remembers when it is restarted, apart from its game.
#[derive(Serialize, Deserialize)]
struct Stored {
    secret: Hash,
    invitation: Invitation,
    riders: Vec<Rider>,
    /// What it asks for while it has no seat.
    wish: Wish,
    /// How often it has been started.
    run: u32,
    /// The table that it follows, with a seat there or without.
    plan: Option<Plan>,
    declined: Vec<DeviceId>,
    /// As host, it seats whoever asks.
    admits_all: bool,
    /// Whether its people want a new game, once they have said.
    wants_new_game: Option<bool>,
    /// The hash of a game so far that its people have taken on the others' word.
    agreed: Option<Hash>,
    is_ready: bool,
    deal: Option<Deal>,
    /// The latest game in which it has had a seat.
    sat_in: Option<GameKey>,
    /// Why it stopped the game, with the message that showed it.
    fault: Option<(Fault, Vec<u8>)>,
    has_left: bool,
    /// What it keeps on its topics under the room's earlier secrets.
    earlier_posts: Vec<Post>,
}

impl Stored {
    fn new(secret: Hash, invitation: Invitation, riders: Vec<Rider>, wish: Wish) -> Stored {
        Stored {
            secret,
            invitation,
            riders,
            wish,
            run: 0,
            plan: None,
            declined: Vec::new(),
            admits_all: false,
            wants_new_game: Some(true),
            agreed: None,
            is_ready: true,
            deal: None,
            sat_in: None,
            fault: None,
            has_left: false,
            earlier_posts: Vec::new(),
        }
    }
}

/// A device in a room.
///
/// After any call that changes it, store [`Device::unsaved`], say so with [`Device::saved`], and
/// send [`Device::posts`]. Call [`Device::tick`] once a second while it is connected.
pub struct Device {
    keys: Keys,
    stored: Stored,
    /// The latest game. It is kept through the next table's lobby: as this device's own copy, and
    /// for any device that lags.
    play: Option<Play>,
    /// A later table, which this device goes to only if its people agree.
    later: Option<Plan>,
    peers: BTreeMap<DeviceId, Peer>,
    outbox: Outbox,
    visitors: Visitors,
    signals: Signals,
    leaving: Leaving,
    /// The ticks of silence before it agrees that the computer plays for another.
    patience: u32,
    /// Until a device that was restored has listened, it neither signs nor judges any entry.
    restart: Option<Restart>,
    /// Counts the changes to what is kept, and how many of them have been saved.
    changes: Mark,
    saved: Mark,
}

impl Device {
    /// Opens a room. `secret` is 256 random bits, used for nothing else. One to three ride here.
    pub fn host(
        secret: [u8; 32],
        broker: Broker,
        terms: GameOptions,
        riders: Vec<Rider>,
    ) -> Device {
        let (keys, room) = (Keys::new(secret).public, head(&hash("room secret", &[&secret])));
        let mut device =
            Device::join(secret, Invitation::new((room, keys.verifying_key, broker)), riders);
        let mut plan = Plan::new(terms, keys, device.name());
        plan.add(keys, &device.stored.riders);
        device.take_plan(plan);
        device
    }

    /// Asks for seats in a room. `secret` is 256 random bits, used for nothing else.
    pub fn join(secret: [u8; 32], invitation: Invitation, riders: Vec<Rider>) -> Device {
        Device::start_up(Stored::new(secret, invitation, riders, Wish::Play), None)
    }

    fn start_up(stored: Stored, play: Option<Play>) -> Device {
        let mut device = Device {
            keys: Keys::new(stored.secret),
            stored,
            play,
            later: None,
            peers: BTreeMap::new(),
            outbox: Outbox::default(),
            visitors: Visitors::default(),
            signals: Signals::default(),
            leaving: Leaving::default(),
            patience: 0,
            restart: None,
            changes: Mark::default(),
            saved: Mark::default(),
        };
        device.begin_run();
        device
    }

    /// The room's invitation, to the table that this device follows.
    pub fn invitation(&self) -> &Invitation {
        &self.stored.invitation
    }

    /// What the others know this device by.
    pub fn tag(&self) -> DeviceId {
        self.keys.tag
    }

    /// Whether this device has laid the table that it follows.
    pub fn is_host(&self) -> bool {
        self.plan().is_some_and(|plan| plan.host == self.keys.public)
    }

    /// The table that this device follows, with a seat there or without.
    pub fn plan(&self) -> Option<&Plan> {
        self.stored.plan.as_ref()
    }

    /// This device's number in that plan, if it has a seat.
    pub fn me(&self) -> Option<u8> {
        self.plan()?.number_of(self.keys.tag)
    }

    /// The latest game. In a later lobby it is the one before, until the next has been dealt.
    pub fn play(&self) -> Option<&Play> {
        self.play.as_ref()
    }

    /// Whether this device has had a seat in the latest game, at any of its tables.
    pub fn has_sat(&self) -> bool {
        self.play().is_some_and(|play| self.stored.sat_in == Some(play.plan().game_key()))
    }

    /// Why this device has stopped the game, if it has.
    pub fn fault(&self) -> Option<Fault> {
        self.stored.fault.as_ref().map(|(fault, _)| *fault)
    }

    /// Whether the device with this number in `plan` can be played with now.
    pub fn presence(&self, plan: &Plan, device: u8) -> Presence {
        let has_left = |play: &Play| play.plan().id() == plan.id() && play.has_left(device);
        match self.play().is_some_and(has_left) {
            true => Presence::Gone,
            false => self.presence_of(plan.keys_of(device).verifying_key.tag(), plan),
        }
    }

    /// The same for the host of `plan`.
    pub fn host_presence(&self, plan: &Plan) -> Presence {
        let unseated = || self.presence_of(plan.id().host, plan);
        plan.host_device().map_or_else(unseated, |device| self.presence(plan, device))
    }

    /// What the broker knows this run by. A broker drops the first of two clients with one id, so
    /// nobody else may be able to work it out.
    pub(crate) fn client_id(&self) -> u64 {
        let Stored { secret, run, invitation, .. } = &self.stored;
        let broker = invitation.broker().to_string();
        u64::from_be_bytes(head(&hash("client", &[secret, &run.to_be_bytes(), broker.as_bytes()])))
    }

    fn name(&self) -> String {
        self.stored.riders.first().map(|rider| rider.name.clone()).unwrap_or_default()
    }

    fn presence_of(&self, tag: DeviceId, plan: &Plan) -> Presence {
        match self.peers.get(&tag) {
            _ if tag == self.keys.tag => Presence::Here,
            Some(peer) => peer.presence(plan.id()),
            None => Presence::Silent,
        }
    }

    /// Whether it is the host or has a seat. Only members have topics of their own.
    fn is_member(&self) -> bool {
        self.is_host() || self.me().is_some()
    }

    /// The latest game, if it is that of the table which this device follows.
    fn current_play(&self) -> Option<&Play> {
        self.play().filter(|play| self.plan().is_some_and(|plan| plan.id() == play.plan().id()))
    }

    /// The invitation's host, and the members of the plan and of the latest game.
    fn others(&self) -> Vec<VerifyingKey> {
        let plans = self.plan().into_iter().chain(self.play().map(Play::plan));
        let mut others = vec![self.stored.invitation.host];
        for member in plans.flat_map(Plan::members) {
            others.extend(Some(member.verifying_key).filter(|key| !others.contains(key)));
        }
        others.retain(|other| *other != self.keys.public.verifying_key);
        others
    }

    fn snapshot_of(&self, tag: DeviceId) -> Option<&Snapshot> {
        self.peers.get(&tag)?.snapshot.as_deref()
    }

    /// Does all that the messages in hand allow.
    fn settle(&mut self) {
        if !self.stored.has_left {
            self.take_new_secret();
            self.play_on();
            self.follow_offers();
            self.tend_lobby();
            self.update_readiness();
            self.deal();
            self.ask_for_guide();
        }
    }

    /// Notes a change to what is kept, which the others must hear of at once.
    fn announce(&mut self) {
        self.keep();
        self.outbox.revise(true);
    }
}
