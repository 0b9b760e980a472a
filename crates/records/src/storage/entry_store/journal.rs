//! Many writes that are made all together, or not at all.

use super::EntryStore;
use crate::StorageError;
use crate::game::id::Hex;

pub(super) struct Step {
    name: String,
    before: Option<Vec<u8>>,
    after: Option<Hex>,
}

impl EntryStore {
    /// Runs `work`, and takes its writes back if it fails.
    pub fn all_or_nothing<T>(
        &self,
        work: impl FnOnce() -> Result<T, StorageError>,
    ) -> Result<T, StorageError> {
        self.journal.replace(Some(Vec::new()));
        let result = work();
        if let (Err(cause), Some(steps)) = (&result, self.journal.take()) {
            let undone = steps.iter().rev().try_for_each(|step| self.take_back(step));
            undone.map_err(|_| StorageError::Other(cause.to_string()))?;
        }
        result
    }

    /// Replaces or removes an entry that has been read under the lock still held.
    pub(super) fn change(&self, name: &str, to: Option<&[u8]>) -> Result<(), StorageError> {
        match &mut *self.journal.borrow_mut() {
            None => self.commit(name, to),
            Some(steps) => {
                let before = self.storage.read(name)?;
                self.commit(name, to)?;
                steps.push(Step { name: name.to_owned(), before, after: to.map(Hex::of) });
                Ok(())
            }
        }
    }

    fn commit(&self, name: &str, to: Option<&[u8]>) -> Result<(), StorageError> {
        let Some(bytes) = to else { return self.storage.remove(name) };
        self.storage.write(name, bytes)?;
        self.unusable.borrow_mut().remove(name);
        // The entry itself is safe, so a spare that does not fit is no failure.
        self.can_write_spares.set(self.storage.write_spare(name, bytes).is_ok());
        Ok(())
    }

    fn take_back(&self, step: &Step) -> Result<(), StorageError> {
        self.locked(|| {
            // What another window has written since is not ours to take back.
            if self.storage.read(&step.name)?.as_deref().map(Hex::of) != step.after {
                return Ok(());
            }
            self.commit(&step.name, step.before.as_deref())
        })
    }
}
