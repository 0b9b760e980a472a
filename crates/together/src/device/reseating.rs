//! Starting a new table from where a game stands, and checking another's against one's own copy.

use std::collections::BTreeSet;

use cangua_engine::{BySeat, Outcome};

use super::Device;
use super::hosting::MAX_DECLINED;
use crate::hash::{Hash, encode, hash};
use crate::ledger::LedgerEntry;
use crate::{
    Broker, GameOptions, GameSoFar, MAX_ROLLS, Occupant, Plan, Play, Presence, Rider, Wish,
};

/// Why a device has not agreed by itself to the game that a new table goes on with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// It has this many rolls beyond the device's own copy, which that cannot check.
    Unchecked(usize),
    /// The device's own copy went another way.
    Differs,
    /// The device's own copy is further on. The host takes that up by itself.
    Behind,
}

impl Device {
    /// Opens a room for a game that was begun on this one device, which keeps each person's seat
    /// until another takes it. There is none for a game that is over, or too long to send.
    pub fn host_game(
        secret: [u8; 32],
        broker: Broker,
        terms: GameOptions,
        riders: Vec<Rider>,
        (seats, so_far): (BySeat<Option<Occupant>>, GameSoFar),
    ) -> Option<Device> {
        let mut device = Device::host(secret, broker, terms, riders);
        let plan = Plan { seats, so_far: Some(so_far), ..device.plan()?.clone() };
        let play =
            Some(plan).filter(Plan::is_sound).map(|plan| Play::without_dice(plan, Some(0)))?;
        (device.stored.sat_in, device.play) = (Some(play.plan().game_key()), Some(play));
        device.reseat();
        Some(device)
    }

    /// Whether this device has an unfinished game, and a part in it.
    pub fn can_reseat(&self) -> bool {
        self.unfinished().is_some_and(|plan| self.has_part_in(&plan))
    }

    /// Starts a new table from where the game stands, with this device as its host. The devices
    /// that have not left keep their seats there, and follow by themselves.
    pub fn reseat(&mut self) {
        let Some(mut plan) = self.unfinished().filter(|plan| self.has_part_in(plan)) else {
            return;
        };
        if self.copy_of(&plan).is_none() {
            self.play = Some(Play::without_dice(plan.clone(), plan.number_of(self.keys.tag)));
        }
        let old = plan.clone();
        let is_cheat = |device: u8| old.tags().nth(device.into()) == self.culprit();
        plan.retain(|device| self.presence(&old, device) != Presence::Gone && !is_cheat(device));
        if let (None, Wish::Seats(seats)) = (plan.number_of(self.keys.tag), &self.stored.wish) {
            seats.iter().for_each(|&seat| plan.give(seat, self.keys.public));
        }
        let rolls = if plan.has_dice() { plan.terms.rolls } else { MAX_ROLLS };
        let terms = GameOptions { rolls, ..plan.terms };
        let (host, host_name, round) = (self.keys.public, self.name(), self.next_round());
        let declined = self.all_declined().filter(|&tag| tag != self.keys.tag);
        self.stored.declined = declined.take(MAX_DECLINED).collect();
        self.take_plan(Plan { edition: 0, round, started: None, terms, host, host_name, ..plan });
        self.settle();
    }

    /// Why this device has not agreed to the table that it is seated at, or that is later than its own.
    pub fn doubt(&self) -> Option<Doubt> {
        let is_asked = self.is_member() && !self.stored.is_ready;
        self.doubt_about(self.later_table().or(self.plan().filter(|_| is_asked))?)
    }

    /// Takes the others' word for the game so far, and goes to any [later table](Device::later_table).
    pub fn agree(&mut self) {
        if let Some(later) = self.later_table().cloned() {
            self.take_plan(later);
        }
        match self.plan().filter(|_| self.current_play().is_none()).map(|plan| &plan.so_far) {
            Some(Some(so_far)) => self.stored.agreed = Some(fingerprint(so_far)),
            Some(None) => self.stored.wants_new_game = Some(true),
            None => return,
        }
        self.announce();
        self.settle();
    }

    /// Once it has begun to deal, a device stays with what it agreed to.
    pub(super) fn update_readiness(&mut self) {
        let is_open = self.stored.deal.is_none() && self.current_play().is_none();
        let Some(plan) = self.plan().filter(|_| is_open) else { return };
        let is_ready = match (&plan.so_far, self.doubt_about(plan)) {
            (None, _) => self.stored.wants_new_game == Some(true),
            (_, None) => true,
            (_, Some(Doubt::Behind)) => false,
            (Some(so_far), _) => self.stored.agreed == Some(fingerprint(so_far)),
        };
        if std::mem::replace(&mut self.stored.is_ready, is_ready) != is_ready {
            self.announce();
        }
    }

