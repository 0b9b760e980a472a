//! The devices, their people and the broker, a tenth of a second at a time.

use std::collections::BTreeMap;

use cangua_engine::{DiceCount, HorseCount, Leg, Level, Rules, Seat};
use cangua_together::{Controller, Device, GameKey, GameOptions, Post, Rider, Wish};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::liar::Liars;
use super::{Flaw, Tally};

pub const STEPS_A_SECOND: u32 = 10;

pub struct Phone {
    pub device: Device,
    pub secret: [u8; 32],
    pub disk: String,
    /// What the disk held before, for storage that forgets.
    pub older: Vec<String>,
    /// The topics that the broker knows it to want.
    pub topics: Vec<String>,
    /// The step at which it wakes, if it is asleep or dead.
    pub off_until: Option<u32>,
    /// Devices on different sides of a split hear nothing of each other.
    pub side: bool,
    /// Its person plays no turn.
    pub is_idle: bool,
    /// Every move that a person chose here: in which game, and for which turn.
    pub chosen: Vec<(GameKey, usize, Option<Leg>)>,
}

impl Phone {
    pub fn new(device: Device, secret: [u8; 32]) -> Phone {
        let disk = device.unsaved().unwrap().text;
        let (older, topics, off_until, side, is_idle, chosen) = Default::default();
        Phone { device, secret, disk, older, topics, off_until, side, is_idle, chosen }
    }
}

pub fn riders(count: usize) -> Vec<Rider> {
    vec![Rider { name: "Ánh".into(), id: None }; count]
}

pub struct World {
    pub rng: ChaCha8Rng,
    pub flaw: Flaw,
    pub step: u32,
    /// After this the faults stop, and every device stays awake.
    pub storm_until: u32,
    pub loss: f64,
    /// The network is sound, but a kill can take a device's latest saves with it.
    pub loses_saves: bool,
    /// People play no turn from this one on.
    pub last_turn: usize,
    pub phones: Vec<Phone>,
    pub liars: Option<Liars>,
    pub retained: BTreeMap<String, (bool, Vec<u8>)>,
    /// By the step at which they arrive: for whom, and what.
    pub in_flight: BTreeMap<u32, Vec<(usize, Vec<u8>)>>,
    pub split_until: Option<u32>,
    pub tally: Tally,
}

impl World {
    /// A host and its guests, who have yet to meet.
    pub fn new(mut rng: ChaCha8Rng, devices: usize, rolls: u32, flaw: Flaw) -> World {
        let terms = GameOptions {
            rules: any_rules(&mut rng),
            rolls,
            hints: true,
            ..GameOptions::default()
        };
        let (mut phones, mut spare) = (Vec::<Phone>::new(), 4 - devices);
        for _ in 0..devices {
            let extra = usize::from(spare > 0 && rng.random_bool(0.2));
            spare -= extra;
            let riders = riders(1 + extra);
            let secret = rng.random();
            let device = match phones.first() {
                None => Device::host(secret, "ws://broker".parse().unwrap(), terms, riders),
                Some(host) => Device::join(secret, host.device.invitation().clone(), riders),
            };
            phones.push(Phone::new(device, secret));
        }
        World {
            loss: *[0.0, 0.02, 0.1, 0.3].choose(&mut rng).unwrap(),
            rng,
            flaw,
            step: 0,
            storm_until: 0,
            loses_saves: false,
            last_turn: usize::MAX,
            phones,
            liars: None,
            retained: BTreeMap::new(),
            in_flight: BTreeMap::new(),
            split_until: None,
            tally: Tally::default(),
        }
    }

    pub fn add_watcher(&mut self) {
        let (secret, invitation) = (self.rng.random(), self.phones[0].device.invitation().clone());
        let mut device = Device::join(secret, invitation, riders(1));
        device.set_wish(Wish::Watch);
        self.phones.push(Phone::new(device, secret));
    }

    /// The host lets in whoever asks, and starts once `wanted` devices are seated and ready.
    pub fn gather(&mut self, wanted: usize) {
        let host = &mut self.phones[0].device;
        if !host.is_host() || host.plan().unwrap().so_far.is_some() {
            return;
        }
        let requests = host.join_requests().into_iter().filter(|request| request.seats.is_empty());
        requests.for_each(|request| host.admit(request.tag));
        let plan = host.plan().unwrap();
        if plan.started.is_none() && usize::from(plan.device_count()) >= wanted {
            let needs_all = plan.terms.rules.teams;
            for seat in Seat::ALL {
                let is_empty = host.plan().unwrap().seats[seat].is_none();
                if is_empty && (needs_all || host.can_start() && self.rng.random_bool(0.3)) {
                    host.set_computer(seat, Some(Level::Easy));
                }
            }
            host.start(0);
        }
    }

    pub fn advance(&mut self) {
        self.step += 1;
        self.shake_network();
        for (to, payload) in self.in_flight.remove(&self.step).unwrap_or_default() {
            if self.phones[to].off_until.is_none() {
                self.phones[to].device.receive(&payload);
            }
        }
        for at in 0..self.phones.len() {
            self.shake_phone(at);
            if self.phones[at].off_until.is_none() {
                self.act(at);
                // A kill here loses what has been signed and not yet saved.
                if self.strikes(0.004) {
                    self.kill(at);
                } else {
                    self.save(at);
                    self.subscribe(at);
                    self.send(at);
                }
            }
        }
    }

