//! Entries: where they are kept, their format, and mending those that are damaged.

pub mod backend;
pub mod disk;
pub mod document;
pub mod entry_store;
pub mod files;
pub mod game_file;
pub mod json;
pub mod memory;
pub mod notation;
pub mod notice;
