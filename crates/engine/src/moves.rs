//! Moves, and the reasons a horse may have none.

use std::cmp::Reverse;
use std::fmt;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::{Die, Place, Seat};

/// One horse. Its number, from 0, stays the same all game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Horse {
    /// Its owner.
    pub seat: Seat,
    /// Its position in [`Position::horses`](crate::Position::horses).
    pub number: u8,
}

/// A move as a record names it. No two legal moves share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Leg {
    /// Where the horse stood.
    pub from: Place,
    /// Where it goes.
    pub to: Place,
    /// The die that it spends, with the dice apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub die: Option<Die>,
}

impl fmt::Display for Leg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "from {} to {}", self.from, self.to)?;
        self.die.map_or(Ok(()), |die| write!(f, " on the {die}"))
    }
}

/// The rule that allows a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gait {
    /// From the paddock to the start.
    Launch,
    /// Forward along the track, as far as the door.
    Run,
    /// To the next door, on a 1.
    Fly,
    /// Backwards, to kick.
    Back,
    /// Into the stable: from the door, or through it where horses may run in.
    Enter,
    /// Up the stable.
    Climb,
}

/// A legal move. Only [`Position::moves`](crate::Position::moves) makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
// One machine word, so that a move is written and read back whole.
#[repr(align(8))]
pub struct Move {
    /// The horse that moves: for a launch, the first one waiting.
    pub horse: Horse,
    /// Where it stands.
    pub from: Place,
    /// Where it goes.
    pub to: Place,
    /// The rule that allows it.
    pub gait: Gait,
    /// The rival that it sends back to the paddock.
    pub kicks: Option<Horse>,
    /// The die that it spends, with the dice apart.
    pub die: Option<Die>,
}

/// With the dice apart, each horse may run or kick backwards on either, and fly on a 1.
pub(crate) const MOST_MOVES: usize = 20;

/// The legal moves for one roll.
pub type Moves = ArrayVec<Move, MOST_MOVES>;

impl Move {
    /// This move as a record names it.
    #[inline]
    pub fn leg(&self) -> Leg {
        Leg { from: self.from, to: self.to, die: self.die }
    }

    /// The seat whose horse it kicks.
    #[inline]
    pub fn victim(&self) -> Option<Seat> {
        self.kicks.map(|horse| horse.seat)
    }

    /// What settles a tie between moves, since horses' numbers are not part of a position as it is
    /// written. The higher die is kept for later.
    #[inline]
    pub(crate) fn precedence(&self) -> (Place, Place, Reverse<Option<Die>>) {
        (self.to, self.from, Reverse(self.die))
    }

    /// The places that the horse goes through, in order, ending with its destination.
    pub fn path(&self) -> impl ExactSizeIterator<Item = Place> + use<> {
        let from = self.from;
        let length = self.to.index() as i8 - from.index() as i8;
        (1..length.abs() + 1).map(move |hops| from.shifted(hops * length.signum()))
    }
}

/// Why a horse cannot move with a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindrance {
    /// The throw left the bowl.
    Spilled,
    /// It is in the paddock, and the roll is not lucky.
    NeedsLuckyRoll,
    /// It is in the stable, where it climbs on a lucky roll, and the roll is not lucky.
    NeedsLuckyClimb,
    /// Another horse is in the way, or a friendly one is where it would land.
    Blocked {
        /// The nearest such horse.
        by: Horse,
        /// Where that is, as the blocked horse counts places.
        at: Place,
    },
    /// The roll would carry it past its door.
    PastDoor {
        /// How far away the door is.
        distance: u8,
    },
    /// It is at the door or in the stable, and none of the steps it could take was rolled.
    NeedsStep {
        /// The lowest number that would do.
        lowest: u8,
        /// The highest number that would do.
        highest: u8,
    },
    /// It is as high in the stable as it will ever go.
    Home,
    /// It may run in, and the roll would carry it past the top step.
    PastTop,
}
