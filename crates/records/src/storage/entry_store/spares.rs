//! Making an entry's spare again, where it is missing or differs.

use super::EntryStore;
use crate::storage::document::{self, Refusal};

impl EntryStore {
    /// The names of all that is stored in `folder`, strays included.
    pub fn names(&self, folder: &str) -> Vec<String> {
        self.storage.list(folder).unwrap_or_default()
    }

    /// [`EntryStore::remake_spare`] for an entry that has not been read. It mends nothing else.
    pub fn check_spare(&self, name: &str) -> bool {
        matches!(self.storage.read(name), Ok(Some(bytes)) if self.remake_spare(name, &bytes))
    }

    /// Gives an entry that holds `bytes` a spare if it needs one, and returns whether it did.
    pub(super) fn remake_spare(&self, name: &str, bytes: &[u8]) -> bool {
        if !self.can_write_spares.get() || !self.needs_spare(name, bytes) {
            return false;
        }
        let made = self.locked(|| {
            // Another window may have changed or removed the entry meanwhile.
            let is_unchanged = self.storage.read(name)?.as_deref() == Some(bytes);
            is_unchanged.then(|| self.storage.write_spare(name, bytes)).transpose()
        });
        self.can_write_spares.set(made.is_ok());
        matches!(made, Ok(Some(())))
    }

    fn needs_spare(&self, name: &str, bytes: &[u8]) -> bool {
        let may_be_written = match self.storage.read_spare(name) {
            Ok(None) => true,
            // With no checksum, there is no telling which of the two is the true one.
            Ok(Some(spare)) => {
                spare != bytes
                    && document::has_checksum(bytes)
                    && !matches!(document::verify(&spare), Err(Refusal::Newer(_)))
            }
            Err(_) => false,
        };
        may_be_written && document::verify(bytes).is_ok()
    }
}
