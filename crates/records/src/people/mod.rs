//! The players: their names, which ids are one person, and the changes that can be made.

pub mod change;
pub mod editing;
pub mod name;
pub mod profile;
pub mod roster;
