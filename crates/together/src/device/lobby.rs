//! Before a game: asking to join, admitting, laying the table and dealing.

use cangua_engine::{Level, Seat};

use super::Device;
use crate::deal::Deal;
use crate::keys::PublicKeys;
use crate::{DeviceId, GameOptions, Occupant, Plan, Play, Presence, Rider};

/// The ticks at a broker after which a room that shows nothing is taken to be no more.
const LOOK_FOR: u32 = 8;
/// How many refusals the host goes on telling of.
const MAX_DECLINED: usize = 8;

/// How far a device has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    /// Nothing has been heard of the room yet.
    #[default]
    Looking,
    /// The host has yet to let it in.
    AskingToJoin,
    /// It has no seat. It goes on listening, in case that changes.
    Refused(Refusal),
    /// It is seated, and the host has yet to start.
    Lobby,
    /// The dice are being dealt.
    Dealing,
    /// The plan's game has begun, and may have ended.
    Playing,
}

/// Why a device has no seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The broker has nothing of the room.
    #[error("no table answers: the invitation is old, or its host is offline")]
    NoTable,
    /// The host has left.
    #[error("the host has closed the table")]
    Closed,
    /// The game began without this device.
    #[error("the game has started without you")]
    Started,
    /// There are too few seats left.
    #[error("the table is full")]
    Full,
    /// The host said no.
    #[error("the host has not let you in")]
    Declined,
    /// The host's plan or protocol is one that this release does not know.
    #[error("the host has a newer version of the game: update this one")]
    TooOld,
}

/// A device that asks the host for seats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JoinRequest {
    /// What to admit or decline it by.
    pub tag: DeviceId,
    /// Its people.
    pub riders: Vec<Rider>,
}

impl Device {
    /// How far this device has come.
    pub fn stage(&self) -> Stage {
        let play = self.play.as_ref().filter(|play| Some(play.plan()) == self.plan());
        if play.is_some_and(|play| play.ledger().is_some()) {
            return Stage::Playing;
        }
        match (self.refusal(), self.plan()) {
            (Some(refusal), _) => Stage::Refused(refusal),
            (_, Some(plan)) if plan.started.is_some() => Stage::Dealing,
            (_, Some(_)) => Stage::Lobby,
            _ if self.snapshot_of(self.stored.invitation.host.tag()).is_some() => {
                Stage::AskingToJoin
            }
            _ if self.outbox.connected_for >= LOOK_FOR => Stage::Refused(Refusal::NoTable),
            _ => Stage::Looking,
        }
    }

    /// Why this device can be in no further game of the room.
    pub fn refusal(&self) -> Option<Refusal> {
        let host = self.peers.get(&self.stored.invitation.host.tag())?;
        if host.presence() == Presence::Newer {
            return Some(Refusal::TooOld);
        }
        let host = host.snapshot.as_ref()?;
        match self.offered_plan() {
            _ if host.declined.contains(&self.keys.tag) => Some(Refusal::Declined),
            _ if host.gone => Some(Refusal::Closed),
            None if host.plan.is_some() => Some(Refusal::TooOld),
            _ if self.plan().is_some() => None,
            Some(plan) if plan.started.is_none() => {
                (!plan.has_room_for(self.stored.riders.len())).then_some(Refusal::Full)
            }
            _ => Some(Refusal::Started),
        }
    }

    /// The table as a guest sees the host lay it, whether or not it has a seat there.
    pub fn offered_plan(&self) -> Option<Plan> {
        let host = self.stored.invitation.host;
        let plan: Plan = postcard::from_bytes(self.snapshot_of(host.tag())?.plan.as_ref()?).ok()?;
        (plan.is_sound() && plan.keys_of(0).verifying_key == host).then_some(plan)
    }

