//! Listening after a restart. Storage that has lost a save would have a device sign a second entry
//! for one place, and be named as a cheat. The broker and the others remember what it signed.

use super::Device;
use crate::letter::{Body, Opened};
use crate::play::PlayNote;

/// What a restored device has heard on its own topic.
#[derive(Default)]
pub(super) struct Restart {
    /// A letter of this run has come back, so all that the broker retained has come too.
    has_echo: bool,
    /// Its game as its snapshots tell it.
    notes: Vec<PlayNote>,
}

impl Device {
    pub(super) fn receive_own(&mut self, opened: Opened) {
        if self.restart.is_none() || !opened.is_signed_by(&self.keys.card.signet) {
            return;
        }
        let stamp = opened.letter.stamp;
        let is_echo = !self.number_above(stamp) && stamp.run == self.kept.run;
        let Some(restart) = &mut self.restart else { return };
        restart.has_echo |= is_echo;
        if let Body::Snapshot(snapshot) = opened.letter.body
            && let Some(note) = snapshot.play
        {
            restart.keep_furthest(note);
        }
        self.settle();
    }

    /// Whether it has heard its own last snapshot, if the broker has that, and another device's.
    pub(super) fn finish_listening(&mut self) -> bool {
        let Some(play) = &mut self.play else { return false };
        let mut snapshots = self.peers.values().filter_map(|peer| peer.snapshot.as_ref());
        let has_heard = |restart: &mut Restart| {
            restart.has_echo
                && snapshots
                    .any(|other| other.play.as_ref().is_some_and(|note| play.is_about(note)))
        };
        if let Some(restart) = self.restart.take_if(has_heard)
            && let Some(note) = restart.notes.into_iter().find(|note| play.is_about(note))
        {
            play.recall(note);
        }
        self.restart.is_none()
    }
}

impl Restart {
    fn keep_furthest(&mut self, note: PlayNote) {
        match self.notes.iter_mut().find(|held| held.table == note.table) {
            Some(held) if held.signed() < note.signed() => *held = note,
            Some(_) => {}
            None => self.notes.push(note),
        }
    }
}
