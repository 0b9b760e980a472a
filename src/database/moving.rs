//! Moving entries into a database from where an earlier release kept them.
//!
//! The old storage cannot be trusted to stay as it is left. A tab of the earlier release may write
//! to it again, and a kill may bring back what was removed from it, or something older. So the move
//! runs at every start, never replaces an entry, and can stop anywhere.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use cangua_records::{Import, Library, Memory, Storage, StorageError};

use super::cache::Cache;
use super::interface::Entry;

/// A fingerprint of each entry that has been moved and read back, one on a line.
const MOVED: &str = "moved.txt";
const TABLE: &str = "table.json";
const DAMAGED: &str = "damaged/";

/// Where an earlier release kept its entries.
pub trait OldStorage {
    /// All that it holds.
    fn entries(&self) -> Vec<Entry>;

    /// Removes an entry, unless it has changed since it was listed.
    fn remove(&self, entry: &Entry);
}

/// Adds what `old` holds to `cache`, and removes it from `old` once it is read back.
///
/// If the database refuses the writes, the cache still has them, and `old` is left as it is.
pub async fn move_in(old: &dyn OldStorage, cache: &Cache, now: i64) -> Result<(), StorageError> {
    let entries = old.entries();
    if entries.is_empty() {
        return Ok(());
    }
    let moved = cache.read(MOVED)?.unwrap_or_default();
    let mut moved: BTreeSet<_> = String::from_utf8_lossy(&moved).lines().map(Into::into).collect();
    let new: Vec<_> = entries.iter().filter(|entry| moved.insert(fingerprint(entry))).collect();
    if !new.is_empty() {
        cache.fetch_all().await?;
        add(&new, cache, now)?;
        cache.commit().await?;
        if !cache.matches_database().await? {
            return Err(StorageError::Other("the copy differs from what was written".into()));
        }
        cache.write(MOVED, Vec::from_iter(moved).join("\n").as_bytes())?;
        cache.commit().await?;
    }
    entries.iter().for_each(|entry| old.remove(entry));
    Ok(())
}

/// Another Rust may hash differently. The entry is then merged again, which loses nothing.
fn fingerprint(entry: &Entry) -> String {
    format!("{:016x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(entry))
}

fn add(entries: &[&Entry], cache: &Cache, now: i64) -> Result<(), StorageError> {
    let differing = Memory::new();
    for (name, bytes) in entries {
        match cache.read(name)? {
            None => write_with_spare(cache, name, bytes)?,
            Some(ours) if ours != *bytes => differing.write(name, bytes)?,
            Some(_) => {}
        }
    }
    if differing.entries().is_empty() { Ok(()) } else { merge(&differing, cache, now) }
}

/// Merges other versions of our entries as an import does. What no export holds, such as the
/// settings, stays as it is here, except that the later seat at a table wins.
fn merge(differing: &Memory, cache: &Cache, now: i64) -> Result<(), StorageError> {
    let failed = |error: &dyn ToString| StorageError::Other(error.to_string());
    let theirs = Library::open(Box::new(differing.clone()));
    let mut ours = Library::open(Box::new(cache.clone()));
    let export = theirs.export().text;
    let file = Import::read(export.as_bytes()).map_err(|error| failed(&error))?;
    ours.import(&file, &[], now).map_err(|error| failed(&error))?;

    let played = |library: &Library| library.saved_room().map(|table| table.played);
    let is_later_seat = played(&theirs) > played(&ours);
    // Reading has set aside whatever was damaged.
    for (name, bytes) in differing.entries() {
        if name.starts_with(DAMAGED) || (name == TABLE && is_later_seat) {
            write_with_spare(cache, &name, &bytes)?;
        }
    }
    Ok(())
}

fn write_with_spare(cache: &Cache, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
    cache.write(name, bytes)?;
    if name.starts_with(DAMAGED) { Ok(()) } else { cache.write_spare(name, bytes) }
}
