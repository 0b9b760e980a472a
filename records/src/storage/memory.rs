//! Storage that lasts as long as the process.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Storage, StorageError};

/// Entries in memory, with no spare copies. Clones share them, as two tabs share a browser's.
#[derive(Clone, Debug, Default)]
pub struct Memory(Rc<RefCell<Shared>>);

#[derive(Debug, Default)]
struct Shared {
    entries: BTreeMap<String, Vec<u8>>,
    failure: Option<StorageError>,
}

impl Memory {
    /// Empty storage.
    pub fn new() -> Memory {
        Memory::default()
    }

    /// Makes every write and removal fail with `failure`, or succeed again with `None`.
    pub fn fail_with(&self, failure: Option<StorageError>) {
        self.0.borrow_mut().failure = failure;
    }

    /// Every entry by name.
    pub fn entries(&self) -> BTreeMap<String, Vec<u8>> {
        self.0.borrow().entries.clone()
    }

    fn check(&self) -> Result<(), StorageError> {
        self.0.borrow().failure.clone().map_or(Ok(()), Err)
    }
}

impl Storage for Memory {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(self.0.borrow().entries.get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.check()?;
        self.0.borrow_mut().entries.insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.check()?;
        self.0.borrow_mut().entries.remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        let prefix = format!("{folder}/");
        let entries = &self.0.borrow().entries;
        let names = entries.range(prefix.clone()..).map(|(name, _)| name);
        Ok(names.take_while(|name| name.starts_with(&prefix)).cloned().collect())
    }
}
