//! Saving a file that a person names, without making a backup worse.

use std::path::Path;
use std::{fs, io};

use cangua_records::{Loss, MAX_IMPORT_BYTES, check_replacement};

use super::file;

/// Why a file was not saved. Whatever was there is as it was.
pub enum Unsaved {
    Loss(Loss),
    Failed(io::Error),
}

/// Writes any file, unless that would replace a backup which holds more.
pub fn save(path: &Path, bytes: &[u8]) -> Result<(), Unsaved> {
    if is_taken(path) {
        let old = file::read(path, MAX_IMPORT_BYTES).map_err(Unsaved::Failed)?;
        check_replacement(&old, bytes).map_err(Unsaved::Loss)?;
    }
    file::write(path, bytes).map_err(Unsaved::Failed)
}

/// Whether there is a file with something in it. A pipe or a device keeps nothing.
pub fn is_taken(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0)
}
