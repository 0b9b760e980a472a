//! The engine through its public interface.

mod apart;
mod coach;
mod dice;
mod hindrances;
mod journey;
mod levels;
mod moves;
mod properties;
mod puzzles;
mod records;
mod rules;
mod skill;
mod support;
mod turns;
