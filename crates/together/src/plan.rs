//! What the host proposes: the rules, the seats and the devices.

use cangua_engine::{BySeat, Level, Passes, Rules, Seat, Setup};
use serde::{Deserialize, Serialize};

use crate::DeviceId;
use crate::hash::{Hash, encode, hash};
use crate::keys::PublicKeys;

/// The most rolls that one deal of the dice gives.
pub const MAX_ROLLS: u32 = 32_768;
const MAX_NAME_BYTES: usize = 160;
/// Two players sit opposite each other.
const FILLING_ORDER: [Seat; 4] = [Seat::Red, Seat::Yellow, Seat::Green, Seat::Blue];

/// A person at the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// A table as its host has laid it. Device 0 is the host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// Counts the host's changes.
    pub(crate) edition: u32,
    /// Counts the room's games, from 0.
    pub round: u32,
    /// How the game is played.
    pub terms: GameOptions,
    /// Who sits where.
    pub seats: BySeat<Option<Occupant>>,
    pub(crate) devices: Vec<PublicKeys>,
    /// When the host started the game, by its own clock.
    pub started: Option<i64>,
}

impl Plan {
    pub(crate) fn new(terms: GameOptions) -> Plan {
        let seats = BySeat::default();
        Plan { edition: 0, round: 0, terms, seats, devices: Vec::new(), started: None }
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
        self.free_seats().count() >= riders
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

    pub(crate) fn add(&mut self, public_keys: PublicKeys, riders: &[Rider]) {
        let free: Vec<Seat> = self.free_seats().collect();
        for (seat, rider) in free.into_iter().zip(riders) {
            self.seats[seat] = Some(Occupant::Person(self.device_count(), rider.clone()));
        }
        self.devices.push(public_keys);
    }

    pub(crate) fn remove(&mut self, device: u8) {
        self.devices.remove(usize::from(device));
        for seat in Seat::ALL {
            match &mut self.seats[seat] {
                Some(Occupant::Person(at, _)) if *at == device => self.seats[seat] = None,
                Some(Occupant::Person(at, _)) if *at > device => *at -= 1,
                _ => {}
            }
        }
    }

    /// Whether a plan from elsewhere is one that an honest host could have made.
    pub(crate) fn is_sound(&self) -> bool {
        let people_fit = self.seats.iter().all(|(_, sitter)| match sitter {
            Some(Occupant::Person(at, rider)) => *at < self.device_count() && rider.is_sound(),
            _ => true,
        });
        let is_in_order = |(device, tag): (u8, DeviceId)| {
            self.number_of(tag) == Some(device) && self.riders(device).next().is_some()
        };
        (1..=Seat::ALL.len()).contains(&self.devices.len())
            && people_fit
            && (0..).zip(self.tags()).all(is_in_order)
            && (1..=MAX_ROLLS).contains(&self.terms.rolls)
            && (self.started.is_none() || self.is_playable())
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
