//! The seam between the library and wherever a device keeps its data.

/// Why storage refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    /// The disk is full, or the browser's quota is used up.
    #[error("there is no space left")]
    Full,
    /// The place is read-only, or access to it is denied.
    #[error("the data folder is read-only or access to it is denied")]
    ReadOnly,
    /// Another window has held the lock for too long.
    #[error("another window is using the data folder")]
    Busy,
    /// Anything else, in the system's words.
    #[error("{0}")]
    Other(String),
}

/// Small named entries.
///
/// A name is `folder/entry` or just `entry`, in ASCII. The library writes UTF-8 text, except that
/// it sets a damaged entry aside exactly as it was read.
pub trait Storage {
    /// An entry's content, or `None` if there is no such entry.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError>;

    /// Creates or replaces an entry, completely or not at all.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError>;

    /// Removes an entry and its spare copy. Removing one that is not there succeeds.
    fn remove(&self, name: &str) -> Result<(), StorageError>;

    /// The full names of the entries that start with `folder` and a slash, in any order.
    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError>;

    /// Keeps a spare copy of an entry that has just been written, where there is room for one.
    fn write_spare(&self, _name: &str, _bytes: &[u8]) -> Result<(), StorageError> {
        Ok(())
    }

    /// The spare copy of an entry, if one is kept.
    fn read_spare(&self, _name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(None)
    }

    /// [`Storage::list`] for the spare copies, which give away an entry that has gone missing.
    fn list_spares(&self, _folder: &str) -> Result<Vec<String>, StorageError> {
        Ok(Vec::new())
    }

    /// Both lists together. Storage that fetches entries on demand gives those that it has so far.
    fn list_fetched(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        Ok([self.list(folder)?, self.list_spares(folder).unwrap_or_default()].concat())
    }

    /// Keeps other processes from writing until the lock is dropped.
    fn lock(&self) -> Result<Lock, StorageError> {
        Ok(Lock::default())
    }
}

/// The right to write, for as long as it lives. The default one keeps nobody out.
#[derive(Debug, Default)]
pub struct Lock {
    pub(super) _file: Option<std::fs::File>,
}