    /// People choose at random, so one who is asked twice may well answer differently.
    fn act(&mut self, at: usize) {
        let (is_impatient, is_tired) = (self.strikes(0.2), self.strikes(0.02));
        let Phone { device, chosen, is_idle, .. } = &mut self.phones[at];
        if (self.step + at as u32).is_multiple_of(STEPS_A_SECOND) {
            device.tick();
        }
        if is_impatient && !*is_idle {
            let devices = device.play().map_or(0, |play| play.plan().device_count());
            (0..devices).for_each(|other| device.stand_in(other));
        }
        if self.flaw == Flaw::TakesAnyKeys {
            take_any_keys(device);
        }
        let Some((play, ledger)) = device.play().and_then(|play| Some((play, play.ledger()?)))
        else {
            return;
        };
        let position = *ledger.game().position();
        if let Some(task) = device.task().filter(|task| task.ply < self.last_turn) {
            let is_person = task.player == Controller::Person;
            if is_person && *is_idle {
                return;
            }
            let choice = match is_person && self.rng.random_bool(0.5) {
                true => position.moves(task.roll).choose(&mut self.rng).copied(),
                false => Level::Normal.choose(&position, task.roll),
            };
            let leg = choice.map(|choice| choice.leg());
            chosen.extend(is_person.then(|| (play.plan().game_key(), task.ply, leg)));
            let is_hinted = is_person && is_tired && play.plan().terms.hints;
            assert!(device.choose(leg, is_hinted));
        } else if is_tired
            && position.can_stop()
            && play.me().is_some_and(|me| !play.would_stop(me))
        {
            device.wish_to_stop();
        }
    }

    fn save(&mut self, at: usize) {
        if !self.phones[at].device.is_saved() && self.strikes(0.01) {
            self.tally.add("failed saves", 1);
        } else if let Some(unsaved) = self.phones[at].device.unsaved() {
            let is_late = self.flaw == Flaw::SendsBeforeSaving
                && self.step < self.storm_until
                && !self.step.is_multiple_of(STEPS_A_SECOND);
            let phone = &mut self.phones[at];
            phone.device.saved(unsaved.mark);
            if !is_late {
                let old = std::mem::replace(&mut phone.disk, unsaved.text);
                phone.older.extend(Some(old).filter(|_| self.loses_saves));
            }
        }
    }

    fn subscribe(&mut self, at: usize) {
        for topic in self.phones[at].device.topics() {
            if !self.phones[at].topics.contains(&topic) {
                if let Some((side, payload)) = self.retained.get(&topic).cloned() {
                    self.deliver(side, at, payload);
                }
                self.phones[at].topics.push(topic);
            }
        }
    }

    pub fn send(&mut self, from: usize) {
        for post in self.phones[from].device.posts() {
            let versions = match &mut self.liars {
                Some(liars) => liars.pass_on(from, &post, &mut self.phones, &mut self.tally),
                None => vec![Some(post.payload.clone()); self.phones.len()],
            };
            self.publish(from, &post, versions);
        }
    }

    /// Each device is sent its own version of the message, or none. The broker keeps the sender's.
    fn publish(&mut self, from: usize, post: &Post, versions: Vec<Option<Vec<u8>>>) {
        if self.disturbs(self.loss / 2.0) {
            return self.tally.add("lost messages", 1);
        }
        let side = self.phones[from].side;
        if let Some(payload) = versions[from].clone().filter(|_| post.retain) {
            self.retained.insert(post.topic.clone(), (side, payload));
            self.retained.retain(|_, (_, payload)| !payload.is_empty());
        }
        for (to, payload) in versions.into_iter().enumerate() {
            if let Some(payload) = payload.filter(|_| self.phones[to].topics.contains(&post.topic))
            {
                self.deliver(side, to, payload);
            }
        }
    }

    fn deliver(&mut self, side: bool, to: usize, payload: Vec<u8>) {
        if self.phones[to].side != side || self.disturbs(self.loss / 2.0) {
            return self.tally.add("lost messages", 1);
        }
        let copies = 1 + usize::from(self.strikes(0.05));
        self.tally.add("repeated messages", copies - 1);
        for _ in 0..copies {
            let delay = match (self.disturbs(0.02), self.disturbs(0.3)) {
                (true, _) => self.rng.random_range(1..400),
                (_, true) => self.rng.random_range(1..5),
                _ => 1,
            };
            self.in_flight.entry(self.step + delay).or_default().push((to, payload.clone()));
        }
    }
}

fn take_any_keys(device: &mut Device) {
    let is_undealt = device.dealt_game().is_none();
    if let Some(plan) = device.offered_plan().filter(|plan| is_undealt && plan.started.is_some()) {
        let mut memory = device.memory();
        memory["plan"] = serde_json::json!(plan);
        device.set_memory(memory);
    }
}

/// Any house rules. Most games are short, as it is the faults that are on trial.
fn any_rules(rng: &mut ChaCha8Rng) -> Rules {
    let mut rules = Rules::QUICK;
    for rule in Rules::QUICK.each() {
        if rng.random_bool(0.3) {
            rules = rules.with(*rule.alternatives().choose(rng).unwrap());
        }
    }
    if rng.random_bool(0.97) {
        rules.horses = *[HorseCount::One, HorseCount::One, HorseCount::Two].choose(rng).unwrap();
    }
    if rng.random_bool(0.25) {
        (rules.dice, rules.apart) = (DiceCount::Two, true);
    }
    rules
}
