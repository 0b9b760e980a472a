//! Bringing back an entry that is damaged or missing, and rewriting one that is old.

use std::collections::HashSet;

use super::{Decode, EntryStore, Found};
use crate::game::id::Hex;
use crate::storage::document::{self, Refusal};
use crate::{Damage, Item, Notice, StorageError};

const DAMAGED: &str = "damaged";

impl EntryStore {
    /// Looks for the spare of an entry that is not there. Removing an entry takes its spare first.
    pub(super) fn recover_missing<T>(&self, item: Item, name: &str, decode: Decode<T>) -> Found<T> {
        let Ok(Some(spare)) = self.storage.read_spare(name) else { return Found::Nothing };
        let restored = self.locked(|| {
            // Another window may be part-way through writing or removing it.
            match (self.storage.read(name)?, self.storage.read_spare(name)?) {
                (None, Some(spare)) => self.storage.write(name, &spare).map(|()| true),
                _ => Ok(false),
            }
        });
        let (entry, damage) = (name.to_owned(), Damage::Missing);
        match (&restored, decode(&spare).is_ok()) {
            (Ok(true) | Err(_), true) => self.notify(Notice::Recovered { item, entry, damage }),
            (Err(error), false) => {
                self.give_up(name, Notice::Unreadable { item, entry, error: error.clone() })
            }
            // Reading it again tells what is wrong with it, if anything is.
            (Ok(_), _) => {}
        }
        match restored {
            Ok(_) => self.read(item, name, decode),
            Err(error) => Found::Stuck(error, decode(&spare).ok()),
        }
    }

    /// Sets a damaged entry aside, and puts its spare in its place.
    pub(super) fn recover<T>(
        &self,
        item: Item,
        name: &str,
        damaged: &[u8],
        damage: Damage,
        decode: Decode<T>,
    ) -> Found<T> {
        let spare = self.storage.read_spare(name).ok().flatten();
        let value = spare.as_deref().and_then(|spare| decode(spare).ok());
        let entry = name.to_owned();
        match value {
            Some(_) => self.notify(Notice::Recovered { item, entry, damage }),
            None => self.give_up(name, Notice::Lost { item, entry, damage }),
        }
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
        let name = format!("{}.{}", aside(name), Hex::of(bytes));
        self.storage.write(&name, bytes)
    }

    /// Tells whether an entry has ever been set aside.
    pub fn ever_damaged(&self) -> impl Fn(&str) -> bool {
        let names = self.storage.list(DAMAGED).unwrap_or_default();
        let stems = names.iter().filter_map(|name| Some(name.rsplit_once('.')?.0.to_owned()));
        let stems: HashSet<String> = stems.collect();
        move |name| stems.contains(&aside(name))
    }

    /// Removes every copy of an entry that has been set aside.
    pub fn remove_set_aside(&self, name: &str) -> Result<(), StorageError> {
        let stem = format!("{}.", aside(name));
        let names = self.storage.list(DAMAGED)?;
        let mut copies = names.iter().filter(|name| name.starts_with(&stem));
        self.locked(|| copies.try_for_each(|name| self.storage.remove(name)))
    }

    /// Rewrites up to `count` of the old entries met so far, and returns whether none is left.
    pub fn rewrite_old(
        &self,
        count: usize,
        upgraded: fn(Item, &[u8]) -> Result<Vec<u8>, Refusal>,
    ) -> bool {
        for _ in 0..count {
            let Some((name, item)) = self.old.borrow_mut().pop_first() else { break };
            let result = self.locked(|| {
                let old = self.storage.read(&name)?.filter(|bytes| !document::has_checksum(bytes));
                let Some((Ok(new), old)) = old.map(|old| (upgraded(item, &old), old)) else {
                    return Ok(());
                };
                // With no checksum, there is no telling which of the two is the true one.
                if let Some(spare) = self.storage.read_spare(&name)?.filter(|spare| *spare != old) {
                    self.set_aside(&name, &spare)?;
                }
                self.write(&name, &new)
            });
            if result == Err(StorageError::Busy) {
                // Each further try would keep the player waiting as long again.
                self.old.borrow_mut().clear();
            }
        }
        self.old.borrow().is_empty()
    }
}

fn aside(name: &str) -> String {
    format!("{DAMAGED}/{}", name.replace('/', "-"))
}
