//! `--export` and `--import`, which need no display.

use std::fs;
use std::path::Path;

use cangua_records::{Files, Library, MAX_IMPORT_BYTES, Memory, Notice};

use super::file;

/// Writes all that `data_dir` holds to one file. On failure, a file already there is left alone.
pub fn export(data_dir: &Path, path: &Path) -> Result<(), String> {
    let failure =
        |cause: &dyn std::fmt::Display| format!("cannot export to {}: {cause}", path.display());
    // A mistyped folder must not replace a good backup with an empty one.
    let data_dir = fs::canonicalize(data_dir)
        .map_err(|error| failure(&format_args!("no data in {}: {error}", data_dir.display())))?;
    if is_inside(path, &data_dir) {
        return Err(failure(&"it is inside the data folder"));
    }

    let mut library = Library::open(Box::new(Files::new(&data_dir)));
    let text = library.export();
    let is_whole = report(&mut library);
    let holds_something = fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0);
    if holds_something && !is_whole {
        return Err(failure(&"it may hold what is left out above, so name a new file"));
    }
    if holds_something && text == Library::open(Box::new(Memory::new())).export() {
        return Err(failure(&format_args!(
            "there is nothing in {} to replace it with",
            data_dir.display()
        )));
    }
    file::write(path, text.as_bytes()).map_err(|error| failure(&error))?;
    match is_whole {
        true => Ok(()),
        false => Err(format!("{} is written, but lacks what is named above", path.display())),
    }
}

/// Merges an exported file into `data_dir`. A damaged part is a failure, after the rest is in.
pub fn import(data_dir: &Path, path: &Path) -> Result<(), String> {
    let failure =
        |cause: &dyn std::fmt::Display| format!("cannot import {}: {cause}", path.display());
    let bytes = file::read(path, MAX_IMPORT_BYTES).map_err(|error| failure(&error))?;
    let mut library = Library::open(Box::new(Files::new(data_dir)));
    let imported = library.import(&bytes);
    report(&mut library);
    let imported = imported.map_err(|error| failure(&error))?;
    println!(
        "Games: {} new, {} played further, {} already here. New players: {}. New rule sets: {}.",
        imported.games_added,
        imported.games_advanced,
        imported.games_known,
        imported.players_added,
        imported.rule_sets_added
    );
    for skipped in &imported.skipped {
        eprintln!("cangua: {skipped}");
    }
    match imported.skipped.is_empty() {
        true => Ok(()),
        false => Err(format!("{} is imported only in part", path.display())),
    }
}

/// Prints what happened to the stored data, and returns whether all of it could be used.
fn report(library: &mut Library) -> bool {
    let notices = library.take_notices();
    for notice in &notices {
        eprintln!("cangua: {notice}");
    }
    notices
        .iter()
        .all(|notice| matches!(notice, Notice::Recovered { .. } | Notice::KeptAsCopy { .. }))
}

/// Whether writing to `path` would change something in `folder`, which is canonical.
fn is_inside(path: &Path, folder: &Path) -> bool {
    let Ok(path) = std::path::absolute(path) else { return false };
    let nearest = path.ancestors().find_map(|path| fs::canonicalize(path).ok());
    nearest.is_some_and(|path| path.starts_with(folder))
}
