//! Placing pictures, and the curves that they move along.

use cangua_ui::Sprite;

use crate::state::Hats;
use crate::table::FIDGET;
use crate::view::art::{self, SLANT_ROOM};

pub fn sprite(art: impl AsRef<str>, x: f32, y: f32, size: f32) -> Sprite {
    Sprite { art: art.as_ref().into(), x, y, size, turn: 0, mirrored: false, fills: false }
}

/// The same pictures, with hats on the horses that are drawn whole.
pub fn dressed(mut sprites: Vec<Sprite>, hats: &Hats) -> Vec<Sprite> {
    sprites.iter_mut().for_each(|sprite| sprite.art = art::dressed(&sprite.art, hats).into());
    sprites
}

/// Angles come in steps, because each one is drawn and kept.
pub fn turned(sprite: Sprite, degrees: f32) -> Sprite {
    let turn = ((degrees / 30.0).round() as i32 * 30).rem_euclid(360);
    let room = if turn % 90 == 0 { 1.0 } else { SLANT_ROOM };
    Sprite { turn, size: sprite.size * room, ..sprite }
}

/// Up and down again: 0 at each end of `progress`, and 1 in the middle.
pub fn arc(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}

/// A little jump twice a second, which stops when a person has been awaited for a while.
pub fn fidget(waited: u32) -> f32 {
    arc((waited.min(FIDGET) % 500) as f32 / 500.0)
}
