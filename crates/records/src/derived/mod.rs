//! All that is worked out from the games and the answers to the puzzles. It never goes to storage.

pub mod achievement;
pub mod answers;
pub mod chance;
pub mod digest;
pub mod fairness;
pub mod feats;
pub mod history;
pub mod journey;
pub mod player_answers;
pub mod preview;
pub mod prize;
pub mod progress;
pub mod skill;
pub mod standings;
pub mod statistics;
pub mod subject;
pub mod summary;
pub mod watch;
