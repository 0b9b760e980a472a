//! What happened to the stored data, and to an imported file.

use cangua_records::{Damage, Item, MAX_NAME_CHARS, NameError, Notice, StorageError};

/// More would not be read; the rest are counted.
const MOST_LISTED: usize = 20;

pub fn trouble(error: &StorageError) -> String {
    tr!("Not saved: {cause}. Play on, and saving resumes when it can.", cause = cause(error))
}

pub fn cause(error: &StorageError) -> String {
    match error {
        StorageError::Full => tr!("there is no space left"),
        StorageError::ReadOnly => tr!("this device does not let the game store anything"),
        StorageError::Busy => tr!("another window is using the data"),
        StorageError::Other(cause) => cause.clone(),
    }
}

pub(super) fn item(item: Item) -> String {
    match item {
        Item::Game => tr!("A game"),
        Item::Player => tr!("A player"),
        Item::RuleSet => tr!("A set of rules"),
        Item::Preferences => tr!("The settings file"),
    }
}

/// The parser's own words are in English, and only ever follow a translated sentence.
pub(super) fn damage(damage: &Damage) -> String {
    match damage {
        Damage::Malformed(cause) => {
            tr!("it is changed, cut short or garbled ({cause})", cause = cause)
        }
        Damage::ImpossibleMove { turn, cause } => {
            tr!("turn {turn} is impossible ({cause})", turn = turn, cause = cause)
        }
    }
}

/// A paragraph for each of the first few.
pub(super) fn listed<T>(all: &[T], tell: impl Fn(&T) -> String) -> String {
    let mut lines: Vec<_> = all.iter().take(MOST_LISTED).map(tell).collect();
    if all.len() > MOST_LISTED {
        lines.push(tr!("And {count} more.", count = all.len() - MOST_LISTED));
    }
    lines.join("\n\n")
}

pub fn notices(notices: &[Notice]) -> String {
    listed(notices, notice)
}

fn notice(notice: &Notice) -> String {
    let named = |kind: &Item, entry: &str| match entry.starts_with("puzzles/") {
        true => format!("{} ({entry})", tr!("The file of answers to the puzzles")),
        false => format!("{} ({entry})", item(*kind)),
    };
    match notice {
        Notice::Recovered { item, entry, damage } if damage.is_missing() => {
            tr!("{item} was missing. It is back, from its spare copy.", item = named(item, entry))
        }
        Notice::Recovered { item, entry, damage: harm } => tr!(
            "{item} was damaged: {damage}. It is set aside, and the last good copy is used.",
            item = named(item, entry),
            damage = damage(harm),
        ),
        Notice::Lost { item, entry, damage: harm } => tr!(
            "{item} was damaged: {damage}. It is set aside, and there was no good copy. Importing a backup brings it back.",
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

pub fn refusal(error: NameError) -> String {
    match error {
        NameError::Empty => tr!("Type a name first"),
        NameError::TooLong => tr!("A name has at most {count} letters", count = MAX_NAME_CHARS),
        NameError::Taken => tr!("Another player has that name"),
        NameError::NoSuchPlayer => tr!("That player has been deleted"),
    }
}

pub fn little_room(games: usize) -> String {
    tr!(
        "There is room here for about {count} more games. Export them all, then delete and erase some.",
        count = games
    )
}
