//! Slint takes a touch that the system cancels for a finger that lifts, and so for a tap.

use slint::Window;
use slint::platform::WindowEvent;
use slint::winit_030::winit::event::{self, Touch, TouchPhase};
use slint::winit_030::{EventResult, WinitWindowAccessor};

/// Withdraws the press before Slint hears of its end.
pub fn ignore_cancelled(window: &Window) {
    window.on_winit_window_event(|window, event| {
        if let event::WindowEvent::Touch(Touch { phase: TouchPhase::Cancelled, .. }) = event {
            window.dispatch_event(WindowEvent::PointerExited);
        }
        EventResult::Propagate
    });
}
