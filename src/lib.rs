//! Cờ Cá Ngựa: the app that the desktop, Android and web entry points share.
//!
//! The modules are layers, listed from the bottom up. Each imports only those before it.

mod geometry;

pub mod outline;

pub mod work;

pub mod network;

pub mod platform;

pub mod database;

mod table;

#[macro_use]
mod words;

mod acting;

mod state;

mod view;

mod runner;

mod app;

#[cfg(test)]
mod tests;

pub use app::App;
pub use words::refusals::Refusal;
