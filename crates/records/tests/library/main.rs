//! The library, through its public API.

mod achievements;
mod backup;
mod changes;
mod convergence;
mod damage;
mod dice;
mod endings;
mod exchange;
mod fixtures;
mod help;
mod limits;
mod namesakes;
mod own_player;
mod players;
mod puzzles;
mod record;
mod rule_sets;
mod saving;
mod shorthand;
mod skill;
mod spares;
mod statistics;
mod support;
mod upgrade;
