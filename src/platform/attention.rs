//! Asking a desktop for its person's attention.

use slint::Window;

/// Flashes a window that lacks the keyboard, and returns whether it has that.
#[cfg(not(any(target_os = "android", target_arch = "wasm32")))]
pub fn request(window: &Window) -> bool {
    use slint::winit_030::WinitWindowAccessor;
    use slint::winit_030::winit::window::UserAttentionType;

    let unfocused = window.with_winit_window(|window| {
        (!window.has_focus())
            .then(|| window.request_user_attention(Some(UserAttentionType::Informational)))
    });
    unfocused.flatten().is_none()
}

/// These systems say instead when the app is out of sight.
#[cfg(any(target_os = "android", target_arch = "wasm32"))]
pub fn request(_: &Window) -> bool {
    true
}
