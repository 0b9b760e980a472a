//! The engine through its public interface.

mod coach;
mod dice;
mod hindrances;
mod levels;
mod moves;
mod properties;
mod records;
mod rules;
mod support;
mod turns;
