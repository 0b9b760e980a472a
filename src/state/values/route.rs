//! The screens, and the ways to move between them.

use std::rc::Rc;

use cangua_engine::Rules;
use cangua_engine::journey::Stage;
use cangua_records::{CupId, PlayerId, Record, Subject};
use cangua_together::Invitation;

use super::licences::Licence;
use super::storage::Extent;
use super::story::Story;

/// A screen, with whatever it is about that no feature owns.
#[derive(Clone, Debug)]
pub enum Route {
    Home,
    Setup,
    Rules,
    Table,
    Pause,
    Results(Box<Story>),
    Replay,
    Review,
    Settings,
    Guide(Rules),
    /// With the third-party licences, once they have been asked for.
    Credits(Vec<Licence>),
    Privacy,
    Games {
        pages: usize,
    },
    Players,
    Statistics {
        tab: Tab,
        pages: usize,
    },
    Career(Subject),
    /// `None` is whoever this device belongs to.
    Badges(Option<Subject>),
    Dice {
        game: Option<Rc<Record>>,
        all_games: bool,
    },
    Together,
    Invitation(Invitation),
    Lobby,
    /// The list of one day's.
    Puzzles(i64),
    Puzzle,
    /// `None` is whoever plays here alone.
    Skill(Option<PlayerId>),
    Wardrobe,
    /// The door to all that is about past games.
    Album,
    Journey,
    Stage(&'static Stage),
    Cups {
        pages: usize,
    },
    CupSetup,
    Cup(CupId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Family,
    Horses,
    Partners,
}

impl Route {
    /// How much of what is stored the screen reads.
    pub fn reads(&self) -> Extent {
        use Route::*;
        match self {
            Table | Pause | Replay | Review | Credits(_) | Privacy => Extent::Nothing,
            Settings | Together | Invitation(_) | Lobby => Extent::InProgress,
            Home | Setup | Rules | Guide(_) | Puzzles(_) | Puzzle => Extent::InProgress,
            Album | Journey | Stage(_) | Cups { .. } | CupSetup | Cup(_) => Extent::InProgress,
            Results(_) | Skill(_) | Wardrobe => Extent::Whole,
            Dice { game: Some(_), all_games: false } => Extent::InProgress,
            Players | Games { .. } | Statistics { .. } | Career(_) | Badges(_) | Dice { .. } => {
                Extent::Whole
            }
        }
    }
}

#[derive(Clone, Debug)]
pub enum Go {
    Open(Route),
    /// Changes what the screen in view is about.
    Replace(Route),
    /// Returns to the screen that this one was opened from.
    Close,
    Home,
    /// Opens a screen with only Home behind it, and stays in any room.
    Restart(Route),
}
