//! Android's side of the app, as far as it runs without Android.

#[path = "../../../android/src/events.rs"]
mod events;
#[path = "../../../android/src/tree.rs"]
mod tree;

mod input;
mod system;
mod talkback;

use serde_json::Value;
use slint::ComponentHandle;
use slint::platform::WindowEvent;

use crate::support::{SMALL_PHONE, TestApp};
use events::Then;

/// The screen's pixels to each of the game's.
const DENSITY: f32 = 2.5;

fn on_a_phone(app: &TestApp) {
    app.handle
        .ui()
        .window()
        .dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor: DENSITY });
    app.resize([SMALL_PHONE.0, SMALL_PHONE.1].map(|side| (side as f32 * DENSITY) as u32).into());
}

/// What Java would send.
fn report(app: &TestApp, event: Value) -> Option<Then> {
    events::deliver(serde_json::from_value(event).unwrap(), &app.handle)
}