    /// The devices at the door that the host has room for.
    pub fn join_requests(&self) -> Vec<JoinRequest> {
        let Some(plan) = self.open_plan() else { return Vec::new() };
        let join_requests = self.peers.iter().filter_map(|(&tag, peer)| {
            let (_, riders) =
                peer.join_request.as_ref().filter(|_| peer.presence() == Presence::Here)?;
            let is_new = plan.number_of(tag).is_none() && !self.stored.declined.contains(&tag);
            (is_new && plan.has_room_for(riders.len()))
                .then(|| JoinRequest { tag, riders: riders.clone() })
        });
        join_requests.collect()
    }

    /// Seats a device that asks to join.
    pub fn admit(&mut self, tag: DeviceId) {
        if self.join_requests().iter().any(|request| request.tag == tag)
            && let Some((public_keys, riders)) = self.peers[&tag].join_request.clone()
        {
            self.amend(|plan| plan.add(public_keys, &riders));
        }
    }

    /// Turns away a device that asks to join.
    pub fn decline(&mut self, tag: DeviceId) {
        if self.open_plan().is_some_and(|plan| plan.number_of(tag).is_none()) {
            let declined = &mut self.stored.declined;
            declined.insert(0, tag);
            declined.truncate(MAX_DECLINED);
            self.announce();
        }
    }

    /// Takes a guest's seats away again.
    pub fn dismiss(&mut self, device: u8) {
        let guest = self.open_plan().and_then(|plan| plan.tags().nth(device.into()));
        if let Some(tag) = guest.filter(|&tag| tag != self.keys.tag) {
            self.amend(|plan| plan.remove(device));
            self.decline(tag);
        }
    }

    /// Changes how the game is played. Only the host can, and only in the lobby.
    pub fn set_terms(&mut self, terms: GameOptions) {
        self.amend(|plan| plan.terms = terms);
    }

    /// Gives a seat that no person has to the computer, or empties it.
    pub fn set_computer(&mut self, seat: Seat, level: Option<Level>) {
        if self.plan().is_some_and(|plan| plan.device_of(seat).is_none()) {
            self.amend(|plan| plan.seats[seat] = level.map(Occupant::Computer));
        }
    }

    /// Has two seats change places.
    pub fn swap(&mut self, a: Seat, b: Seat) {
        self.amend(|plan| {
            (plan.seats[a], plan.seats[b]) = (plan.seats[b].take(), plan.seats[a].take())
        });
    }

    /// Whether a device of the plan has asked to play its round.
    pub fn is_ready(&self, device: u8) -> bool {
        self.plan().is_some_and(|plan| match plan.keys_of(device).verifying_key.tag() {
            tag if tag == self.keys.tag => self.stored.ready >= plan.round,
            tag => self.snapshot_of(tag).is_some_and(|snapshot| snapshot.ready >= plan.round),
        })
    }

    /// Whether this is the host of a table that can be played, with every device here and ready.
    pub fn can_start(&self) -> bool {
        self.open_plan().is_some_and(|plan| {
            let is_set =
                |device| self.presence(plan, device) == Presence::Here && self.is_ready(device);
            plan.is_playable() && (0..plan.device_count()).all(is_set)
        })
    }

    /// Fixes the plan, and has the dice dealt. `now` is in seconds since the Unix epoch.
    pub fn start(&mut self, now: i64) {
        if self.can_start() {
            self.amend(|plan| plan.started = Some(now));
            self.settle();
        }
    }

    /// Whether the host can still call off a start, as when a device drops out just then. Until
    /// it has signed the deal, no device can have begun to play.
    pub fn can_reopen(&self) -> bool {
        self.is_host() && self.stored.deal.as_ref().is_some_and(|deal| deal.note.consent.is_none())
    }

    /// Goes back to the lobby, if it [can](Device::can_reopen).
    pub fn reopen(&mut self) {
        if self.can_reopen() {
            self.unfix(0);
        }
    }

    /// Asks for another game once this one is over. The host's asking opens the lobby again.
    pub fn rematch(&mut self) {
        let Some(play) = self.play.as_ref().filter(|play| play.is_over()) else { return };
        let (round, is_latest) = (play.plan().round, self.stage() == Stage::Playing);
        self.stored.ready = self.plan().map_or(0, |plan| plan.round).max(round.saturating_add(1));
        if self.is_host() && is_latest {
            self.unfix(1);
        }
        self.announce();
        self.settle();
    }

