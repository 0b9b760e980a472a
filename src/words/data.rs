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
        Item::DeletedRuleSets => tr!("The list of deleted sets of rules"),
        Item::Answers => tr!("The file of answers to the puzzles"),
        Item::Cup => tr!("A cup"),
        Item::ErasedGames => tr!("The list of erased games"),
        Item::Preferences => tr!("The settings file"),
        Item::OwnPlayer => tr!("The note of whose device this is"),
        Item::RecentGames => tr!("The list of games played lately"),
        Item::Broker => tr!("The choice of server"),
        Item::Skill => tr!("The file of skill ratings"),
        Item::Stars => tr!("The note of the journey's stars"),
        Item::Room => tr!("Your seat at a table on several devices"),
    }
}

/// What follows from losing an item, and what can be done.
fn remedy(item: Item) -> String {
    match item {
        Item::Game | Item::Player | Item::RuleSet | Item::DeletedRuleSets | Item::Answers => {
            tr!("Importing a backup brings it back.")
        }
        Item::ErasedGames | Item::OwnPlayer | Item::RecentGames => {
            tr!("No game or player is lost.")
        }
        Item::Cup => tr!("Its games are kept. Importing a backup brings it back."),
        Item::Stars => tr!("They are counted again from the games."),
        Item::Preferences => tr!("The settings are back to their defaults."),
        Item::Broker => tr!("Choose one again in Settings."),
        Item::Skill => tr!("Open Skill, and they are worked out again from the games."),
        Item::Room => tr!("This device cannot return to that table."),
    }
}

/// A cause that is in English only ever follows a translated sentence.
pub(super) fn damage(damage: &Damage) -> String {
    match damage {
        Damage::Missing => tr!("it is missing"),
        Damage::CutShort => tr!("it is cut short"),
        Damage::Changed => tr!("it has changed since it was saved"),
        Damage::NotText => tr!("it is not saved as UTF-8 text"),
        Damage::Garbled { line, column } => {
            tr!("it is garbled at line {line}, column {column}", line, column)
        }
        Damage::MissingKey(key) => tr!("the key “{key}” is missing", key),
        Damage::ExtraKey(key) => tr!("the key “{key}” does not belong there", key),
        Damage::UnknownWord(word) => tr!("the word “{word}” means nothing there", word),
        Damage::WrongValue(Some(key)) => {
            tr!("the key “{key}” has a value that is not allowed", key)
        }
        Damage::WrongValue(None) => tr!("it is not in the form that the game writes"),
        Damage::Malformed(cause) => tr!("it makes no sense ({cause})", cause),
        Damage::ImpossibleMove { turn, cause } => {
            tr!("turn {turn} is impossible ({cause})", turn, cause)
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
    let named = |kind: &Item, entry: &str| format!("{} ({entry})", item(*kind));
    match notice {
        Notice::Recovered { item, entry, damage: Damage::Missing } => {
            tr!("{item} was missing. It is back, from its spare copy.", item = named(item, entry))
        }
        Notice::Recovered { item, entry, damage: harm } => tr!(
            "{item} was damaged: {damage}. It is set aside, and the last good copy is used.",
            item = named(item, entry),
            damage = damage(harm),
        ),
        Notice::Lost { item, entry, damage: harm } => tr!(
            "{item} was damaged: {damage}. It is set aside, and there was no good copy. {remedy}",
            item = named(item, entry),
            damage = damage(harm),
            remedy = remedy(*item),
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
    }
}
