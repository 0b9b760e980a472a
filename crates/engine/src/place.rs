//! Where a horse stands, counted from its own start.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Error, Seat};

/// Squares on the track.
pub(crate) const TRACK: u8 = 56;
/// Squares from one seat's start to the next seat's.
pub(crate) const QUARTER: u8 = TRACK / 4;
/// Steps in a stable.
pub(crate) const STEPS: u8 = 6;

/// The paddock (`P`), a track square (`0` to `55`) or a stable step (`S1` to `S6`).
///
/// Places are ordered by progress.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Place(u8);

impl Place {
    /// Waiting to be launched.
    pub const PADDOCK: Place = Place(0);
    /// The square a horse is launched on to.
    pub const START: Place = Place(1);
    /// The last track square, in front of the stable.
    pub const DOOR: Place = Place(TRACK);
    /// The highest step of the stable.
    pub const TOP: Place = Place(TRACK + STEPS);

    /// Every place, from the paddock to the top step.
    pub fn all() -> impl DoubleEndedIterator<Item = Place> + Clone {
        (0..=Place::TOP.0).map(Place)
    }

    /// The track square `distance` from the start, if there is one.
    #[inline]
    pub const fn on_track(distance: u8) -> Option<Place> {
        if distance < TRACK { Some(Place(distance + 1)) } else { None }
    }

    /// Step 1 to 6 of the stable.
    #[inline]
    pub const fn on_step(step: u8) -> Option<Place> {
        if step >= 1 && step <= STEPS { Some(Place(TRACK + step)) } else { None }
    }

    /// The distance from the start, for a place on the track.
    #[inline]
    pub const fn distance(self) -> Option<u8> {
        if self.0 >= 1 && self.0 <= TRACK { Some(self.0 - 1) } else { None }
    }

    /// The step, for a place in the stable.
    #[inline]
    pub const fn step(self) -> Option<u8> {
        if self.0 > TRACK { Some(self.0 - TRACK) } else { None }
    }

    /// The track square, numbered from red's start, that this place is for `seat`.
    #[inline]
    pub const fn square(self, seat: Seat) -> Option<u8> {
        match self.distance() {
            Some(distance) => Some((distance + QUARTER * seat.index() as u8) % TRACK),
            None => None,
        }
    }

    /// The position in [`Place::all`]: 0 for the paddock, 62 for the top step.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The place `by` further on, or back when negative. The caller knows that it exists.
    #[inline]
    pub(crate) const fn shifted(self, by: i8) -> Place {
        let place = Place(self.0.wrapping_add_signed(by));
        debug_assert!(place.0 <= Place::TOP.0);
        place
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.distance(), self.step()) {
            (Some(distance), _) => write!(f, "{distance}"),
            (_, Some(step)) => write!(f, "S{step}"),
            _ => f.write_str("P"),
        }
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Place {
    type Err = Error;

    fn from_str(text: &str) -> Result<Place, Error> {
        match *text.as_bytes() {
            [b'P'] => Some(Place::PADDOCK),
            [b'S', step @ b'0'..=b'9'] => Place::on_step(step - b'0'),
            [b'0'] | [b'1'..=b'9', ..] => text.parse().ok().and_then(Place::on_track),
            _ => None,
        }
        .ok_or_else(|| Error::UnknownPlace(text.chars().take(20).collect()))
    }
}

impl TryFrom<String> for Place {
    type Error = Error;

    fn try_from(text: String) -> Result<Place, Error> {
        text.parse()
    }
}

impl From<Place> for String {
    fn from(place: Place) -> String {
        place.to_string()
    }
}
