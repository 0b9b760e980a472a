//! Keeping cups. Each has an entry of its own.

use std::cmp::Reverse;

use cangua_engine::BySeat;

use crate::cup::Event;
use crate::game::id::Hex;
use crate::storage::entry_store::entry;
use crate::{Cup, CupChange, CupId, Fixture, Item, Library, Record, Sitter};

const FOLDER: &str = "cups";

pub(crate) fn entry_of(id: CupId) -> String {
    entry(FOLDER, id.0)
}

impl Library {
    /// Every cup, deleted ones too. The one in which something happened last comes first.
    pub fn cups(&self) -> Vec<Cup> {
        let ids = self.entries.keys::<Hex>(Item::Cup, FOLDER).into_iter();
        let mut cups: Vec<Cup> = ids.filter_map(|id| self.cup(CupId(id))).collect();
        cups.sort_by_key(|cup| Reverse(cup.changed()));
        cups
    }

    /// Keeps a new cup.
    pub fn add_cup(&mut self, cup: Cup) {
        self.entries.put(Item::Cup, entry_of(cup.id()), Some(cup));
        self.flush();
    }

    /// Makes a change to a cup, and returns whether the cup is there and can take it.
    pub fn change_cup(&mut self, id: CupId, change: CupChange, now: i64) -> bool {
        self.add_event(id, Event::Change(change), now)
    }

    /// Notes a game in its cup, and returns it to be saved and played. `seed` fixes its dice.
    ///
    /// The cup is written first, so that no game is played in the belief that it counts.
    pub fn begin_in_cup(
        &mut self,
        id: CupId,
        game: Fixture,
        seed: u64,
        now: i64,
    ) -> Option<Record> {
        let computer = self.cup(id)?.terms().computers.map(Sitter::Computer).unwrap_or_default();
        let person = |seat| game.people[seat].map(|player| Sitter::Person(Some(player)));
        let sitters = BySeat::from_fn(|seat| person(seat).unwrap_or(computer));
        let record = Record::new(game.setup, sitters, false, seed, now);
        let seats = game.people.iter().filter_map(|(seat, &player)| Some((seat, player?)));
        let event = Event::Game { id: record.id.origin, round: game.round, seats: seats.collect() };
        self.add_event(id, event, now).then_some(record)
    }

    pub(crate) fn cup(&self, id: CupId) -> Option<Cup> {
        self.entries.get::<Cup>(Item::Cup, &entry_of(id)).filter(|cup| cup.id() == id)
    }

    fn add_event(&mut self, id: CupId, event: Event, now: i64) -> bool {
        let changed = self.cup(id).and_then(|cup| cup.with(event, now).ok());
        changed.map(|cup| self.add_cup(cup)).is_some()
    }
}
