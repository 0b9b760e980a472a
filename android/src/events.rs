//! What `Events.java` reports. Java takes the input, because Slint's own adapter reads a cancelled
//! touch as a tap, panics at a wheel, and keeps TalkBack's finger from the views.
//!
//! Nothing here needs Android, so `tests/app/android` runs it.

use cangua::App;
use i_slint_core::input::TouchPhase;
use i_slint_core::lengths::logical_point_from_api;
use i_slint_core::platform::InternalEvent;
use serde::Deserialize;
use slint::platform::{Key, WindowEvent, WindowEventDispatchResult};
use slint::{ComponentHandle, LogicalPosition, SharedString, Window};

/// How far one notch of a wheel scrolls.
const NOTCH: f32 = 64.0;

/// Places are in the screen's pixels.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Event {
    Touch {
        phase: Phase,
        finger: i32,
        x: f32,
        y: f32,
    },
    Hover {
        x: f32,
        y: f32,
    },
    Wheel {
        notches: f32,
        x: f32,
        y: f32,
    },
    /// `name` is Android's, and `letter` is what the key types, if anything.
    Key {
        name: String,
        letter: String,
        shift: bool,
        repeat: bool,
    },
    Back,
    Invitation {
        text: String,
    },
    OtherAudio {
        playing: bool,
    },
    /// A screen reader may have begun to listen.
    ScreenReader,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

/// What is left for the activity to do.
#[derive(Debug, PartialEq, Eq)]
pub enum Then {
    /// Leave the screen, as the app has no use for a Back.
    Leave,
    /// Keep a screen reader's tree current.
    Describe,
}

pub fn deliver(event: Event, app: &App) -> Option<Then> {
    let window = app.ui().window();
    let at =
        |x: f32, y: f32| LogicalPosition::new(x / window.scale_factor(), y / window.scale_factor());
    match event {
        Event::Touch { phase, finger, x, y } => touch(app, phase, finger, at(x, y)),
        Event::Hover { x, y } => {
            window.dispatch_event(WindowEvent::PointerMoved { position: at(x, y) })
        }
        Event::Wheel { notches, x, y } => window.dispatch_event(WindowEvent::PointerScrolled {
            position: at(x, y),
            delta_x: 0.0,
            delta_y: notches * NOTCH,
        }),
        Event::Key { name, letter, shift, repeat } => {
            let text = named_key(&name, shift).map_or(letter.into(), SharedString::from);
            if shift {
                window.dispatch_event(WindowEvent::KeyPressed { text: Key::Shift.into() });
            }
            press(window, text, repeat);
            if shift {
                window.dispatch_event(WindowEvent::KeyReleased { text: Key::Shift.into() });
            }
        }
        Event::Back => return (!press(window, Key::Back.into(), false)).then_some(Then::Leave),
        Event::ScreenReader => return Some(Then::Describe),
        Event::Invitation { text } => app.join(&text),
        Event::OtherAudio { playing } => app.set_other_audio(playing),
    }
    None
}

fn touch(app: &App, phase: Phase, id: i32, position: LogicalPosition) {
    let phase = match phase {
        Phase::Down => TouchPhase::Started,
        Phase::Move => TouchPhase::Moved,
        Phase::Up => TouchPhase::Ended,
        Phase::Cancel => {
            cangua::platform::touch::withdraw(app.ui());
            TouchPhase::Cancelled
        }
    };
    let position = logical_point_from_api(position);
    app.ui().window().dispatch_event(WindowEvent::internal(InternalEvent::Touch {
        id,
        position,
        phase,
    }));
}

/// Returns whether the app took the key.
fn press(window: &Window, text: SharedString, is_repeat: bool) -> bool {
    let result = window.dispatch_event_with_result(match is_repeat {
        true => WindowEvent::KeyPressRepeated { text: text.clone() },
        false => WindowEvent::KeyPressed { text: text.clone() },
    });
    window.dispatch_event(WindowEvent::KeyReleased { text });
    matches!(result, Ok(WindowEventDispatchResult::Accepted))
}

fn named_key(name: &str, shift: bool) -> Option<Key> {
    Some(match name.strip_prefix("KEYCODE_")? {
        "TAB" if shift => Key::Backtab,
        "TAB" => Key::Tab,
        "ENTER" | "NUMPAD_ENTER" | "DPAD_CENTER" => Key::Return,
        "ESCAPE" => Key::Escape,
        "DPAD_UP" => Key::UpArrow,
        "DPAD_DOWN" => Key::DownArrow,
        "DPAD_LEFT" => Key::LeftArrow,
        "DPAD_RIGHT" => Key::RightArrow,
        "PAGE_UP" => Key::PageUp,
        "PAGE_DOWN" => Key::PageDown,
        _ => return None,
    })
}
