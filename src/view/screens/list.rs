//! The screens that are lists of rows. Each is a [`Page`] that is made from the state.

use cangua_ui::{AppWindow, ListAdapter};
use slint::ComponentHandle;

use super::{puzzles, skill, together, wardrobe};
use crate::state::{Route, State};
use crate::view::models::refill;
use crate::view::page::{Line, Page};
use crate::view::qr::qr_code;
use crate::view::wire::Wire;

pub fn connect(ui: &AppWindow, wire: &Wire) {
    let adapter = ui.global::<ListAdapter>();
    let line = |state: &State, index: i32| page(state).lines.into_iter().nth(index as usize);
    adapter.on_picked(on!(wire, |state, index| match line(state, index)? {
        Line::Button(_, then, _) | Line::Invitation(_, then) => Some(then),
        _ => None,
    }));
    adapter.on_acted(on!(wire, |state, index| match line(state, index)? {
        Line::Button(.., then) => then.map(|then| *then),
        _ => None,
    }));
    adapter.on_set(on!(wire, |state, index, position| match line(state, index)? {
        Line::Option(knob) => knob.turned_to(position as usize),
        _ => None,
    }));
    adapter.on_go(on!(wire, |state| page(state).action.1));
}

pub fn show(ui: &AppWindow, state: &State) {
    let (adapter, Page { title, lines, link, scene, chart, action, note }) =
        (ui.global::<ListAdapter>(), page(state));
    if adapter.get_link() != link {
        adapter.set_code(qr_code(&link).unwrap_or_default());
        adapter.set_link(link.into());
    }
    adapter.set_scene(scene);
    adapter.set_chart(chart);
    adapter.set_title(title.into());
    adapter.set_rows(refill(adapter.get_rows(), lines.into_iter().map(Line::row)));
    adapter.set_action(action.0.into());
    adapter.set_action_enabled(action.1.is_some());
    adapter.set_action_note(note.into());
}

fn page(state: &State) -> Page {
    match state.route() {
        Route::Puzzles(day) => puzzles::page(*day, state.archive.today, &state.archive.answers),
        Route::Skill(_) => skill::page(state),
        Route::Wardrobe => wardrobe::page(state.outfit(), &state.archive),
        _ => together::page(state),
    }
}
