//! What the board and the bowl look like at one instant. The table and the replay share it.

mod bowl;
mod herd;
mod marks;
mod scenes;

use cangua_engine::{Gait, Move, Position};
use cangua_sound::Effect;
use cangua_ui::{BoardAdapter, Sprite};

pub use bowl::{dice, ready_dice};
pub use marks::{choice_marks, move_marks};
pub use scenes::podium;

use crate::art::SLANT_ROOM;
use crate::context::Context;
use crate::models::refill;
use crate::table::{Beat, FIDGET, Played, Show, Speed};
use crate::words::Names;

pub struct Moment<'a> {
    pub position: &'a Position,
    pub show: Option<&'a Show>,
    /// The horses that could move, and so fidget.
    pub eager: &'a [Move],
    /// How long a person has been awaited.
    pub waited: u32,
    /// Reduced motion: things slide, but never bounce or spin.
    pub calm: bool,
}

pub fn paint(app: &Context, moment: &Moment<'_>, names: &Names) {
    let board = app.adapter::<BoardAdapter>();
    board.set_sprites(refill(board.get_sprites(), herd::sprites(moment)));
    board.set_scene(scenes::scene(moment, names, board.get_scene()));
}

pub fn sprite(art: impl AsRef<str>, x: f32, y: f32, size: f32) -> Sprite {
    Sprite { art: art.as_ref().into(), x, y, size, turn: 0, mirrored: false }
}

/// Angles come in steps, because each one is drawn and kept.
fn turned(sprite: Sprite, degrees: f32) -> Sprite {
    let turn = ((degrees / 30.0).round() as i32 * 30).rem_euclid(360);
    let room = if turn % 90 == 0 { 1.0 } else { SLANT_ROOM };
    Sprite { turn, size: sprite.size * room, ..sprite }
}

/// Up and down again: 0 at each end of `progress`, and 1 in the middle.
fn arc(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}

/// A little jump twice a second, which stops when a person has been awaited for a while.
fn fidget(waited: u32) -> f32 {
    arc((waited.min(FIDGET) % 500) as f32 / 500.0)
}

/// The sound that a beat begins with.
pub fn sound(beat: &Beat, played: Option<&Played>, speed: Speed) -> Option<Effect> {
    let outcome = played.map(|played| played.outcome);
    let gait = outcome.and_then(|outcome| outcome.moved).map(|moved| moved.gait);
    Some(match beat {
        Beat::Roll if outcome.is_some_and(|outcome| outcome.roll.is_spilled()) => Effect::Spill,
        Beat::Roll if speed == Speed::Gallop => Effect::DiceShort,
        Beat::Roll | Beat::RollOff(_) => Effect::Dice,
        Beat::Rest => return None,
        Beat::Bump(..) => Effect::Bump,
        Beat::Hop(_, to) => to.step().map_or(Effect::Hoof, Effect::Climb),
        Beat::Leap if gait == Some(Gait::Fly) => Effect::Fly,
        Beat::Leap => Effect::Launch,
        Beat::Kick => Effect::Kick,
        Beat::Tumble => Effect::Tumble,
        Beat::ThauMa => Effect::Carrots,
        Beat::SapHam => Effect::Collapse,
        Beat::Finish => Effect::Whinny,
    })
}
