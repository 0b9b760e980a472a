//! During a game: what a player can do, and what the device does by itself.

use cangua_engine::Leg;

use super::Device;
use crate::ledger::LedgerEntry;
use crate::message::{Body, Message};
use crate::{Cheer, DeviceId, Fault, Play, Presence};

/// The longest message that is passed on as evidence.
const MAX_EVIDENCE_BYTES: usize = 16 * 1024;

impl Device {
    /// Tells the others that the dice of the [task](Play::task) in hand have been thrown.
    pub fn throw(&mut self) {
        if let Some(task) = self.play.as_ref().and_then(Play::task) {
            self.outbox.thrown = Some(task.turn as u32);
            self.outbox.heartbeat();
        }
    }

    /// Whether the device whose turn it is has thrown its dice.
    pub fn is_thrown(&self) -> bool {
        self.play.as_ref().is_some_and(|play| {
            let thrown = match play.ledger().and_then(|ledger| ledger.author()) {
                Some(author) if author == play.me() => self.outbox.thrown,
                Some(author) => {
                    let tag = play.plan().keys_of(author).verifying_key.tag();
                    self.peers.get(&tag).and_then(|peer| peer.thrown)
                }
                None => None,
            };
            thrown == Some(play.turns() as u32)
        })
    }

    /// Plays the [task](Play::task) in hand, and returns whether the rules allow the move.
    pub fn choose(&mut self, leg: Option<Leg>, hinted: bool) -> bool {
        let is_legal =
            self.play.as_mut().is_some_and(|play| play.choose(LedgerEntry::turn(leg, hinted)));
        self.outbox.thrown.take_if(|_| is_legal);
        self.settle();
        is_legal
    }

    /// Whether the device whose turn it is has dropped out, and the rest can go on without it.
    pub fn can_stand_in(&self) -> bool {
        self.stand_in_entry().is_some()
    }

    /// Asks that the computer play for that device until it is back.
    pub fn stand_in(&mut self) {
        if let Some((entry, play)) = self.stand_in_entry().zip(self.play.as_mut()) {
            play.vote(&self.keys, entry);
            self.announce();
            self.settle();
        }
    }

    /// Asks to stop after the winner. The game stops once all who are still racing have asked.
    pub fn wish_to_stop(&mut self) {
        if let Some(play) = &mut self.play {
            play.wish_to_stop();
            self.announce();
            self.settle();
        }
    }

    /// Has one of this device's horses call out.
    pub fn cheer(&mut self, cheer: Cheer) {
        self.outbox.cheer = Some(cheer);
    }

    /// What the others' horses have called out since the last call.
    pub fn take_cheers(&mut self) -> Vec<Cheer> {
        std::mem::take(&mut self.cheers)
    }

    pub(super) fn hear_cheer(&mut self, from: DeviceId, cheer: Cheer) {
        let Some(plan) = self.play.as_ref().map(Play::plan) else { return };
        if plan.device_of(cheer.seat).is_some_and(|device| plan.number_of(from) == Some(device)) {
            self.cheers.push(cheer);
        }
    }

    /// Reads the snapshots that are new, and signs what follows from them.
    pub(super) fn play_on(&mut self) {
        let state = |play: &Play| (play.entries().len(), play.vote_of(play.me()));
        let has_listened = self.finish_listening();
        let Some(play) = self.play.as_ref().filter(|_| has_listened) else { return };
        let (before, common, had_begun) = (state(play), play.common(), play.ledger().is_some());
        if let Err((fault, evidence)) = self.read_snapshots() {
            return self.halt(fault, evidence);
        }
        let here = self.here();
        let Some(play) = &mut self.play else { return };
        play.advance(&self.keys, &here);

        let is_unneeded = state(play).1.is_none()
            && !play.is_over()
            && play.entries().last().is_some_and(|entry| entry.is_turn())
            && play.ledger().is_some_and(|ledger| {
                // Each device makes a turn final with its own signature. Only the author waits for
                // another's, so one device answers at once and the rest with their next message.
                ledger.witnesses().find(|device| here.contains(device)) != Some(play.me())
            });
        let (has_changed, is_missed) = (state(play) != before, play.common() < common);
        if has_changed || had_begun != play.ledger().is_some() {
            self.keep();
        }
        if has_changed || is_missed {
            self.outbox.revise(is_missed || !is_unneeded);
        }
    }

    pub(super) fn halt(&mut self, fault: Fault, mut evidence: Vec<u8>) {
        if evidence.len() > MAX_EVIDENCE_BYTES {
            evidence.clear();
        }
        self.stored.fault = Some((fault, evidence));
        self.announce();
    }

    /// A fault comes with the message that showed it.
    fn read_snapshots(&mut self) -> Result<(), (Fault, Vec<u8>)> {
        let tags: Vec<DeviceId> = self.play.iter().flat_map(|play| play.plan().tags()).collect();
        // Reading one snapshot may close the gap before another.
        for (device, tag) in (0..).zip(&tags).cycle().take(2 * tags.len()) {
            let Some((peer, play)) = self.peers.get_mut(tag).zip(self.play.as_mut()) else {
                continue;
            };
            let Some(snapshot) = peer.snapshot.as_ref().filter(|_| !peer.is_read) else { continue };
            let Some(note) = snapshot.play.as_ref().filter(|note| play.is_about(note)) else {
                continue;
            };
            if play.read(device, note).map_err(|fault| (fault, peer.message.clone()))? {
                let evidence = snapshot.evidence.clone();
                peer.is_read = true;
                self.weigh(&evidence).map_err(|fault| (fault, evidence))?;
            }
        }
        Ok(())
    }

    /// Checks a message that made another device stop the game. Nobody is blamed on another's word.
    fn weigh(&mut self, evidence: &[u8]) -> Result<(), Fault> {
        if let Some(opened) = Message::open(evidence, &self.stored.invitation)
            && self.believes(&opened)
            && let Body::Snapshot(snapshot) = opened.message.body
            && let Some(play) = &mut self.play
            && let Some(note) = snapshot.play.filter(|note| play.is_about(note))
            && let Some(device) = play.plan().number_of(opened.message.from)
        {
            play.read(device, &note)?;
        }
        Ok(())
    }

    fn stand_in_entry(&self) -> Option<LedgerEntry> {
        self.play
            .as_ref()
            .filter(|_| !self.is_out() && self.restart.is_none())?
            .stand_in(&self.here())
    }

    /// The devices of the game that answer, this one among them.
    pub(super) fn here(&self) -> Vec<u8> {
        let Some(plan) = self.play.as_ref().map(Play::plan) else { return Vec::new() };
        (0..plan.device_count()).filter(|&d| self.presence(plan, d) == Presence::Here).collect()
    }
}
