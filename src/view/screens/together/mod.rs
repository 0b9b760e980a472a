//! The pages of play across devices.

mod lobby;
mod page;
mod seats;
mod ways;

use cangua_ui::{AppWindow, TogetherAdapter};
use qrcodegen::{QrCode, QrCodeEcc};
use slint::{ComponentHandle, Image, Rgb8Pixel, SharedPixelBuffer};

use crate::state::{Route, State};
use crate::view::models::refill;
use crate::view::wire::Wire;
use page::{Line, Page};

/// The blank modules that a scanner needs round a code.
const QUIET_ZONE: i32 = 4;

pub fn connect(ui: &AppWindow, wire: &Wire) {
    let adapter = ui.global::<TogetherAdapter>();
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
    let (adapter, Page { title, lines, link, action, note }) =
        (ui.global::<TogetherAdapter>(), page(state));
    if adapter.get_link() != link {
        adapter.set_code(qr_code(&link).unwrap_or_default());
        adapter.set_link(link.into());
    }
    adapter.set_title(title.into());
    adapter.set_rows(refill(adapter.get_rows(), lines.into_iter().map(Line::row)));
    adapter.set_action(action.0.into());
    adapter.set_action_enabled(action.1.is_some());
    adapter.set_action_note(note.into());
}

fn page(state: &State) -> Page {
    match (state.route(), &state.room) {
        (Route::Lobby, Some(room)) => lobby::page(room, state),
        (Route::Invitation(invitation), _) => ways::invited(invitation, state),
        _ => ways::page(state),
    }
}

/// Black on white in either look, with a pixel for each module. A screen is not smudged, so the
/// least error correction serves, and gives the largest modules.
fn qr_code(link: &str) -> Option<Image> {
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let side = code.size() + 2 * QUIET_ZONE;
    let mut pixels = SharedPixelBuffer::<Rgb8Pixel>::new(side as u32, side as u32);
    for (at, pixel) in (0..).zip(pixels.make_mut_slice()) {
        let is_dark = code.get_module(at % side - QUIET_ZONE, at / side - QUIET_ZONE);
        *pixel = [if is_dark { 0 } else { 255 }; 3].into();
    }
    Some(Image::from_rgb8(pixels))
}
