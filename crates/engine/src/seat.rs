//! The four seats and the order they play in.

use std::ops::{Index, IndexMut};

use derive_more::Display;
use serde::{Deserialize, Serialize};

/// A side of the board, counter-clockwise from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[derive(Display)]
#[display("{}", self.name())]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// The bottom side.
    Red,
    /// The right side.
    Green,
    /// The top side.
    Yellow,
    /// The left side.
    Blue,
}

impl Seat {
    /// Every seat, counter-clockwise.
    pub const ALL: [Seat; 4] = [Seat::Red, Seat::Green, Seat::Yellow, Seat::Blue];

    /// How many quarter turns this seat is from red: its position in [`Seat::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The neighbour that the turn goes to.
    #[inline]
    pub const fn next(self, passes: Passes) -> Seat {
        self.turned(match passes {
            Passes::Right => 1,
            Passes::Left => 3,
        })
    }

    /// The seat across the board, which is the partner in a team game.
    #[inline]
    pub const fn opposite(self) -> Seat {
        self.turned(2)
    }

    /// The colour in lower-case English, as files and the referee write it.
    pub const fn name(self) -> &'static str {
        ["red", "green", "yellow", "blue"][self.index()]
    }

    #[inline]
    const fn turned(self, quarters: usize) -> Seat {
        // A match compiles to the bare sum, where a table would cost a load.
        match (self.index() + quarters) % 4 {
            0 => Seat::Red,
            1 => Seat::Green,
            2 => Seat::Yellow,
            _ => Seat::Blue,
        }
    }
}

/// Which way the turn goes round the table. Horses always run counter-clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Passes {
    /// From red to green.
    #[default]
    Right,
    /// From red to blue.
    Left,
}

/// One value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BySeat<T>([T; 4]);

impl<T> BySeat<T> {
    /// Asks `value` for each seat in turn.
    #[inline]
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        BySeat([value(Seat::Red), value(Seat::Green), value(Seat::Yellow), value(Seat::Blue)])
    }

    /// Each seat with its value, from red to blue.
    pub fn iter(&self) -> impl Iterator<Item = (Seat, &T)> {
        Seat::ALL.into_iter().zip(&self.0)
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}
