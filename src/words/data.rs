//! What happened to the stored data, and to an imported file.

use cangua_records::{
    Damage, ImportError, Imported, Item, MAX_IMPORT_BYTES, MAX_NAME_CHARS, NameError, Notice,
    StorageError,
};

/// More would not fit a dialog; the rest are counted.
const MAX_NOTICES: usize = 5;

pub fn trouble(error: &StorageError) -> String {
    tr!("Not saved: {cause}. Play on, and saving resumes when it can.", cause = cause(error))
}

fn cause(error: &StorageError) -> String {
    match error {
        StorageError::Full => tr!("there is no space left"),
        StorageError::ReadOnly => tr!("this device does not let the game store anything"),
        StorageError::Busy => tr!("another window is using the data"),
        StorageError::Other(cause) => cause.clone(),
    }
}

fn item(item: Item) -> String {
    match item {
        Item::Game => tr!("A game"),
        Item::Player => tr!("A player"),
        Item::RuleSet => tr!("A set of rules"),
        Item::Preferences => tr!("The settings file"),
    }
}

/// The parser's own words are in English, and only ever follow a translated sentence.
fn damage(damage: &Damage) -> String {
    match damage {
        Damage::Malformed(cause) => tr!("it is cut short or garbled ({cause})", cause = cause),
        Damage::ImpossibleMove { turn, cause } => {
            tr!("turn {turn} is impossible ({cause})", turn = turn, cause = cause)
        }
    }
}

pub fn notices(notices: &[Notice]) -> String {
    let mut lines: Vec<_> = notices.iter().take(MAX_NOTICES).map(notice).collect();
    if notices.len() > MAX_NOTICES {
        lines.push(tr!("And {count} more.", count = notices.len() - MAX_NOTICES));
    }
    lines.join("\n\n")
}

fn notice(notice: &Notice) -> String {
    let named = |kind: &Item, entry: &str| format!("{} ({entry})", item(*kind));
    match notice {
        Notice::Recovered { item, entry, damage: harm } => tr!(
            "{item} was damaged: {damage}. It is set aside, and the last good copy is used.",
            item = named(item, entry),
            damage = damage(harm),
        ),
        Notice::Lost { item, entry, damage: harm } => tr!(
            "{item} was damaged: {damage}. It is set aside, and there was no good copy.",
            item = named(item, entry),
            damage = damage(harm),
        ),
        Notice::Newer { item, entry, .. } => tr!(
            "{item} comes from a newer version of the game. It is left untouched: update to open it.",
            item = named(item, entry),
        ),
        Notice::Unreadable { item, entry, error } => tr!(
            "{item} cannot be read: {cause}. It is left untouched.",
            item = named(item, entry),
            cause = cause(error),
        ),
        Notice::KeptAsCopy { .. } => {
            tr!("This game went on in another window too. Both versions are kept, under Games.")
        }
    }
}

pub fn imported(report: &Imported) -> String {
    let mut lines = vec![tr!(
        "New games: {new}\nGames brought up to date: {advanced}\nGames already here: {known}\nNew players: {players}\nNew sets of rules: {rules}",
        new = report.games_added,
        advanced = report.games_advanced,
        known = report.games_known,
        players = report.players_added,
        rules = report.rule_sets_added,
    )];
    if let Some(first) = report.skipped.first() {
        lines.push(tr!(
            "Damaged and left out: {count}. {item}, number {number}, is the first: {damage}.",
            count = report.skipped.len(),
            item = item(first.item),
            number = first.number,
            damage = damage(&first.damage),
        ));
    }
    lines.join("\n\n")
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
        ImportError::Storage(error) => {
            tr!("The import stopped part-way: {cause}. It is safe to repeat.", cause = cause(error))
        }
    }
}

pub fn refusal(error: NameError) -> String {
    match error {
        NameError::Empty => tr!("Type a name first"),
        NameError::TooLong => tr!("A name has at most {count} letters", count = MAX_NAME_CHARS),
        NameError::Taken => tr!("Another player has that name"),
        NameError::NoSuchPlayer => tr!("That player has been deleted"),
    }
}
