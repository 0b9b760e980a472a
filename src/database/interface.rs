//! What a platform's database has to offer.

use std::ops::Range;
use std::pin::Pin;

use cangua_records::StorageError;

/// Work that finishes later, on the UI thread.
pub type LocalFuture<T> = Pin<Box<dyn Future<Output = T>>>;

/// An entry's name and content.
pub type Entry = (String, Vec<u8>);

/// An entry's name and new content, where `None` removes it.
pub type Write = (String, Option<Vec<u8>>);

/// Named entries, kept in the order of their names.
pub trait Database {
    /// The first `limit` entries whose names are in `names`.
    fn read(
        &self,
        names: Range<String>,
        limit: usize,
    ) -> LocalFuture<Result<Vec<Entry>, StorageError>>;

    /// Makes all of the writes or none, and finishes once they are on the disk.
    fn commit(&self, writes: Vec<Write>) -> LocalFuture<Result<(), StorageError>>;

    /// Runs `task` to its end, beginning after this call has returned.
    fn spawn(&self, task: LocalFuture<()>);
}
