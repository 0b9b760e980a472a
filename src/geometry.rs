//! Where places lie on the board, in squares from its top left corner.

use cangua_engine::{Horse, Place, Seat};

pub const SIDE: f32 = 15.0;
/// The widths of a paddock, and of a waiting horse's stall in it.
pub const PADDOCK: f32 = 6.0;
pub const STALL: f32 = 1.35;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    /// The point `share` of the way to `other`.
    pub fn toward(self, other: Point, share: f32) -> Point {
        Point { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }

    pub fn raised(self, by: f32) -> Point {
        Point { y: self.y - by, ..self }
    }

    /// The same point of the board `quarters` quarter turns counter-clockwise.
    fn turned(self, quarters: usize) -> Point {
        (0..quarters).fold(self, |point, _| Point { x: point.y, y: SIDE - point.x })
    }
}

/// The middle of a square or step, or of the seat's paddock.
pub fn centre(seat: Seat, place: Place) -> Point {
    let square =
        |column: u8, row: u8| Point { x: f32::from(column) + 0.5, y: f32::from(row) + 0.5 };
    match (place.square(seat), place.step()) {
        (Some(number), _) => {
            let first_quarter = match number % 14 {
                up @ 0..=6 => square(8, 14 - up),
                along @ 7..=12 => square(along + 2, 8),
                _ => square(14, 7),
            };
            first_quarter.turned(usize::from(number / 14))
        }
        (_, Some(step)) => square(7, 14 - step).turned(seat.index()),
        _ => Point { x: 12.0, y: 12.0 }.turned(seat.index()),
    }
}

/// Where a horse stands. Each has a stall of its own, in a row across the paddock.
pub fn spot(horse: Horse, place: Place) -> Point {
    let middle = centre(horse.seat, place);
    if place != Place::PADDOCK {
        return middle;
    }
    Point { x: middle.x + (f32::from(horse.number) - 1.5) * STALL, ..middle }
}

/// Whether a horse here next goes sideways to the left, and so looks that way.
pub fn faces_left(seat: Seat, place: Place) -> bool {
    let here = centre(seat, place).x;
    let mut ahead = Place::all().skip(place.index() + 1).map(|next| centre(seat, next).x);
    ahead.find(|x| (x - here).abs() > 0.1).map_or(here > SIDE / 2.0, |x| x < here)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cell(seat: Seat, place: &str) -> (u8, u8) {
        let point = centre(seat, place.parse().unwrap());
        (point.x as u8, point.y as u8)
    }

    #[test]
    fn landmarks_lie_where_the_rules_put_them() {
        let red = ["0", "6", "7", "12", "55", "S1", "S6"].map(|place| cell(Seat::Red, place));
        assert_eq!(red, [(8, 14), (8, 8), (9, 8), (14, 8), (7, 14), (7, 13), (7, 8)]);
        assert_eq!(Seat::ALL.map(|seat| cell(seat, "55")), [(7, 14), (14, 7), (7, 0), (0, 7)]);
        assert_eq!(Seat::ALL.map(|seat| cell(seat, "P")), [(12, 12), (12, 3), (3, 3), (3, 12)]);
    }

    #[test]
    fn every_seat_walks_from_neighbour_to_neighbour_and_never_crosses_its_path() {
        for seat in Seat::ALL {
            let path: Vec<_> = Place::all().skip(1).map(|place| centre(seat, place)).collect();
            let apart = |pair: &[Point]| (pair[0].x - pair[1].x).hypot(pair[0].y - pair[1].y);
            assert!(path.windows(2).all(|pair| apart(pair) == 1.0), "{seat}");
            assert!(path.iter().enumerate().all(|(n, point)| !path[..n].contains(point)), "{seat}");
        }
    }
}
