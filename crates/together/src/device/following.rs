//! Which table a device follows. It goes to the latest that it hears of, but leaves a game that is
//! on only for a table whose turns it has checked, or if its people agree.

use super::{Device, Doubt};
use crate::deal::Deal;
use crate::keys::PublicKeys;
use crate::message::Snapshot;
use crate::plan::TableId;
use crate::{Broker, DeviceId, Fault, Invitation, Plan, Play, Wish};

impl Device {
    /// A table that others have gone on to. This device stays until it is told to [agree](Device::agree).
    pub fn later_table(&self) -> Option<&Plan> {
        self.later.as_ref().filter(|later| !self.has_finished(later))
    }

    /// Takes another invitation to this room, unless it is to an earlier table. Returns whether the
    /// broker has changed.
    pub fn follow_invitation(&mut self, invitation: &Invitation) -> bool {
        let own = &self.stored.invitation;
        let has_moved = own.broker != invitation.broker;
        let is_own = invitation.host == self.keys.public.verifying_key;
        if own.secret != invitation.secret || own.round > invitation.round || is_own {
            return false;
        }
        self.stored.invitation = invitation.clone();
        self.announce();
        has_moved
    }

    /// Has the room meet at another broker. The others follow by its new invitation.
    pub fn set_broker(&mut self, broker: Broker) {
        self.stored.invitation.broker = broker;
        self.keep();
    }

    /// The latest table that this device knows the plan of.
    pub(super) fn latest_known(&self) -> Option<TableId> {
        self.plan().into_iter().chain(&self.later).map(Plan::id).max()
    }

    /// A round after every table that has been heard of.
    pub(super) fn next_round(&self) -> u32 {
        let tables = self.peers.values().filter_map(|peer| peer.table()).chain(self.latest_known());
        tables.map(|table| table.round.saturating_add(1)).max().unwrap_or(1)
    }

    /// A device's snapshot, if that is at the table of `plan`.
    pub(super) fn snapshot_at(&self, tag: DeviceId, plan: &Plan) -> Option<&Snapshot> {
        self.snapshot_of(tag).filter(|snapshot| snapshot.is_at(plan.id()))
    }

    pub(super) fn follow_offers(&mut self) {
        let offers = self.peers.values().filter_map(|peer| peer.offer.as_ref());
        let mut offers: Vec<Plan> =
            offers.chain(&self.later).filter(|offer| self.is_news(offer)).cloned().collect();
        offers.sort_by_key(|offer| std::cmp::Reverse((offer.id(), offer.edition)));
        offers.into_iter().for_each(|offer| self.consider(offer));
    }

    /// Takes a sound plan from elsewhere, now or if its people agree.
    pub(super) fn consider(&mut self, plan: Plan) {
        if !self.is_news(&plan) {
            return;
        }
        let is_checked = plan.so_far.is_some()
            && plan.number_of(self.keys.tag).is_some()
            && Some(plan.id().host) != self.culprit()
            && matches!(self.doubt_about(&plan), None | Some(Doubt::Behind));
        let is_later = |other: &Plan| (other.id(), other.edition) < (plan.id(), plan.edition);
        if self.is_free_for(&plan) || is_checked && self.plan().is_some_and(|p| p.id() < plan.id())
        {
            if plan.devices.iter().all(PublicKeys::is_sound) {
                self.take_plan(plan);
            }
        } else if self.plan().is_some_and(|held| held.id() < plan.id())
            && self.later.as_ref().is_none_or(is_later)
            && plan.devices.iter().all(PublicKeys::is_sound)
        {
            self.later = Some(plan);
        }
    }

    /// Follows a plan from now on, whoever has made it.
    pub(super) fn take_plan(&mut self, plan: Plan) {
        let (was_seated, me) = (self.me().is_some(), plan.number_of(self.keys.tag));
        // Someone who has asked for a seat, and has no copy to check by, takes the table as it is.
        if !was_seated && me.is_some() && self.copy_of(&plan).is_none() {
            self.stored.agreed = plan.so_far.as_ref().map(super::reseating::fingerprint);
        }
        let stored = &mut self.stored;
        if me.is_some() && (!was_seated || plan.so_far.is_some()) {
            stored.wants_new_game = plan.so_far.is_none().then_some(true);
        }
        match me {
            Some(me) if plan.so_far.is_some() || plan.started.is_some() => {
                stored.wish = Wish::Seats(plan.riders(me).map(|(seat, _)| seat).collect());
            }
            None if plan.host == self.keys.public => stored.wish = Wish::Watch,
            // Seats of one game are no claim to those of the next.
            _ if plan.so_far.is_none() && plan.started.is_none() && stored.wish != Wish::Watch => {
                stored.wish = Wish::Play;
            }
            _ => {}
        }
        stored.invitation.lead_to(&plan);
        self.later.take_if(|later| later.id() <= plan.id());
        (stored.plan, stored.deal, stored.fault) = (Some(plan), None, None);
        self.update_readiness();
        self.announce();
    }

    /// The device that this one has caught cheating.
    pub(super) fn culprit(&self) -> Option<DeviceId> {
        let Some(Fault::Caught(device, _)) = self.fault() else { return None };
        self.plan()?.tags().nth(device.into())
    }

    /// Whether a plan goes on with a game that has ended here.
    pub(super) fn has_finished(&self, plan: &Plan) -> bool {
        let key = self.play().filter(|play| play.is_over()).map(|play| play.plan().game_key());
        plan.so_far.as_ref().is_some_and(|so_far| Some(so_far.key) == key)
    }

    fn is_news(&self, plan: &Plan) -> bool {
        let own = self.keys.public;
        let is_declined = self.stored.wants_new_game == Some(false) && plan.so_far.is_none();
        self.plan().is_none_or(|held| (held.id(), held.edition) < (plan.id(), plan.edition))
            && self.play().is_none_or(|play| play.plan().id() < plan.id())
            // The others encrypt seeds for the keys in the plan, so those must be this device's own.
            && plan.devices.iter().all(|keys| keys.verifying_key != own.verifying_key || *keys == own)
            && plan.id().host != self.keys.tag
            && !self.has_finished(plan)
            && !is_declined
    }

    /// Whether it has neither a game nor a binding deal to see through, nor a new game's lobby that
    /// another host would take it from.
    fn is_free_for(&self, plan: &Plan) -> bool {
        let Some(held) = self.plan().filter(|_| self.is_member()) else { return true };
        match self.current_play() {
            Some(play) => Play::is_over(play) || play.me().is_none(),
            None if self.stored.deal.as_ref().is_some_and(Deal::is_binding) => false,
            None => held.so_far.is_some() || held.host == plan.host,
        }
    }
}
