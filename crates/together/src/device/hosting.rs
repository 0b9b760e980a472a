//! What a host does before a game: admitting, laying the table and starting it.

use cangua_engine::{Level, Seat};

use super::Device;
use crate::message::Knock;
use crate::{DeviceId, GameOptions, Occupant, Plan, Presence, Rider, Visibility, Wish};

/// How many refusals a device goes on telling of.
pub(super) const MAX_DECLINED: usize = 8;

/// A device that asks for seats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JoinRequest {
    /// What to admit or decline it by.
    pub tag: DeviceId,
    /// Its people.
    pub riders: Vec<Rider>,
    /// In a game that has begun, the seats that it would take over.
    pub seats: Vec<Seat>,
}

impl Device {
    /// The visitors that this one could seat: as the host of a lobby, or in mid-game by
    /// starting a new table.
    pub fn join_requests(&self) -> Vec<JoinRequest> {
        let is_on = self.is_member() && self.current_play().is_some_and(|play| !play.is_over());
        let plan = self.open_plan().or(self.plan().filter(|_| is_on && !self.stored.has_left));
        let Some(plan) = plan else { return Vec::new() };
        let knocks = self.peers.iter().filter_map(|(&tag, peer)| {
            let is_there = peer.is_alive() && peer.visibility != Visibility::Parked;
            let is_new = plan.number_of(tag).is_none() && !self.is_declined(tag);
            Some((tag, peer.knock.as_ref().filter(|_| is_there && is_new)?))
        });
        let request = |(tag, knock): (DeviceId, &Knock)| {
            let seats = self.seats_for(knock, plan);
            (!seats.is_empty() || !is_on && plan.has_room_for(knock.riders.len()))
                .then(|| JoinRequest { tag, riders: knock.riders.clone(), seats })
        };
        knocks.filter_map(request).collect()
    }

    /// Seats a device that asks to join. In mid-game, that [reseats](Device::reseat) the game.
    pub fn admit(&mut self, tag: DeviceId) {
        let request = self.join_requests().into_iter().find(|request| request.tag == tag);
        let knock = self.peers.get(&tag).and_then(|peer| peer.knock.as_ref());
        let Some((request, keys)) = request.zip(knock.map(|knock| knock.keys)) else { return };
        if self.open_plan().is_none() {
            self.reseat();
        }
        self.amend(|plan| match plan.so_far {
            Some(_) => request.seats.iter().for_each(|&seat| plan.give(seat, keys)),
            None => plan.add(keys, &request.riders),
        });
    }

    /// Turns away a device that asks to join.
    pub fn decline(&mut self, tag: DeviceId) {
        if self.is_member() && self.plan().is_some_and(|plan| plan.number_of(tag).is_none()) {
            let declined = &mut self.stored.declined;
            declined.insert(0, tag);
            declined.truncate(MAX_DECLINED);
            self.announce();
        }
    }

    /// Takes a guest's seats away again. It could come back under new keys, so from then on nobody
    /// is seated unasked.
    pub fn dismiss(&mut self, device: u8) {
        let guest = self.open_plan().and_then(|plan| plan.tags().nth(device.into()));
        if let Some(tag) = guest.filter(|&tag| tag != self.keys.tag) {
            self.amend(|plan| plan.remove(device));
            self.stored.admits_all = false;
            self.decline(tag);
        }
    }

    /// Whether whoever has the invitation is seated unasked.
    pub fn admits_all(&self) -> bool {
        self.stored.admits_all
    }

    /// Has whoever has the invitation seated unasked, or not.
    pub fn set_admits_all(&mut self, admits_all: bool) {
        self.stored.admits_all = admits_all;
        self.keep();
        self.settle();
    }

    /// Gives the host's own people seats in a new game, or leaves it with none, to be the board.
    pub fn set_host_plays(&mut self, plays: bool) {
        let (keys, riders) = (self.keys.public, self.stored.riders.clone());
        self.amend_new_game(|plan| match plan.host_device() {
            None if plays && plan.has_room_for(riders.len()) => plan.add(keys, &riders),
            Some(device) if !plays => plan.remove(device),
            _ => {}
        });
    }

    /// Has the host's own device play a person's seat in a game that has begun.
    pub fn take_seat(&mut self, seat: Seat) {
        let keys = self.keys.public;
        if self.plan().is_some_and(|plan| plan.so_far.is_some()) {
            self.amend(|plan| plan.give(seat, keys));
        }
    }

    /// Changes how a new game is played. Only the host can, and only in the lobby.
    pub fn set_terms(&mut self, terms: GameOptions) {
        self.amend_new_game(|plan| plan.terms = terms);
    }

    /// Gives a seat that no person has to the computer, or empties it.
    pub fn set_computer(&mut self, seat: Seat, level: Option<Level>) {
        if self.plan().is_some_and(|plan| plan.device_of(seat).is_none()) {
            self.amend_new_game(|plan| plan.seats[seat] = level.map(Occupant::Computer));
        }
    }

    /// Has two seats change places.
    pub fn swap(&mut self, a: Seat, b: Seat) {
        self.amend_new_game(|plan| {
            (plan.seats[a], plan.seats[b]) = (plan.seats[b].take(), plan.seats[a].take())
        });
    }

    /// Whether a device of the plan is there, and has agreed to play it.
    pub fn is_ready(&self, device: u8) -> bool {
        let Some(plan) = self.plan() else { return false };
        match plan.keys_of(device).verifying_key.tag() {
            tag if tag == self.keys.tag => self.stored.is_ready,
            tag => {
                self.presence(plan, device) == Presence::Here
                    && self.snapshot_at(tag, plan).is_some_and(|snapshot| snapshot.is_ready)
            }
        }
    }

