//! What the player should be told about their data.

use crate::{GameId, StorageError};

/// The kind of thing that a [`Notice`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Item {
    Game,
    Player,
    RuleSet,
    Preferences,
}

impl Item {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Item::Game => "game",
            Item::Player => "player",
            Item::RuleSet => "rule set",
            Item::Preferences => "preferences",
        }
    }
}

/// What is wrong with something that was read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    /// It is cut short or garbled. The cause is in English.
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

const MISSING: &str = "it is missing";

impl Damage {
    /// Whether the entry was not there at all, though its spare was.
    pub fn is_missing(&self) -> bool {
        matches!(self, Damage::Malformed(cause) if cause == MISSING)
    }

    pub(crate) fn missing() -> Damage {
        Damage::malformed(MISSING)
    }

    pub(crate) fn malformed(cause: impl ToString) -> Damage {
        // A parser's message may quote its input at any length.
        Damage::Malformed(cause.to_string().chars().take(300).collect())
    }
}

/// Something that happened to the stored data. `entry` is its name in the storage.
///
/// It displays as a sentence in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message describes its fields")]
pub enum Notice {
    /// An entry is damaged and set aside, or [missing](Damage::is_missing). Its last good copy is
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

fn fate(damage: &Damage) -> String {
    match damage.is_missing() {
        true => "is missing:".to_owned(),
        false => format!("is damaged ({damage}): it is set aside, and"),
    }
}
