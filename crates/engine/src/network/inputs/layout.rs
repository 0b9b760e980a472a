//! Which input means what. Rows of weights follow this order, so new blocks go at the end.

use crate::place::{QUARTER, STEPS, TRACK};

/// A table of inputs with `N` dimensions.
pub struct Block<const N: usize> {
    start: usize,
    shape: [usize; N],
}

impl<const N: usize> Block<N> {
    const fn end(&self) -> usize {
        let (mut size, mut axis) = (1, 0);
        while axis < N {
            size *= self.shape[axis];
            axis += 1;
        }
        self.start + size
    }

    #[inline(always)]
    pub fn at(&self, index: [usize; N]) -> u16 {
        debug_assert!(index.iter().zip(self.shape).all(|(&index, size)| index < size));
        let offset = index.iter().zip(self.shape).fold(0, |sum, (index, size)| sum * size + index);
        (self.start + offset) as u16
    }
}

/// Lays blocks end to end.
macro_rules! blocks {
    ($start:expr;) => { pub const INPUTS: usize = $start; };
    ($start:expr; $(#[$doc:meta])* $name:ident $shape:expr; $($rest:tt)*) => {
        $(#[$doc])*
        pub const $name: Block<{ $shape.len() }> = Block { start: $start, shape: $shape };
        blocks!($name.end(); $($rest)*);
    };
}

pub const SQUARES: usize = TRACK as usize;
pub const SIDE: usize = QUARTER as usize;
/// The ways to fill a stable.
const FILLINGS: usize = 1 << STEPS;
/// How far back a chaser is noticed.
pub const REAR_VIEW: usize = 18;
/// The longest run of one roll.
pub const REACH: usize = 12;
/// The value of an input that seldom matters much. It learns more slowly, and so adds less noise.
pub const FAINT: f32 = 0.35;
/// Stretches of the track, each half a side long.
pub const ZONES: usize = 8;
/// The classes of [`span`]. The first [`NEAR_SPANS`] are within [`REACH`].
const SPANS: usize = 10;
pub const NEAR_SPANS: usize = 8;
/// The counts of a die's faces, from none to all.
const FACES: usize = 7;

/// The inputs that the first release's weights have rows for.
pub const FIRST_INPUTS: usize = OTHER_CLIMB.end();
/// The inputs that the second's have. The rest are on only under `apart` and lucky climbing.
pub const SECOND_INPUTS: usize = FLIGHT.end();

/// Classes the number of empty squares between two horses: exactly within a die's throw, then roughly.
#[inline(always)]
pub fn span(gap: usize) -> usize {
    const CLASSES: [u8; 19] = [0, 1, 2, 3, 4, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 8, 8, 8, 9];
    CLASSES[gap.min(CLASSES.len() - 1)].into()
}

blocks! { 0;
    /// Each house rule that changes the race, when it is on.
    RULE [8];
    /// Which other seats are racing, which seat rolls, and the way the turn passes.
    TABLE [8, 4, 2];
    /// Horses to a player, and how many of them wait.
    WAITING [4, 5];
    /// Horses to a player, and the steps taken.
    STABLE [4, FILLINGS];
    /// The steps taken, with two dice, with jumps, and with both.
    STABLE_BY_RULE [3, FILLINGS];
    /// The steps taken, when a horse is at the door.
    STABLE_FROM_DOOR [FILLINGS];
    /// A horse's rank from the front, and its progress, shared between the two nearest corners.
    PROGRESS [4, 5];
    /// A horse's exact square: under any rules, with two dice, and with flying.
    SQUARE [3, SQUARES];
    /// Sums over the track: progress, rivals still to get past, and their waiting horses.
    TOTAL [3];
    /// A rival that can reach a horse: dice, own turn, at the door, shielded, and distance.
    CHASER [2, 2, 2, 2, REAR_VIEW];
    /// Own turn, and the distance from a start behind where a rival can launch.
    START_BEHIND [2, SIDE];
    /// The distance to a start ahead where a rival can launch.
    START_AHEAD [SIDE];
    /// Own turn, and a rival that can kick by flying, or backwards with one die or two.
    AMBUSH [2, 3];
    /// The next horse ahead: dice, whether the leader meets it, its kind, and distance.
    OBSTACLE [2, 2, 4, REACH];
    /// With one die, the faces that move something.
    USEFUL_FACES [64];
    /// How many numbers move something with two dice, and how many offer a choice.
    USEFUL_COUNT [2, REACH + 1];
    /// For the seat on the right, across, on the left, or the partner: two sums of its progress.
    OTHER_PROGRESS [4, 2];
    /// For the same four: horses waiting, and horses on the track.
    OTHER_HORSES [4, 5, 5];
    /// For the same four: steps still to climb.
    OTHER_CLIMB [4];
    /// For the same four: the squares of its horses.
    OTHER_SQUARE [4, SQUARES];
    /// `again`, `any_six` and `run_in`, where they are on and have an effect.
    PACE_RULE [3];
    /// With `run_in`, the distance of a horse near its door.
    RUNNING_IN [FACES];
    /// For a leader near its door: jumps, the distance, and the free steps before the first horse.
    APPROACH [2, FACES, FACES];
    /// A horse's spans to the obstacle ahead and to the chaser behind.
    SQUEEZE [SPANS, SPANS];
    /// A horse's zone, and the span to its chaser.
    CHASER_BY_ZONE [ZONES, SPANS];
    /// A horse's zone, whether its obstacle is a rival, and the span to it.
    OBSTACLE_BY_ZONE [ZONES, 2, SPANS];
    /// A horse's zone, and how many rivals have still to get past its square.
    HUNTERS [ZONES, 4];
    /// Own turn, and the distance to a rival ahead, weighed by what that rival has to lose.
    PREY [2, REACH];
    /// The span to an obstacle, and how many faces can move it.
    OBSTACLE_FREE [NEAR_SPANS, FACES];
    /// The span to an obstacle, and how many faces leave its owner no other move.
    OBSTACLE_FORCED [NEAR_SPANS, FACES];
    /// How many faces can move a horse, and how many must.
    FREEDOM [FACES, FACES];
    /// The span to a chaser that a horse holds up, and how many faces force it to give way.
    HOLDING [NEAR_SPANS, FACES];
    /// With flying: the doors between a horse and its chaser, and its place along the side.
    FLYING_CHASER [3, SIDE];
    /// With flying: the side, and whether the flight is blocked, clear or kicks.
    FLIGHT [4, 3];
    /// With the dice apart: one for the rule, and one each for its own turn, its waiting horses,
    /// its progress, its steps still to climb and its horses in the stable.
    APART [6];
    /// With the dice apart: own turn, and the distance back to a chaser.
    CHASER_APART [2, REACH];
    /// With lucky climbing: one for the rule, and one each for its steps still to climb, their
    /// square, its horses in the stable and its progress.
    LUCKY_CLIMB [5];
    /// With lucky climbing: a step that is taken.
    LUCKY_STEP [STEPS as usize];
    /// With lucky climbing: the free steps before the first horse, while others are still to come.
    LUCKY_ROOM [STEPS as usize];
}
