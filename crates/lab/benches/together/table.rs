//! Four devices on real sockets, each on a thread of its own, and when each saw what.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use cangua_engine::Level;
use cangua_net::Connection;
use cangua_records::{Files, Storage};
use cangua_together::{Device, GameOptions, Rider, Wish};

pub struct Table<'a> {
    pub url: &'a str,
    pub watchers: u64,
    /// How long a player takes over a turn.
    pub pace: Duration,
    /// Whether each device waits for the disk before it sends, as the app does.
    pub saves: bool,
    pub seed: u64,
}

#[derive(Default)]
pub struct Log {
    /// When each turn was played.
    chosen: BTreeMap<usize, Instant>,
    /// When a turn became final on a device that had not played it.
    seen: Vec<(usize, Instant)>,
    watched: Vec<(usize, Instant)>,
    /// From a player's table showing that it is their turn, until their roll is known. The flag
    /// is whether they played the turn before.
    waits: Vec<(bool, Duration)>,
}

/// A host, three guests and some watchers, who have yet to meet.
pub fn devices(url: &str, seed: u64, terms: GameOptions, watchers: u64) -> Vec<Device> {
    let secret =
        |number: u64| std::array::from_fn(|at| (100 * seed + number).to_le_bytes()[at % 8]);
    let riders = || vec![Rider { name: "Nguyễn Thị Ánh".into(), id: Some(u64::MAX) }];
    let host = Device::host(secret(0), url.parse().unwrap(), terms, riders());
    let join = |number| Device::join(secret(number), host.invitation().clone(), riders());
    let mut guests: Vec<_> = (1..4 + watchers).map(join).collect();
    guests[3..].iter_mut().for_each(|watcher| watcher.set_wish(Wish::Watch));
    std::iter::once(host).chain(guests).collect()
}

/// A host lets everyone in, and starts with four.
pub fn gather(device: &mut Device) {
    device.join_requests().iter().for_each(|request| device.admit(request.tag));
    if device.plan().is_some_and(|plan| plan.device_count() == 4) {
        device.start(0);
    }
}

pub fn play_turn(device: &mut Device) {
    let play = device.play().unwrap();
    let choice =
        Level::Normal.choose(play.ledger().unwrap().game().position(), play.roll().unwrap());
    assert!(device.choose(choice.map(|choice| choice.leg()), false));
}

impl Table<'_> {
    pub fn play(&self, until: Instant) -> Log {
        let devices = devices(
            self.url,
            self.seed,
            GameOptions { rolls: 4096, ..GameOptions::default() },
            self.watchers,
        );
        std::thread::scope(|scope| {
            let seats: Vec<_> = devices
                .into_iter()
                .map(|device| scope.spawn(move || self.sit(device, until)))
                .collect();
            let mut all = Log::default();
            for log in seats.into_iter().map(|seat| seat.join().unwrap()) {
                all.chosen.extend(log.chosen);
                all.seen.extend(log.seen);
                all.watched.extend(log.watched);
                all.waits.extend(log.waits);
            }
            all
        })
    }

    fn sit(&self, device: Device, until: Instant) -> Log {
        let is_watcher = *device.wish() == Wish::Watch;
        let folder = (self.saves && !is_watcher).then(|| tempfile::tempdir().unwrap());
        let save = |text: &str| {
            folder.iter().try_for_each(|at| Files::new(at.path()).write("seat", text.as_bytes()))
        };
        let mut connection = Connection::new(device, self.url.parse().unwrap());
        let (mut log, mut turns, mut shown, mut due) = (Log::default(), 0, Instant::now(), None);
        while Instant::now() < until {
            connection.flush(save).unwrap();
            connection.wait(due);
            let (device, now) = (&mut connection.client.device, Instant::now());
            gather(device);
            let Some(ledger) = device.play().and_then(|play| play.ledger()) else {
                continue;
            };
            for turn in
                (turns..ledger.game().plies().len()).filter(|turn| !log.chosen.contains_key(turn))
            {
                log.seen.push((turn, now));
                shown = now;
            }
            turns = ledger.game().plies().len();
            if device.task().is_some() && due.is_none() {
                log.waits.extend(
                    turns.checked_sub(1).map(|last| (log.chosen.contains_key(&last), now - shown)),
                );
                due = Some(now + self.pace);
            } else if due.take_if(|due| now >= *due).is_some() {
                log.chosen.insert(turns, now);
                shown = now;
                play_turn(device);
            }
        }
        if is_watcher { Log { watched: std::mem::take(&mut log.seen), ..log } } else { log }
    }
}

impl Log {
    pub fn since(mut self, from: Instant) -> Log {
        self.chosen.retain(|_, time| *time >= from);
        self
    }

    pub fn moves(&self) -> usize {
        self.chosen.len()
    }

    /// From a move being chosen until another device has checked it.
    pub fn arrivals(&self) -> Vec<Duration> {
        self.seen.iter().filter_map(|(turn, seen)| Some(*seen - *self.chosen.get(turn)?)).collect()
    }

    /// The same at the watchers.
    pub fn sightings(&self) -> Vec<Duration> {
        self.watched
            .iter()
            .filter_map(|(turn, seen)| Some(*seen - *self.chosen.get(turn)?))
            .collect()
    }

    pub fn waits(&self, earned: bool) -> Vec<Duration> {
        self.waits.iter().filter(|wait| wait.0 == earned).map(|wait| wait.1).collect()
    }
}
