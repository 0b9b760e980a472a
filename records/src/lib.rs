//! What the game keeps.

mod storage;

pub use storage::{Files, Lock, Memory, Storage, StorageError};
