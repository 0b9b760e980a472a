//! The export file: writing it, and merging one into the library.

mod backup;
mod cups;
mod games;
mod import;
mod limits;
mod players;
mod report;
mod rule_sets;
mod text;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use backup::{Lacking, Loss, check_replacement};
pub use import::{Import, ImportError};
pub use limits::MAX_IMPORT_BYTES;
pub use players::Namesake;
pub use report::{Exported, GameCounts, Imported, PlayerNews, Skipped};

use crate::people::profile::Profile;
use crate::storage::document::{Lean, VERSION};
use crate::storage::game_file::{ENDED, GameFile};
use crate::{Cup, GameId, Item, Library, PlayerId, Roster};

const FORMAT: &str = "cangua-export";

#[derive(Serialize, Deserialize)]
struct Export<P, R, X, G, E, D, A, O, C> {
    version: u64,
    format: String,
    players: Vec<P>,
    rule_sets: Vec<R>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    deleted_rule_sets: Vec<X>,
    games: Vec<G>,
    #[serde(default = "BTreeMap::new", skip_serializing_if = "BTreeMap::is_empty")]
    erased: BTreeMap<String, E>,
    #[serde(default = "BTreeMap::new", skip_serializing_if = "BTreeMap::is_empty")]
    puzzles: BTreeMap<String, D>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    attempts: Vec<A>,
    #[serde(default = "BTreeMap::new", skip_serializing_if = "BTreeMap::is_empty")]
    utc_offsets: BTreeMap<String, O>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    cups: Vec<C>,
}

fn with_text_keys<T>(map: BTreeMap<impl ToString, T>) -> BTreeMap<String, T> {
    map.into_iter().map(|(key, value)| (key.to_string(), value)).collect()
}

#[derive(Serialize)]
struct ExportedPlayer<'a> {
    id: PlayerId,
    #[serde(flatten)]
    profile: &'a Profile,
}

impl Library {
    /// Every player, rule set, game, cup and answer, unsaved ones too, as the text of one file.
    ///
    /// An entry that cannot be used is left out, with a [notice](Library::take_notices).
    pub fn export(&self) -> Exported {
        let mut ids: Vec<GameId> = self.in_progress().iter().map(|record| record.id).collect();
        ids.extend(self.entries.keys::<GameId>(Item::Game, ENDED));
        ids.extend(self.unsaved_games.keys());
        ids.sort_unstable();
        ids.dedup();
        let (roster, answers) = (self.roster(), self.answers());
        let (mut games, mut sitters) = (GameCounts::default(), Vec::new());
        let records = ids.into_iter().filter_map(|id| self.load_any(id));
        let records = records.inspect(|record| {
            games.count(record);
            sitters.extend((!record.deleted).then(|| roster.sitters(record)));
        });
        let players = roster.profiles().iter().map(|(&id, profile)| ExportedPlayer { id, profile });
        let puzzle_days = answers.by_day().len();
        let mut cups = self.cups();
        cups.sort_by_key(Cup::id);
        let export = Export {
            version: VERSION,
            format: FORMAT.to_owned(),
            players: players.collect(),
            rule_sets: self.rule_sets().into_iter().map(Lean).collect(),
            deleted_rule_sets: self.deleted_rule_sets().into_iter().map(Lean).collect(),
            games: records.map(|record| GameFile::new(&record)).collect(),
            erased: with_text_keys(self.erased().erased),
            puzzles: with_text_keys(answers.first_book),
            attempts: answers.attempts,
            utc_offsets: with_text_keys(answers.utc_offsets),
            cups,
        };
        let items = export.players.len()
            + export.rule_sets.len()
            + export.games.len()
            + export.deleted_rule_sets.len()
            + export.erased.len()
            + export.puzzles.len()
            + export.attempts.len()
            + export.utc_offsets.len()
            + export.cups.len();
        let text = serde_json::to_string_pretty(&export);
        let text = text.expect("the stored types have text keys") + "\n";
        Exported {
            games,
            players: roster.listed(sitters.into_iter()).len(),
            deleted_names: (roster.deleted().iter().filter(|player| player.has_name()))
                .map(|player| player.name.clone())
                .collect(),
            rule_sets: export.rule_sets.len(),
            cups: export.cups.len(),
            puzzle_days,
            left_out: self.entries.unusable(),
            is_too_large: text.len() > MAX_IMPORT_BYTES || items > limits::MAX_ITEMS,
            text,
        }
    }

    /// Merges a file that has been read. The [namesakes](Import::namesakes) whose id in the file
    /// is among `others` stay apart, and the rest are joined. Repeating it is harmless.
    pub fn import(
        &mut self,
        file: &Import,
        others: &[PlayerId],
        now: i64,
    ) -> Result<Imported, ImportError> {
        self.flush();
        if let Some(trouble) = self.trouble() {
            return Err(trouble.clone().into());
        }
        let playing = self.history_in_progress().unfinished(&Roster::default());
        let playing: Vec<GameId> = playing.iter().map(|game| game.id).collect();
        let mut report = Imported { skipped: file.0.skipped.clone(), ..Imported::default() };
        let newcomers = self.entries.all_or_nothing(|| {
            let newcomers = self.entries.locked(|| {
                let newcomers = self.merge_players(file, others, now, &mut report)?;
                report.puzzle_days_added = self.merge_answers(&file.0.answers)?;
                self.merge_rule_sets(file, &mut report)?;
                self.merge_cups(file, &mut report)?;
                Ok(newcomers)
            })?;
            self.merge_games(file, &playing, &mut report)?;
            Ok(newcomers)
        })?;
        report.players_added = self.count_listed(&newcomers);
        report.skipped.sort_by_key(|part| (part.item == Item::Game, part.item as u8, part.number));
        Ok(report)
    }
}
