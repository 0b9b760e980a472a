//! What a tap on the board points at.

use crate::geometry::Point;

/// How far outside a thing, in squares, a tap still counts for it.
const MARGIN: f32 = 0.6;
/// A tap outside two things must be this much nearer to one of them.
const CLEARLY: f32 = 0.2;

/// Something drawn on the board, in a square `side` squares wide.
pub struct Target<T> {
    pub middle: Point,
    pub side: f32,
    pub meaning: T,
}

impl<T> Target<T> {
    fn distance(&self, tap: Point) -> f32 {
        let outside = |offset: f32| (offset.abs() - self.side / 2.0).max(0.0);
        outside(tap.x - self.middle.x).hypot(outside(tap.y - self.middle.y))
    }
}

/// The first target under the tap, or else one that is near it and clearly the nearest.
pub fn aim<T: Copy + PartialEq>(mut targets: Vec<Target<T>>, tap: Point) -> Option<T> {
    targets.sort_by(|a, b| a.distance(tap).total_cmp(&b.distance(tap)));
    let nearest = targets.first()?;
    let miss = nearest.distance(tap);
    let is_rival = |other: &Target<T>| {
        other.meaning != nearest.meaning
            && other.middle != nearest.middle
            && other.distance(tap) < miss + CLEARLY
    };
    (miss == 0.0 || (miss <= MARGIN && !targets.iter().any(is_rival))).then_some(nearest.meaning)
}
