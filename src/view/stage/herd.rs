//! The horses: where each one is drawn, and in what pose.

use cangua_engine::{Horse, Move, Place, Position};
use cangua_ui::Sprite;

use super::moment::Moment;
use super::sprites::{arc, fidget, sprite, turned};
use crate::geometry::{Point, SIDE, STALL, centre, faces_left, spot};
use crate::state::Hats;
use crate::table::{Beat, horses};
use crate::view::art::{self, Pose};

/// The width in squares of a horse that is drawn whole as it tumbles home.
const TUMBLING: f32 = 1.7;

struct Figure {
    horse: Horse,
    ground: Point,
    height: f32,
    /// Its whole body is drawn, this wide. On the track a horse is a tile that fills its square.
    whole: Option<f32>,
    pose: Pose,
    left: bool,
    spin: f32,
    /// Drawn over the horses that stand still.
    acting: bool,
}

impl Figure {
    fn standing(position: &Position, horse: Horse, place: Place) -> Figure {
        let (whole, pose) = match place {
            Place::PADDOCK => (Some(STALL), Pose::Waiting),
            _ if position.has_finished(horse.seat) => (None, Pose::Winning),
            _ => (None, Pose::Ready),
        };
        let (ground, left) = (spot(horse, place), faces_left(horse.seat, place));
        Figure { horse, ground, height: 0.0, whole, pose, left, spin: 0.0, acting: false }
    }

    fn travel(&mut self, from: Point, to: Point, progress: f32, pose: Pose) {
        self.ground = from.toward(to, progress);
        if (to.x - from.x).abs() > 0.1 {
            self.left = to.x < from.x;
        }
        (self.whole, self.pose, self.acting) = (None, pose, true);
    }

    fn sprite(&self, calm: bool) -> Sprite {
        let (height, spin) = if calm { (0.0, 0.0) } else { (self.height, self.spin) };
        let (Point { x, y }, seat) = (self.ground.raised(height), self.horse.seat);
        let upright = match self.whole {
            None => Sprite { fills: true, ..sprite(art::token(seat, self.pose), x, y, 1.0) },
            Some(size) if self.pose == Pose::Waiting => {
                sprite(art::muted(art::horse(seat, self.pose)), x, y, size)
            }
            Some(size) => sprite(art::horse(seat, self.pose), x, y, size),
        };
        turned(Sprite { mirrored: self.left, ..upright }, spin)
    }
}

pub fn sprites(moment: &Moment<'_>, hats: &Hats) -> Vec<Sprite> {
    let now = moment.show.and_then(|show| Some((show, show.now()?)));
    let position = match now {
        Some((show, (Beat::ThauMa | Beat::SapHam | Beat::Finish, _))) => {
            show.played().map_or(*moment.position, |played| played.after())
        }
        _ => *moment.position,
    };
    let (mut figures, mut props) = (Vec::new(), Vec::new());
    for (horse, place) in position.setup().seats().flat_map(|seat| horses(&position, seat)) {
        let mut figure = Figure::standing(&position, horse, place);
        if moment.eager.iter().any(|legal| legal.horse.seat == horse.seat && legal.from == place) {
            // It pulls a face, as a jump would take it out of its square.
            let is_fidgeting = !moment.calm && fidget(moment.waited) > 0.6;
            figure.pose = if is_fidgeting { Pose::Hopping } else { Pose::Ready };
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
        figures.push(figure);
    }
    figures.sort_by(|a, b| a.acting.cmp(&b.acting).then(a.ground.y.total_cmp(&b.ground.y)));
    let horses = figures.iter().map(|figure| figure.sprite(moment.calm));
    // A seat that is home has its empty paddock to celebrate in.
    let champions = position.finished().iter().map(|&seat| {
        let middle = centre(seat, Place::PADDOCK);
        let y = middle.y + if middle.y > SIDE / 2.0 { -1.0 } else { 1.0 };
        // The count of carrots has the right-hand side.
        let x = middle.x - if position.rules().sap_ham { 1.1 } else { 0.0 };
        sprite(art::horse(seat, Pose::Winning), x, y, 3.2)
    });
    horses.chain(props).chain(champions).map(|sprite| wearing(sprite, hats)).collect()
}

/// On the board, a horse keeps its size under a hat.
fn wearing(sprite: Sprite, hats: &Hats) -> Sprite {
    let art = art::dressed(&sprite.art, hats);
    let size = sprite.size * if sprite.art == art { 1.0 } else { art::HAT_ROOM };
    Sprite { art: art.into(), y: sprite.y - (size - sprite.size) / 2.0, size, ..sprite }
}

/// The horse that moves.
fn run(figure: &mut Figure, moved: Move, beat: &Beat, progress: f32) {
    let horse = figure.horse;
    let (start, end) = (spot(horse, moved.from), spot(horse, moved.to));
    match *beat {
        Beat::Hop(from, to) => {
            figure.left = faces_left(horse.seat, from);
            figure.travel(spot(horse, from), spot(horse, to), progress, Pose::Hopping);
            figure.height = 0.3 * arc(progress);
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
            Some(sprite("props/burst", hit.x + side * 0.5, hit.y - 0.4, 0.8))
        }
        Beat::Tumble => {
            let flight = (progress / 0.8).min(1.0);
            figure.travel(shoved, home, flight, Pose::Kicked);
            figure.whole = Some(TUMBLING);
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
