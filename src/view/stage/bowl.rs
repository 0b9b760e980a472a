//! The dice in the bowl, in hundredths of its width.

use cangua_engine::Roll;
use cangua_ui::Sprite;

use super::sprites::{arc, fidget, sprite, turned};
use crate::view::art;

/// The faces that flash by while a die tumbles. They have nothing to do with the roll.
const BLUR: [u8; 6] = [3, 6, 2, 4, 1, 5];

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

/// `count` dice that have come to show `roll` when `progress` reaches 1.
pub fn dice(roll: Roll, count: u8, progress: f32, calm: bool) -> Vec<Sprite> {
    let die = |index: u8| {
        let (rest_x, rest_y, size) = at_rest(count, index);
        let blur = BLUR[((progress * 9.0) as usize + usize::from(index) * 2) % BLUR.len()];
        let Some(&face) = roll.dice().get(usize::from(index)) else {
            // It bounces once, clears the rim, and is left hanging over the edge.
            let flight = if calm { 1.0 } else { progress };
            let x = rest_x + (4.0 - 50.0) * flight - f32::from(index) * 8.0 * flight;
            let y =
                rest_y + 36.0 * flight - 60.0 * arc((flight * 2.0).fract()) * (1.0 - flight / 2.0);
            return turned(sprite(art::die(BLUR[usize::from(index)]), x, y, size), -690.0 * flight);
        };
        let energy = if calm { 0.0 } else { (1.0 - progress / 0.85).max(0.0) };
        let angle = energy * energy * 11.0 + f32::from(index) * 3.1;
        let (x, y) = (rest_x + 17.0 * energy * angle.cos(), rest_y + 17.0 * energy * angle.sin());
        let face = if energy > 0.1 { blur } else { face };
        // A die looks much the same after a quarter turn, which spares drawing the other angles.
        turned(sprite(art::die(face), x, y, size), (energy * energy * 500.0) % 90.0 - 14.0)
    };
    if calm && progress < 0.5 { Vec::new() } else { (0..count).map(die).collect() }
}
