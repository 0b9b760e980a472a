//! The screens, each with its own state, and the way back through them.

use std::rc::Rc;

use cangua_engine::Rules;
use cangua_records::{PlayerId, Record, Subject};
use cangua_together::Invitation;

use super::archive::Extent;
use super::notices::Notice;
use super::quiz::Quiz;
use super::replay::Replay;
use super::review::Review;
use super::story::Story;

#[derive(Clone, Debug)]
pub enum Route {
    Home,
    Setup,
    Rules,
    /// The game in hand belongs to the app, and lasts while this route is on the trail.
    Table,
    Pause,
    Results(Box<Story>),
    Replay(Replay),
    Review(Review),
    Settings,
    Guide(Rules),
    /// With the third-party notices, once they have been asked for.
    Credits(Vec<Notice>),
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
    /// The room belongs to the app, and lasts until the home screen.
    Lobby,
    /// The list of one day's.
    Puzzles(i64),
    Puzzle(Box<Quiz>),
    /// `None` is whoever plays here alone.
    Skill(Option<PlayerId>),
    Wardrobe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Family,
    Horses,
    Partners,
}

impl Route {
    /// How much of what is stored the screen reads.
    pub(super) fn reads(&self) -> Extent {
        use Route::*;
        match self {
            Table | Pause | Replay(_) | Review(_) | Credits(_) => Extent::Nothing,
            Settings | Together | Invitation(_) | Lobby => Extent::InProgress,
            Home | Setup | Rules | Guide(_) | Puzzles(_) | Puzzle(_) => Extent::InProgress,
            Results(_) | Skill(_) | Wardrobe => Extent::Whole,
            Dice { game: Some(_), all_games: false } => Extent::InProgress,
            Players | Games { .. } | Statistics { .. } | Career(_) | Badges(_) | Dice { .. } => {
                Extent::Whole
            }
        }
    }
}

pub struct Stop {
    pub route: Route,
    /// How far down its list the screen was last seen.
    pub scroll: f32,
}

/// The way back to the home screen, which is always its first stop.
pub struct Trail(Vec<Stop>);

impl Trail {
    pub(super) fn new() -> Trail {
        Trail(vec![Stop { route: Route::Home, scroll: 0.0 }])
    }

    pub fn top(&self) -> &Stop {
        self.0.last().expect("home is never left behind")
    }

    pub(super) fn top_mut(&mut self) -> &mut Stop {
        self.0.last_mut().expect("home is never left behind")
    }

    pub(super) fn routes_mut(&mut self) -> impl Iterator<Item = &mut Route> {
        self.0.iter_mut().map(|stop| &mut stop.route)
    }

    pub(super) fn push(&mut self, route: Route) {
        self.0.push(Stop { route, scroll: 0.0 });
    }

    pub(super) fn pop(&mut self) {
        self.0.pop_if(|stop| !matches!(stop.route, Route::Home));
    }

    pub(super) fn go_home(&mut self) {
        self.0.truncate(1);
    }
}
