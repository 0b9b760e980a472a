//! The game's facts put into the player's language.

#[macro_use]
mod language;

pub mod badges;
pub mod data;
mod figures;
pub mod moves;
mod names;
pub mod quips;

pub use figures::{date, fine_percent, percent, rank, signed};
pub use language::{Language, translate};
pub use names::{Names, colour, horse, level, personality, sitter, subject};
