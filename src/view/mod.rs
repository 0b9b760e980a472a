//! Draws the state into Slint, and turns what Slint reports into events. It changes nothing itself.

#[macro_use]
mod wire;

mod art;
mod entries;
pub mod fonts;
mod house_rules;
mod keys;
mod models;
mod page;
mod qr;
mod screens;
mod shell;
mod stage;

use cangua_ui::AppWindow;

pub use shell::{announce, speak};
pub use wire::{Inbox, Wire};

use crate::state::{Event, Redraw, State};

pub fn connect(ui: &AppWindow, wire: &Wire) {
    art::connect(ui, wire.sends(Event::FirstFrame));
    #[cfg(not(target_arch = "wasm32"))]
    fonts::add_emoji();
    keys::connect(ui, wire);
    screens::connect(ui, wire);
    shell::connect(ui, wire);
}

pub fn draw(ui: &AppWindow, state: &State, redraw: Redraw) {
    match redraw {
        Redraw::Motion => screens::animate(ui, state),
        Redraw::All => shell::show(ui, state, screens::show(ui, state)),
    }
}
