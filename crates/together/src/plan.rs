//! What the host proposes: the rules, the seats and the devices.

use cangua_engine::{BySeat, Level, Passes, Roll, Rules, Seat, Setup};
use serde::{Deserialize, Serialize};

use crate::hash::{Hash, encode, hash, head};
use crate::keys::PublicKeys;
use crate::{DeviceId, GameKey, GameSoFar};

/// The most rolls that one deal of the dice gives.
pub const MAX_ROLLS: u32 = 32_768;
const MAX_NAME_BYTES: usize = 160;
/// Two players sit opposite each other.
const FILLING_ORDER: [Seat; 4] = [Seat::Red, Seat::Yellow, Seat::Green, Seat::Blue];

/// A person at the table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rider {
    /// Their name, as their own device gave it. A guest's is empty.
    pub name: String,
    /// What their own device's records know them by.
    pub id: Option<u64>,
}

impl Rider {
    pub(crate) fn is_sound(&self) -> bool {
        self.name.len() <= MAX_NAME_BYTES
    }
}

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occupant {
    /// A person, at the device with this number.
    Person(u8, Rider),
    /// The computer.
    Computer(Level),
    /// A person from an earlier table of this game, who has no device at this one.
    Absent(Rider),
}

impl Occupant {
    /// The person, if it is one.
    pub fn rider(&self) -> Option<&Rider> {
        match self {
            Occupant::Person(_, rider) | Occupant::Absent(rider) => Some(rider),
            Occupant::Computer(_) => None,
        }
    }
}

/// How the game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameOptions {
    /// The house rules.
    #[serde(with = "differences")]
    pub rules: Rules,
    /// Which way the turn passes.
    pub passes: Passes,
    /// Whether players may ask for hints.
    pub hints: bool,
    /// How many rolls are dealt, up to [`MAX_ROLLS`].
    pub rolls: u32,
}

impl Default for GameOptions {
    fn default() -> GameOptions {
        GameOptions {
            rules: Rules::TRADITIONAL,
            passes: Passes::Right,
            hints: false,
            rolls: MAX_ROLLS,
        }
    }
}

/// Tells the tables of one room apart. Devices go to the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct TableId {
    pub round: u32,
    pub host: DeviceId,
}

/// A table as its host has laid it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// Counts the host's changes.
    pub(crate) edition: u32,
    /// Counts the room's tables, from 0. A rematch is a new one, and so is a reseating.
    pub round: u32,
    /// How the game is played.
    pub terms: GameOptions,
    /// Who sits where.
    pub seats: BySeat<Option<Occupant>>,
    /// The devices that have seats.
    pub(crate) devices: Vec<PublicKeys>,
    /// When the host started the table, by its own clock.
    pub started: Option<i64>,
    /// It need not have a seat.
    pub(crate) host: PublicKeys,
    /// The host's person, as they typed it.
    pub host_name: String,
    /// The game that this table goes on with, if it does not start one.
    pub so_far: Option<GameSoFar>,
}

impl Plan {
    pub(crate) fn new(terms: GameOptions, host: PublicKeys, host_name: String) -> Plan {
        let (edition, round, seats, devices, started, so_far) = Default::default();
        Plan { edition, round, terms, seats, devices, started, host, host_name, so_far }
    }

    /// A plan from elsewhere, if this release can read it and it is sound.
    pub(crate) fn read(bytes: &[u8]) -> Option<Plan> {
        postcard::from_bytes(bytes).ok().filter(Plan::is_sound)
    }

    pub(crate) fn id(&self) -> TableId {
        TableId { round: self.round, host: self.host.verifying_key.tag() }
    }

    /// What the game is known by, at this table and at any that goes on with it.
    pub fn game_key(&self) -> GameKey {
        let own = || GameKey { origin: u64::from_be_bytes(head(&self.game())), copy: 0 };
        self.so_far.as_ref().map_or_else(own, |so_far| so_far.key)
    }

    /// When the game began, at its first table.
    pub fn began(&self) -> i64 {
        self.so_far.as_ref().map_or(self.started.unwrap_or_default(), |so_far| so_far.began)
    }

