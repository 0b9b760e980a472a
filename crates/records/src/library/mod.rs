//! Reading and writing all that is kept. Each file is one kind of entry.

pub mod answers;
pub mod change;
pub mod cups;
pub mod device;
pub mod erased;
pub mod history;
pub mod journey;
pub mod players;
pub mod rule_sets;
pub mod saving;
pub mod skill;
pub mod spares;
pub mod together;
pub mod upgrade;

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use crate::derived::digest::Digest;
use crate::game::id::Hex;
use crate::storage::entry_store::EntryStore;
use crate::{GameId, Notice, Record, Storage, StorageError};

/// Players, rule sets, preferences, games and cups.
///
/// Nothing here fails for want of storage. What cannot be written stays in memory, is listed and
/// loaded like the rest, and is tried again with each later change: see [`Library::trouble`].
/// Entries are read when asked for, so another window's work shows up, and any call may add
/// [notices](Library::take_notices).
pub struct Library {
    pub(crate) entries: EntryStore,
    pub(crate) unsaved_games: BTreeMap<GameId, Record>,
    /// The fingerprint of what the table last saved for each game in progress.
    pub(crate) written: HashMap<GameId, Hex>,
    /// Ended games seldom change, so each is read once. `None` is one that cannot be used.
    pub(crate) digests: RefCell<HashMap<GameId, Option<Arc<Digest>>>>,
    /// The ended games that reading ahead has yet to reach, once it has begun.
    pub(crate) unread: RefCell<Option<Vec<GameId>>>,
    trouble: Option<StorageError>,
}

impl Library {
    /// The library kept in `storage`. Nothing is read yet.
    pub fn open(storage: Box<dyn Storage>) -> Library {
        Library {
            entries: EntryStore::new(storage),
            unsaved_games: BTreeMap::new(),
            written: HashMap::new(),
            digests: RefCell::default(),
            unread: RefCell::default(),
            trouble: None,
        }
    }

    /// What has happened to the stored data since the last call. No notice is given twice.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.entries.take_notices()
    }

    /// Why something is unsaved, for as long as anything is.
    pub fn trouble(&self) -> Option<&StorageError> {
        self.trouble.as_ref()
    }

    /// Tries again to write whatever is unsaved.
    pub fn retry(&mut self) {
        self.flush();
    }

    /// Writes all that is unsaved, and returns each game as it is now stored, or why it is not.
    pub(crate) fn flush(&mut self) -> BTreeMap<GameId, Result<Record, StorageError>> {
        // Players go first, so that a stored game seldom names one that is not.
        self.trouble = self.entries.flush().err();
        let mut stored = BTreeMap::new();
        for (id, mut record) in std::mem::take(&mut self.unsaved_games) {
            // A busy lock has been waited for once, and the player is waiting too.
            let result = match self.trouble {
                Some(StorageError::Busy) => Err(StorageError::Busy),
                _ => self.store(&mut record),
            };
            if let Err(error) = &result {
                self.trouble = Some(error.clone());
                self.unsaved_games.insert(id, record.clone());
            }
            stored.insert(id, result.map(|()| record));
        }
        stored
    }

    /// Writes the small entries that are unsaved, unless writing has just failed.
    pub(crate) fn flush_entries(&mut self) {
        if self.trouble.is_none() {
            self.trouble = self.entries.flush().err();
        }
    }
}
