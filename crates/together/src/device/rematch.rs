//! Another game in the same room.

use super::Device;
use crate::{Occupant, Plan, Presence};

impl Device {
    /// Asks for another game once this one is over. The host's asking opens the lobby again.
    pub fn rematch(&mut self) {
        if !self.play().is_some_and(|play| play.is_over()) {
            return;
        }
        self.stored.wants_new_game = Some(true);
        if let Some(mut plan) =
            self.current_play().filter(|_| self.is_host()).map(|p| p.plan().clone())
        {
            self.change_secret_if_known_outside();
            (plan.round, plan.started, plan.so_far) = (self.next_round(), None, None);
            plan.seats = cangua_engine::BySeat::from_fn(|seat| {
                plan.seats[seat].clone().filter(|sitter| !matches!(sitter, Occupant::Absent(_)))
            });
            plan.terms.rolls = if plan.has_dice() { plan.terms.rolls } else { crate::MAX_ROLLS };
            self.take_plan(plan);
        }
        self.announce();
        self.settle();
    }

    /// Says that this device's people want no rematch for now.
    pub fn decline_rematch(&mut self) {
        if self.play().is_some_and(|play| play.is_over()) {
            self.stored.wants_new_game = Some(false);
            self.announce();
            self.settle();
        }
    }

    /// Whether a rematch has been asked for by someone who is still there, and this device, which
    /// had a seat, has yet to say. Gives the asker's number in the game, unless it had no seat.
    pub fn rematch_asked_by(&self) -> Option<Option<u8>> {
        let play = self.play().filter(|play| play.is_over() && play.me().is_some())?;
        let has_asked = |tag: &_| {
            self.peers.get(tag).is_some_and(|peer| {
                let wish = peer.snapshot.as_ref().and_then(|snapshot| snapshot.wants_new_game);
                wish == Some(true) && peer.is_alive() && !peer.is_gone()
            })
        };
        let is_open = self.stored.wants_new_game.is_none()
            && self.plan().is_some_and(|plan| self.host_presence(plan) != Presence::Gone);
        let mut members = play.plan().members().map(|member| member.verifying_key.tag());
        members.find(has_asked).filter(|_| is_open).map(|tag| play.plan().number_of(tag))
    }

    /// Whether a device of `plan` has declined a rematch.
    pub fn has_declined(&self, plan: &Plan, device: u8) -> bool {
        let wish = match plan.keys_of(device).verifying_key.tag() {
            tag if tag == self.keys.tag => self.stored.wants_new_game,
            tag => self.snapshot_of(tag).and_then(|snapshot| snapshot.wants_new_game),
        };
        wish == Some(false)
    }
}
