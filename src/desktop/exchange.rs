//! `--export` and `--import`, which need no display.

use std::fs;
use std::path::Path;

use cangua_records::{Files, Import, Imported, Library, MAX_IMPORT_BYTES};

use super::backup::{self, Unsaved};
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
    let export = library.export();
    print_notices(&mut library);
    let is_whole = export.left_out.is_empty();
    if !is_whole && backup::is_taken(path) {
        return Err(failure(&"it may hold what is left out above, so name a new file"));
    }
    backup::save(path, export.text.as_bytes()).map_err(|unsaved| match unsaved {
        Unsaved::Loss(loss) => failure(&loss),
        Unsaved::Failed(error) => failure(&error),
    })?;
    // Standard output may be the file itself.
    eprintln!(
        "Games: {}. Players: {}. Rule sets: {}.",
        export.games, export.players, export.rule_sets
    );
    if !export.deleted_names.is_empty() {
        eprintln!(
            "The file holds the names and games of deleted players: {}. \
             A name can be erased in the game, under Players.",
            export.deleted_names.join(", ")
        );
    }
    if !is_whole {
        Err(format!("{} is written, but lacks what is named above", path.display()))
    } else if export.is_too_large {
        Err(format!("{} is written, but is too large to be imported in one piece", path.display()))
    } else {
        Ok(())
    }
}

/// Merges an exported file into `data_dir`. A damaged part is a failure, after the rest is in.
pub fn import(data_dir: &Path, path: &Path) -> Result<(), String> {
    let failure =
        |cause: &dyn std::fmt::Display| format!("cannot import {}: {cause}", path.display());
    let bytes = file::read(path, MAX_IMPORT_BYTES).map_err(|error| failure(&error))?;
    let mut library = Library::open(Box::new(Files::new(data_dir)));
    let imported = Import::read(&bytes).and_then(|file| library.import(&file, &[], 0));
    print_notices(&mut library);
    let imported = imported.map_err(|error| failure(&error))?;
    print_report(&imported);
    for skipped in &imported.skipped {
        eprintln!("cangua: {skipped}");
    }
    match imported.skipped.is_empty() {
        true => Ok(()),
        false => Err(format!("{} is imported only in part", path.display())),
    }
}

fn print_report(imported: &Imported) {
    println!(
        "Games: {} new, {} played further, {} already here. New players: {}. New rule sets: {}.",
        imported.games_added,
        imported.games_advanced,
        imported.games_known,
        imported.players_added,
        imported.rule_sets_added
    );
    if imported.games_added > 0 {
        println!("The new games: {}.", imported.added);
    }
    for (count, what) in [
        (imported.copies, "New games that are another version of one that is kept"),
        (imported.mended, "New games that had been damaged here"),
        (imported.games_given_up, "Games here that are now given up"),
        (imported.games_deleted, "Games here that are now deleted, and can be restored"),
        (imported.games_restored, "Games here that are now restored"),
        (imported.puzzle_days_added, "Days with new answers to the puzzles"),
        (imported.cups_added, "New cups"),
        (imported.cups_advanced, "Cups here that are brought up to date"),
    ] {
        if count > 0 {
            println!("{what}: {count}.");
        }
    }
    for news in &imported.players {
        println!("Player: {news}.");
    }
    for name in &imported.rule_sets_deleted {
        println!("Rule set: {name} was deleted or replaced there, and so it is here.");
    }
}

fn print_notices(library: &mut Library) {
    for notice in library.take_notices() {
        eprintln!("cangua: {notice}");
    }
}

/// Whether writing to `path` would change something in `folder`, which is canonical.
fn is_inside(path: &Path, folder: &Path) -> bool {
    let Ok(path) = std::path::absolute(path) else { return false };
    let nearest = path.ancestors().find_map(|path| fs::canonicalize(path).ok());
    nearest.is_some_and(|path| path.starts_with(folder))
}