    /// The host lays the furthest of its guests' copies that goes on from its own.
    pub(super) fn take_furthest_copy(&mut self) {
        let is_open = self.open_plan().is_some() || self.can_reopen();
        let Some((plan, own)) =
            self.plan().filter(|_| is_open).and_then(|p| Some((p, self.copy_of(p)?)))
        else {
            return;
        };
        let copies = plan.tags().filter_map(|tag| self.snapshot_at(tag, plan)?.copy.as_ref());
        let is_further = |copy: &&GameSoFar| {
            copy.progress() > own.progress() && copy.agrees_with(&own) && copy.can_go_on(plan)
        };
        let furthest = copies.filter(is_further).max_by_key(|copy| copy.progress()).unwrap_or(&own);
        // A guest that has begun to deal sends its copy no more.
        let is_due = match &plan.so_far {
            Some(laid) if plan.started.is_some() => furthest.progress() > laid.progress(),
            laid => laid.as_ref() != Some(furthest),
        };
        if is_due && furthest.can_go_on(plan) {
            let furthest = furthest.clone();
            self.reopen();
            self.amend(|plan| plan.so_far = Some(furthest));
        }
    }

    /// This device's own copy of the game that `plan` goes on with.
    pub(super) fn copy_of(&self, plan: &Plan) -> Option<GameSoFar> {
        let key = plan.so_far.as_ref()?.key;
        self.play().filter(|play| play.plan().game_key() == key)?.so_far()
    }

    pub(super) fn doubt_about(&self, plan: &Plan) -> Option<Doubt> {
        let laid = plan.so_far.as_ref()?;
        let Some((play, own)) = self.play().zip(self.copy_of(plan)) else {
            return Some(Doubt::Unchecked(laid.rolls().count()));
        };
        if !own.agrees_with(laid) || !plan.is_same_race(play.plan()) {
            return Some(Doubt::Differs);
        } else if laid.progress() < own.progress() {
            return Some(Doubt::Behind);
        }
        let is_own = |seat| play.me().is_some() && play.plan().device_of(seat) == play.me();
        let is_checked = |ply: usize, turn, played: Outcome| {
            let leg = played.moved.map(|moved| moved.leg());
            let chosen = play.choice().filter(|_| ply == own.ply_count());
            play.roll_of(turn) == Some(played.roll)
                && (leg.is_none()
                    || !is_own(played.seat)
                    || chosen.and_then(LedgerEntry::leg) == Some(leg))
        };
        let (game, mut unchecked) = (laid.game(plan)?, BTreeSet::new());
        let plies = game.history().zip(laid.turn_numbers()).enumerate();
        for (ply, ((_, played), turn)) in plies.skip(own.ply_count()) {
            unchecked.extend(Some(turn).filter(|&turn| !is_checked(ply, turn, played)));
        }
        let is_in_doubt = laid.roll.is_some() && laid.roll != play.roll_of(game.turn_count());
        let unchecked = unchecked.len() + usize::from(is_in_doubt);
        (unchecked > 0).then_some(Doubt::Unchecked(unchecked))
    }

    /// The latest plan of an unfinished game, with this device's own copy if it has one.
    fn unfinished(&self) -> Option<Plan> {
        let lobby =
            self.plan().filter(|plan| plan.so_far.is_some() && self.current_play().is_none());
        let (plan, so_far) = match lobby {
            Some(plan) => (plan, self.copy_of(plan).or(plan.so_far.clone())?),
            None => (self.play()?.plan(), self.play().filter(|play| !play.is_over())?.so_far()?),
        };
        so_far.can_go_on(plan).then(|| Plan { so_far: Some(so_far), ..plan.clone() })
    }

    fn has_part_in(&self, plan: &Plan) -> bool {
        let is_own_wish = matches!(self.stored.wish, Wish::Seats(_));
        !self.stored.has_left
            && (is_own_wish || plan.members().any(|keys| *keys == self.keys.public))
    }
}

pub(super) fn fingerprint(so_far: &GameSoFar) -> Hash {
    hash("so far", &[&encode(so_far)])
}
