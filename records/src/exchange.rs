//! The export file: writing it, and merging one into the library.

mod games;
mod import;
mod limits;
mod players;
mod report;
mod text;

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

pub use import::{Import, ImportError};
pub use limits::MAX_IMPORT_BYTES;
pub use players::Namesake;
pub use report::{Exported, GameCounts, Imported, PlayerNews, Skipped};

use crate::document::{Lean, VERSION};
use crate::game_file::GameFile;
use crate::library::LONG_GAME_BYTES;
use crate::name::Numbering;
use crate::profile::Profile;
use crate::saving::ENDED;
use crate::{GameId, Item, Library, PlayerId, Roster, RuleSet, StorageError, name};

const FORMAT: &str = "cangua-export";
/// What an import leaves free in a storage with a limit, for the games that are yet to be played.
const ROOM_TO_PLAY: usize = 125 * LONG_GAME_BYTES;

#[derive(Serialize, Deserialize)]
struct Export<P, R, G, D> {
    version: u64,
    format: String,
    players: Vec<P>,
    rule_sets: Vec<R>,
    games: Vec<G>,
    #[serde(default = "BTreeMap::new", skip_serializing_if = "BTreeMap::is_empty")]
    puzzles: BTreeMap<String, D>,
}

#[derive(Serialize)]
struct ExportedPlayer<'a> {
    id: PlayerId,
    #[serde(flatten)]
    profile: &'a Profile,
}

impl Library {
    /// Every player, rule set, game and answer, unsaved ones too, as the text of one file.
    ///
    /// An entry that cannot be used is left out, with a [notice](Library::take_notices).
    pub fn export(&self) -> String {
        self.export_with_report().text
    }

    /// [`Library::export`], with what the file holds and what it lacks.
    pub fn export_with_report(&self) -> Exported {
        let mut ids: Vec<GameId> = self.in_progress().iter().map(|record| record.id).collect();
        ids.extend(self.shelf.keys::<GameId>(Item::Game, ENDED));
        ids.extend(self.unsaved_games.keys());
        ids.sort_unstable();
        ids.dedup();
        let mut games = GameCounts::default();
        let records = ids.into_iter().filter_map(|id| self.load_any(id));
        let records = records.inspect(|record| games.count(record));
        let roster = self.roster();
        let players = roster.profiles().iter().map(|(&id, profile)| ExportedPlayer { id, profile });
        let export = Export {
            version: VERSION,
            format: FORMAT.to_owned(),
            players: players.collect(),
            rule_sets: self.rule_sets().into_iter().map(Lean).collect(),
            games: records.map(|record| GameFile::new(&record)).collect(),
            puzzles: self
                .answers()
                .puzzles
                .into_iter()
                .map(|(day, answers)| (day.to_string(), answers))
                .collect(),
        };
        let items = export.players.len()
            + export.rule_sets.len()
            + export.games.len()
            + export.puzzles.len();
        let text = serde_json::to_string_pretty(&export);
        let text = text.expect("the stored types have text keys") + "\n";
        Exported {
            games,
            players: roster.players().len(),
            rule_sets: export.rule_sets.len(),
            puzzle_days: export.puzzles.len(),
            left_out: self.shelf.unusable(),
            is_too_large: text.len() > MAX_IMPORT_BYTES || items > limits::MAX_ITEMS,
            text,
        }
    }

    /// Merges an exported file into this library, taking each [`Namesake`] for the same person.
    ///
    /// Nothing here is lost, and repeating it is harmless.
    pub fn import(&mut self, file: &[u8]) -> Result<Imported, ImportError> {
        self.merge(&Import::read(file)?, &[], 0)
    }

    /// Merges a file that has been read. The [namesakes](Import::namesakes) whose id in the file
    /// is among `others` stay apart, and the rest are joined.
    pub fn merge(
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
        let merged = self.shelf.all_or_nothing(ROOM_TO_PLAY, || {
            let mut report = Imported { skipped: file.0.skipped.clone(), ..Imported::default() };
            self.shelf.locked(|| {
                self.merge_players(file, others, now, &mut report)?;
                report.puzzle_days_added = self.merge_answers(&file.0.answers)?;
                self.merge_rule_sets(file, &mut report)
            })?;
            self.merge_games(file, &playing, &mut report)?;
            report.skipped.sort_by_key(|part| {
                (part.item == Item::Game, part.item == Item::RuleSet, part.number)
            });
            Ok(report)
        });
        Ok(merged?)
    }

    /// Different rules under a name that is taken are kept under a numbered one.
    fn merge_rule_sets(&self, file: &Import, report: &mut Imported) -> Result<(), StorageError> {
        let (mut names, mut kept) = (Numbering::default(), HashSet::new());
        for set in self.rule_sets() {
            names.take(&name::shown(&set.name));
            kept.insert(set.rules);
        }
        for RuleSet { name, rules } in file.0.rule_sets.iter().cloned() {
            let name = match (names.take(&name), kept.insert(rules)) {
                (true, _) => name,
                (false, true) => names.take_numbered(&name),
                (false, false) => continue,
            };
            let set = RuleSet { name, rules };
            let is_written = self.shelf.replace(Item::RuleSet, &set.entry(), &Lean(set))?;
            report.rule_sets_added += usize::from(is_written);
        }
        Ok(())
    }
}
