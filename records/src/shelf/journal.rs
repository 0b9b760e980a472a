//! Many writes that are made all together, or not at all.

use super::Shelf;
use crate::StorageError;
use crate::id::Hex;

#[derive(Default)]
pub(super) enum Journal {
    #[default]
    Off,
    /// Nothing is written, and this many more bytes may be taken.
    Measuring(usize),
    Recording(Vec<Step>),
}

pub(super) struct Step {
    name: String,
    before: Option<Vec<u8>>,
    after: Option<Hex>,
}

impl Shelf {
    /// Runs `work`, and takes its writes back if it fails.
    ///
    /// Where the storage knows its room, a run that writes nothing comes first, and the work is
    /// refused unless it would leave `spare` bytes free.
    pub fn all_or_nothing<T>(
        &self,
        spare: usize,
        work: impl Fn() -> Result<T, StorageError>,
    ) -> Result<T, StorageError> {
        if let Some(room) = self.room() {
            self.journal.replace(Journal::Measuring(room.saturating_sub(spare)));
            let fits = work();
            self.journal.take();
            fits?;
        }
        self.journal.replace(Journal::Recording(Vec::new()));
        let result = work();
        if let (Err(cause), Journal::Recording(steps)) = (&result, self.journal.take()) {
            let undone = steps.iter().rev().try_for_each(|step| self.take_back(step));
            undone.map_err(|_| StorageError::Other(cause.to_string()))?;
        }
        result
    }

    /// Replaces or removes an entry that has been read under the lock still held.
    pub(super) fn change(&self, name: &str, to: Option<&[u8]>) -> Result<(), StorageError> {
        match &mut *self.journal.borrow_mut() {
            Journal::Off => self.commit(name, to),
            Journal::Measuring(room) => {
                let size = |bytes: Option<&[u8]>| bytes.map_or(0, |bytes| name.len() + bytes.len());
                let freed = size(self.storage.read(name)?.as_deref());
                *room = (*room + freed).checked_sub(size(to)).ok_or(StorageError::Full)?;
                Ok(())
            }
            Journal::Recording(steps) => {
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
        let _ = self.storage.write_spare(name, bytes);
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
