//! The result of one throw.

use std::fmt;
use std::num::NonZeroU8;

use derive_more::{Display, Into};
use serde::{Deserialize, Serialize};

use crate::Error;

/// One of two dice that are played apart. Files write it as its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[derive(Display, Into)]
#[into(u8)]
#[serde(try_from = "u8", into = "u8")]
pub struct Die(NonZeroU8);

impl Die {
    /// What it shows.
    #[inline]
    pub const fn face(self) -> u8 {
        self.0.get()
    }

    /// The roll of a one-die game that it is played as.
    #[inline]
    pub const fn alone(self) -> Roll {
        Roll::one(self.face())
    }
}

impl TryFrom<u8> for Die {
    type Error = Error;

    #[inline]
    fn try_from(face: u8) -> Result<Die, Error> {
        NonZeroU8::new(face).filter(|_| face <= 6).map(Die).ok_or(Error::UnknownFace(face))
    }
}

/// What the dice show: one face, two faces, or none after a spill. Files write it as a list.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>", into = "Vec<u8>")]
pub struct Roll {
    faces: [u8; 2],
    count: u8,
}

impl Roll {
    /// A throw that bounced out of the bowl.
    pub const SPILLED: Roll = Roll { faces: [0, 0], count: 0 };

    /// A roll of up to two faces, each from 1 to 6.
    pub fn new(faces: &[u8]) -> Result<Roll, Error> {
        if let Some(&face) = faces.iter().find(|face| !(1..=6).contains(*face)) {
            return Err(Error::UnknownFace(face));
        }
        match *faces {
            [] => Ok(Roll::SPILLED),
            [a] => Ok(Roll::one(a)),
            [a, b] => Ok(Roll::two(a, b)),
            _ => Err(Error::TooManyDice(faces.len())),
        }
    }

    #[inline]
    pub(crate) const fn one(face: u8) -> Roll {
        Roll { faces: [face, 0], count: 1 }
    }

    #[inline]
    pub(crate) const fn two(a: u8, b: u8) -> Roll {
        Roll { faces: [a, b], count: 2 }
    }

    /// The faces shown.
    #[inline]
    pub fn dice(&self) -> &[u8] {
        &self.faces[..usize::from(self.count.min(2))]
    }

    /// Each die that shows a face of its own: one for a double.
    #[inline]
    pub(crate) fn distinct_dice(self) -> impl Iterator<Item = Die> {
        let [first, second] = self.faces;
        let faces = [first, if second == first { 0 } else { second }];
        faces.into_iter().filter_map(NonZeroU8::new).map(Die)
    }

    /// The die that is left of two when `die` is taken away.
    #[inline]
    pub(crate) fn without(self, die: Die) -> Option<Die> {
        let has_it = self.count == 2 && self.faces.contains(&die.face());
        has_it.then(|| NonZeroU8::new(self.total() - die.face()))?.map(Die)
    }

    /// The sum of the faces.
    #[inline]
    pub const fn total(self) -> u8 {
        self.faces[0] + self.faces[1]
    }

    /// Whether the throw left the bowl.
    #[inline]
    pub const fn is_spilled(self) -> bool {
        self.count == 0
    }

    /// Each die and the total, as a set of bits.
    #[inline]
    pub(crate) const fn numbers(self) -> u64 {
        (1 << self.faces[0] | 1 << self.faces[1] | 1 << self.total()) & !1
    }
}

impl fmt::Debug for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.dice().fmt(f)
    }
}

impl TryFrom<Vec<u8>> for Roll {
    type Error = Error;

    fn try_from(faces: Vec<u8>) -> Result<Roll, Error> {
        Roll::new(&faces)
    }
}

impl From<Roll> for Vec<u8> {
    fn from(roll: Roll) -> Vec<u8> {
        roll.dice().to_vec()
    }
}