    /// Whether this is the host of a table that can be started.
    pub fn can_start(&self) -> bool {
        self.starting_plan().is_some()
    }

    /// Fixes the plan, and has the dice dealt. `now` is in seconds since the Unix epoch.
    pub fn start(&mut self, now: i64) {
        if let Some(starting) = self.starting_plan() {
            self.amend(|plan| *plan = Plan { started: Some(now), ..starting });
            self.settle();
        }
    }

    /// Whether the host can still call off a start, as when a device drops out just then. Until
    /// it has signed the deal, no device can have begun to play.
    pub fn can_reopen(&self) -> bool {
        let is_unsigned = self.stored.deal.as_ref().is_none_or(|deal| deal.note.consent.is_none());
        let is_started = self.plan().is_some_and(|plan| plan.started.is_some());
        self.is_host() && is_started && is_unsigned && self.current_play().is_none()
    }

    /// Goes back to the lobby, if it [can](Device::can_reopen).
    pub fn reopen(&mut self) {
        if let Some(plan) = self.plan().filter(|_| self.can_reopen()) {
            let edition = plan.edition.saturating_add(1);
            self.take_plan(Plan { started: None, edition, ..plan.clone() });
        }
    }

    /// The host drops guests who have left, seats those that need no asking, and takes up the
    /// furthest copy of a game that has begun.
    pub(super) fn tend_lobby(&mut self) {
        self.take_furthest_copy();
        let Some(plan) = self.open_plan() else { return };
        let stays: Vec<bool> =
            (0..plan.device_count()).map(|d| self.presence(plan, d) != Presence::Gone).collect();
        if stays.contains(&false) {
            self.amend(|plan| plan.retain(|device| stays[usize::from(device)]));
        }
        while let Some(plan) = self.open_plan().filter(|_| self.stored.admits_all)
            && let Some(request) = (self.join_requests().into_iter())
                .find(|request| request.seats.iter().all(|&seat| self.is_spare(seat, plan)))
        {
            self.admit(request.tag);
        }
    }

    /// The plan, if this is its host and it may still change.
    pub(super) fn open_plan(&self) -> Option<&Plan> {
        let is_open = self.is_host() && !self.stored.has_left && self.current_play().is_none();
        self.plan().filter(|plan| is_open && plan.started.is_none())
    }

    pub(super) fn amend(&mut self, change: impl FnOnce(&mut Plan)) {
        let Some(mut plan) = self.open_plan().cloned() else { return };
        change(&mut plan);
        plan.edition = plan.edition.saturating_add(1);
        self.take_plan(plan);
    }

    fn amend_new_game(&mut self, change: impl FnOnce(&mut Plan)) {
        if self.plan().is_some_and(|plan| plan.so_far.is_none()) {
            self.amend(change);
        }
    }

    /// A new game waits for all but those who have declined it. One that has begun goes on with
    /// those who are ready.
    fn starting_plan(&self) -> Option<Plan> {
        let open = self.open_plan().filter(|_| self.stored.is_ready)?;
        let is_awaited = |device| open.so_far.is_none() && !self.has_declined(open, device);
        if (0..open.device_count()).any(|device| is_awaited(device) && !self.is_ready(device)) {
            return None;
        }
        let mut plan = open.clone();
        plan.retain(|device| self.is_ready(device));
        Some(plan).filter(Plan::is_playable)
    }

    /// The seats of a game that has begun which a device would be given: those that it names, or
    /// those of its riders, or if it has no names any that is spare.
    fn seats_for(&self, knock: &Knock, plan: &Plan) -> Vec<Seat> {
        let people = plan.people().filter(|_| plan.so_far.is_some() || plan.started.is_some());
        let is_among = |seated: &Rider| {
            let is_named = |rider: &Rider| !rider.name.is_empty() && rider.name == seated.name;
            knock
                .riders
                .iter()
                .any(|rider| is_named(rider) || rider.id.is_some() && rider.id == seated.id)
        };
        let mut seats: Vec<Seat> = match &knock.wish {
            Some(Wish::Seats(seats)) => {
                people.map(|(seat, _)| seat).filter(|s| seats.contains(s)).collect()
            }
            _ if plan.started.is_some() => Vec::new(),
            _ if knock.riders.iter().all(|rider| rider.name.is_empty()) => {
                let spare = people.map(|(seat, _)| seat).filter(|&seat| self.is_spare(seat, plan));
                spare.min_by_key(|&seat| plan.device_of(seat).is_some()).into_iter().collect()
            }
            _ => people.filter(|(_, rider)| is_among(rider)).map(|(seat, _)| seat).collect(),
        };
        // A game needs a second device.
        seats.truncate(plan.people().count().saturating_sub(1));
        seats
    }

    /// Whether a seat can be given away with nobody put out: no device that answers needs it.
    fn is_spare(&self, seat: Seat, plan: &Plan) -> bool {
        plan.device_of(seat).is_none_or(|device| {
            let peer = self.peers.get(&plan.keys_of(device).verifying_key.tag());
            let is_on_its_way = peer.is_some_and(|peer| peer.knock.is_some() && peer.is_alive());
            self.presence(plan, device) != Presence::Here && !is_on_its_way
                || plan.host_device() == Some(device) && plan.riders(device).count() > 1
        })
    }
}
