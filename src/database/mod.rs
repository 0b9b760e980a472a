//! Storage that answers later, as a browser's does.
//!
//! The library reads and writes a [`Cache`] in memory. The runner fills the cache before a request,
//! commits it afterwards, and does nothing else until the database has answered.

mod cache;
mod interface;
mod moving;

pub use cache::Cache;
pub use interface::{Database, Entry, LocalFuture, Write};
pub use moving::{OldStorage, move_in};
