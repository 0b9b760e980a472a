//! What is stored, as the screens read it, and the requests that load and change it.

use std::collections::{BTreeMap, HashMap};

use cangua_engine::{Rules, Seat};
use cangua_records::{
    Answer, Answers, Change, ChangeError, Exported, GameId, History, Import, ImportError, Imported,
    Namesake, Notice, Player, PlayerId, Record, Roster, RuleSet, SharedTable, Skill, StorageError,
    Summary,
};
use cangua_together::Mark;

use super::lineup::Lineup;
use super::settings::Preferences;
use super::shared::{Keepsake, Parting};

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
    /// How far local time was ahead of UTC when each game was last played.
    pub utc_offsets: HashMap<i64, i32>,
    /// This device's place at a table across devices.
    pub table: Option<SharedTable>,
    pub broker: Option<String>,
    /// The local date when this was loaded, in days since 1970.
    pub today: i64,
    pub answers: Answers,
    pub skills: BTreeMap<PlayerId, Skill>,
    pub extent: Extent,
}

impl Archive {
    /// All that people have typed and a screen may show.
    pub(super) fn names(&self) -> Vec<String> {
        let players = self.roster.players().iter().chain(self.roster.deleted());
        let sets = self.rule_sets.iter().map(|set| set.name.clone());
        players.map(|player| player.name.clone()).chain(sets).collect()
    }

    /// The game that Continue opens.
    pub fn latest(&self) -> Option<Summary> {
        self.history.unfinished(&self.roster).first().copied()
    }

    /// The players worth listing: one with no name is, once they have sat in a game.
    pub fn players(&self) -> Vec<&Player> {
        self.history.players(&self.roster)
    }

    pub fn local_time(&self, played: i64) -> i64 {
        played.saturating_add(self.utc_offsets.get(&played).copied().unwrap_or(0).into())
    }
}

/// What a line of text is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Naming {
    /// They take this seat in the setup.
    NewPlayer(Option<Seat>),
    Player(PlayerId),
    RuleSet(Rules),
    /// They take this place among the device's riders. With none, the way into a room goes on.
    Rider(Option<usize>),
    Broker {
        then_host: bool,
    },
    Invitation,
    /// The text is only there to be copied.
    Nothing,
}

impl Naming {
    /// The label of the button that takes the text.
    pub fn accept(self) -> String {
        match self {
            Naming::Rider(None) | Naming::Invitation => tr!("Go on"),
            Naming::Nothing => tr!("Close"),
            _ => tr!("Save"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Name(Naming, String),
    /// Saves rules under a name that another set has.
    ReplaceRuleSet(String, Rules),
    Change(Change),
    DeleteRuleSet(String),
    /// Stops a game if someone has finished, and otherwise gives it up.
    End(GameId),
}

/// A file on its way in.
#[derive(Clone, Debug)]
pub struct Importing {
    pub file: Import,
    /// Those still to be asked about.
    pub namesakes: Vec<Namesake>,
    /// Those who have turned out to be other people.
    pub others: Vec<PlayerId>,
}

/// Why a game is fetched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    /// Nothing opens unless it is finished.
    Results,
    Replay,
    Dice,
    Grade,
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
    /// Checks a file, and changes nothing.
    Read(Vec<u8>),
    /// Merges a file. These namesakes in it are other people.
    Merge(Import, Vec<PlayerId>),
    /// Finds or makes the device's own player, who then takes this seat in a new game.
    OwnPlayer(Option<(Lineup, Seat)>),
    KeepTable {
        table: SharedTable,
        arrives: bool,
        mark: Mark,
    },
    /// Forgets the table that this holder has.
    LeaveTable(u64),
    /// Writes a game across devices to the history.
    Keep(Box<Keepsake>),
    SetBroker(Option<String>),
    /// The answer to one of a day's puzzles.
    Answer(i64, usize, Answer),
    KeepSkill(PlayerId, Skill),
    /// Rewrites a few entries of an older format.
    Upgrade,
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
    PlayerNamed(PlayerId, String, Option<Seat>),
    RiderNamed(PlayerId, String, Option<usize>),
    OwnPlayer(PlayerId, Option<(Lineup, Seat)>),
    /// For this holder and mark. `Ok(false)` means that another window has the table.
    TableKept(u64, Mark, Result<bool, StorageError>),
    /// With each newcomer who has the name of a player here, and that player.
    Kept(Box<Record>, Parting, Vec<(PlayerId, PlayerId)>),
    Refused(Edit, ChangeError),
    Upgraded {
        is_done: bool,
    },
    RuleSetExists(String, Rules),
    Exported(Box<Exported>),
    Read(Importing),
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
