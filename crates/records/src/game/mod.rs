//! One game with its dice, and the ids that games and players are known by.

pub mod help;
pub mod id;
pub mod record;
pub mod versions;
