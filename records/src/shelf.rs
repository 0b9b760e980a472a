//! Storage that never destroys what it cannot read, and holds on to what it cannot write.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::document::{self, Refusal};
use crate::id::Hex;
use crate::{Damage, Item, Notice, Storage, StorageError};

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

/// Makes sure that an entry may be replaced.
type Check = fn(&Shelf, Item, &str) -> Found<()>;

struct Unsaved {
    item: Item,
    /// `None` removes the entry.
    bytes: Option<Vec<u8>>,
    check: Check,
}

pub(crate) struct Shelf {
    storage: Box<dyn Storage>,
    is_locked: Cell<bool>,
    unsaved: BTreeMap<String, Unsaved>,
    /// Every notice so far, so that none is given twice, and how many have been taken.
    notices: RefCell<Vec<Notice>>,
    taken: usize,
}

impl Shelf {
    pub fn new(storage: Box<dyn Storage>) -> Shelf {
        Shelf {
            storage,
            is_locked: Cell::new(false),
            unsaved: BTreeMap::new(),
            notices: RefCell::default(),
            taken: 0,
        }
    }

    pub fn notify(&self, notice: Notice) {
        let mut notices = self.notices.borrow_mut();
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        let notices = self.notices.get_mut();
        notices[std::mem::replace(&mut self.taken, notices.len())..].to_vec()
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
    pub fn keys<K>(&self, item: Item, folder: &str) -> Vec<K>
    where
        K: std::str::FromStr + std::fmt::Display + Ord,
    {
        let stored = self.storage.list(folder).unwrap_or_else(|error| {
            self.notify(Notice::Unreadable { item, entry: folder.to_owned(), error });
            Vec::new()
        });
        let key = |name: &String| {
            let stem = name.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(".json")?;
            stem.parse().ok()
        };
        let mut keys: Vec<K> = stored.iter().chain(self.unsaved.keys()).filter_map(key).collect();
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    /// Reads an entry from storage. A damaged one is set aside and replaced by its spare.
    pub fn read<T>(
        &self,
        item: Item,
        name: &str,
        decode: impl Fn(&[u8]) -> Result<T, Refusal>,
    ) -> Found<T> {
        let entry = || name.to_owned();
        let bytes = match self.storage.read(name) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Found::Nothing,
            Err(error) => {
                self.notify(Notice::Unreadable { item, entry: entry(), error: error.clone() });
                return Found::Stuck(error, None);
            }
        };
        match decode(&bytes) {
            Ok(value) => Found::Good(value),
            Err(Refusal::Newer(version)) => {
                self.notify(Notice::Newer { item, entry: entry(), version });
                Found::Newer
            }
            Err(Refusal::Damaged(damage)) => self.recover(item, name, &bytes, damage, &decode),
        }
    }

    fn recover<T>(
        &self,
        item: Item,
        name: &str,
        damaged: &[u8],
        damage: Damage,
        decode: &dyn Fn(&[u8]) -> Result<T, Refusal>,
    ) -> Found<T> {
        let spare = self.storage.read_spare(name).ok().flatten();
        let value = spare.as_deref().and_then(|spare| decode(spare).ok());
        let entry = name.to_owned();
        self.notify(match value {
            Some(_) => Notice::Recovered { item, entry, damage },
            None => Notice::Lost { item, entry, damage },
        });
        let repaired = self.locked(|| {
            if self.storage.read(name)?.as_deref() != Some(damaged) {
                // Another window has repaired it meanwhile.
                return Err(StorageError::Busy);
            }
            self.set_aside(name, damaged)?;
            match spare.as_deref() {
                Some(good) if value.is_some() => self.storage.write(name, good),
                Some(bad) => self.set_aside(name, bad).and_then(|()| self.storage.remove(name)),
                None => self.storage.remove(name),
            }
        });
        match repaired {
            Ok(()) => value.map_or(Found::Nothing, Found::Good),
            Err(error) => Found::Stuck(error, value),
        }
    }

    fn set_aside(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        // Named by content, so that it never replaces something else that was set aside.
        let name = format!("damaged/{}.{}", name.replace('/', "-"), Hex::of(bytes));
        self.storage.write(&name, bytes)
    }

    /// Replaces an entry that has been read under the lock still held.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.storage.write(name, bytes)?;
        // The entry itself is safe, so a spare that does not fit is no failure.
        let _ = self.storage.write_spare(name, bytes);
        Ok(())
    }

    pub fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.storage.remove(name)
    }

    /// Reads a small entry, as it will be once all is saved.
    pub fn get<T: DeserializeOwned>(&self, item: Item, name: &str) -> Option<T> {
        match self.unsaved.get(name) {
            Some(unsaved) => document::decode(unsaved.bytes.as_deref()?).ok(),
            None => self.read(item, name, document::decode).usable(),
        }
    }

    /// Replaces or removes a small entry at the next [`Shelf::flush`].
    pub fn put<T: Serialize + DeserializeOwned>(
        &mut self,
        item: Item,
        name: String,
        to: Option<T>,
    ) {
        let check: Check = |shelf, item, name| {
            shelf.read(item, name, |bytes| document::decode::<T>(bytes).map(drop))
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
