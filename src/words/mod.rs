//! The game's facts put into the player's language.

#[macro_use]
mod language;

pub mod badges;
pub mod changes;
pub mod choices;
pub mod data;
pub mod exchange;
mod figures;
pub mod moves;
mod names;
pub mod prompts;
pub mod quips;
pub mod refusals;
mod short;
pub mod together;

pub use figures::{date, fine_percent, help, hundredths, percent, rank, signed};
pub use language::{Language, translate};
pub use names::{Names, colour, horse, level, personality, player, sitter, subject};
