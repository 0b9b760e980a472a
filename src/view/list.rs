//! Showing a [`Page`], which any screen that is a list of rows is.

use cangua_ui::{AppWindow, ListAdapter, Scene, Scoreboard};
use slint::{ComponentHandle, Model};

use super::models::refill;
use super::page::{Page, PageRow};
use super::qr::qr_code;
use super::sender::EventSender;
use crate::state::{Event, State};

/// `page` makes the page in view.
pub fn connect(ui: &AppWindow, sender: &EventSender, page: fn(&State) -> Option<Page>) {
    let (adapter, own) = (ui.global::<ListAdapter>(), sender.clone());
    let on_row = move |index: i32, event: &dyn Fn(PageRow) -> Option<Event>| {
        own.send_from(|state| event(page(state)?.rows.into_iter().nth(index as usize)?));
    };
    let (picked, acted, sender) = (on_row.clone(), on_row.clone(), sender.clone());
    adapter.on_picked(move |index| {
        picked(index, &|row| match row {
            PageRow::Button(_, then, _) | PageRow::Invitation(_, then) => Some(then),
            _ => None,
        })
    });
    adapter.on_acted(move |index| {
        acted(index, &|row| {
            if let PageRow::Button(.., then) = row { then.map(|then| *then) } else { None }
        })
    });
    adapter.on_set(move |index, position| {
        on_row(index, &|row| match row {
            PageRow::Option(control) => control.turned_to(position as usize),
            _ => None,
        })
    });
    let own = sender.clone();
    adapter.on_picked_pin(move |index| {
        own.send_from(|state| Some(page(state)?.pins.into_iter().nth(index as usize)?.1))
    });
    adapter.on_go(move || sender.send_from(|state| page(state)?.action.1));
}

pub fn show(ui: &AppWindow, page: Page) {
    let Page { title, rows, link, scene, chart, scoreboard, pins, action, note } = page;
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
    let traveller = pins.iter().find(|(pin, _)| !pin.traveller.is_empty());
    adapter.set_map_place(traveller.map_or(0.0, |(pin, _)| pin.y));
    adapter.set_pins(refill(adapter.get_pins(), pins.into_iter().map(|(pin, _)| pin)));
    adapter.set_chart(chart);
    adapter.set_title(title.into());
    adapter.set_rows(refill(adapter.get_rows(), rows.into_iter().map(PageRow::row)));
    adapter.set_action(action.0.into());
    adapter.set_action_enabled(action.1.is_some());
    adapter.set_action_note(note.into());
}
