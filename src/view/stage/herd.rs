//! The horses: where each one is drawn, and in what pose.

use cangua_engine::{Horse, Move, Place, Position};
use cangua_ui::Sprite;

use super::moment::Moment;
use super::sprites::{arc, fidget, sprite, turned};
use crate::geometry::{Point, centre, faces_left, spot};
use crate::table::{Beat, horses};
use crate::view::art::{self, Pose};

/// Widths in squares.
const ON_TRACK: f32 = 1.45;
const IN_PADDOCK: f32 = 2.0;
const STAND: f32 = 1.15;

struct Figure {
    horse: Horse,
    ground: Point,
    height: f32,
    size: f32,
    pose: Pose,
    left: bool,
    spin: f32,
    /// Drawn over the horses that stand still.
    acting: bool,
}

impl Figure {
    fn standing(position: &Position, horse: Horse, place: Place) -> Figure {
        let (size, pose) = match place {
            Place::PADDOCK => (IN_PADDOCK, Pose::Waiting),
            _ if position.has_finished(horse.seat) => (ON_TRACK, Pose::Winning),
            _ => (ON_TRACK, Pose::Ready),
        };
        let (ground, left) = (spot(horse, place), faces_left(horse.seat, place));
        Figure { horse, ground, height: 0.0, size, pose, left, spin: 0.0, acting: false }
    }

    fn travel(&mut self, from: Point, to: Point, progress: f32, pose: Pose) {
        self.ground = from.toward(to, progress);
        if (to.x - from.x).abs() > 0.1 {
            self.left = to.x < from.x;
        }
        (self.size, self.pose, self.acting) = (ON_TRACK, pose, true);
    }

    fn sprite(&self, calm: bool) -> Sprite {
        let (height, spin) = if calm { (0.0, 0.0) } else { (self.height, self.spin) };
        // The hoofs are near the bottom of the picture, and stand low in their square.
        let middle = self.ground.raised(height + self.size * 0.45 - 0.42);
        let upright = sprite(art::horse(self.horse.seat, self.pose), middle.x, middle.y, self.size);
        turned(Sprite { mirrored: self.left, ..upright }, spin)
    }
}

pub fn sprites(moment: &Moment<'_>) -> Vec<Sprite> {
    let now = moment.show.and_then(|show| Some((show, show.now()?)));
    let position = match now {
        Some((show, (Beat::ThauMa | Beat::SapHam | Beat::Finish, _))) => {
            show.played().map_or(*moment.position, |played| played.after())
        }
        _ => *moment.position,
    };
    let (mut stands, mut props) = (Vec::new(), Vec::new());
    let mut figures = Vec::new();
    for (horse, place) in position.setup().seats().flat_map(|seat| horses(&position, seat)) {
        let mut figure = Figure::standing(&position, horse, place);
        if moment.eager.iter().any(|legal| legal.horse.seat == horse.seat && legal.from == place) {
            figure.pose = Pose::Ready;
            figure.height = 0.22 * fidget(moment.waited);
        }
        match now.map(|(show, (beat, progress))| (beat, progress, show.moved())) {
            Some((&Beat::Bump(blocked, at), progress, _)) if blocked == horse => {
                bump(&mut figure, place, at, progress);
            }
            Some((beat, progress, Some(moved))) if moved.horse == horse => {
                run(&mut figure, moved, beat, progress);
            }
            Some((beat, progress, Some(moved))) if moved.kicks == Some(horse) => {
                props.extend(suffer(&mut figure, beat, progress));
            }
            _ => {}
        }
        // A horse is taller than its square, so a stand in its colour shows which square it is on.
        let stand = spot(horse, place);
        let is_standing = place != Place::PADDOCK && figure.ground == stand;
        let art = if is_standing { format!("stands/{}", horse.seat) } else { String::new() };
        stands.push(sprite(art, stand.x, stand.y, STAND));
        figures.push(figure);
    }
    figures.sort_by(|a, b| a.acting.cmp(&b.acting).then(a.ground.y.total_cmp(&b.ground.y)));
    let horses = figures.iter().map(|figure| figure.sprite(moment.calm));
    stands.into_iter().chain(horses).chain(props).collect()
}

/// The horse that moves.
fn run(figure: &mut Figure, moved: Move, beat: &Beat, progress: f32) {
    let horse = figure.horse;
    let (start, end) = (spot(horse, moved.from), spot(horse, moved.to));
    match *beat {
        Beat::Hop(from, to) => {
            figure.left = faces_left(horse.seat, from);
            figure.travel(spot(horse, from), spot(horse, to), progress, Pose::Hopping);
            figure.height = 0.45 * arc(progress);
        }
        Beat::Leap => {
            figure.travel(start, end, progress, Pose::Hopping);
            figure.height = 1.5 * arc(progress);
        }
        Beat::Kick | Beat::Tumble => {
            let kicking = *beat == Beat::Kick || progress < 0.3;
            figure.travel(end, end, 0.0, if kicking { Pose::Kicking } else { Pose::Winning });
            // Its hind legs point at the victim's paddock.
            figure.left = moved.kicks.is_some_and(|victim| spot(victim, Place::PADDOCK).x > end.x);
        }
        _ => {}
    }
}

/// The horse that is kicked. Returns the star or the dust that goes with it.
fn suffer(figure: &mut Figure, beat: &Beat, progress: f32) -> Option<Sprite> {
    let (hit, home) = (figure.ground, spot(figure.horse, Place::PADDOCK));
    let side = if home.x > hit.x { 1.0 } else { -1.0 };
    let shoved = Point { x: hit.x + side, y: hit.y - 0.2 };
    match beat {
        Beat::Kick => {
            figure.travel(hit, shoved, (progress * 4.0).min(1.0), Pose::Kicked);
            let size = if progress < 0.4 { 1.0 } else { 1.4 };
            Some(sprite("props/burst", hit.x + side * 0.7, hit.y - 0.9, size))
        }
        Beat::Tumble => {
            let flight = (progress / 0.8).min(1.0);
            figure.travel(shoved, home, flight, Pose::Kicked);
            figure.size = IN_PADDOCK;
            figure.height = 2.2 * arc(flight);
            figure.spin = side * 720.0 * flight;
            (flight == 1.0).then(|| sprite("props/dust", home.x, home.y + 0.2, 1.6))
        }
        _ => None,
    }
}

/// A blocked horse trots up to whoever is in its way, bounces off, and sulks where it began.
fn bump(figure: &mut Figure, from: Place, at: Place, progress: f32) {
    figure.acting = true;
    figure.pose = if progress < 0.25 { Pose::Hopping } else { Pose::Blocked };
    let there_and_back = (1.0 - (progress / 0.25 - 1.0).abs()).max(0.0);
    let gone = (at.index().saturating_sub(from.index()) as f32 - 0.6).max(0.0) * there_and_back;
    let mut path = Place::all().skip(from.index() + gone as usize);
    if let (Some(here), Some(next)) = (path.next(), path.next()) {
        let next = centre(figure.horse.seat, next);
        figure.ground = spot(figure.horse, here).toward(next, gone.fract());
    }
}
