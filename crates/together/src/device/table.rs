//! During a game: what a player can do, and what the device does by itself.

use cangua_engine::Leg;

use super::Device;
use crate::message::{Body, Message};
use crate::peer::Peer;
use crate::play::Attendance;
use crate::{DeviceId, Fault, Ledger, Play, Presence, Task, Visibility};

/// The longest message that is passed on as evidence.
const MAX_EVIDENCE_BYTES: usize = 16 * 1024;
/// The ticks at a broker in which a device that is there will have answered.
const ANSWERS_WITHIN: u32 = 3;

impl Device {
    /// The ply that this device is to play now, if there is one.
    pub fn task(&self) -> Option<Task> {
        self.current_play().filter(|_| !self.is_out())?.task()
    }

    /// Tells the others that the dice of the [task](Device::task) in hand have been thrown.
    pub fn throw(&mut self) {
        if let Some(task) = self.task() {
            self.outbox.thrown = Some(task.ply as u32);
            self.outbox.heartbeat();
        }
    }

    /// Whether the device whose turn it is has thrown its dice.
    pub fn is_thrown(&self) -> bool {
        let thrown = self.in_turn().map_or(self.outbox.thrown, |peer| peer.thrown);
        self.play().and_then(Play::ledger).map(Ledger::game).is_some_and(|game| {
            thrown == Some(game.plies().len() as u32) || game.position().die_left().is_some()
        })
    }

    /// Whether another device is in turn, and its app is out of sight.
    pub fn is_turn_unseen(&self) -> bool {
        self.in_turn().is_some_and(|peer| peer.visibility == Visibility::Hidden)
    }

    /// Plays the [task](Device::task) in hand, and returns whether the rules allow the move.
    pub fn choose(&mut self, leg: Option<Leg>, hinted: bool) -> bool {
        let is_legal =
            self.task().is_some() && self.play.as_mut().is_some_and(|p| p.choose(leg, hinted));
        self.outbox.thrown.take_if(|_| is_legal);
        self.settle();
        is_legal
    }

    /// The devices whose silence holds the game up: the one in turn, or else all that could sign
    /// its move.
    pub fn awaited(&self) -> Vec<u8> {
        let ledger = self.current_play().and_then(Play::ledger);
        let Some((ledger, author)) = ledger.and_then(|ledger| Some((ledger, ledger.author()?)))
        else {
            return Vec::new();
        };
        let (Attendance { here, missed }, present) = (self.attendance(), ledger.present());
        let awaited: Vec<u8> = match here.contains(&author) {
            true => present.filter(|&device| device != author).collect(),
            false => vec![author],
        };
        let is_late =
            |device: &u8| !here.contains(device) && (self.patience > 0 || missed.contains(device));
        if awaited.iter().all(is_late) { awaited } else { Vec::new() }
    }

    /// Whether a device has dropped out, and the rest could go on without it.
    pub fn can_stand_in(&self, device: u8) -> bool {
        let Attendance { here, missed } = self.attendance();
        let play = self.current_play().filter(|_| !self.is_out() && self.restart.is_none());
        play.is_some_and(|play| {
            let has_a_say = play.me().zip(play.ledger()).is_some_and(|(me, l)| !l.is_away(me));
            has_a_say
                && play.plan().has_dice()
                && missed.contains(&device)
                && play.can_spare(device, &here)
        })
    }

    /// Asks that the computer play for that device until it is back.
    pub fn stand_in(&mut self, device: u8) {
        if self.can_stand_in(device) {
            self.play.iter_mut().for_each(|play| play.ask_to_spare(device));
            self.settle();
        }
    }

    /// Has this device agree that the computer plays for another only after so many seconds of
    /// silence. A device counts as silent after 10 in any case.
    pub fn set_patience(&mut self, seconds: u32) {
        self.patience = seconds;
    }

    /// Asks to stop after the winner. The game stops once all who are still racing have asked.
    pub fn wish_to_stop(&mut self) {
        self.play.iter_mut().for_each(Play::wish_to_stop);
        self.announce();
        self.settle();
    }

    /// The device whose turn it is, unless that is this one.
    pub(super) fn in_turn(&self) -> Option<&Peer> {
        let play = self.current_play()?;
        self.peers.get(&play.plan().keys_of(play.ledger()?.author()?).verifying_key.tag())
    }

