//! Whole games over a broker that loses, repeats and reorders, between devices that sleep, are
//! killed and are cut off. All of a game follows from its seed.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use cangua_engine::{Game, HorseCount, Level, Roll, Rules, Seat};
use cangua_together::{Device, Player, Post, Rider, Stage, Terms};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const STEPS_A_SECOND: u32 = 10;
/// After this the faults stop, and every device stays awake.
const STORM_STEPS: u32 = 6_000;
/// A game that has not ended by then is stuck.
const MAX_STEPS: u32 = 150_000;

/// A fault in a device's program, to show that the simulator finds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    None,
    /// It sends what it has signed, and saves it a second later.
    SendsBeforeSaving,
}

/// What the games went through.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub turns: usize,
    pub lost: usize,
    pub repeated: usize,
    pub sleeps: usize,
    pub kills: usize,
    pub failed_saves: usize,
    pub wipes: usize,
    pub splits: usize,
    pub stood_in: usize,
    pub stops: usize,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        self.turns += other.turns;
        self.lost += other.lost;
        self.repeated += other.repeated;
        self.sleeps += other.sleeps;
        self.kills += other.kills;
        self.failed_saves += other.failed_saves;
        self.wipes += other.wipes;
        self.splits += other.splits;
        self.stood_in += other.stood_in;
        self.stops += other.stops;
    }
}

struct Phone {
    device: Device,
    disk: String,
    /// The topics that the broker knows it to want.
    topics: Vec<String>,
    /// The step at which it wakes, if it is asleep or dead.
    off_until: Option<u32>,
    /// Devices on different sides of a split hear nothing of each other.
    side: bool,
    /// How many of its turns have been compared with the others'.
    compared: usize,
}

pub struct World {
    rng: ChaCha8Rng,
    flaw: Flaw,
    step: u32,
    storm_until: u32,
    loss: f64,
    phones: Vec<Phone>,
    retained: BTreeMap<String, (bool, Vec<u8>)>,
    /// By the step at which they arrive: for whom, and what.
    in_flight: BTreeMap<u32, Vec<(usize, Vec<u8>)>>,
    split_until: Option<u32>,
    /// The longest history that any device has saved as final.
    longest: Option<Game>,
    tally: Tally,
}

/// Plays the game of `seed` through a storm, and checks the protocol's promises.
pub fn run(seed: u64, flaw: Flaw) -> Result<Tally, String> {
    let mut stormy = World::new(seed, flaw, STORM_STEPS);
    let game = stormy.play_out().map_err(|fault| format!("seed {seed}: {fault}"))?;
    let calm = World::new(seed, Flaw::None, 0).first_rolls(game.turns().len())?;
    if !game.turns().iter().zip(&calm).all(|(turn, roll)| turn.roll == *roll) {
        return Err(format!("seed {seed}: the faults changed the rolls"));
    }
    Ok(stormy.tally)
}

impl World {
    /// A table that has been laid without faults and has just been started.
    pub fn new(seed: u64, flaw: Flaw, storm_until: u32) -> World {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let devices = rng.random_range(2..=4);
        let mut spare = 4 - devices;
        let mut riders = |rng: &mut ChaCha8Rng| {
            let extra = usize::from(spare > 0 && rng.random_bool(0.2));
            spare -= extra;
            vec![Rider { name: "Ánh".into(), id: None }; 1 + extra]
        };
        let terms =
            Terms { rules: any_rules(&mut rng), rolls: 8192, hints: true, ..Terms::default() };
        let broker = "ws://broker".parse().unwrap();
        let mut all = vec![Device::host(rng.random(), broker, terms, riders(&mut rng))];
        for _ in 1..devices {
            all.push(Device::join(rng.random(), all[0].invitation().clone(), riders(&mut rng)));
        }
        let phone = |device| Phone {
            device,
            disk: String::new(),
            topics: Vec::new(),
            off_until: None,
            side: false,
            compared: 0,
        };
        let mut world = World {
            loss: *[0.0, 0.02, 0.1, 0.3].choose(&mut rng).unwrap(),
            rng,
            flaw,
            step: 0,
            storm_until: 0,
            phones: all.into_iter().map(phone).collect(),
            retained: BTreeMap::new(),
            in_flight: BTreeMap::new(),
            split_until: None,
            longest: None,
            tally: Tally::default(),
        };
        for _ in 0..100 {
            world.advance().unwrap();
            let host = &mut world.phones[0].device;
            host.knocks().iter().for_each(|knock| host.admit(knock.tag));
            if usize::from(host.plan().unwrap().device_count()) == devices && host.can_start() {
                break;
            }
        }
        let host = &mut world.phones[0].device;
        for seat in Seat::ALL {
            if terms.rules.teams || world.rng.random_bool(0.3) {
                host.set_computer(seat, Some(Level::Easy));
            }
        }
        host.start(0);
        assert_eq!(host.stage(), Stage::Dealing);
        world.advance().unwrap();
        World { storm_until, ..world }
    }

