//! Listening after a restart. Storage that has lost a save would have a device sign a second entry
//! for one place, and be named as a cheat. The broker and the others remember what it signed.

use super::{Device, Leaving};
use crate::message::{Body, Opened};

/// How far a restored device has listened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Restart {
    /// Once a message of this run comes back, so has all that the broker retained.
    AwaitsEcho,
    AwaitsOthers,
}

impl Device {
    pub(super) fn receive_own(&mut self, opened: Opened) {
        let is_awaited = self.restart.is_some() || self.stored.has_left;
        let is_for_peers = matches!(opened.message.body, Body::Snapshot(_) | Body::Heartbeat(_));
        if !is_awaited || !is_for_peers || !opened.is_signed_by(&self.keys.public.verifying_key) {
            return;
        }
        if matches!(&opened.message.body, Body::Snapshot(snapshot) if snapshot.gone) {
            // Storage may have lost the leaving, but the others count on it.
            if !self.stored.has_left {
                self.leave();
            } else if self.leaving == Leaving::Unheard {
                self.leaving = Leaving::Heard;
            }
            return;
        }
        let sequence = opened.message.sequence;
        let is_echo = !self.number_above(sequence) && sequence.run == self.stored.run;
        if let (Body::Snapshot(snapshot), Some(play)) = (opened.message.body, &mut self.play) {
            snapshot.play.into_iter().for_each(|note| play.recall(note));
        }
        if is_echo && self.restart == Some(Restart::AwaitsEcho) {
            self.restart = Some(Restart::AwaitsOthers);
            self.outbox.revise(true);
        }
        self.settle();
    }

    /// Whether it has heard its own last snapshot, if the broker has that, and another device's.
    pub(super) fn finish_listening(&mut self) -> bool {
        let Some(play) = self.play.as_ref().filter(|play| play.me().is_some()) else { return true };
        let notes = self.peers.values().filter_map(|peer| peer.snapshot.as_ref()?.play.as_ref());
        let has_heard_another = { notes }.any(|note| play.is_about(note));
        self.restart.take_if(|restart| *restart == Restart::AwaitsOthers && has_heard_another);
        self.restart.is_none()
    }

    /// Whether the broker may hold a snapshot of this device's that says more than it remembers.
    /// That one must stay there, in case of another kill.
    pub(super) fn may_have_forgotten(&self) -> bool {
        self.restart == Some(Restart::AwaitsEcho)
            || self.play.as_ref().is_some_and(|play| play.forgotten().is_some())
    }
}
