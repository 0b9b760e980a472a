use cangua_ui::{AppWindow, CreditsAdapter};
use slint::ComponentHandle;

use crate::view::wire::Wire;

pub fn connect(_: &AppWindow, _: &Wire) {}

pub fn show(ui: &AppWindow) {
    ui.global::<CreditsAdapter>().set_version(env!("CARGO_PKG_VERSION").into());
}
