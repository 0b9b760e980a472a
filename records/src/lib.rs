//! What the game keeps, and all that derives from it.
//!
//! A [`Library`] holds players, rule sets and games in some [`Storage`]. A [`Record`] is one game
//! with its dice. A [`Roster`] and a [`History`] are what a screen reads, as plain values.
//!
//! The crate has no clock or entropy: times are seconds since the Unix epoch, and the caller
//! supplies them.
//!
//! ```
//! use cangua_engine::{BySeat, Passes, Rules, Seat, Setup};
//! use cangua_records::{Library, Memory, Record, Sitter};
//!
//! let mut library = Library::open(Box::new(Memory::new()));
//! let setup = Setup::new(Rules::QUICK, &[Seat::Red, Seat::Blue], Seat::Red, Passes::Right)?;
//! let mut sitters = BySeat::default();
//! sitters[Seat::Red] = Sitter::Person(Some(library.add_player("Ánh", 1)?));
//!
//! let mut record = Record::new(setup, sitters, false, 7, 0);
//! let roll = record.roll();
//! library.save(&mut record, 5);
//! assert_eq!(library.load(record.id()).and_then(|saved| saved.pending()), Some(roll));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod achievement;
mod answers;
mod chance;
mod change;
mod device;
mod digest;
mod document;
mod erased;
mod exchange;
mod fairness;
mod feats;
mod game_file;
mod help;
mod history;
mod id;
mod json;
mod library;
mod name;
mod notation;
mod notice;
mod players;
mod prize;
mod profile;
mod progress;
mod record;
mod roster;
mod rule_sets;
mod saving;
mod shelf;
mod skill;
mod spares;
mod statistics;
mod storage;
mod subject;
mod summary;
mod together;
mod upgrade;
mod versions;
mod watch;

pub use achievement::Achievement;
pub use answers::{Answer, Answers, Day};
pub use change::{Change, ChangeError, Effect};
pub use exchange::{
    Exported, GameCounts, Import, ImportError, Imported, Lacking, Loss, MAX_IMPORT_BYTES, Namesake,
    PlayerNews, Skipped, check_replacement,
};
pub use fairness::{DryRun, Fairness, SeatDice, Verdict};
pub use history::History;
pub use id::{GameId, PlayerId};
pub use library::Library;
pub use name::{MAX_NAME_CHARS, NameError, from_elsewhere as name_from_elsewhere};
pub use notice::{Damage, Item, Notice};
pub use prize::{Earnings, Goal, Prize};
pub use progress::{Achievements, Progress};
pub use record::{PlayError, Record, Sitter};
pub use roster::{Player, Roster};
pub use rule_sets::RuleSet;
pub use skill::{Outing, Skill};
pub use statistics::{Duel, GameResult, Statistics, Tally};
pub use storage::{Files, Lock, Memory, Storage, StorageError, disk};
pub use subject::{Partner, Subject};
pub use summary::Summary;
pub use together::SharedTable;
pub use watch::{Unlock, Watch};
