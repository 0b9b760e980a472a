//! The list of achievements.

use crate::Subject;

macro_rules! achievements {
    ($($(#[$doc:meta])* $name:ident = $key:literal, $goal:literal;)+) => {
        /// Something to be proud of, or to be teased about.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Achievement {
            $($(#[$doc])* $name,)+
        }

        impl Achievement {
            /// Every achievement, in the order to show them.
            pub const ALL: &[Achievement] = &[$(Achievement::$name),+];

            /// A name that never changes, for badges and translations.
            pub const fn key(self) -> &'static str {
                match self {
                    $(Achievement::$name => $key,)+
                }
            }

            /// The progress at which it is unlocked.
            pub const fn goal(self) -> u32 {
                match self {
                    $(Achievement::$name => $goal,)+
                }
            }
        }
    };
}

achievements! {
    /// Play a game to the end.
    FirstGame = "first-game", 1;
    /// Play 25 games to the end.
    Regular = "regular", 25;
    /// Win a game.
    FirstWin = "first-win", 1;
    /// Win 25 games.
    Champion = "champion", 25;
    /// Win 3 games in a row.
    HatTrick = "hat-trick", 3;
    /// Win with each colour.
    Rainbow = "rainbow", 4;
    /// Win against a Master computer, with no hints, undo or autopilot.
    GiantSlayer = "giant-slayer", 1;
    /// Win against each computer level, with no hints, undo or autopilot.
    Ladder = "ladder", 4;
    /// Win 50 carrots, not counting games that cost some.
    CarrotFarmer = "carrot-farmer", 50;
    /// Bring 50 horses into the stable.
    Homecoming = "homecoming", 50;
    /// Kick a horse.
    FirstKick = "first-kick", 1;
    /// Kick 250 horses.
    IronHooves = "iron-hooves", 250;
    /// Kick twice before passing the bowl.
    DoubleKick = "double-kick", 2;
    /// Kick a horse off its own stable door.
    Doorstep = "doorstep", 1;
    /// Kick a horse by launching on to it.
    Ambush = "ambush", 1;
    /// Kick back whoever kicked you, on your very next go.
    Revenge = "revenge", 1;
    /// Kick backwards.
    BackKick = "back-kick", 1;
    /// Fly to a door 25 times.
    FrequentFlyer = "frequent-flyer", 25;
    /// Win *thầu mạ*.
    ThauMa = "thau-ma", 1;
    /// Throw 6 lucky rolls in a row.
    HotHand = "hot-hand", 6;
    /// Win without kicking anyone.
    Pacifist = "pacifist", 1;
    /// Win without being kicked.
    Untouched = "untouched", 1;
    /// Win a game in which you were kicked 15 times.
    Comeback = "comeback", 15;
    /// Fall into *sập hầm* 3 times.
    SapHam = "sap-ham", 3;
    /// Throw 20 rolls in a row without a lucky one.
    StillAsleep = "still-asleep", 20;
    /// Be kicked 25 times in one game.
    PunchingBag = "punching-bag", 25;
    /// Be kicked off your own stable door.
    SoClose = "so-close", 1;
    /// Spill the dice 10 times.
    Butterfingers = "butterfingers", 10;
    /// Come last 5 times.
    ScenicRoute = "scenic-route", 5;
    /// Win a game together.
    TeamFirstWin = "team-first-win", 1;
    /// Play 10 games together.
    TeamOldFriends = "team-old-friends", 10;
    /// Win 3 games in a row together.
    TeamStreak = "team-streak", 3;
    /// Kick 100 horses between you.
    TeamStampede = "team-stampede", 100;
    /// Win before either rival has finished.
    TeamShutout = "team-shutout", 1;
    /// Be kicked 30 times between you in one game.
    TeamBruised = "team-bruised", 30;
}

impl Achievement {
    /// Whether partnerships earn it, rather than players and colours.
    pub fn is_for_teams(self) -> bool {
        self.key().starts_with("team-")
    }

    pub(crate) fn open_to(subject: Subject) -> impl Iterator<Item = Achievement> {
        Achievement::ALL.iter().copied().filter(move |&achievement| match subject {
            Subject::Player(_) => !achievement.is_for_teams(),
            Subject::Colour(_) => {
                !achievement.is_for_teams() && achievement != Achievement::Rainbow
            }
            Subject::Partnership(..) => achievement.is_for_teams(),
        })
    }
}
