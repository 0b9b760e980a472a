//! How a mascot feels about the race, and how it looks at rest.

use cangua_engine::{Place, Position, Seat, coach};

use super::gag::{Gag, at, horse, pose, prop};
use crate::table::{RecentTurns, horses};

/// A lead of this many squares, over all of a seat's horses, is worth being smug about.
const CLEAR_LEAD: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Content,
    Smug,
    /// A rival could kick one of its horses.
    Sweating,
    /// After three, five and eight rolls in a row that moved nothing.
    Bored,
    Pleading,
    Weeping,
    /// For three rolls after a kick.
    Bandaged,
    Home,
}

impl Mood {
    pub const ALL: [Mood; 8] = {
        use Mood::*;
        [Content, Smug, Sweating, Bored, Pleading, Weeping, Bandaged, Home]
    };

    pub fn of(seat: Seat, position: &Position, recent: &RecentTurns) -> Mood {
        let progress = |seat| position.horses(seat).iter().map(|at| at.index()).sum::<usize>();
        let mut others = position.setup().seats().filter(|&other| other != seat);
        let is_hunted = |(horse, place): (_, Place)| {
            place.distance().is_some() && coach::threat(position, horse).is_some()
        };
        match (recent.rolls_since_kicked(seat), recent.dry_rolls(seat)) {
            _ if position.has_finished(seat) => Mood::Home,
            (Some(0..3), _) => Mood::Bandaged,
            (_, 8..) => Mood::Weeping,
            (_, 5..) => Mood::Pleading,
            _ if horses(position, seat).any(is_hunted) => Mood::Sweating,
            (_, 3..) => Mood::Bored,
            _ if others.all(|other| progress(seat) >= progress(other) + CLEAR_LEAD) => Mood::Smug,
            _ => Mood::Content,
        }
    }

    /// A gag of one instant.
    pub fn gag(self, seat: Seat) -> &'static Gag {
        match self {
            Mood::Content if seat == Seat::Yellow => &ASLEEP,
            Mood::Content => &CONTENT,
            Mood::Smug => &SMUG,
            Mood::Sweating => &SWEATING,
            Mood::Bored => &BORED,
            Mood::Pleading => &PLEADING,
            Mood::Weeping => &WEEPING,
            Mood::Bandaged => &BANDAGED,
            Mood::Home => &HOME,
        }
    }

    /// For someone who cannot see the mascot.
    pub fn told(self) -> String {
        match self {
            Mood::Content | Mood::Home => String::new(),
            Mood::Smug => tr!("Smug in the lead."),
            Mood::Sweating => tr!("Sweating, with a rival close behind."),
            Mood::Bored => tr!("Bored of standing still."),
            Mood::Pleading => tr!("Begging for a good roll."),
            Mood::Weeping => tr!("In floods of tears."),
            Mood::Bandaged => tr!("Bandaged after a kick."),
        }
    }
}

static CONTENT: Gag = Gag::silent(&[horse(&[pose(0, "")])]);
static ASLEEP: Gag =
    Gag::silent(&[horse(&[pose(0, "+asleep")]), prop("gags/zzz", 26, &[at(0).xy(40, 80)])]);
static SMUG: Gag =
    Gag::silent(&[horse(&[pose(0, "+shades")]), prop("gags/sparkle", 20, &[at(0).xy(38, 74)])]);
static SWEATING: Gag =
    Gag::silent(&[horse(&[pose(0, "+worried")]), prop("gags/sweat", 26, &[at(0).xy(-28, 78)])]);
static BORED: Gag = Gag::silent(&[horse(&[pose(0, "+bored")])]);
static PLEADING: Gag =
    Gag::silent(&[horse(&[pose(0, "+pleading")]), prop("gags/incense", 38, &[at(0).xy(38, 16)])]);
static WEEPING: Gag =
    Gag::silent(&[horse(&[pose(0, "+crying")]), prop("gags/rain", 38, &[at(0).xy(-30, 78)])]);
static BANDAGED: Gag = Gag::silent(&[horse(&[pose(0, "+bandaged+pleading")])]);
static HOME: Gag = Gag::silent(&[horse(&[pose(0, "winning")])]);

/// What a mascot goes back to. The sleepyhead hangs over her hammock.
pub fn resting_pose(seat: Seat) -> &'static str {
    if seat == Seat::Yellow { "ready" } else { "waiting" }
}

/// How high a mascot is off the floor of its home.
pub fn perch(seat: Seat) -> f32 {
    if seat == Seat::Yellow { 11.0 } else { 0.0 }
}

/// The part of a home that stands in front of its mascot.
pub fn furniture(seat: Seat) -> &'static Gag {
    static HAMMOCK: Gag = Gag::silent(&[prop("gags/hammock", 110, &[at(0).xy(0, 20)])]);
    static BUSH: Gag = Gag::silent(&[prop("gags/bush", 76, &[at(0).xy(-6, 14)])]);
    static NONE: Gag = Gag::silent(&[]);
    [&NONE, &NONE, &HAMMOCK, &BUSH][seat.index()]
}
