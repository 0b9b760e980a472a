//! The dice in the bowl, in hundredths of its width.

use cangua_engine::{Die, Roll};
use cangua_ui::Sprite;

use super::placing::{arc, fidget, sprite, turned};
use crate::geometry::Point;
use crate::view::art;

/// The faces that flash by while a die tumbles. They have nothing to do with the roll.
const BLUR: [u8; 6] = [3, 6, 2, 4, 1, 5];

/// When in a throw a die touches the bowl, and how far from its resting place.
const LANDINGS: [(f32, f32); 5] =
    [(0.0, 20.0), (0.28, 18.0), (0.5, 11.0), (0.68, 4.0), (SETTLED, 0.0)];
const SETTLED: f32 = 0.8;

fn at_rest(count: u8, index: u8) -> (f32, f32, f32) {
    match (count, index) {
        (1, _) => (50.0, 50.0, 44.0),
        (_, 0) => (34.0, 45.0, 32.0),
        _ => (66.0, 55.0, 32.0),
    }
}

/// Dice waiting to be thrown. They show no face, which could be taken for a roll.
pub fn ready_dice(count: u8, waited: u32) -> Vec<Sprite> {
    let die = |index| {
        let (x, y, size) = at_rest(count, index);
        sprite("dice/ready", x, y - 7.0 * fidget(waited), size)
    };
    (0..count).map(die).collect()
}

/// How far the bowl is pushed aside while it is shaken.
pub fn shake(progress: f32, calm: bool) -> (f32, f32) {
    let energy = if calm { 0.0 } else { (1.0 - progress / 0.55).max(0.0) };
    (5.0 * energy * (progress * 28.0).sin(), -3.0 * energy * (progress * 19.0).sin())
}

/// `count` dice that have come to show `roll` when `progress` reaches 1.
pub fn dice(roll: Roll, count: u8, progress: f32, calm: bool) -> Vec<Sprite> {
    let die = |index: u8| {
        let (rest_x, rest_y, size) = at_rest(count, index);
        let blur = BLUR[((progress * 9.0) as usize + usize::from(index) * 2) % BLUR.len()];
        let Some(&face) = roll.dice().get(usize::from(index)) else {
            // It bounces once, clears the rim, and is left hanging over the edge.
            let flight = if calm { 1.0 } else { progress };
            let x = rest_x - 30.0 * flight - f32::from(index) * 8.0 * flight;
            let y =
                rest_y + 30.0 * flight - 60.0 * arc((flight * 2.0).fract()) * (1.0 - flight / 2.0);
            return turned(sprite(art::die(BLUR[usize::from(index)]), x, y, size), -690.0 * flight);
        };
        let progress = if calm { 1.0 } else { progress };
        let landing = LANDINGS.iter().rposition(|&(at, _)| at <= progress).unwrap_or(0);
        let landing = landing.min(LANDINGS.len() - 2);
        let [(from, reach), (to, next_reach)] = [LANDINGS[landing], LANDINGS[landing + 1]];
        let share = ((progress - from) / (to - from)).min(1.0);
        // Each landing is most of the way across the bowl from the last.
        let place = |landing: usize, reach: f32| {
            let (sin, cos) = (2.5 * landing as f32 + 3.1 * f32::from(index) + 0.9).sin_cos();
            Point { x: rest_x + reach * cos, y: rest_y + reach * sin }
        };
        let Point { x, y } = place(landing, reach).toward(place(landing + 1, next_reach), share);
        // In the air it is nearer, and so larger.
        let near = 1.0 + arc(share) * reach / 90.0;
        let left = (1.0 - progress / SETTLED).max(0.0);
        let rocking = 9.0 * (progress * 30.0).sin() * (1.0 - progress).min(0.3) / 0.3;
        let shown = sprite(art::die(if landing < 3 { blur } else { face }), x, y, size);
        // A die looks much the same after a quarter turn, which spares drawing the other angles.
        let angle = (left * left * 420.0) % 90.0 + rocking + [-8.0, 12.0][usize::from(index % 2)];
        turned(Sprite { wide: near, tall: near, ..shown }, angle)
    };
    if calm && progress < 0.5 { Vec::new() } else { (0..count).map(die).collect() }
}

/// Dims those of a roll's `dice` that moves have spent. Of a double, the first goes first.
pub fn dim_spent(dice: &mut [Sprite], roll: Roll, spent: impl IntoIterator<Item = Die>) {
    let mut unspent: Vec<_> = roll.dice().iter().zip(dice).collect();
    for die in spent {
        if let Some(at) = unspent.iter().position(|&(&face, _)| face == die.face()) {
            let (_, sprite) = unspent.remove(at);
            sprite.art = art::faded(sprite.art.to_string()).into();
        }
    }
}
