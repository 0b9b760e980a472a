//! What is true of this device alone, and is never exported.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{GameId, Item, Library, PlayerId, Record};

const PREFERENCES: &str = "preferences.json";
const OWN: &str = "own.json";
pub(crate) const RECENT: &str = "recent.json";
/// Far more games than anyone keeps in progress. Any beyond them go by the clock.
const MAX_RECENT: usize = 32;

#[derive(Serialize, Deserialize)]
struct Preferences<T> {
    preferences: T,
}

#[derive(Serialize, Deserialize)]
struct Own {
    own: PlayerId,
}

/// The games in progress that were played here, the latest first. No clock can upset the order.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Recent {
    pub recent: Vec<GameId>,
}

impl Library {
    /// The app's preferences, or the default where none are kept. They stay on this device.
    ///
    /// Stored ones that do not fit `T` count as damaged, so give `T` `#[serde(default)]`.
    pub fn preferences<T: DeserializeOwned + Default>(&self) -> T {
        let stored = self.entries.get::<Preferences<T>>(Item::Preferences, PREFERENCES);
        stored.map(|stored| stored.preferences).unwrap_or_default()
    }

    /// Replaces the app's preferences.
    ///
    /// # Panics
    ///
    /// If `T` cannot be written as JSON.
    pub fn set_preferences<T: Serialize>(&mut self, preferences: &T) {
        let preferences = serde_json::to_value(preferences).expect("preferences are JSON");
        self.entries.put(Item::Preferences, PREFERENCES.into(), Some(Preferences { preferences }));
        self.flush();
    }

    pub(crate) fn own_id(&self) -> Option<PlayerId> {
        self.entries.get(Item::OwnPlayer, OWN).map(|Own { own }| own)
    }

    pub(crate) fn put_own_id(&mut self, own: PlayerId) {
        self.entries.put(Item::OwnPlayer, OWN.into(), Some(Own { own }));
    }

    pub(crate) fn recent(&self) -> Recent {
        self.entries.get(Item::RecentGames, RECENT).unwrap_or_default()
    }

    /// Puts a game first among the recent ones. Only a change of game costs a write.
    pub(crate) fn note_played(&mut self, record: &Record) {
        let Recent { mut recent } = self.recent();
        if !record.has_ended() && recent.first() != Some(&record.id) {
            recent.retain(|&id| id != record.id);
            recent.insert(0, record.id);
            self.entries.put(Item::RecentGames, RECENT.into(), Some(Recent::of(recent)));
            self.flush_entries();
        }
    }
}

impl Recent {
    pub fn of(games: impl IntoIterator<Item = GameId>) -> Recent {
        Recent { recent: games.into_iter().take(MAX_RECENT).collect() }
    }
}
