//! Where places lie on the board, in squares from its top left corner.

use cangua_engine::{Horse, Place, Seat};

pub const SIDE: f32 = 15.0;
/// The width in squares of a whole horse's picture on the track.
pub const RUNNER: f32 = 2.6;
/// The widths of a paddock, and of a waiting horse's stall in it.
pub const PADDOCK: f32 = 6.0;
pub const STALL: f32 = 1.1;
/// How far below a paddock's middle its mascot's feet are, and its row of stalls.
/// `ui/table/board.slint` has the first too.
pub const GROUND: f32 = 1.62;
const STALLS: f32 = 2.3;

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

    /// The same point of the board `quarters` quarter turns counter-clockwise.
    fn turned(self, quarters: usize) -> Point {
        (0..quarters).fold(self, |point, _| Point { x: point.y, y: SIDE - point.x })
    }
}

/// Which way round the board lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orientation {
    /// The seat whose paddock is at the bottom right.
    pub nearest: Seat,
}

impl Default for Orientation {
    fn default() -> Orientation {
        Orientation { nearest: Seat::Red }
    }
}

impl Orientation {
    /// The middle of a square or step, or of the seat's paddock.
    pub fn centre(self, seat: Seat, place: Place) -> Point {
        let square =
            |column: u8, row: u8| Point { x: f32::from(column) + 0.5, y: f32::from(row) + 0.5 };
        let (point, quarters) = match (place.square(seat), place.step()) {
            (Some(number), _) => {
                let first_quarter = match number % 14 {
                    up @ 0..=6 => square(8, 14 - up),
                    along @ 7..=12 => square(along + 2, 8),
                    _ => square(14, 7),
                };
                (first_quarter, usize::from(number / 14))
            }
            (_, Some(step)) => (square(7, 14 - step), seat.index()),
            _ => (Point { x: 12.0, y: 12.0 }, seat.index()),
        };
        point.turned((quarters + 4 - self.nearest.index()) % 4)
    }

    /// Where a horse stands. Each has a stall of its own, in a row at its mascot's feet.
    pub fn spot(self, horse: Horse, place: Place) -> Point {
        let middle = self.centre(horse.seat, place);
        if place != Place::PADDOCK {
            return middle;
        }
        // The row keeps to the track's side, which leaves room for a flag.
        let inward = if middle.x < SIDE / 2.0 { 0.4 } else { -0.4 };
        let x = middle.x + inward + (f32::from(horse.number) - 1.5) * STALL;
        Point { x, y: middle.y + STALLS }
    }

    /// Whether a horse here next goes sideways to the left, and so looks that way.
    pub fn faces_left(self, seat: Seat, place: Place) -> bool {
        let here = self.centre(seat, place).x;
        let mut ahead = Place::all().skip(place.index() + 1).map(|next| self.centre(seat, next).x);
        ahead.find(|x| (x - here).abs() > 0.1).map_or(here > SIDE / 2.0, |x| x < here)
    }

    /// The seat whose mascot stands at a point, or would if it were taken.
    pub fn mascot_at(self, point: Point) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| {
            let middle = self.centre(seat, Place::PADDOCK);
            (point.x - middle.x).abs() < 2.7 && (-2.6..GROUND + 0.1).contains(&(point.y - middle.y))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cell(seat: Seat, place: &str) -> (u8, u8) {
        let point = Orientation::default().centre(seat, place.parse().unwrap());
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
    fn the_nearest_seat_has_reds_places_and_no_horse_stands_on_a_mascot() {
        for (nearest, place) in
            Seat::ALL.into_iter().flat_map(|s| Place::all().map(move |p| (s, p)))
        {
            let turned = Orientation { nearest };
            assert_eq!(
                turned.centre(nearest, place),
                Orientation::default().centre(Seat::Red, place)
            );
            for (seat, number) in Seat::ALL.into_iter().zip(0..) {
                let Point { x, y } = turned.spot(Horse { seat, number }, place);
                let corners = [(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)];
                let at = |(dx, dy)| turned.mascot_at(Point { x: x + dx, y: y + dy });
                assert_eq!(corners.map(at), [None; 4]);
            }
        }
    }

    #[test]
    fn every_seat_walks_from_neighbour_to_neighbour_and_never_crosses_its_path() {
        for seat in Seat::ALL {
            let centre = |place| Orientation::default().centre(seat, place);
            let path: Vec<_> = Place::all().skip(1).map(centre).collect();
            let apart = |pair: &[Point]| (pair[0].x - pair[1].x).hypot(pair[0].y - pair[1].y);
            assert!(path.windows(2).all(|pair| apart(pair) == 1.0), "{seat}");
            assert!(path.iter().enumerate().all(|(n, point)| !path[..n].contains(point)), "{seat}");
        }
    }
}