    /// Goes on until every device holds the same finished game.
    pub fn play_out(&mut self) -> Result<Game, String> {
        let is_over = |phone: &Phone| phone.device.play().is_some_and(|play| play.is_over());
        while !self.phones.iter().all(is_over) {
            self.advance()?;
        }
        let ledgers: Vec<_> =
            self.phones.iter().flat_map(|phone| phone.device.play()?.ledger()).collect();
        let game = ledgers[0].game();
        let stood_in =
            |at: usize| (0..game.turns().len()).filter(|&t| ledgers[at].stood_in(t)).count();
        if (1..ledgers.len()).any(|at| ledgers[at].game() != game || stood_in(at) != stood_in(0)) {
            return Err("the devices hold different finished games".into());
        }
        self.tally.turns = game.turns().len();
        self.tally.stood_in = stood_in(0);
        self.tally.stops = usize::from(game.position().is_stopped());
        Ok(game.clone())
    }

    /// The first `count` rolls, or all of a game that ends sooner.
    pub fn first_rolls(&mut self, count: usize) -> Result<Vec<Roll>, String> {
        let goes_on = |game: &Game| game.turns().len() < count && game.position().turn().is_some();
        while self.longest.as_ref().is_none_or(goes_on) {
            self.advance()?;
        }
        Ok(self.longest.iter().flat_map(Game::turns).map(|turn| turn.roll).collect())
    }

    fn strikes(&mut self, chance: f64) -> bool {
        self.step < self.storm_until && self.rng.random_bool(chance)
    }

