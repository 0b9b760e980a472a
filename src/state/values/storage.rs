//! What is stored, as the screens read it, and the requests that load and change it.

use std::collections::{BTreeMap, HashMap};

use cangua_engine::Rules;
use cangua_records::{
    Answers, Change, ChangeError, Cup, CupChange, CupId, CupTerms, Exported, Fixture, GameId,
    GivenAnswer, History, Import, ImportError, Imported, Journeys, Notice, Player, PlayerId,
    Record, Roster, RuleSet, SavedRoom, Skill, StorageError, Summary,
};

use super::preferences::Preferences;

/// How much of what is stored a [`LibraryView`] is up to date with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extent {
    #[default]
    Nothing,
    /// All but the ended games, which is quick however long the history.
    InProgress,
    Whole,
}

#[derive(Clone, Debug, Default)]
pub struct LibraryView {
    pub roster: Roster,
    pub rule_sets: Vec<RuleSet>,
    pub history: History,
    /// How far local time was ahead of UTC when each game was last played.
    pub utc_offsets: HashMap<i64, i32>,
    /// This device's place in a room.
    pub room: Option<SavedRoom>,
    /// The rooms that it has left, and has yet to tell so.
    pub farewells: Vec<SavedRoom>,
    pub broker: Option<String>,
    pub answers: Answers,
    pub skills: BTreeMap<PlayerId, Skill>,
    pub journeys: Journeys,
    pub extent: Extent,
}

impl LibraryView {
    /// All that people have typed and a screen may show.
    pub fn names(&self) -> Vec<String> {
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

#[derive(Clone, Debug)]
pub enum Request {
    Load(Extent),
    /// Reads a few more of the ended games, so that a later load holds up no frame.
    ReadAhead,
    /// A game that is in progress or finished.
    Game(GameId),
    /// A game, even one that is given up or deleted.
    AnyGame(GameId),
    SaveGame(Box<Record>),
    /// Saves a copy of a room's game, which goes on with this device's dice.
    SaveAlone(Box<Record>),
    /// Saves a room's game that was only watched, if it began on this device.
    UpdateGame(Box<Record>),
    /// Stops a game if someone has finished, and otherwise gives it up.
    EndGame(GameId),
    SetPreferences(Preferences),
    AddPlayer(String),
    /// Finds or makes the device's own player.
    OwnPlayer,
    /// Adds the people from other devices who are not known yet.
    Meet(Vec<(PlayerId, String)>),
    Change(Change),
    SaveRuleSet(String, Rules),
    DeleteRuleSet(String),
    Export,
    /// These namesakes in the file are other people.
    Import(Import, Vec<PlayerId>),
    /// The room as it is stored now, which another window may have played on in.
    Room,
    SaveRoom {
        room: SavedRoom,
        arrives: bool,
    },
    /// Gives up the room that this holder has, and keeps its farewell if it has one.
    LeaveRoom(SavedRoom),
    ForgetFarewell(u64),
    SetBroker(Option<String>),
    /// With no player, it is the device's own.
    Answer(Option<PlayerId>, GivenAnswer),
    SaveSkill(PlayerId, Skill),
    Cups,
    /// These games alone, however long the history.
    Games(Vec<GameId>),
    AddCup(CupTerms),
    ChangeCup(CupId, CupChange),
    /// Notes a new game in its cup. The game itself has yet to be saved.
    BeginInCup(CupId, Fixture),
    /// Rewrites a few entries of an older format.
    Upgrade,
    /// Writes again whatever could not be written.
    Retry,
}

impl Request {
    /// Whether it puts a [`LibraryView`] out of date. The settings, the ratings and a room that is
    /// being stayed in have owners of their own.
    pub fn changes_view(&self) -> bool {
        use Request::*;
        match self {
            Load(_) | ReadAhead | Game(_) | AnyGame(_) | Export | Room | Upgrade | Retry => false,
            SetPreferences(_) | SaveSkill(..) | SaveRoom { .. } | Cups | Games(_) => false,
            SaveGame(_) | SaveAlone(_) | EndGame(_) | AddPlayer(_) | OwnPlayer | Meet(_) => true,
            Change(_) | SaveRuleSet(..) | DeleteRuleSet(_) | Import(..) | LeaveRoom(_) => true,
            SetBroker(_) | ForgetFarewell(_) | Answer(..) => true,
            UpdateGame(_) | AddCup(_) | ChangeCup(..) | BeginInCup(..) => true,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Reply {
    Loaded(Box<LibraryView>),
    /// Of work that is done a little at a time.
    Progress {
        is_done: bool,
    },
    /// One that has just been saved has a new id if it had to be kept as a copy.
    Game(Option<Box<Record>>),
    Player(PlayerId),
    /// Each after how far local time was ahead of UTC when it began.
    Cups(Vec<(i32, Cup)>),
    Games(History),
    /// The cup that was added or changed, unless it could not be.
    Cup(Option<CupId>),
    /// Each newcomer who has the name of a player here, and that player.
    Namesakes(Vec<(PlayerId, PlayerId)>),
    Refused(ChangeError),
    Exported(Box<Exported>),
    Imported(Result<Box<Imported>, ImportError>),
    Room(Option<SavedRoom>),
    Farewells(Vec<SavedRoom>),
    /// `Ok(false)` means that another window has the room.
    RoomSaved(Result<bool, StorageError>),
    Done,
}

/// The answer to a [`Request`], with whatever came to light on the way.
#[derive(Clone, Debug)]
pub struct Report {
    pub reply: Reply,
    /// Whether a [`LibraryView`] from before it may be out of date.
    pub is_change: bool,
    /// Why something is unsaved, for as long as anything is.
    pub trouble: Option<StorageError>,
    pub notices: Vec<Notice>,
}
