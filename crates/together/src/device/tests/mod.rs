//! Devices that do not keep to the protocol. These tests forge messages, so they are inside the crate.

mod cheats;
mod junk;
mod reseating;
mod secrecy;

use cangua_engine::{Level, Rules};

use super::*;
use crate::message::Body;
use crate::{Post, RoomStatus, Task};

struct Table {
    devices: Vec<Device>,
    /// All that has been sent.
    traffic: Vec<Post>,
}

impl Table {
    /// A table whose host has just started it. A device's place here is its number in the plan.
    fn starting(count: u8) -> Table {
        Table::starting_under(Rules::SHORT, count)
    }

    fn starting_under(rules: Rules, count: u8) -> Table {
        let rider = || vec![Rider { name: "Nguyễn Thị Ánh".into(), id: None }];
        let terms = GameOptions { rules, rolls: 2000, ..GameOptions::default() };
        let host = Device::host([0; 32], "ws://broker".parse().unwrap(), terms, rider());
        let mut table = Table { devices: vec![host], traffic: Vec::new() };
        for number in 1..count {
            let guest = Device::join([number; 32], table.devices[0].invitation().clone(), rider());
            let tag = guest.tag();
            table.devices.push(guest);
            table.talk();
            table.devices[0].admit(tag);
            table.seconds(4);
        }
        table.devices[0].start(0);
        table
    }

    fn playing(count: u8) -> Table {
        let mut table = Table::starting(count);
        table.talk();
        assert!(table.devices.iter().all(|device| device.status() == RoomStatus::Playing));
        table
    }

    /// Plays until the device in turn has two moves to choose from.
    fn at_a_choice(count: u8) -> (Table, usize, Vec<crate::ledger::LedgerEntry>) {
        let mut table = Table::playing(count);
        loop {
            let (author, task) = table.task();
            let moves = table.ledger(author).game().position().moves(task.roll);
            if moves.len() > 1 {
                let entries = moves.iter().map(|m| {
                    crate::ledger::LedgerEntry::ply(Some(m.leg()), crate::ledger::LedgerEntry::Move)
                });
                return (table, author, entries.collect());
            }
            table.play_turn();
        }
    }

    fn ledger(&self, at: usize) -> &crate::Ledger {
        self.devices[at].play().unwrap().ledger().unwrap()
    }

    fn task(&self) -> (usize, Task) {
        let task = |(at, device): (usize, &Device)| Some((at, device.task()?));
        self.devices.iter().enumerate().find_map(task).unwrap()
    }

    fn play_turn(&mut self) {
        let (author, task) = self.task();
        let choice = Level::Normal.choose(self.ledger(author).game().position(), task.roll);
        assert!(self.devices[author].choose(choice.map(|choice| choice.leg()), false));
        self.talk();
    }

    fn posts(&mut self, from: usize) -> Vec<Post> {
        let device = &mut self.devices[from];
        device.saved(device.mark());
        let posts = device.posts();
        self.traffic.extend(posts.iter().cloned());
        posts
    }

    fn talk(&mut self) {
        self.talk_among(&(0..self.devices.len()).collect::<Vec<_>>());
    }

    /// Passes messages between these devices until none has more to say.
    fn talk_among(&mut self, some: &[usize]) {
        for _ in 0..50 {
            let sent = self.traffic.len();
            for &from in some {
                for post in self.posts(from) {
                    some.iter().for_each(|&to| self.devices[to].receive(&post.payload));
                }
            }
            if self.traffic.len() == sent {
                return;
            }
        }
        panic!("the devices never fall quiet");
    }

    fn seconds(&mut self, count: u32) {
        for _ in 0..count {
            self.devices.iter_mut().for_each(Device::tick);
            self.talk();
        }
    }

    /// A device's snapshot, changed and then properly signed.
    fn forge(&mut self, from: usize, change: impl FnOnce(&mut Snapshot, &Keys)) -> Vec<u8> {
        let device = &mut self.devices[from];
        let mut snapshot = device.snapshot();
        change(&mut snapshot, &device.keys);
        device.post(Body::Snapshot(Box::new(snapshot))).payload
    }

    fn others(&self, than: usize) -> Vec<usize> {
        (0..self.devices.len()).filter(|&at| at != than).collect()
    }
}
