//! What the board and the bowl look like at one instant. The table, the replay and the puzzle share it.

mod bowl;
pub mod diagram;
mod herd;
mod homes;
mod kick;
mod marks;
mod moment;
mod placing;
mod scenes;
#[cfg(test)]
mod tests;

use cangua_engine::Seat;
use cangua_ui::{BoardAdapter, Home};
use slint::Model;

pub use bowl::{dice, dim_spent, ready_dice, shake};
pub use marks::{choice_marks, hoofprints, move_marks, reply_marks};
pub use moment::Moment;
pub use placing::{dressed, sprite};
pub use scenes::{ceremony, podium};

use super::models::refill;
use crate::words::Names;
use kick::Kick;

pub fn paint(board: &BoardAdapter<'_>, moment: &Moment<'_>, names: &Names) {
    let (mut pieces, mut close_up, mut out) = (herd::sprites(moment), Vec::new(), None);
    match kick::kick(moment) {
        Some(Kick { sprites, close_up: None }) => pieces.extend(sprites),
        Some(kick) => (close_up, out) = (kick.sprites, kick.close_up),
        None => {}
    }
    let homes = board.get_homes();
    let home = |seat: Seat| {
        let sprites = homes::sprites(moment, seat, out.is_some_and(|out| out.contains(&seat)));
        let old = homes.row_data(seat.index()).unwrap_or_default().sprites;
        Home { sprites: refill(old, sprites) }
    };
    board.set_homes(refill(homes.clone(), Seat::ALL.map(home)));
    board.set_nearest(moment.orientation.nearest.index() as i32);
    board.set_sprites(refill(board.get_sprites(), pieces));
    board.set_close_up(refill(board.get_close_up(), close_up));
    board.set_scene(scenes::scene(moment, names, board.get_scene()));
}
