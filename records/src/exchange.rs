//! The export file: writing it, and checking one before it is merged.

mod limits;
mod merge;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::sync::Arc;

use crate::document::{self, Refusal, Versioned};
use crate::game_file::GameFile;
use crate::players::Profile;
use crate::saving::ENDED;
use crate::{Damage, GameId, Item, Library, PlayerId, StorageError};

/// The largest file that is imported. Check a file's size against it before reading it.
pub const MAX_IMPORT_BYTES: usize = 128 << 20;
const MAX_DEPTH: usize = 16;
/// Of players, rule sets and games together.
const MAX_ITEMS: usize = 100_000;
const FORMAT: &str = "cangua-export";

#[derive(Serialize, Deserialize)]
struct Export<P, R, G> {
    format: String,
    players: Vec<P>,
    rule_sets: Vec<R>,
    games: Vec<G>,
}

#[derive(Serialize, Deserialize)]
struct ExportedPlayer {
    id: PlayerId,
    player: Profile,
}

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// Games that were new here.
    pub games_added: usize,
    /// Games in progress here that the file had played further.
    pub games_advanced: usize,
    /// Games that were here already.
    pub games_known: usize,
    /// Players who were new here.
    pub players_added: usize,
    /// Rule sets that were new here.
    pub rule_sets_added: usize,
    /// What was damaged in the file. The rest is imported.
    pub skipped: Vec<Skipped>,
}

/// A part of an imported file that could not be used. It displays as a sentence in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {number} in the file is skipped: {damage}", item.name())]
#[non_exhaustive]
pub struct Skipped {
    /// What it is.
    pub item: Item,
    /// Which of its kind in the file, from 1.
    pub number: usize,
    /// What is wrong with it.
    pub damage: Damage,
}

/// Why a file is not imported. Except after [`ImportError::Storage`], nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum ImportError {
    #[error("the file is larger than {} MiB", MAX_IMPORT_BYTES >> 20)]
    TooLarge,
    #[error("the file is nested more than {MAX_DEPTH} levels deep")]
    TooDeep,
    #[error("the file has more than {MAX_ITEMS} games, players and rule sets")]
    TooManyItems,
    #[error("the file is not an export from Cờ Cá Ngựa")]
    NotAnExport,
    #[error("the file is in format version {0}, from a newer release: update to import it")]
    Newer(u64),
    #[error("the file is damaged: {0}")]
    Damaged(Damage),
    #[error("the import stopped part-way, and can be repeated: {0}")]
    Storage(#[from] StorageError),
}

impl Library {
    /// Every player, rule set and game, unsaved ones too, as the text of one file.
    ///
    /// An entry that cannot be used is left out, with a [notice](Library::take_notices).
    pub fn export(&self) -> String {
        let in_progress = self.in_progress();
        let mut ids: Vec<GameId> = in_progress.iter().map(|record| record.id).collect();
        ids.extend(self.shelf.keys::<GameId>(Item::Game, ENDED));
        ids.extend(self.unsaved_games.keys());
        ids.sort_unstable();
        ids.dedup();
        let games = ids.into_iter().filter_map(|id| self.load_any(id));
        let players = Arc::unwrap_or_clone(self.roster().profiles).into_iter();
        let export = Export {
            format: FORMAT.to_owned(),
            players: players.map(|(id, player)| ExportedPlayer { id, player }).collect(),
            rule_sets: self.rule_sets(),
            games: games.map(|record| GameFile::new(&record)).collect(),
        };
        let text = serde_json::to_string_pretty(&Versioned::new(export));
        text.expect("the stored types have text keys") + "\n"
    }

    /// Merges an exported file into this library. Nothing here is lost, and repeating it is harmless.
    pub fn import(&mut self, file: &[u8]) -> Result<Imported, ImportError> {
        if file.len() > MAX_IMPORT_BYTES {
            return Err(ImportError::TooLarge);
        }
        let text = document::text(file).map_err(|damage| match file.contains(&b'{') {
            true => ImportError::Damaged(damage),
            false => ImportError::NotAnExport,
        })?;
        let shape = limits::check(&text)?;
        check_format(&text)?;
        shape.map_err(|error| ImportError::Damaged(Damage::malformed(error)))?;
        // Each item is parsed alone, so that a bad one does not take the others with it.
        let export: Export<&RawValue, &RawValue, &RawValue> =
            document::parse(&text).map_err(|refusal| match refusal {
                Refusal::Damaged(damage) => ImportError::Damaged(damage),
                Refusal::Newer(version) => ImportError::Newer(version),
            })?;
        let mut report = Imported::default();
        self.merge_players(&export.players, &mut report);
        self.merge_rule_sets(&export.rule_sets, &mut report);
        self.flush();
        if let Some(trouble) = self.trouble() {
            return Err(trouble.clone().into());
        }
        self.merge_games(&export.games, &mut report)?;
        Ok(report)
    }
}

fn check_format(text: &str) -> Result<(), ImportError> {
    #[derive(Deserialize)]
    struct Probe {
        format: String,
    }
    match serde_json::from_str::<Probe>(text) {
        Ok(probe) if probe.format == FORMAT => Ok(()),
        Err(error) if text.contains(FORMAT) => Err(ImportError::Damaged(Damage::malformed(error))),
        _ => Err(ImportError::NotAnExport),
    }
}
