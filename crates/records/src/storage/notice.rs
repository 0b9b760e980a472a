//! What the player should be told about their data.

use crate::{GameId, StorageError};

/// The kind of thing that a [`Notice`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// A game.
    Game,
    /// A player.
    Player,
    /// A saved rule set.
    RuleSet,
    /// Which rule sets have been deleted. In an export, one of them.
    DeletedRuleSets,
    /// The answers to the puzzles. In an export, those of one day.
    Answers,
    /// A cup.
    Cup,
    /// Which games have been erased.
    ErasedGames,
    /// The app's settings.
    Preferences,
    /// Which player is the device's own.
    OwnPlayer,
    /// The order in which Continue offers games.
    RecentGames,
    /// The server chosen for playing far apart.
    Broker,
    /// The coach's grades.
    Skill,
    /// The note of the journey's stars.
    Stars,
    /// This device's seat at a table across devices.
    Room,
}

impl Item {
    /// Whether importing a backup brings it back.
    pub fn is_exported(self) -> bool {
        use Item::*;
        matches!(self, Game | Player | RuleSet | DeletedRuleSets | Answers | Cup)
    }
}

/// What is wrong with something that was read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    /// The entry was not there at all, though its spare was.
    #[error("it is missing")]
    Missing,
    /// The text stops before its end.
    #[error("it is cut short")]
    CutShort,
    /// It is not what was saved.
    #[error("it has changed since it was saved: the checksum does not match")]
    Changed,
    /// It is not text in an encoding that is read.
    #[error("it is not UTF-8 text, or UTF-16 with a byte-order mark: save it as UTF-8")]
    NotText,
    /// It is not JSON.
    #[error("it is garbled at line {line}, column {column}")]
    Garbled {
        /// The line, from 1.
        line: usize,
        /// The byte in that line, from 1.
        column: usize,
    },
    /// It lacks this key.
    #[error("the key {0:?} is missing")]
    MissingKey(String),
    /// It has this key where no more are allowed.
    #[error("the key {0:?} does not belong there")]
    ExtraKey(String),
    /// It has this word where only certain others are allowed.
    #[error("the word {0:?} means nothing there")]
    UnknownWord(String),
    /// The value of this key, or else the whole, is of the wrong kind or out of range.
    #[error("{}", wrong_value(.0))]
    WrongValue(Option<String>),
    /// It makes no sense for another cause, which is in English.
    #[error("{0}")]
    Malformed(String),
    /// It holds a turn that the rules do not allow.
    #[error("turn {turn} is impossible: {cause}")]
    ImpossibleMove {
        /// The turn, counted from 1.
        turn: usize,
        /// What is wrong with it, in English.
        cause: String,
    },
}

fn wrong_value(key: &Option<String>) -> String {
    match key {
        Some(key) => format!("the key {key:?} has a value that is not allowed"),
        None => "it is not in the form that the game writes".to_owned(),
    }
}

impl Damage {
    pub(crate) fn of_text(error: std::str::Utf8Error) -> Damage {
        error.error_len().map_or(Damage::CutShort, |_| Damage::NotText)
    }

    pub(crate) fn malformed(cause: impl ToString) -> Damage {
        // A message may quote its input at any length.
        Damage::Malformed(cause.to_string().chars().take(300).collect())
    }
}

/// Something that happened to the stored data. `entry` is its name in the storage.
///
/// It displays as a sentence in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message describes its fields")]
pub enum Notice {
    /// An entry is damaged and set aside, or [missing](Damage::Missing). Its last good copy is
    /// used.
    #[error("{entry} {} the last good copy is used", fate(damage))]
    Recovered { item: Item, entry: String, damage: Damage },
    /// A damaged entry is set aside, and there is no good copy.
    #[error("{entry} is damaged ({damage}): it is set aside, and there is no good copy")]
    Lost { item: Item, entry: String, damage: Damage },
    /// An entry from a newer release is left untouched and unused.
    #[error("{entry} is in format version {version}, from a newer release: it is left untouched")]
    Newer { item: Item, entry: String, version: u64 },
    /// An entry or folder could not be read, and is left untouched.
    #[error("{entry} cannot be read: {error}")]
    Unreadable { item: Item, entry: String, error: StorageError },
    /// A game went on differently in another window, so this window's is kept as a copy.
    #[error("game {original} went on in another window, so this one is kept as {copy}")]
    KeptAsCopy { original: GameId, copy: GameId },
}

impl Notice {
    pub(crate) fn item(&self) -> Item {
        match *self {
            Notice::Recovered { item, .. }
            | Notice::Lost { item, .. }
            | Notice::Newer { item, .. }
            | Notice::Unreadable { item, .. } => item,
            Notice::KeptAsCopy { .. } => Item::Game,
        }
    }
}

fn fate(damage: &Damage) -> String {
    match damage {
        Damage::Missing => "is missing:".to_owned(),
        _ => format!("is damaged ({damage}): it is set aside, and"),
    }
}
