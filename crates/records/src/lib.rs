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
//! library.save(&mut record, 5)?;
//! assert_eq!(library.load(record.id()).and_then(|saved| saved.pending()), Some(roll));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The layers, from the bottom up. Each imports only those before it.
mod game;

mod storage;

mod people;

mod cup;

mod derived;

mod library;

mod exchange;

pub use cup::{Cup, CupChange, CupTerms, Format, Round};
pub use derived::achievement::Achievement;
pub use derived::answers::{Answer, Answers, Day};
pub use derived::fairness::{DryRun, Fairness, SeatDice, Verdict};
pub use derived::history::History;
pub use derived::journey::{Journey, Journeys, Stars};
pub use derived::player_answers::PlayerAnswers;
pub use derived::prize::{Earnings, Goal, Prize};
pub use derived::progress::{Achievements, Progress};
pub use derived::skill::{RatedGame, Skill};
pub use derived::standings::{CupNews, Entrant, Fate, Fixture, Next, Standings};
pub use derived::statistics::{Duel, Statistics, Tally};
pub use derived::subject::{Partner, Subject};
pub use derived::summary::Summary;
pub use derived::watch::{BadgeWatcher, Unlock};
pub use exchange::{
    Exported, GameCounts, Import, ImportError, Imported, Lacking, Loss, MAX_IMPORT_BYTES, Namesake,
    PlayerNews, Skipped, check_replacement,
};
pub use game::id::{CupId, GameId, PlayerId};
pub use game::record::{PlayError, Record, Sitter};
pub use library::Library;
pub use library::answers::GivenAnswer;
pub use library::rule_sets::RuleSet;
pub use library::together::SavedRoom;
pub use people::change::{Change, ChangeError, Preview};
pub use people::name::{MAX_NAME_CHARS, NameError, from_elsewhere as name_from_elsewhere};
pub use people::roster::{Player, Roster};
pub use storage::backend::{Lock, Storage, StorageError};
pub use storage::disk;
pub use storage::files::Files;
pub use storage::memory::Memory;
pub use storage::notice::{Damage, Item, Notice};