    /// A device of the latest game that has asked for a rematch, if this one has not.
    pub fn rematch_asked_by(&self) -> Option<u8> {
        let plan = self.play.as_ref()?.plan();
        let has_asked =
            |tag| self.snapshot_of(tag).is_some_and(|s| s.ready > plan.round && !s.gone);
        let asker = plan.tags().position(has_asked).filter(|_| self.stored.ready <= plan.round);
        asker.map(|device| device as u8)
    }

    /// The host drops guests who have left, and a guest follows the host's plan.
    pub(super) fn tend_lobby(&mut self) {
        while let Some(plan) = self.open_plan()
            && let Some(gone) =
                (1..plan.device_count()).find(|&guest| self.presence(plan, guest) == Presence::Gone)
        {
            self.amend(|plan| plan.remove(gone));
        }
        let Some(plan) = self.offered_plan() else { return };
        // The others encrypt seeds for the keys in the plan, so those must be this device's own.
        if plan.devices.contains(&self.keys.public)
            && self.plan().is_none_or(|held| held.edition < plan.edition)
            && self.is_free_for(&plan)
            && plan.devices.iter().all(PublicKeys::is_sound)
        {
            if self.plan().is_none() {
                self.stored.ready = plan.round;
            }
            (self.stored.plan, self.stored.deal) = (Some(plan), None);
            self.announce();
        }
    }

    /// Whether it has neither a game nor a binding deal to see through before `plan`.
    fn is_free_for(&self, plan: &Plan) -> bool {
        let is_dealt = self.play.as_ref().is_some_and(|play| Some(play.plan()) == self.plan());
        (is_dealt || !self.stored.deal.as_ref().is_some_and(Deal::is_binding))
            && self
                .play
                .as_ref()
                .is_none_or(|play| play.is_over() && play.plan().round < plan.round)
    }

    pub(super) fn deal(&mut self) {
        let Some((plan, me)) = self.plan().zip(self.me()) else { return };
        let is_dealt = self.play.as_ref().is_some_and(|play| play.plan() == plan);
        if plan.started.is_none() || is_dealt || !self.is_ready(me) || self.is_out() {
            return;
        }
        let mut deal = self.stored.deal.clone().unwrap_or_else(|| Deal::new(plan, me, &self.keys));
        let notes: Vec<_> = ((0..).zip(plan.tags()))
            .filter_map(|(device, tag)| Some((device, self.snapshot_of(tag)?.deal.as_ref()?)))
            .filter(|(_, note)| note.game == deal.note.game)
            .collect();
        let dealt = deal.advance(plan, me, &self.keys, &notes);
        let play = dealt.map(|rolls| Some(Play::new(plan.clone(), me, rolls?)));
        if self.stored.deal.as_ref() != Some(&deal) {
            self.stored.deal = Some(deal);
            self.announce();
        }
        match play {
            Ok(None) => {}
            Ok(play) => {
                self.play = play;
                self.announce();
                self.play_on();
            }
            Err(fault) => self.halt(fault, Vec::new()),
        }
    }

    /// The plan, if this is its host and it may still change.
    fn open_plan(&self) -> Option<&Plan> {
        self.plan().filter(|plan| self.is_host() && plan.started.is_none() && !self.is_out())
    }

    fn amend(&mut self, change: impl FnOnce(&mut Plan)) {
        let Some(mut plan) = self.open_plan().cloned() else { return };
        change(&mut plan);
        plan.edition = plan.edition.saturating_add(1);
        self.stored.plan = Some(plan);
        self.announce();
    }

    /// Opens a started plan again, `rounds` later.
    fn unfix(&mut self, rounds: u32) {
        if let Some(plan) = &mut self.stored.plan {
            (plan.started, self.stored.deal) = (None, None);
            self.amend(|plan| plan.round = plan.round.saturating_add(rounds));
        }
    }
}
