//! Storage that lasts as long as the process.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::backend::{Storage, StorageError};

/// Entries in memory, with no spare copies. Clones share them, as two tabs share a browser's.
#[derive(Clone, Debug, Default)]
pub struct Memory(Rc<RefCell<Shared>>);

#[derive(Debug, Default)]
struct Shared {
    entries: BTreeMap<String, Vec<u8>>,
    failure: Option<StorageError>,
    limit: Option<usize>,
    used: usize,
}

impl Shared {
    fn size(&self, name: &str) -> usize {
        self.entries.get(name).map_or(0, |bytes| name.len() + bytes.len())
    }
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

    /// Lets names and content take at most `bytes` together, like a disk that fills up.
    pub fn limit_to(&self, bytes: usize) {
        self.0.borrow_mut().limit = Some(bytes);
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
        let mut shared = self.0.borrow_mut();
        let used = shared.used - shared.size(name) + name.len() + bytes.len();
        if shared.limit.is_some_and(|limit| used > limit.max(shared.used)) {
            return Err(StorageError::Full);
        }
        shared.used = used;
        shared.entries.insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.check()?;
        let mut shared = self.0.borrow_mut();
        shared.used -= shared.size(name);
        shared.entries.remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        let prefix = format!("{folder}/");
        let entries = &self.0.borrow().entries;
        let names = entries.range(prefix.clone()..).map(|(name, _)| name);
        Ok(names.take_while(|name| name.starts_with(&prefix)).cloned().collect())
    }
}
