//! What is kept of play across devices: this device's place at a table, and the people met there.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::game::id::Hex;
use crate::game::versions::compare;
use crate::people::name;
use crate::people::profile::{Face, Profile, stamp_after};
use crate::storage::document;
use crate::storage::entry_store::Found;
use crate::{Item, Library, PlayerId, Record, StorageError};

const TABLE: &str = "table.json";
const FAREWELLS: &str = "farewells.json";
/// For how many seconds a farewell is worth sending, and how many are kept.
const FAREWELL_LASTS: i64 = 24 * 3600;
const MAX_FAREWELLS: usize = 4;
const BROKER: &str = "broker.json";

/// This device's place at a table across devices. There is at most one, and it is never exported.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRoom {
    /// Tells one room from another.
    #[serde(with = "hex")]
    pub room: u64,
    /// Drawn afresh by each window that sits down. Only the latest may write.
    #[serde(with = "hex")]
    pub holder: u64,
    /// The protocol's own state, with the device's secrets.
    pub device: String,
    /// Whether this device is the table's hub.
    pub hub: bool,
    /// Whether the player was at the table, and had not left it for later.
    pub open: bool,
    /// Whether it holds a game that has yet to end.
    pub playing: bool,
    /// When it was last written.
    pub played: i64,
}

#[derive(Serialize, Deserialize)]
struct Farewells {
    farewells: Vec<SavedRoom>,
}

#[derive(Serialize, Deserialize)]
struct Broker {
    broker: String,
}

impl Library {
    /// This device's place at a table, if it has one.
    pub fn saved_room(&self) -> Option<SavedRoom> {
        self.entries.get(Item::Room, TABLE)
    }

    /// Writes the table now, or fails. It is never held in memory to be written later.
    ///
    /// `Ok(false)` means that another window has taken it over, or has sat down at another.
    /// A window's first write says that it `arrives`, and takes the same room over from any other.
    pub fn save_room(&mut self, table: &SavedRoom, arrives: bool) -> Result<bool, StorageError> {
        self.entries.locked(|| {
            let may_write =
                match self.entries.read(Item::Room, TABLE, &document::decode::<SavedRoom>) {
                    Found::Good(old) => {
                        old.holder == table.holder || (arrives && old.room == table.room)
                    }
                    Found::Nothing => arrives,
                    Found::Newer => false,
                    Found::Stuck(error, _) => return Err(error),
                };
            may_write.then(|| self.entries.write(TABLE, &document::encode(table))).transpose()?;
            Ok(may_write)
        })
    }

    /// Gives up the table, if the holder of `left` still has it. `left` is this device as it has
    /// left, and is kept among the [farewells](Library::farewells).
    pub fn leave_room(&mut self, left: SavedRoom, now: i64) {
        if self.saved_room().is_some_and(|table| table.holder == left.holder) {
            let left =
                Some(SavedRoom { played: now, ..left }).filter(|left| !left.device.is_empty());
            self.keep_farewells(left.into_iter().chain(self.farewells(now)).collect());
            self.entries.put(Item::Room, TABLE.into(), None::<SavedRoom>);
            self.flush();
        }
    }

    /// The tables that this device has left in the last day, whose brokers have yet to hear so.
    pub fn farewells(&self, now: i64) -> Vec<SavedRoom> {
        let stored =
            self.entries.get(Item::Room, FAREWELLS).map(|Farewells { farewells }| farewells);
        let is_fresh = |left: &SavedRoom| now.saturating_sub(left.played) < FAREWELL_LASTS;
        stored.into_iter().flatten().filter(is_fresh).take(MAX_FAREWELLS).collect()
    }

    /// Forgets a farewell that has been heard, and with it the table's secrets.
    pub fn forget_farewell(&mut self, holder: u64, now: i64) {
        let others = self.farewells(now).into_iter().filter(|left| left.holder != holder);
        self.keep_farewells(others.collect());
    }

    /// Makes a game from a table one that goes on here, with dice from `seed`. One that began on
    /// this device goes on as itself, and any other as a copy.
    pub fn alone(&self, mut record: Record, seed: u64) -> Record {
        let original = self.load(record.id).filter(|original| !original.is_finished());
        let (id, seed) = (record.id, original.as_ref().and_then(|it| it.seed).unwrap_or(seed));
        record.go_on_alone(seed);
        match original.map(|original| (compare(&record, &original), original)) {
            Some((Some(Ordering::Greater), _)) => Record { id, ..record },
            Some((Some(_), original)) => original,
            _ => record,
        }
    }

    fn keep_farewells(&mut self, farewells: Vec<SavedRoom>) {
        let entry = Some(Farewells { farewells }).filter(|entry| !entry.farewells.is_empty());
        self.entries.put(Item::Room, FAREWELLS.into(), entry);
        self.flush();
    }

    /// The address of the broker that was chosen on this device.
    pub fn broker(&self) -> Option<String> {
        self.entries.get(Item::Broker, BROKER).map(|Broker { broker }| broker)
    }

    /// Chooses a broker, or none.
    pub fn set_broker(&mut self, broker: Option<String>) {
        self.entries.put(Item::Broker, BROKER.into(), broker.map(|broker| Broker { broker }));
        self.flush();
    }

    /// [Meets](Library::meet) the people of one game. Returns each newcomer who has the name of a
    /// player here, with that player.
    pub fn meet_all(
        &mut self,
        people: &[(PlayerId, String)],
        now: i64,
    ) -> Vec<(PlayerId, PlayerId)> {
        let met = people.iter().filter_map(|(id, name)| Some((*id, self.meet(*id, name, now)?)));
        // Two people at one table are not one, whatever they are called.
        met.filter(|(_, ours)| people.iter().all(|(id, _)| id != ours)).collect()
    }

    /// Adds a player from another device under the id that they have there, unless it is known.
    ///
    /// Returns the player here who has the same name, if the newcomer is kept apart from one.
    pub fn meet(&mut self, id: PlayerId, name: &str, now: i64) -> Option<PlayerId> {
        let roster = self.roster();
        let name = name::from_elsewhere(name).filter(|_| !roster.profiles().contains_key(&id))?;
        let (namesake, mut profiles) = (roster.find(&name), roster.profiles().clone());
        let mut profile = Profile::new(Face::Named(name));
        if let Some(ours) = namesake {
            // Later than ours, so that the newcomer is the one to be numbered.
            profile.set_link(None, stamp_after(profiles[&ours].linked.max(1), now));
        }
        profiles.insert(id, profile);
        self.keep_profiles(profiles);
        namesake
    }
}

mod hex {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Hex;

    pub fn serialize<S: Serializer>(number: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        Hex(*number).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        Ok(Hex::deserialize(deserializer)?.0)
    }
}
