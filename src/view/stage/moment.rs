//! One instant of a game, as it is to be drawn.

use cangua_engine::{Move, Position};

use crate::table::Show;

pub struct Moment<'a> {
    pub position: &'a Position,
    pub show: Option<&'a Show>,
    /// The horses that could move, and so fidget.
    pub eager: &'a [Move],
    /// How long a person has been awaited.
    pub waited: u32,
    /// Reduced motion: things slide, but never bounce or spin.
    pub calm: bool,
}
