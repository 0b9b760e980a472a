//! Storage that never destroys what it cannot read, and holds on to what it cannot write.

mod journal;
mod mending;
mod spares;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashSet};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use self::journal::Step;
use crate::storage::document::{self, Refusal};
use crate::{Item, Notice, Storage, StorageError};

/// What an entry turned out to hold.
pub(crate) enum Found<T> {
    Nothing,
    Good(T),
    /// It is from a newer release, and must be left alone.
    Newer,
    /// It cannot be read, or is damaged and cannot be set aside, so it must not be written yet.
    /// Its last good copy may serve meanwhile.
    Stuck(StorageError, Option<T>),
}

impl<T> Found<T> {
    pub fn usable(self) -> Option<T> {
        match self {
            Found::Good(value) => Some(value),
            Found::Stuck(_, spare) => spare,
            Found::Nothing | Found::Newer => None,
        }
    }
}

/// Reads an entry's bytes.
type Decode<'a, T> = &'a dyn Fn(&[u8]) -> Result<T, Refusal>;

/// Makes sure that an entry may be replaced.
type Check = fn(&EntryStore, Item, &str) -> Found<()>;

struct Unsaved {
    item: Item,
    /// `None` removes the entry.
    bytes: Option<Vec<u8>>,
    check: Check,
}

pub(crate) struct EntryStore {
    storage: Box<dyn Storage>,
    is_locked: Cell<bool>,
    unsaved: BTreeMap<String, Unsaved>,
    notices: RefCell<Vec<Notice>>,
    /// The words of every notice so far, so that none is given twice.
    told: RefCell<HashSet<String>>,
    /// The entries and folders that could not be used when they were last read.
    unusable: RefCell<BTreeMap<String, Notice>>,
    /// The entries with no checksum that have been read.
    old: RefCell<BTreeMap<String, Item>>,
    /// The writes that would have to be taken back, while there is work that may need it.
    journal: RefCell<Option<Vec<Step>>>,
    /// Once a spare has been refused, reading tries no more until a save has written one.
    can_write_spares: Cell<bool>,
}

impl EntryStore {
    pub fn new(storage: Box<dyn Storage>) -> EntryStore {
        EntryStore {
            storage,
            is_locked: Cell::new(false),
            unsaved: BTreeMap::new(),
            notices: RefCell::default(),
            told: RefCell::default(),
            unusable: RefCell::default(),
            old: RefCell::default(),
            journal: RefCell::default(),
            can_write_spares: Cell::new(true),
        }
    }

    pub fn notify(&self, notice: Notice) {
        if self.told.borrow_mut().insert(notice.to_string()) {
            self.notices.borrow_mut().push(notice);
        }
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.notices.take()
    }

    /// Tells the player that an entry or a folder cannot be used, and remembers it.
    fn give_up(&self, name: &str, notice: Notice) {
        self.unusable.borrow_mut().insert(name.to_owned(), notice.clone());
        self.notify(notice);
    }

    /// What belongs in an export, has been met, and could not be used.
    pub fn unusable(&self) -> Vec<Notice> {
        let is_exported = |notice: &&Notice| notice.item().is_exported();
        self.unusable.borrow().values().filter(is_exported).cloned().collect()
    }

    /// Runs `work` while no other process writes. Calls may nest.
    pub fn locked<T>(
        &self,
        work: impl FnOnce() -> Result<T, StorageError>,
    ) -> Result<T, StorageError> {
        if self.is_locked.get() {
            return work();
        }
        let _lock = self.storage.lock()?;
        self.is_locked.set(true);
        let result = work();
        self.is_locked.set(false);
        result
    }

    /// The keys of the entries in `folder`. Strays, such as an editor's backups, are passed over.
    pub fn keys<K: FromStr + Ord>(&self, item: Item, folder: &str) -> Vec<K> {
        self.unusable.borrow_mut().remove(folder);
        let mut stored = self.listed(item, folder, self.storage.list(folder));
        stored.extend(self.storage.list_spares(folder).unwrap_or_default());
        self.keys_among(&stored, folder)
    }

    /// Those keys that are known without fetching more: see [`Storage::list_fetched`].
    pub fn fetched_keys<K: FromStr + Ord>(&self, item: Item, folder: &str) -> Vec<K> {
        self.keys_among(&self.listed(item, folder, self.storage.list_fetched(folder)), folder)
    }

