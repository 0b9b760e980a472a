//! Placing pictures, and the curves that they move along.

use cangua_engine::Seat;
use cangua_ui::Sprite;

use crate::acting::{Figure, Picture};
use crate::geometry::Point;
use crate::state::Hats;
use crate::table::FIDGET;
use crate::view::art;

/// How far a horse's feet are below the middle of its picture, which is 100 high.
const FEET: f32 = 45.5;

pub fn sprite(art: impl AsRef<str>, x: f32, y: f32, size: f32) -> Sprite {
    Sprite { art: art.as_ref().into(), x, y, size, wide: 1.0, tall: 1.0, ..Sprite::default() }
}

/// The same pictures, with hats on the horses that are drawn whole.
pub fn dressed(mut sprites: Vec<Sprite>, hats: &Hats) -> Vec<Sprite> {
    sprites.iter_mut().for_each(|sprite| sprite.art = art::dressed(&sprite.art, hats).into());
    sprites
}

/// Angles come in steps, because each one is drawn and kept.
pub fn turned(sprite: Sprite, degrees: f32) -> Sprite {
    Sprite { turn: ((degrees / 4.0).round() as i32 * 4).rem_euclid(360), ..sprite }
}

/// Where a horse acts a gag.
#[derive(Clone, Copy)]
pub struct Actor {
    pub seat: Seat,
    /// The point under its feet.
    pub ground: Point,
    /// The width of its picture.
    pub size: f32,
    pub faces_left: bool,
}

impl Actor {
    pub fn sprite(self, figure: Figure, hats: &Hats) -> Sprite {
        let (name, width, height) = match figure.picture {
            Picture::Prop(name, width) => (name.into(), f32::from(width), figure.y),
            Picture::Horse(pose) => {
                let bare = art::acted(self.seat, pose);
                let name = art::dressed(&bare, hats);
                // It keeps its size under a hat.
                let width = 100.0 * if name == bare { 1.0 } else { art::HAT_ROOM };
                (name, width, figure.y + (FEET + (width - 100.0) / 2.0) * figure.tall)
            }
        };
        let (unit, forward) = (self.size / 100.0, if self.faces_left { -1.0 } else { 1.0 });
        let placed = Sprite {
            dx: figure.x * forward * unit,
            dy: -height * unit,
            wide: figure.wide,
            tall: figure.tall,
            // Letters read one way only.
            mirrored: figure.is_mirrored != self.faces_left && name != "gags/zzz",
            ..sprite(&name, self.ground.x, self.ground.y, width * unit)
        };
        turned(placed, figure.turn * forward)
    }
}

/// Up and down again: 0 at each end of `progress`, and 1 in the middle.
pub fn arc(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}

/// A little jump twice a second, which stops when a person has been awaited for a while.
pub fn fidget(waited: u32) -> f32 {
    arc((waited.min(FIDGET) % 500) as f32 / 500.0)
}
