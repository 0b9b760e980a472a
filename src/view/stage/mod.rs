//! What the board and the bowl look like at one instant. The table and the replay share it.

mod bowl;
pub mod diagram;
mod herd;
mod marks;
mod moment;
mod scenes;
mod sprites;

use cangua_ui::BoardAdapter;

pub use bowl::{dice, ready_dice};
pub use marks::{choice_marks, hoofprints, move_marks};
pub use moment::Moment;
pub use scenes::podium;
pub use sprites::sprite;

use super::models::refill;
use crate::words::Names;

pub fn paint(board: &BoardAdapter<'_>, moment: &Moment<'_>, names: &Names) {
    board.set_sprites(refill(board.get_sprites(), herd::sprites(moment)));
    board.set_scene(scenes::scene(moment, names, board.get_scene()));
}
