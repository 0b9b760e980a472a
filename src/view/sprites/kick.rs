//! A kick: the two horses' gags, put together over the board.

use cangua_engine::{Place, Seat};
use cangua_ui::Sprite;

use super::herd::ground;
use super::moment::Moment;
use super::placing::{Actor, arc, sprite};
use crate::acting::{self, Figure};
use crate::geometry::{GROUND, Point, RUNNER, SIDE};
use crate::table::{IMPACT, KICK_END, TAKE_OFF};
use crate::view::art;

/// From the point between the horses to each of them, where a horse is 100 wide.
const APART: f32 = 40.0;
/// A close-up takes this long to grow out of the kick's square, and to go.
const ZOOM: f32 = 130.0;

pub struct Kick {
    pub sprites: Vec<Sprite>,
    /// The two mascots have left their homes to act it, and its sprites are sized as theirs are.
    pub close_up: Option<[Seat; 2]>,
}

pub fn kick(moment: &Moment<'_>) -> Option<Kick> {
    let show = moment.show.filter(|_| art::has_late_art())?;
    let (time, moved, staging) = (show.kick_time()?, show.moved()?, show.staging);
    let (kicker, victim, board) = (moved.horse.seat, moved.kicks?, moment.orientation);
    let (square, paddock) =
        (board.centre(kicker, moved.to), board.centre(victim.seat, Place::PADDOCK));
    let share = |from: f32, to: f32| ((time - from) / (to - from)).clamp(0.0, 1.0);
    let [impact, take_off, end] = [IMPACT, TAKE_OFF, KICK_END].map(f32::from);
    let [entered, flown, left] = match moment.calm {
        true => [1.0, 0.0, 0.0],
        false => [share(0.0, ZOOM), share(take_off, end), share(end - ZOOM, end)],
    };
    let (size, middle, home, zoom) = match staging.is_close_up {
        true => {
            let middle = square.toward(Point { x: SIDE / 2.0, y: SIDE / 2.0 }, entered);
            (100.0, middle, Point { y: paddock.y + GROUND, ..paddock }, 0.3 + 0.7 * entered)
        }
        false => {
            let middle = ground(Point { x: square.x.clamp(2.2, SIDE - 2.2), ..square });
            (RUNNER, middle, ground(board.spot(victim, Place::PADDOCK)), 1.0)
        }
    };
    // A close-up is centred on its point, where whole horses stand on theirs.
    let drop = if staging.is_close_up { 50.0 } else { 0.0 };
    let unit = size / 100.0;
    let zoomed = |sprite: Sprite, by: f32| Sprite {
        dx: sprite.dx * by,
        dy: sprite.dy * by,
        wide: sprite.wide * by,
        tall: sprite.tall * by,
        ..sprite
    };
    let staying = zoom * (1.0 - 0.8 * left);
    let flies_left = paddock.x < SIDE / 2.0;
    let stand = |seat, faces_left, figure: Figure, gone: f32| {
        let actor = Actor { seat, ground: middle.toward(home, gone), size, faces_left };
        let (x, y) = (figure.x + APART * (1.0 - gone), figure.y - drop * (1.0 - gone));
        actor.sprite(Figure { x, y: y + 84.0 * arc(gone), ..figure }, &moment.hats)
    };

    let mut sprites = Vec::new();
    if staging.is_close_up {
        sprites.push(zoomed(sprite("gags/rays", middle.x, middle.y, 200.0), staying));
    }
    let kicking = acting::kicker(kicker, staging.kicker_gag).gag.figures(time, moment.calm);
    let kicking = kicking.map(|figure| zoomed(stand(kicker, !flies_left, figure, 0.0), staying));
    let flying = acting::victim(victim.seat, staging.victim_gag).flight.figures(time, moment.calm);
    let flying = flying.map(|figure| match figure.is_carried {
        // At the top of its flight it is far away, and so smaller.
        true => {
            zoomed(stand(victim.seat, flies_left, figure, flown), zoom * (1.0 - 0.25 * arc(flown)))
        }
        false => zoomed(stand(victim.seat, flies_left, figure, 0.0), staying),
    });
    let mut cast: Vec<_> = kicking.chain(flying).collect();
    if (impact..take_off).contains(&time) && !moment.calm {
        let shudder = (time * 0.11).sin() * 4.0 * unit * (1.0 - share(impact, take_off));
        cast.iter_mut().for_each(|sprite| sprite.dx += shudder);
    }
    sprites.extend(cast);
    if (impact..take_off + 160.0).contains(&time) {
        let pop = if moment.calm { 1.0 } else { 1.3 - 0.3 * share(impact, impact + 70.0) };
        let bop = zoomed(sprite("gags/bop", middle.x, middle.y, 72.0 * unit), pop);
        let forward = if flies_left { 1.0 } else { -1.0 };
        sprites.push(Sprite { dx: 4.0 * forward * unit, dy: (drop - 122.0) * unit, ..bop });
    }
    Some(Kick { sprites, close_up: staging.is_close_up.then_some([kicker, victim.seat]) })
}