    /// The rolls that were thrown before this table's dice were dealt.
    pub(crate) fn given_rolls(&self) -> Vec<Roll> {
        self.so_far.iter().flat_map(GameSoFar::rolls).collect()
    }

    /// The host's number, if it has a seat.
    pub fn host_device(&self) -> Option<u8> {
        self.number_of(self.id().host)
    }

    /// Whether a table's dice are dealt. One that was only saved has none.
    pub fn has_dice(&self) -> bool {
        self.terms.rolls > 0
    }

    /// The seats that people have, with their devices or without.
    pub fn people(&self) -> impl Iterator<Item = (Seat, &Rider)> {
        self.seats.iter().filter_map(|(seat, sitter)| Some((seat, sitter.as_ref()?.rider()?)))
    }

    /// How many devices sit at the table.
    pub fn device_count(&self) -> u8 {
        self.devices.len() as u8
    }

    /// The people at a device, with their seats.
    pub fn riders(&self, device: u8) -> impl Iterator<Item = (Seat, &Rider)> {
        self.seats.iter().filter_map(move |(seat, sitter)| match sitter {
            Some(Occupant::Person(at, rider)) if *at == device => Some((seat, rider)),
            _ => None,
        })
    }

    /// The device of the person in a seat.
    pub fn device_of(&self, seat: Seat) -> Option<u8> {
        match self.seats[seat] {
            Some(Occupant::Person(device, _)) => Some(device),
            _ => None,
        }
    }

    /// The seats that are taken.
    pub fn seated(&self) -> Vec<Seat> {
        self.seats.iter().filter(|(_, sitter)| sitter.is_some()).map(|(seat, _)| seat).collect()
    }

    /// The game that these seats and terms make, or why they make none.
    pub fn setup(&self, first: Seat) -> Result<Setup, cangua_engine::Error> {
        Setup::new(self.terms.rules, &self.seated(), first, self.terms.passes)
    }

    /// Whether there are two devices, and the seats that the rules need.
    pub fn is_playable(&self) -> bool {
        self.devices.len() >= 2 && self.seated().first().is_some_and(|&s| self.setup(s).is_ok())
    }

    /// Whether a device with this many people can be seated, in computers' places if need be.
    pub fn has_room_for(&self, riders: usize) -> bool {
        self.so_far.is_none() && self.free_seats().count() >= riders
    }

    /// The hash that binds the dice and every signature to this plan.
    pub(crate) fn game(&self) -> Hash {
        hash("game", &[&encode(self)])
    }

    pub(crate) fn number_of(&self, tag: DeviceId) -> Option<u8> {
        self.tags().position(|seated| seated == tag).map(|number| number as u8)
    }

    /// What each device is known by, in the order of their numbers.
    pub fn tags(&self) -> impl Iterator<Item = DeviceId> {
        self.devices.iter().map(|public_keys| public_keys.verifying_key.tag())
    }

    pub(crate) fn keys_of(&self, device: u8) -> &PublicKeys {
        &self.devices[usize::from(device)]
    }

    /// The host, and the devices that have seats.
    pub(crate) fn members(&self) -> impl Iterator<Item = &PublicKeys> {
        self.devices.iter().chain([&self.host])
    }

    pub(crate) fn add(&mut self, public_keys: PublicKeys, riders: &[Rider]) {
        let free: Vec<Seat> = self.free_seats().collect();
        for (seat, rider) in free.into_iter().zip(riders) {
            self.seats[seat] = Some(Occupant::Person(self.device_count(), rider.clone()));
        }
        self.devices.push(public_keys);
    }

    /// Moves a person's seat to a device. One that is left with no seat is removed.
    pub(crate) fn give(&mut self, seat: Seat, to: PublicKeys) {
        let Some(rider) = self.seats[seat].as_ref().and_then(Occupant::rider).cloned() else {
            return;
        };
        let device = self.number_of(to.verifying_key.tag()).unwrap_or_else(|| {
            self.devices.push(to);
            self.device_count() - 1
        });
        let from = self.device_of(seat);
        self.seats[seat] = Some(Occupant::Person(device, rider));
        if let Some(from) = from.filter(|&from| self.riders(from).next().is_none()) {
            self.remove(from);
        }
    }

