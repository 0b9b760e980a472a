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
pub use sprites::{dressed, sprite};

use super::models::refill;
use crate::state::Hats;
use crate::words::Names;

pub fn paint(board: &BoardAdapter<'_>, moment: &Moment<'_>, names: &Names, hats: &Hats) {
    board.set_sprites(refill(board.get_sprites(), herd::sprites(moment, hats)));
    board.set_scene(scenes::scene(moment, names, hats, board.get_scene()));
}
