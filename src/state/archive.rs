//! What is stored, as the screens read it, and the requests that load and change it.

use cangua_engine::{Rules, Seat};
use cangua_records::{
    GameId, History, ImportError, Imported, NameError, Notice, PlayerId, Record, Roster, RuleSet,
    StorageError, Summary,
};

use super::settings::Preferences;

/// How much of what is stored an [`Archive`] is up to date with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extent {
    #[default]
    Nothing,
    /// All but the ended games, which is quick however long the history.
    InProgress,
    Whole,
}

#[derive(Clone, Debug, Default)]
pub struct Archive {
    pub roster: Roster,
    pub rule_sets: Vec<RuleSet>,
    pub history: History,
    pub extent: Extent,
}

impl Archive {
    /// The game that Continue opens.
    pub fn latest(&self) -> Option<Summary> {
        self.history.unfinished(&self.roster).first().copied()
    }
}

/// What a name is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Naming {
    /// They take this seat in the setup.
    NewPlayer(Option<Seat>),
    Player(PlayerId),
    RuleSet(Rules),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Name(Naming, String),
    /// Saves rules under a name that another set has.
    ReplaceRuleSet(String, Rules),
    DeletePlayer(PlayerId),
    DeleteRuleSet(String),
    GiveUp(GameId),
}

/// Why a game is fetched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    /// Nothing opens unless it is finished.
    Results,
    Dice,
}

#[derive(Clone, Debug)]
pub enum Request {
    Load(Extent),
    /// Reads a few more of the ended games, so that a later load holds up no frame.
    ReadAhead,
    Fetch(GameId, Purpose),
    Save(Box<Record>),
    Prefer(Preferences),
    Edit(Edit),
    Export,
    Import(Vec<u8>),
    /// Writes again whatever could not be written.
    Retry,
}

#[derive(Clone, Debug)]
pub enum Reply {
    Loaded(Archive),
    ReadAhead {
        is_done: bool,
    },
    Fetched(Option<Box<Record>>, Purpose),
    /// The game as it is now stored, or why it is not.
    Saved(Result<Box<Record>, StorageError>),
    Edited,
    PlayerAdded(PlayerId, Option<Seat>),
    NameRefused(Naming, String, NameError),
    RuleSetExists(String, Rules),
    Exported(Vec<u8>),
    Imported(Result<Imported, ImportError>),
    Nothing,
}

/// The answer to a [`Request`], with whatever came to light on the way.
#[derive(Clone, Debug)]
pub struct Report {
    pub reply: Reply,
    /// Why something is unsaved, for as long as anything is.
    pub trouble: Option<StorageError>,
    pub notices: Vec<Notice>,
}
