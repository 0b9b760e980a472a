//! Draws the state into Slint, and turns what Slint reports into events. It changes nothing itself.

#[macro_use]
mod sender;

mod art;
mod duration;
mod entries;
pub mod fonts;
mod house_rules;
mod keys;
mod list;
mod models;
mod page;
mod picker;
mod qr;
mod riders;
mod room_rows;
mod screens;
mod shell;
mod sprites;

use cangua_ui::AppWindow;

pub use art::supply as supply_art;
pub use sender::{EventLoop, EventSender};
pub use shell::{announce, speak};

use crate::state::{News, Redraw, State};

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    art::connect(ui, sender.sends(News::FirstFrame));
    #[cfg(not(target_arch = "wasm32"))]
    fonts::add_emoji();
    keys::connect(ui, sender);
    screens::connect(ui, sender);
    shell::connect(ui, sender);
}

pub fn draw(ui: &AppWindow, state: &State, redraw: Redraw) {
    match redraw {
        Redraw::Motion => screens::animate(ui, state),
        Redraw::All => shell::show(ui, state, screens::show(ui, state)),
    }
}
