//! The game's facts put into the player's language.

#[macro_use]
mod language;

pub mod badges;
pub mod changes;
pub mod choices;
pub mod cups;
pub mod data;
pub mod exchange;
mod figures;
pub mod moves;
mod names;
pub mod prizes;
pub mod prompts;
pub mod puzzles;
pub mod quips;
pub mod refusals;
mod short;
pub mod stages;
pub mod together;

pub use figures::{date, day, fine_percent, help, hundredths, percent, rank, signed};
pub use language::{Language, translate};
pub use names::{
    Names, colour, earner, horse, level, level_alone, passes, personality, player, player_by_id,
    sitter, subject,
};
