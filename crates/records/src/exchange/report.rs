//! What an import or an export did, and what it left out.

use std::fmt;

use crate::{Damage, Item, Notice, Record};

/// Games by the list that shows them. A copy is a row of its own there, and so counts here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameCounts {
    /// Played to the end, or stopped.
    pub finished: usize,
    /// In progress.
    pub unfinished: usize,
    /// Given up.
    pub given_up: usize,
    /// Deleted, and there to be restored.
    pub deleted: usize,
}

impl GameCounts {
    /// All of them.
    pub fn total(&self) -> usize {
        self.finished + self.unfinished + self.given_up + self.deleted
    }

    pub(super) fn count(&mut self, game: &Record) {
        if game.deleted {
            self.deleted += 1;
        } else if game.abandoned {
            self.given_up += 1;
        } else if game.is_finished() {
            self.finished += 1;
        } else {
            self.unfinished += 1;
        }
    }
}

impl fmt::Display for GameCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let GameCounts { finished, unfinished, given_up, deleted } = self;
        write!(f, "{finished} finished, {unfinished} in progress, ")?;
        write!(f, "{given_up} given up, {deleted} deleted")
    }
}

/// An export that has yet to be written somewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exported {
    /// The file.
    pub text: String,
    /// Its games.
    pub games: GameCounts,
    /// Its players, as [a list shows them](crate::History::players).
    pub players: usize,
    /// The names that it holds of deleted players, whose games it holds too.
    pub deleted_names: Vec<String>,
    /// Its rule sets.
    pub rule_sets: usize,
    /// Its cups.
    pub cups: usize,
    /// The days on which it has answers to the puzzles.
    pub puzzle_days: usize,
    /// The entries that it lacks, each with why, whether or not the notice has been given before.
    pub left_out: Vec<Notice>,
    /// It is past the limits of an import, so it cannot be read back in one piece.
    pub is_too_large: bool,
}

/// What an import did. Each game in the file is skipped, or in one of the `games_` counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Games that were new here.
    pub games_added: usize,
    /// Games here that the file had played further, or stopped.
    pub games_advanced: usize,
    /// Games in progress here that the file had given up.
    pub games_given_up: usize,
    /// Games here that the file had deleted.
    pub games_deleted: usize,
    /// Games deleted here that the file had restored.
    pub games_restored: usize,
    /// Games that were here already.
    pub games_known: usize,
    /// The new games, by the list that shows them.
    pub added: GameCounts,
    /// Of the new games, those that went differently from a version that is also kept.
    pub copies: usize,
    /// Of the new games, those that had been damaged here.
    pub mended: usize,
    /// Players who were new here, and whom a list shows.
    pub players_added: usize,
    /// What became of players who were here, or who have a namesake.
    pub players: Vec<PlayerNews>,
    /// Rule sets that were new here.
    pub rule_sets_added: usize,
    /// The names of the rule sets here that the file had deleted or replaced.
    pub rule_sets_deleted: Vec<String>,
    /// Cups that were new here.
    pub cups_added: usize,
    /// Cups here of which the file knew more.
    pub cups_advanced: usize,
    /// Days on which the file had answers to the puzzles that were new here.
    pub puzzle_days_added: usize,
    /// What was damaged in the file. The rest is imported.
    pub skipped: Vec<Skipped>,
}

/// What an import did to a player. It displays as a sentence in English.
///
/// The name of a player who has none is empty.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message describes its fields")]
pub enum PlayerNews {
    #[error("{} in the file is joined to the one here, and can be parted", who(.0))]
    Joined(String),
    #[error("a namesake in the file is another person, and is listed as {}", who(.0))]
    KeptApart(String),
    #[error("{} is now called {}", who(from), who(to))]
    Renamed { from: String, to: String },
    #[error("{} is merged into {}", who(from), who(into))]
    Merged { from: String, into: String },
    #[error("{} is parted from {}", who(name), who(from))]
    Parted { name: String, from: String },
    #[error("{} is deleted, and can be restored", who(.0))]
    Deleted(String),
    #[error("{} is erased, and cannot be restored", who(.0))]
    Erased(String),
    #[error("{} is restored", who(.0))]
    Restored(String),
    #[error("{} stays deleted, and can be restored", who(.0))]
    StillDeleted(String),
    #[error("{} keeps that name, though the file says {}", who(name), who(in_file))]
    NameKept { name: String, in_file: String },
    #[error("{} stays, though the file has them deleted", who(.0))]
    NotDeleted(String),
}

fn who(name: &str) -> &str {
    if name.is_empty() { "the player with no name" } else { name }
}

/// A part of an imported file that could not be used. It displays as a sentence in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {number} in the file is skipped: {damage}", kind(*item))]
pub struct Skipped {
    /// What it is.
    pub item: Item,
    /// Which of its kind in the file, from 1.
    pub number: usize,
    /// What is wrong with it.
    pub damage: Damage,
}

fn kind(item: Item) -> &'static str {
    match item {
        Item::Game => "game",
        Item::Player => "player",
        Item::RuleSet => "rule set",
        Item::DeletedRuleSets => "deleted rule set",
        Item::Answers => "day of puzzles",
        Item::Cup => "cup",
        _ => "item",
    }
}
