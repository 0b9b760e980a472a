//! The library, through its public API.

mod achievements;
mod damage;
mod dice;
mod exchange;
mod fixtures;
mod players;
mod record;
mod saving;
mod statistics;
mod support;
