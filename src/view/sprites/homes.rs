//! Each seat's mascot, at home in its paddock.

use cangua_engine::{Place, Seat};
use cangua_ui::Sprite;

use super::moment::Moment;
use super::placing::{Actor, arc, fidget, sprite};
use crate::acting::{self, Figure, Mood, Picture};
use crate::geometry::{GROUND, PADDOCK, Point, SIDE};
use crate::table::{Beat, RecentTurns};
use crate::view::art;

/// A home's moving parts, placed in squares of its paddock and sized in hundredths of a mascot.
pub fn sprites(moment: &Moment<'_>, seat: Seat, is_out: bool) -> Vec<Sprite> {
    let position = moment.standing();
    if !position.setup().is_seated(seat) {
        return Vec::new();
    }
    let faces_left = moment.orientation.centre(seat, Place::PADDOCK).x > SIDE / 2.0;
    let ground = Point { x: PADDOCK / 2.0, y: PADDOCK / 2.0 + GROUND };
    let actor = Actor { seat, ground, size: 100.0, faces_left };
    let mut figures: Vec<_> = match moment.mascots.and_then(|mascots| mascots.gag(seat)) {
        _ if is_out => Vec::new(),
        Some((gag, time)) => gag.figures(time, moment.calm).collect(),
        None => {
            let mood = Mood::of(seat, &position, moment.recent.unwrap_or(&RecentTurns::default()));
            mood.gag(seat).figures(0.0, true).map(|figure| stirred(figure, moment, seat)).collect()
        }
    };
    figures.iter_mut().for_each(|figure| figure.y += acting::perch(seat));
    let horse = figures.iter().position(|figure| matches!(figure.picture, Picture::Horse(_)));
    // A hat would hide the plate, so a mascot that wears one is a little smaller.
    let mascot = Actor { size: if moment.hats[seat].is_some() { 90.0 } else { 100.0 }, ..actor };
    let mut sprites: Vec<_> =
        figures.into_iter().map(|figure| mascot.sprite(figure, &moment.hats)).collect();
    let (front, furniture) = (horse.map_or(0, |horse| horse + 1), acting::furniture(seat));
    let furniture = furniture.figures(0.0, true).map(|figure| actor.sprite(figure, &moment.hats));
    sprites.splice(front..front, furniture);
    if let Some(ornament) = moment.ornaments[seat] {
        let (x, dx) = if faces_left { (PADDOCK - 0.3, -13.0) } else { (0.3, 13.0) };
        sprites.push(Sprite { dx, dy: -76.0, ..sprite(art::prize(ornament), x, ground.y, 36.0) });
    }
    if moment.own == Some(seat) {
        let (x, dx) = if faces_left { (PADDOCK - 0.3, -15.0) } else { (0.3, 15.0) };
        let flag = sprite("props/flag", x, PADDOCK - 0.2, 44.0);
        sprites.push(Sprite { dx, dy: -21.0, mirrored: faces_left, ..flag });
    }
    sprites
}

/// A resting mascot bounces while its player is awaited, and leans into its own throw.
fn stirred(figure: Figure, moment: &Moment<'_>, seat: Seat) -> Figure {
    let is_rolling = moment.show.is_some_and(|show| show.seat == seat);
    let lift = match (moment.beat(), moment.awaited) {
        _ if moment.calm || !matches!(figure.picture, Picture::Horse(_)) => 0.0,
        (Some((Beat::Roll, progress)), _) if is_rolling => arc(progress),
        (Some((Beat::Rest, progress)), _) if is_rolling => -1.4 * arc(progress),
        (_, Some((awaited, waited))) if awaited == seat => fidget(waited),
        _ => 0.0,
    };
    Figure { wide: 1.0 - 0.04 * lift, tall: 1.0 + 0.06 * lift, ..figure }
}
