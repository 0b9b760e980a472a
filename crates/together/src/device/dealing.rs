//! A member's part in the deal, from a started plan to a game.

use super::Device;
use crate::deal::Deal;
use crate::{Plan, Play};

impl Device {
    pub(super) fn deal(&mut self) {
        let is_due = self.is_member() && self.stored.is_ready && self.stored.fault.is_none();
        let Some(plan) = self.plan().filter(|plan| is_due && plan.started.is_some()) else {
            return;
        };
        if self.current_play().is_some() {
            return;
        }
        let mut deal = self.stored.deal.clone().unwrap_or_else(|| Deal::new(plan, &self.keys));
        let unseated_host = Some(plan.id().host).filter(|_| plan.host_device().is_none());
        let notes: Vec<_> = (plan.tags().chain(unseated_host))
            .filter_map(|tag| Some((tag, self.snapshot_of(tag)?.deal.as_ref()?)))
            .filter(|(_, note)| note.game == deal.note.game)
            .collect();
        let play = deal.advance(plan, &self.keys, &notes).map(|dealt| {
            dealt.map(|(rolls, certificate)| Play::new(plan.clone(), self.me(), rolls, certificate))
        });
        if self.stored.deal.as_ref() != Some(&deal) {
            self.stored.deal = Some(deal);
            self.announce();
        }
        match play {
            Ok(None) => {}
            Ok(Some(play)) => self.take_play(play),
            Err(fault) => self.halt(fault, Vec::new()),
        }
    }

    pub(super) fn take_play(&mut self, play: Play) {
        if play.me().is_some() {
            self.stored.sat_in = Some(play.plan().game_key());
        }
        (self.play, self.stored.wants_new_game) = (Some(play), None);
        self.peers.values_mut().for_each(|peer| peer.is_read = false);
        self.announce();
        self.play_on();
    }

    /// Whether every device has shown that it is playing `plan`, or has left.
    pub(super) fn is_dealt_to_all(&self, plan: &Plan) -> bool {
        let Some(play) = self.current_play() else { return false };
        (0..).zip(plan.tags()).filter(|&(_, tag)| tag != self.keys.tag).all(|(device, tag)| {
            let note = self.snapshot_of(tag).and_then(|snapshot| snapshot.play.as_ref());
            play.has_left(device) || note.is_some_and(|note| play.is_about(note))
        })
    }
}