    /// Reads the snapshots that are new, and signs what follows from them.
    pub(super) fn play_on(&mut self) {
        if self.current_play().is_none() {
            return self.catch_up_own_copy();
        } else if self.is_out() || !self.finish_listening() {
            return;
        }
        let state = |play: &Play| (play.summary(), play.ledger().is_some());
        let Some((before, common)) = self.play().map(|play| (state(play), play.common())) else {
            return;
        };
        if let Err((fault, evidence)) = self.read_snapshots() {
            return self.halt(fault, evidence);
        }
        let attendance = self.attendance();
        let Some(play) = &mut self.play else { return };
        play.advance(&self.keys, &attendance);

        let (after, is_missed) = (state(play), play.common() < common);
        // Each device makes a turn final with its own signature. Only the author waits for
        // another's, so one device answers at once and the rest with their next message.
        let answers = |ledger: &crate::Ledger| {
            ledger.witnesses().find(|device| attendance.here.contains(device)) == play.me()
        };
        let is_urgent = play.asks_something()
            || play.is_over()
            || !play.entries().last().is_some_and(|entry| entry.is_ply())
            || play.ledger().is_none_or(answers);
        // A farewell that storage has lost holds all the same.
        self.stored.has_left |= play.me().is_some_and(|me| play.has_left(me));
        if after != before {
            self.keep();
        }
        if after.0 != before.0 && self.me().is_some() || is_missed {
            self.outbox.revise(is_missed || is_urgent);
        }
    }

    pub(super) fn halt(&mut self, fault: Fault, mut evidence: Vec<u8>) {
        if evidence.len() > MAX_EVIDENCE_BYTES {
            evidence.clear();
        }
        self.stored.fault = Some((fault, evidence));
        self.announce();
    }

    /// The devices of the game that answer, this one among them.
    pub(super) fn here(&self) -> Vec<u8> {
        let Some(plan) = self.play().map(Play::plan) else { return Vec::new() };
        (0..plan.device_count()).filter(|&d| self.presence(plan, d) == Presence::Here).collect()
    }

    fn attendance(&self) -> Attendance {
        let Some(plan) = self.play().map(Play::plan) else { return Attendance::default() };
        let (here, connected_for) = (self.here(), self.outbox.connected_for);
        let is_missed = |&(device, tag): &(u8, DeviceId)| {
            let quiet_for = self.peers.get(&tag).and_then(|peer| peer.quiet_for);
            !here.contains(&device)
                && connected_for >= ANSWERS_WITHIN
                && quiet_for.unwrap_or(connected_for) >= self.patience
        };
        let missed = (0..).zip(plan.tags()).filter(is_missed).map(|(device, _)| device).collect();
        Attendance { here, missed }
    }

    /// Whether it signs nothing more at this table.
    fn is_out(&self) -> bool {
        self.stored.has_left || self.stored.fault.is_some()
    }

    /// Until a later table is dealt, the last game is read on, though nothing is signed in it.
    /// If that turns out to have ended, there is nothing to go on with.
    fn catch_up_own_copy(&mut self) {
        let state = |device: &Device| device.play().map(|play| (play.entries().len(), play.roll()));
        let before = state(self);
        if before.is_some() && self.stored.deal.is_none() {
            // A fault there stops nothing, as that table has been given up.
            let _ = self.read_snapshots();
        }
        if state(self) != before {
            self.announce();
            if self.plan().is_some_and(|plan| self.has_finished(plan)) {
                self.play()
                    .map(|play| play.plan().clone())
                    .into_iter()
                    .for_each(|p| self.take_plan(p));
            }
        }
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
            let read = play.read(device, note);
            if play.me().is_none() {
                // A watcher may have been shown a false history, and so names nobody. It passes
                // over what does not check, and asks for the game again.
                peer.is_read = read == Ok(true);
            } else if read.map_err(|fault| (fault, peer.message.clone()))? {
                let evidence = snapshot.evidence.clone().unwrap_or_default();
                peer.is_read = true;
                self.weigh(&evidence).map_err(|fault| (fault, evidence))?;
            }
        }
        Ok(())
    }

    /// Checks a message that made another device stop the game. Nobody is blamed on another's word.
    fn weigh(&mut self, evidence: &[u8]) -> Result<(), Fault> {
        if let Some(opened) = Message::open(evidence, &self.stored.invitation)
            && self.is_from_other(&opened)
            && let Body::Snapshot(snapshot) = opened.message.body
            && let Some(play) = &mut self.play
            && let Some(note) = snapshot.play.filter(|note| play.is_about(note))
            && let Some(device) = play.plan().number_of(opened.message.from)
        {
            play.read(device, &note)?;
        }
        Ok(())
    }
}
