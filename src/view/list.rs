//! Showing a [`Page`], which any screen that is a list of rows is.

use cangua_ui::{AppWindow, ListAdapter, Scene, Scoreboard};
use slint::{ComponentHandle, Model};

use super::models::refill;
use super::page::Page;
use super::qr::qr_code;
use super::sender::EventSender;
use crate::state::State;

/// `page` makes the page in view.
pub fn connect(ui: &AppWindow, sender: &EventSender, page: fn(&State) -> Option<Page>) {
    let (adapter, rows, button) = (ui.global::<ListAdapter>(), sender.clone(), sender.clone());
    adapter.on_picked(move |row, part| {
        rows.send_from(|state| {
            page(state)?.rows.get(row as usize)?.events.get(part as usize).cloned()
        })
    });
    adapter.on_go(move || button.send_from(|state| page(state)?.action.1));
}

pub fn show(ui: &AppWindow, page: Page) {
    let Page { link, scene, scoreboard, pins, action, .. } = page;
    let adapter = ui.global::<ListAdapter>();
    if adapter.get_link() != link {
        adapter.set_code(qr_code(&link).unwrap_or_default());
        adapter.set_link(link.into());
    }
    adapter.set_scene(Scene {
        sprites: refill(adapter.get_scene().sprites, scene.sprites.iter()),
        ..scene
    });
    let Scoreboard { next, scores, .. } = adapter.get_scoreboard();
    let (next, scores) =
        (refill(next, scoreboard.next.iter()), refill(scores, scoreboard.scores.iter()));
    adapter.set_scoreboard(Scoreboard { next, scores, ..scoreboard });
    let traveller = pins.iter().find(|pin| !pin.traveller.is_empty());
    adapter.set_map_place(traveller.map_or(0.0, |pin| pin.y));
    adapter.set_pins(refill(adapter.get_pins(), pins));
    adapter.set_seats(refill(adapter.get_seats(), page.seats));
    adapter.set_presets(refill(adapter.get_presets(), page.presets));
    adapter.set_chart(page.chart);
    adapter.set_title(page.title.into());
    adapter.set_closes(page.closes);
    adapter.set_rows(refill(adapter.get_rows(), page.rows.into_iter().map(|it| it.row)));
    adapter.set_action(action.0.into());
    adapter.set_action_enabled(action.1.is_some());
    adapter.set_action_note(page.note.into());
}
