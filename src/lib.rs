//! Cờ Cá Ngựa: the app that the desktop, Android and web entry points share.

mod app;
pub mod platform;
pub mod work;

pub use app::App;