    fn listed<T>(&self, item: Item, folder: &str, names: Result<Vec<T>, StorageError>) -> Vec<T> {
        names.unwrap_or_else(|error| {
            self.give_up(folder, Notice::Unreadable { item, entry: folder.to_owned(), error });
            Vec::new()
        })
    }

    fn keys_among<K: FromStr + Ord>(&self, stored: &[String], folder: &str) -> Vec<K> {
        let key = |name: &String| {
            let stem = name.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(".json")?;
            stem.parse().ok()
        };
        let mut keys: Vec<K> = stored.iter().chain(self.unsaved.keys()).filter_map(key).collect();
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    /// Reads an entry from storage. One that is damaged or missing is replaced by its spare.
    pub fn read<T>(&self, item: Item, name: &str, decode: Decode<T>) -> Found<T> {
        let entry = || name.to_owned();
        let bytes = match self.storage.read(name) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return self.recover_missing(item, name, decode),
            Err(error) => {
                let notice = Notice::Unreadable { item, entry: entry(), error: error.clone() };
                self.give_up(name, notice);
                return Found::Stuck(error, None);
            }
        };
        match decode(&bytes) {
            Ok(value) => {
                self.unusable.borrow_mut().remove(name);
                if !document::has_checksum(&bytes) {
                    self.old.borrow_mut().insert(entry(), item);
                }
                self.remake_spare(name, &bytes);
                Found::Good(value)
            }
            Err(Refusal::Newer(version)) => {
                self.give_up(name, Notice::Newer { item, entry: entry(), version });
                Found::Newer
            }
            Err(Refusal::Damaged(damage)) => self.recover(item, name, &bytes, damage, decode),
        }
    }

    /// Replaces an entry that has been read under the lock still held.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.change(name, Some(bytes))
    }

    pub fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.change(name, None)
    }

    /// Replaces a small entry now, under the lock, and returns whether it did. One from a newer
    /// release is left alone.
    pub fn replace<T: Serialize + DeserializeOwned>(
        &self,
        item: Item,
        name: &str,
        to: &T,
    ) -> Result<bool, StorageError> {
        match self.read(item, name, &document::decode::<T>) {
            Found::Newer => Ok(false),
            Found::Stuck(error, _) => Err(error),
            _ => self.write(name, &document::encode(to)).map(|()| true),
        }
    }

    /// Reads a small entry, as it will be once all is saved.
    pub fn get<T: DeserializeOwned>(&self, item: Item, name: &str) -> Option<T> {
        match self.unsaved.get(name) {
            Some(unsaved) => document::decode(unsaved.bytes.as_deref()?).ok(),
            None => self.read(item, name, &document::decode).usable(),
        }
    }

    /// Replaces or removes a small entry at the next [`EntryStore::flush`].
    pub fn put<T: Serialize + DeserializeOwned>(
        &mut self,
        item: Item,
        name: String,
        to: Option<T>,
    ) {
        let check: Check = |store, item, name| {
            store.read(item, name, &|bytes| document::decode::<T>(bytes).map(drop))
        };
        let bytes = to.as_ref().map(document::encode);
        self.unsaved.insert(name, Unsaved { item, bytes, check });
    }

    /// Writes what is unsaved. An entry that fails stays so, and does not hold up the others.
    pub fn flush(&mut self) -> Result<(), StorageError> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let mut result = Ok(());
        let mut saved = Vec::new();
        self.locked(|| {
            for (name, unsaved) in &self.unsaved {
                let written = match ((unsaved.check)(self, unsaved.item, name), &unsaved.bytes) {
                    // The change holds in memory, and the player has had a notice.
                    (Found::Newer, _) => continue,
                    (Found::Stuck(error, _), _) => Err(error),
                    (_, Some(bytes)) => self.write(name, bytes),
                    (_, None) => self.remove(name),
                };
                match written {
                    Ok(()) => saved.push(name.clone()),
                    Err(error) => result = Err(error),
                }
            }
            Ok(())
        })?;
        for name in saved {
            self.unsaved.remove(&name);
        }
        result
    }
}

/// The name of the entry for `key` in `folder`.
pub(crate) fn entry(folder: &str, key: impl std::fmt::Display) -> String {
    format!("{folder}/{key}.json")
}
