//! One instant of a game, as it is to be drawn.

use cangua_engine::{BySeat, Move, Position, Seat};
use cangua_records::Prize;

use crate::acting::Mascots;
use crate::geometry::Orientation;
use crate::state::Hats;
use crate::table::{Beat, RecentTurns, Show};

pub struct Moment<'a> {
    pub position: &'a Position,
    pub hats: Hats,
    pub ornaments: BySeat<Option<Prize>>,
    pub orientation: Orientation,
    /// The seat that has the flag.
    pub own: Option<Seat>,
    pub show: Option<&'a Show>,
    pub recent: Option<&'a RecentTurns>,
    pub mascots: Option<&'a Mascots>,
    /// The horses that could move, and so fidget.
    pub eager: &'a [Move],
    /// The person who is awaited, and for how long.
    pub awaited: Option<(Seat, u32)>,
    /// Reduced motion: pieces slide and poses change, but nothing bounces, spins or flies.
    pub calm: bool,
}

impl<'a> Moment<'a> {
    pub fn still(position: &'a Position, hats: Hats) -> Moment<'a> {
        Moment {
            position,
            hats,
            ornaments: BySeat::default(),
            orientation: Orientation::default(),
            own: None,
            show: None,
            recent: None,
            mascots: None,
            eager: &[],
            awaited: None,
            calm: false,
        }
    }

    /// The beat now playing, and how far it has got.
    pub fn beat(&self) -> Option<(&'a Beat, f32)> {
        self.show?.now()
    }

    /// The position, with any move in it whose horse has stopped.
    pub fn standing(&self) -> Position {
        match (self.beat(), self.show.and_then(Show::played)) {
            (Some((Beat::ThauMa | Beat::SapHam | Beat::Finish, _)), Some(played)) => played.after(),
            _ => *self.position,
        }
    }
}
