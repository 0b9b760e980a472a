//! What only the desktop needs.

mod console;
mod dialog;
mod exchange;
mod file;
mod platform;
mod window;

pub use console::attach_console;
pub use exchange::{export, import};
pub use window::play;
