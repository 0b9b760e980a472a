//! The pieces, and the whole horse that one becomes while it runs.

use cangua_engine::{Horse, Move, Place};
use cangua_ui::Sprite;

use super::moment::Moment;
use super::placing::{Actor, fidget, sprite};
use crate::acting::{self, GATE, Gag, HALT, LEAP, STRIDE};
use crate::geometry::{Point, RUNNER, SIDE};
use crate::table::{Beat, horses};
use crate::view::art::{self, Pose};

/// The share of a leap that is spent crouching.
const CROUCH: f32 = 0.22;

/// A horse on its way.
struct Run {
    horse: Horse,
    at: Point,
    faces_left: bool,
    gag: &'static Gag,
    time: f32,
}

pub fn sprites(moment: &Moment<'_>) -> Vec<Sprite> {
    let (position, board) = (moment.standing(), moment.orientation);
    let (run, moved) = (run(moment), moment.show.and_then(|show| show.moved()));
    let is_whole = !moment.calm && art::has_late_art();
    let piece = |(horse, place): (Horse, Place)| {
        let is_eager = |legal: &Move| legal.horse.seat == horse.seat && legal.from == place;
        let waited = moment.awaited.map_or(0, |(_, waited)| waited);
        let mover = moved.filter(|moved| moved.horse == horse);
        let is_victim = moved.is_some_and(|moved| moved.kicks == Some(horse));
        let (place, pose) = match (moment.beat(), mover) {
            (Some((Beat::WindUp(_), _)), Some(_)) => return None,
            (Some((Beat::Kick | Beat::Tumble, _)), Some(moved)) => (moved.to, Pose::Kicking),
            (Some((Beat::Kick | Beat::Tumble, _)), _) if is_victim => return None,
            (Some((Beat::Halt, _)), Some(moved)) => (moved.to, Pose::Ready),
            (Some((Beat::Hop(..) | Beat::Leap | Beat::WindUp(_), _)), _) if is_victim => {
                (place, Pose::Kicked)
            }
            (Some((&Beat::Bump(blocked, _), _)), _) if blocked == horse => (place, Pose::Blocked),
            _ if position.has_finished(horse.seat) => (place, Pose::Winning),
            // It pulls a face, as a jump would take it out of its square.
            _ if moment.eager.iter().any(is_eager) && !moment.calm && fidget(waited) > 0.6 => {
                (place, Pose::Hopping)
            }
            _ => (place, Pose::Ready),
        };
        let (at, mirrored) = match run.as_ref().filter(|run| run.horse == horse) {
            Some(run) if !is_whole => (run.at, run.faces_left),
            Some(run) if !std::ptr::eq(run.gag, &HALT) => return None,
            _ => (board.spot(horse, place), board.faces_left(horse.seat, place)),
        };
        Some(Sprite {
            fills: true,
            mirrored,
            ..sprite(art::token(horse.seat, pose), at.x, at.y, 1.0)
        })
    };
    let herd = position.setup().seats().flat_map(|seat| horses(&position, seat));
    let mut sprites: Vec<_> = herd.filter_map(piece).collect();
    if let Some(Run { horse, at, faces_left, gag, time }) = run.filter(|_| is_whole) {
        let mut act = |gag: &Gag, at| {
            let actor = Actor { seat: horse.seat, ground: ground(at), size: RUNNER, faces_left };
            sprites
                .extend(gag.figures(time, false).map(|figure| actor.sprite(figure, &moment.hats)));
        };
        act(gag, at);
        if std::ptr::eq(gag, &LEAP) && position.place_of(horse) == Place::PADDOCK {
            act(&GATE, board.spot(horse, Place::PADDOCK));
        }
    }
    sprites
}

/// Where a whole horse stands to be over a point, and still on the board.
pub fn ground(at: Point) -> Point {
    Point { x: at.x.clamp(0.9, SIDE - 0.9), y: (at.y + 0.5).clamp(1.8, SIDE) }
}

fn run(moment: &Moment<'_>) -> Option<Run> {
    let (board, (beat, progress)) = (moment.orientation, moment.beat()?);
    let between = |horse: Horse, from: Place, to: Place, share: f32| {
        let (start, end) = (board.spot(horse, from), board.spot(horse, to));
        let is_sideways = (end.x - start.x).abs() > 0.1;
        let faces_left =
            if is_sideways { end.x < start.x } else { board.faces_left(horse.seat, from) };
        let time = (share + (from.index() % 2) as f32) / 2.0 * STRIDE;
        Run { horse, at: start.toward(end, share), faces_left, gag: acting::gait(horse.seat), time }
    };
    let time = progress * STRIDE;
    match (beat, moment.show?.moved()) {
        (&Beat::Hop(from, to), Some(moved)) => Some(between(moved.horse, from, to, progress)),
        (Beat::Leap, Some(Move { horse, from, to, .. })) => {
            let share = ((progress - CROUCH) / (1.0 - CROUCH)).max(0.0);
            Some(Run { gag: &LEAP, time, ..between(horse, from, to, share) })
        }
        (Beat::Halt, Some(moved)) => {
            let before =
                moved.path().filter(|&place| place != moved.to).last().unwrap_or(moved.from);
            Some(Run { gag: &HALT, time, ..between(moved.horse, before, moved.to, 1.0) })
        }
        // A blocked horse runs up to whoever is in its way, bounces off, and sulks where it began.
        (&Beat::Bump(horse, blocker), _) if progress < 0.6 => {
            let from = moment.position.place_of(horse).index();
            let reach = (blocker.index().saturating_sub(from) as f32 - 0.6).max(0.0);
            let back = ((progress - 0.3) / 0.3).max(0.0);
            let gone = reach * (progress / 0.3).min(1.0) * (1.0 - back).powi(2);
            let mut path = Place::all().skip(from + gone as usize);
            let run = between(horse, path.next()?, path.next()?, gone.fract());
            Some(if back > 0.0 {
                Run { gag: &acting::REBOUND, time: back * STRIDE, ..run }
            } else {
                run
            })
        }
        _ => None,
    }
}
