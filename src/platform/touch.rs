//! Slint takes a touch that the system cancels for a finger that lifts, and so for a tap.

use cangua_ui::{AppWindow, Fingers};
use slint::ComponentHandle;
use slint::platform::WindowEvent;

/// Withdraws a press that the system has cancelled. Call it before Slint hears of the touch's end.
pub fn withdraw(ui: &AppWindow) {
    ui.window().dispatch_event(WindowEvent::PointerExited);
    // No finger is left to lift, which is what would end a gesture of several.
    ui.global::<Fingers>().set_crowded(false);
}

#[cfg(not(target_os = "android"))]
pub(crate) fn ignore_cancelled(ui: &AppWindow) {
    use slint::winit_030::winit::event::{self, Touch, TouchPhase};
    use slint::winit_030::{EventResult, WinitWindowAccessor};

    let weak = ui.as_weak();
    ui.window().on_winit_window_event(move |_, event| {
        if let event::WindowEvent::Touch(Touch { phase: TouchPhase::Cancelled, .. }) = event {
            weak.upgrade().inspect(withdraw);
        }
        EventResult::Propagate
    });
}
