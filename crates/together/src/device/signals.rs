//! What people do at the table that is no part of the game: cheering, nudging, and asking that a
//! device which is left alone play its own seat.

use super::Device;
use crate::message::Signal;
use crate::{Cheer, Controller, DeviceId, Play};

/// The fewest ticks between two cheers from one device.
pub(super) const CHEER_EVERY: u32 = 2;
/// The fewest between two nudges to one device, from whomever.
const NUDGE_EVERY: u32 = 10;
/// The ticks in which a touch keeps the computer from taking over.
const COUNTDOWN: u8 = 20;
/// The ticks after that touch in which no other countdown starts.
const LEFT_IN_PEACE: u32 = 30;

/// What another device has signalled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    /// One of its horses calls out.
    Cheer(Cheer),
    /// A watcher with this name calls out to a horse.
    WatchersCheer(String, Cheer),
    /// It is this device's turn, and the others are waiting.
    Nudge,
}

#[derive(Default)]
pub(super) struct Signals {
    pub heard: Vec<Heard>,
    pub to_send: Option<Signal>,
    pub countdown: Option<u8>,
    /// The ticks for which a nudge is dropped, and a countdown.
    unnudged_for: u32,
    in_peace_for: u32,
}

impl Signals {
    pub fn take_cheer(&mut self) -> Option<Cheer> {
        match self.to_send.take_if(|signal| matches!(signal, Signal::Cheer(_))) {
            Some(Signal::Cheer(cheer)) => Some(cheer),
            _ => None,
        }
    }
}

impl Device {
    /// Has one of this device's horses call out. A watcher calls to any horse.
    pub fn cheer(&mut self, cheer: Cheer) {
        self.signals.to_send = Some(Signal::Cheer(cheer));
    }

    /// Calls the person whose turn it is.
    pub fn nudge(&mut self) {
        self.signals.to_send = Some(Signal::Nudge);
    }

    /// Asks the device whose turn it is to play by computer, unless it is touched in time.
    pub fn start_countdown(&mut self) {
        self.signals.to_send = Some(Signal::Countdown);
    }

    /// The seconds until the device in turn plays by computer, while those are being counted.
    pub fn countdown(&self) -> Option<u8> {
        self.in_turn().map_or(self.signals.countdown, |peer| peer.countdown)
    }

    /// Hears that someone has touched this device, and so is there.
    pub fn touch(&mut self) {
        if self.signals.countdown.take().is_some() {
            self.signals.in_peace_for = LEFT_IN_PEACE;
            self.outbox.heartbeat();
        }
    }

    /// Has this device's computer play its seats, with each move marked, or gives them back.
    pub fn set_autopilot(&mut self, on: bool) {
        self.touch();
        self.play.iter_mut().for_each(|play| play.set_autopilot(on));
        self.announce();
    }

    /// What the others have signalled since the last call.
    pub fn take_heard(&mut self) -> Vec<Heard> {
        std::mem::take(&mut self.signals.heard)
    }

    pub(super) fn hear_signal(&mut self, from: DeviceId, signal: Signal) {
        let Some(plan) = self.current_play().map(Play::plan) else { return };
        let is_member = plan.members().any(|member| member.verifying_key.tag() == from);
        let is_owner =
            |seat| plan.device_of(seat).is_some_and(|at| plan.number_of(from) == Some(at));
        let is_allowed = match signal {
            Signal::Cheer(cheer) => is_owner(cheer.seat),
            Signal::Nudge | Signal::Countdown => is_member && self.is_awaited(),
        };
        let signals = &mut self.signals;
        match signal {
            _ if !is_allowed => {}
            Signal::Cheer(cheer) => {
                let peer = self.peers.get_mut(&from).filter(|peer| peer.hushed_for == 0);
                signals.heard.extend(peer.map(|peer| {
                    peer.hushed_for = CHEER_EVERY;
                    Heard::Cheer(cheer)
                }));
            }
            Signal::Nudge if signals.unnudged_for == 0 => {
                signals.unnudged_for = NUDGE_EVERY;
                signals.heard.push(Heard::Nudge);
            }
            Signal::Countdown if signals.in_peace_for == 0 && signals.countdown.is_none() => {
                signals.countdown = Some(COUNTDOWN);
                signals.heard.push(Heard::Nudge);
                self.outbox.heartbeat();
            }
            Signal::Nudge | Signal::Countdown => {}
        }
    }

    pub(super) fn tick_signals(&mut self) {
        let is_awaited = self.is_awaited();
        let signals = &mut self.signals;
        signals.unnudged_for = signals.unnudged_for.saturating_sub(1);
        signals.in_peace_for = signals.in_peace_for.saturating_sub(1);
        let Some(seconds) = signals.countdown.take() else { return };
        self.outbox.heartbeat();
        match seconds - 1 {
            _ if !is_awaited => {}
            0 => self.set_autopilot(true),
            left => signals.countdown = Some(left),
        }
    }

    fn is_awaited(&self) -> bool {
        self.task().is_some_and(|task| task.player == Controller::Person)
    }
}
