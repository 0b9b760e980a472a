//! Exactly what an import or an export did, and what it left out.

use cangua_records::{
    Exported, GameCounts, ImportError, Imported, Item, Loss, MAX_IMPORT_BYTES, PlayerNews,
};

use super::data::{cause, damage, item, listed, notices};

/// A line for each count that is not zero.
fn counted(counts: impl IntoIterator<Item = (usize, String)>) -> Vec<String> {
    let line = |(count, what)| (count > 0).then(|| format!("{what}: {count}"));
    counts.into_iter().filter_map(line).collect()
}

fn games(counts: &GameCounts) -> Vec<String> {
    let kinds = counted([
        (counts.finished, tr!("Finished")),
        (counts.unfinished, tr!("Unfinished")),
        (counts.given_up, tr!("Given up")),
        (counts.deleted, tr!("Deleted")),
    ]);
    kinds.into_iter().map(|line| format!("· {line}")).collect()
}

pub fn exported(report: &Exported) -> String {
    let mut lines = vec![tr!("Games: {count}", count = report.games.total())];
    lines.extend(games(&report.games));
    lines.extend(counted([
        (report.players, tr!("Players")),
        (report.deleted_names.len(), tr!("Deleted players")),
        (report.rule_sets, tr!("Sets of rules")),
        (report.puzzle_days, tr!("Days of puzzles")),
        (report.cups, tr!("Cups")),
    ]));
    let mut parts = vec![lines.join("\n")];
    if !report.left_out.is_empty() {
        parts.extend([tr!("Left out of the file:"), notices(&report.left_out)]);
    }
    if report.is_too_large {
        parts.push(tr!("The file is too large to be imported in one piece."));
    }
    parts.join("\n\n")
}

pub fn deleted_names(names: &[String]) -> String {
    tr!(
        "The file will hold the names and games of these deleted players: {names}. To keep a name out of it, first erase that name under Players.",
        names = names.join(", ")
    )
}

/// Why a backup was not replaced.
pub fn loss(loss: Loss) -> String {
    match loss {
        Loss::Lacks(lacking) => {
            let lines = counted([
                (lacking.games, tr!("Games")),
                (lacking.players, tr!("Players")),
                (lacking.rule_sets, tr!("Sets of rules")),
                (lacking.puzzle_days, tr!("Days of puzzles")),
                (lacking.cups, tr!("Cups")),
            ]);
            tr!(
                "That file is a backup, and replacing it would lose:\n{counts}\n\nImport it first, or choose another name.",
                counts = lines.join("\n")
            )
        }
        Loss::Unreadable => tr!(
            "That file may be a backup, and cannot be read whole, so it is left alone. Choose another name."
        ),
    }
}

pub fn imported(report: &Imported) -> String {
    let mut lines = vec![tr!("New games: {count}", count = report.games_added)];
    lines.extend(games(&report.added));
    lines.extend(counted([
        (report.copies, tr!("Kept as copies")),
        (report.mended, tr!("Damaged games mended")),
        (report.games_advanced, tr!("Games brought up to date")),
        (report.games_given_up, tr!("Games now given up")),
        (report.games_deleted, tr!("Games now deleted")),
        (report.games_restored, tr!("Games restored")),
        (report.games_known, tr!("Games already here")),
        (report.players_added, tr!("New players")),
        (report.rule_sets_added, tr!("New sets of rules")),
        (report.puzzle_days_added, tr!("Days with new answers to the puzzles")),
        (report.cups_added, tr!("New cups")),
        (report.cups_advanced, tr!("Cups brought up to date")),
    ]));
    let skipped = listed(&report.skipped, |skipped| {
        tr!(
            "{item}, number {number} in the file, is left out: {damage}.",
            item = match skipped.item {
                Item::Answers => tr!("A day of puzzles"),
                Item::DeletedRuleSets => tr!("A deleted set of rules"),
                other => item(other),
            },
            number = skipped.number,
            damage = damage(&skipped.damage),
        )
    });
    let deleted = listed(&report.rule_sets_deleted, |name| {
        tr!("The rules saved as {name} were deleted or replaced there, and now here too.", name)
    });
    let parts = [lines.join("\n"), listed(&report.players, news), deleted, skipped];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}

fn news(news: &PlayerNews) -> String {
    let who =
        |name: &String| if name.is_empty() { tr!("Player with no name") } else { name.clone() };
    match news {
        PlayerNews::Joined(name) => tr!(
            "{name} in the file is joined to the one here, and can be parted under Players.",
            name = who(name)
        ),
        PlayerNews::KeptApart(name) => {
            tr!("A namesake is kept apart, as {name}.", name = who(name))
        }
        PlayerNews::Renamed { from, to } => {
            tr!("{from} is now called {to}.", from = who(from), to = who(to))
        }
        PlayerNews::Merged { from, into } => {
            tr!("{from} is merged into {into}.", from = who(from), into = who(into))
        }
        PlayerNews::Parted { name, from } => {
            tr!("{name} is parted from {from}.", name = who(name), from = who(from))
        }
        PlayerNews::Deleted(name) | PlayerNews::StillDeleted(name) => {
            tr!("{name} is deleted, and can be restored under Players.", name = who(name))
        }
        PlayerNews::Erased(name) => {
            tr!("{name} is erased, and cannot be restored.", name = who(name))
        }
        PlayerNews::Restored(name) => tr!("{name} is restored.", name = who(name)),
        PlayerNews::NameKept { name, in_file } => tr!(
            "{name} keeps that name, though the file says {other}.",
            name = who(name),
            other = who(in_file)
        ),
        PlayerNews::NotDeleted(name) => {
            tr!("{name} stays, though the file has them deleted.", name = who(name))
        }
    }
}

pub fn import_error(error: &ImportError) -> String {
    match error {
        ImportError::TooLarge => {
            tr!("The file is larger than {size} MiB.", size = MAX_IMPORT_BYTES >> 20)
        }
        ImportError::TooDeep => tr!("The file is nested too deeply to be an export."),
        ImportError::TooManyItems => tr!("The file holds more games than can be imported."),
        ImportError::NotAnExport => tr!("This is not a file exported by Cờ Cá Ngựa."),
        ImportError::Newer(_) => tr!("The file comes from a newer version. Update the game first."),
        ImportError::Damaged(harm) => tr!("The file is damaged: {damage}.", damage = damage(harm)),
        ImportError::Storage(cangua_records::StorageError::Full) => {
            tr!("There is no room here for all of this file. Nothing has changed.")
        }
        ImportError::Storage(error) => {
            tr!("The import stopped part-way: {cause}. It is safe to repeat.", cause = cause(error))
        }
    }
}
