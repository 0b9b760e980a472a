//! What only the desktop needs.

mod backup;
mod console;
mod dialog;
mod exchange;
mod file;
mod platform;
mod site;
mod window;

pub use console::attach_console;
pub use exchange::{export, import};
pub use site::site;
pub use window::{Opening, play};