    /// In a game that has begun, its people keep their seats, and the computer plays for them.
    pub(crate) fn remove(&mut self, device: u8) {
        self.devices.remove(usize::from(device));
        for seat in Seat::ALL {
            match &mut self.seats[seat] {
                Some(Occupant::Person(at, rider)) if *at == device => {
                    self.seats[seat] =
                        self.so_far.as_ref().map(|_| Occupant::Absent(rider.clone()));
                }
                Some(Occupant::Person(at, _)) if *at > device => *at -= 1,
                _ => {}
            }
        }
    }

    pub(crate) fn retain(&mut self, mut stays: impl FnMut(u8) -> bool) {
        (0..self.device_count())
            .rev()
            .filter(|&device| !stays(device))
            .for_each(|d| self.remove(d));
    }

    /// Whether the two have the same rules, and the same players in each seat.
    pub(crate) fn is_same_race(&self, other: &Plan) -> bool {
        let alike = |seat: Seat| match (&self.seats[seat], &other.seats[seat]) {
            (Some(ours), Some(theirs)) if ours.rider().is_some() => ours.rider() == theirs.rider(),
            (ours, theirs) => ours == theirs,
        };
        (self.terms.rules, self.terms.passes) == (other.terms.rules, other.terms.passes)
            && Seat::ALL.into_iter().all(alike)
    }

    /// Whether its parts fit each other.
    pub(crate) fn is_whole(&self) -> bool {
        let people_fit = self.seats.iter().all(|(_, sitter)| match sitter {
            Some(Occupant::Person(at, rider)) => *at < self.device_count() && rider.is_sound(),
            Some(Occupant::Absent(rider)) => self.so_far.is_some() && rider.is_sound(),
            _ => true,
        });
        let is_in_order = |(device, tag): (u8, DeviceId)| {
            self.number_of(tag) == Some(device) && self.riders(device).next().is_some()
        };
        self.devices.len() <= Seat::ALL.len()
            && people_fit
            && (0..).zip(self.tags()).all(is_in_order)
            && self.host_name.len() <= MAX_NAME_BYTES
            && self.terms.rolls <= MAX_ROLLS
            && self.so_far.as_ref().is_none_or(|so_far| so_far.game(self).is_some())
    }

    /// Whether a plan from elsewhere is one that an honest host could have made.
    pub(crate) fn is_sound(&self) -> bool {
        self.is_whole()
            && self.has_dice()
            && (self.started.is_none() || self.is_playable())
            && self.so_far.as_ref().is_none_or(|so_far| so_far.can_go_on(self))
    }

    /// The empty seats, and then the computers'.
    fn free_seats(&self) -> impl Iterator<Item = Seat> {
        let empty = FILLING_ORDER.into_iter().filter(|&seat| self.seats[seat].is_none());
        let is_computer = |&seat: &Seat| matches!(self.seats[seat], Some(Occupant::Computer(_)));
        empty.chain(FILLING_ORDER.into_iter().filter(is_computer))
    }
}

/// Rules travel as JSON without the traditional ones, so that an app need know only those played.
mod differences {
    use std::collections::BTreeMap;

    use cangua_engine::Rules;
    use serde::{Deserialize, Deserializer, Serializer, de, ser};
    use serde_json::Value;

    pub fn serialize<S: Serializer>(rules: &Rules, serializer: S) -> Result<S::Ok, S::Error> {
        // A plan is hashed as it is written, so the keys are sorted.
        let sorted = serde_json::to_value(rules.departures())
            .and_then(serde_json::from_value::<BTreeMap<String, Value>>)
            .and_then(|sorted| serde_json::to_string(&sorted));
        serializer.serialize_str(&sorted.map_err(ser::Error::custom)?)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        serde_json::from_str(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
