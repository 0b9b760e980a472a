//! What goes wrong with the network and the phones, through nobody's ill will.

use cangua_together::{Device, Visibility};
use rand::RngExt;

use super::world::{Phone, World};

impl World {
    pub fn strikes(&mut self, chance: f64) -> bool {
        self.step < self.storm_until && self.rng.random_bool(chance)
    }

    /// Whether a fault of the network strikes.
    pub fn disturbs(&mut self, chance: f64) -> bool {
        !self.loses_saves && self.strikes(chance)
    }

    /// Ends every sleep and split at the next step.
    pub fn reunite(&mut self) {
        let ends = self.phones.iter_mut().map(|phone| &mut phone.off_until);
        ends.chain([&mut self.split_until]).flatten().for_each(|until| *until = 0);
    }

    pub fn shake_network(&mut self) {
        if self.disturbs(0.003) {
            self.wipe();
        }
        if self.split_until.take_if(|until| *until <= self.step).is_some() {
            self.phones.iter_mut().for_each(|phone| phone.side = false);
        } else if self.split_until.is_none() && self.disturbs(0.002) {
            self.tally.add("splits", 1);
            self.split_until = Some(self.step + self.rng.random_range(10..300));
            self.phones.iter_mut().for_each(|phone| phone.side = self.rng.random_bool(0.4));
        }
    }

    pub fn shake_phone(&mut self, at: usize) {
        if self.phones[at].off_until.take_if(|until| *until <= self.step).is_some() {
            self.phones[at].device.set_visibility(Visibility::Shown);
            self.reconnect(at);
        } else if self.phones[at].off_until.is_none() && self.strikes(0.002) {
            self.tally.add("sleeps", 1);
            if self.rng.random_bool(0.5) {
                let hidden = [Visibility::Hidden, Visibility::Parked][self.rng.random_range(0..2)];
                self.phones[at].device.set_visibility(hidden);
                self.send(at);
            }
            self.phones[at].off_until = Some(self.step + self.rng.random_range(1..300));
        }
    }

    pub fn kill(&mut self, at: usize) {
        self.tally.add("kills", 1);
        // One at a time: a move that only two devices hold is gone if both lose it.
        let holds = |phone: &Phone| phone.device.play()?.ledger().map(|l| l.game().plies().len());
        let is_calm = |phone: &Phone| {
            phone.off_until.is_none() && holds(phone).is_some() && phone.older.len() > 2
        };
        if self.loses_saves && self.phones.iter().all(is_calm) {
            self.tally.add("lost saves", 1);
            let phone = &mut self.phones[at];
            let lost = self.rng.random_range(1..=phone.older.len());
            phone.disk = phone.older.swap_remove(phone.older.len() - lost);
            self.phones.iter_mut().for_each(|phone| phone.older.clear());
        }
        let phone = &mut self.phones[at];
        phone.device = Device::restore(&phone.disk).unwrap();
        phone.off_until = Some(self.step + self.rng.random_range(1..40));
    }

    fn wipe(&mut self) {
        self.tally.add("wiped brokers", 1);
        self.retained.clear();
        self.in_flight.clear();
        // A broker may lose what it holds without dropping its clients.
        if self.rng.random_bool(0.5) {
            (0..self.phones.len()).for_each(|at| self.reconnect(at));
        }
    }

    fn reconnect(&mut self, at: usize) {
        let phone = &mut self.phones[at];
        phone.topics.clear();
        phone.device.disconnected();
        phone.device.connected();
    }
}
