//! Cờ Cá Ngựa: the app that the desktop, Android and web entry points share.

#[macro_use]
mod language;
#[macro_use]
mod context;

mod app;
mod art;
mod banners;
mod dialog;
mod frames;
mod geometry;
mod lesson;
mod lineup;
mod models;
mod navigation;
pub mod platform;
mod screens;
mod settings;
mod stage;
mod table;
mod words;
pub mod work;

pub use app::App;