    fn advance(&mut self) -> Result<(), String> {
        self.step += 1;
        if self.step > MAX_STEPS {
            return Err("the game does not end".into());
        }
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
                    self.flush(at)?;
                }
            }
        }
        Ok(())
    }

    fn shake_network(&mut self) {
        if self.strikes(0.003) {
            self.tally.wipes += 1;
            self.retained.clear();
            self.in_flight.clear();
            // A broker may lose what it holds without dropping its clients.
            if self.rng.random_bool(0.5) {
                (0..self.phones.len()).for_each(|at| self.reconnect(at));
            }
        }
        if self.split_until.take_if(|until| *until <= self.step).is_some() {
            self.phones.iter_mut().for_each(|phone| phone.side = false);
        } else if self.split_until.is_none() && self.strikes(0.002) {
            self.tally.splits += 1;
            self.split_until = Some(self.step + self.rng.random_range(10..300));
            self.phones.iter_mut().for_each(|phone| phone.side = self.rng.random_bool(0.4));
        }
    }

    fn shake_phone(&mut self, at: usize) {
        if self.phones[at].off_until.take_if(|until| *until <= self.step).is_some() {
            self.phones[at].device.doze(false);
            self.reconnect(at);
        } else if self.phones[at].off_until.is_none() && self.strikes(0.002) {
            self.tally.sleeps += 1;
            if self.rng.random_bool(0.5) {
                self.phones[at].device.doze(true);
                for post in self.phones[at].device.posts() {
                    self.publish(at, post);
                }
            }
            self.phones[at].off_until = Some(self.step + self.rng.random_range(1..300));
        }
    }

    fn kill(&mut self, at: usize) {
        self.tally.kills += 1;
        let phone = &mut self.phones[at];
        phone.device = Device::restore(&phone.disk).unwrap();
        phone.off_until = Some(self.step + self.rng.random_range(1..40));
        phone.compared = 0;
    }

    fn reconnect(&mut self, at: usize) {
        let phone = &mut self.phones[at];
        phone.topics.clear();
        phone.device.disconnected();
        phone.device.connected();
    }

    /// People choose at random, so one who is asked twice may well answer differently.
    fn act(&mut self, at: usize) {
        let (is_impatient, is_tired) = (self.strikes(0.2), self.strikes(0.02));
        let device = &mut self.phones[at].device;
        if (self.step + at as u32).is_multiple_of(STEPS_A_SECOND) {
            device.tick();
        }
        if is_impatient {
            device.stand_in();
        }
        let Some((play, ledger)) = device.play().and_then(|play| Some((play, play.ledger()?)))
        else {
            return;
        };
        let position = *ledger.game().position();
        if let Some(task) = play.task() {
            let is_person = task.player == Player::Person;
            let choice = match is_person && self.rng.random_bool(0.5) {
                true => position.moves(task.roll).choose(&mut self.rng).copied(),
                false => Level::Normal.choose(&position, task.roll),
            };
            assert!(device.choose(choice.map(|choice| choice.leg()), is_person && is_tired));
        } else if is_tired && position.can_stop() && !play.would_stop(play.me()) {
            device.wish_to_stop();
        }
    }

    fn flush(&mut self, at: usize) -> Result<(), String> {
        if !self.phones[at].device.is_saved() && self.strikes(0.01) {
            self.tally.failed_saves += 1;
        } else if let Some(unsaved) = self.phones[at].device.unsaved() {
            let is_late = self.flaw == Flaw::SendsBeforeSaving
                && self.step < self.storm_until
                && !self.step.is_multiple_of(STEPS_A_SECOND);
            let phone = &mut self.phones[at];
            phone.device.saved(unsaved.mark);
            if !is_late {
                phone.disk = unsaved.text;
            }
            self.compare(at)?;
        }
        for topic in self.phones[at].device.topics() {
            if !self.phones[at].topics.contains(&topic) {
                if let Some((side, payload)) = self.retained.get(&topic).cloned() {
                    self.deliver(side, at, payload);
                }
                self.phones[at].topics.push(topic);
            }
        }
        for post in self.phones[at].device.posts() {
            self.publish(at, post);
        }
        Ok(())
    }

    /// What a device has saved as final must agree with all that any other has.
    fn compare(&mut self, at: usize) -> Result<(), String> {
        let phone = &mut self.phones[at];
        if let Some(fault) = phone.device.fault() {
            return Err(format!("an honest table was stopped: {fault:?}"));
        }
        let Some(game) = phone.device.play().and_then(|play| Some(play.ledger()?.game())) else {
            return Ok(());
        };
        let longest = self.longest.get_or_insert_with(|| game.clone());
        let mut both = game.turns().iter().zip(longest.turns()).skip(phone.compared);
        if game.setup() != longest.setup() || both.any(|(ours, theirs)| ours != theirs) {
            return Err("two devices hold different final turns".into());
        }
        phone.compared = game.turns().len();
        if game.turns().len() >= longest.turns().len() && longest.position().turn().is_some() {
            longest.clone_from(game);
        }
        Ok(())
    }

    fn publish(&mut self, from: usize, Post { topic, payload, retain }: Post) {
        if self.strikes(self.loss / 2.0) {
            self.tally.lost += 1;
            return;
        }
        let side = self.phones[from].side;
        for to in 0..self.phones.len() {
            if self.phones[to].topics.contains(&topic) {
                self.deliver(side, to, payload.clone());
            }
        }
        if retain {
            self.retained.insert(topic, (side, payload));
        }
    }

    fn deliver(&mut self, side: bool, to: usize, payload: Vec<u8>) {
        if self.phones[to].side != side || self.strikes(self.loss / 2.0) {
            self.tally.lost += 1;
            return;
        }
        let copies = 1 + usize::from(self.strikes(0.05));
        self.tally.repeated += copies - 1;
        for _ in 0..copies {
            let delay = match (self.strikes(0.02), self.strikes(0.3)) {
                (true, _) => self.rng.random_range(1..400),
                (_, true) => self.rng.random_range(1..5),
                _ => 1,
            };
            self.in_flight.entry(self.step + delay).or_default().push((to, payload.clone()));
        }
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
    rules
}
