//! Reading an exported file, which changes nothing.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::limits::{self, MAX_DEPTH, MAX_IMPORT_BYTES, MAX_ITEM_BYTES, MAX_ITEMS};
use super::{Export, FORMAT, Skipped, text};
use crate::derived::answers::Attempt;
use crate::game::id::Hex;
use crate::library::erased::Erased;
use crate::library::rule_sets::Deletion;
use crate::people::name;
use crate::people::profile::{Face, Profile, Profiles};
use crate::storage::document::{self, Refusal, VERSION};
use crate::storage::game_file::GameFile;
use crate::storage::json;
use crate::{Answers, Cup, Damage, Item, NameError, PlayerId, RuleSet, Sitter, StorageError};

/// Why a file is not imported. Nothing has changed, unless the storage failed so badly that what
/// was written could not be taken back. That is never [`StorageError::Full`].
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
    #[error("{}, and can be repeated: {}", how_far(.0), .0)]
    Storage(#[from] StorageError),
}

fn how_far(error: &StorageError) -> &'static str {
    match error {
        StorageError::Other(_) => "the import stopped part-way",
        _ => "the import changed nothing",
    }
}

/// An exported file, ready to be [merged](crate::Library::merge). It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Import(pub(super) Arc<Contents>);

#[derive(Debug, Default)]
pub(super) struct Contents {
    pub is_format_1: bool,
    pub players: Profiles,
    pub rule_sets: Vec<RuleSet>,
    pub deleted_rule_sets: Vec<Deletion>,
    /// The versions of each game, with their numbers in the file. Their turns are yet unchecked.
    pub games: BTreeMap<Hex, Vec<(usize, GameFile)>>,
    /// It says what the file may lack, and is not merged.
    pub erased: Erased,
    pub answers: Answers,
    /// Each with its number in the file.
    pub cups: Vec<(usize, Cup)>,
    pub skipped: Vec<Skipped>,
}

/// An export whose items are yet to be parsed, so that a bad one does not take the others with it.
type Unparsed<T> = Export<T, T, T, T, T, T, T, T, T>;

impl Import {
    /// Reads a file, or says why it is refused whole.
    pub fn read(file: &[u8]) -> Result<Import, ImportError> {
        if file.len() > MAX_IMPORT_BYTES {
            return Err(ImportError::TooLarge);
        }
        let unreadable = |damage| match mentions_format(file) {
            true => ImportError::Damaged(damage),
            false => ImportError::NotAnExport,
        };
        let text = text::decode(file).map_err(unreadable)?;
        limits::check(&text)?.map_err(|error| unreadable(json::broken(&error)))?;
        let export = match json::parse::<Unparsed<&RawValue>>(&text) {
            Ok(export) if export.format == FORMAT && (1..=VERSION).contains(&export.version) => {
                export
            }
            refused => return Err(why_refused(&text, refused.err()).unwrap_or_else(unreadable)),
        };
        let mut contents = Contents { is_format_1: export.version == 1, ..Contents::default() };
        contents.read_games(&export.games);
        for (number, item) in (export.puzzles.len() + 1..).zip(export.attempts) {
            let attempt = contents.unless_damaged(Item::Answers, number, parse(item));
            contents.answers.attempts.extend::<Option<Attempt>>(attempt);
        }
        for (number, item) in (1..).zip(export.cups) {
            let cup = contents.unless_damaged(Item::Cup, number, parse(item));
            contents.cups.extend(cup.map(|cup| (number, cup)));
        }
        contents.read_players(&export.players);
        for (number, item) in (1..).zip(export.rule_sets) {
            let set = parse(item).and_then(|set: RuleSet| {
                Ok(RuleSet { name: name::tidy(&set.name).map_err(Damage::malformed)?, ..set })
            });
            let set = contents.unless_damaged(Item::RuleSet, number, set);
            contents.rule_sets.extend(set);
        }
        for (number, item) in (1..).zip(export.deleted_rule_sets) {
            let deletion = contents.unless_damaged(Item::DeletedRuleSets, number, parse(item));
            contents.deleted_rule_sets.extend::<Option<Deletion>>(deletion);
        }
        let erased = export.erased.into_iter();
        let erased = erased.filter_map(|(id, hash)| id.parse().ok().zip(parse(hash).ok()));
        contents.erased.erased = erased.collect();
        contents.answers.first_book = contents.read_days(export.puzzles);
        contents.answers.utc_offsets = contents.read_days(export.utc_offsets);
        Ok(Import(Arc::new(contents)))
    }
}

impl Contents {
    fn read_games(&mut self, items: &[&RawValue]) {
        for (number, item) in (1..).zip(items) {
            let checked = parse(item).and_then(|game: GameFile| {
                let earlier = self.games.get(&game.id.origin).into_iter().flatten();
                limits::check_game(&game, earlier.map(|(_, copy)| copy)).map(|()| game)
            });
            if let Some(game) = self.unless_damaged(Item::Game, number, checked) {
                self.games.entry(game.id.origin).or_default().push((number, game));
            }
        }
    }

    /// A name that shows nothing, or only looks like another, is kept where games depend on it.
    fn read_players(&mut self, items: &[&RawValue]) {
        #[derive(Deserialize)]
        struct Known {
            id: PlayerId,
        }
        let mut listed = Vec::new();
        for (number, item) in (1..).zip(items) {
            let checked =
                parse(item).and_then(|Known { id }| Ok((number, id, parse::<Profile>(item)?)));
            listed.extend(self.unless_damaged(Item::Player, number, checked));
        }
        let mut needed = HashSet::new();
        for (_, game) in self.games.values().flatten() {
            needed.extend(game.sitters().iter().map(|(_, &sitter)| sitter));
        }
        needed.extend(self.answers.attempts.iter().map(|it| Sitter::Person(Some(it.player))));
        let entrants = self.cups.iter().flat_map(|(_, cup)| cup.named());
        needed.extend(entrants.map(|id| Sitter::Person(Some(id))));
        let mut names = HashSet::new();
        for (_, _, profile) in &listed {
            needed.extend(profile.same_as.map(|id| Sitter::Person(Some(id))));
            match &profile.face {
                Face::SameAs(id) => needed.insert(Sitter::Person(Some(*id))),
                Face::Named(name) if name::shown(name) == *name => names.insert(name::key(name)),
                _ => false,
            };
        }
        for (number, id, mut profile) in listed {
            let is_needed = needed.contains(&Sitter::Person(Some(id)));
            // No list shows them. Left out now, they are asked about once they have a game.
            if profile.is_blank() && !is_needed {
                continue;
            }
            let checked = match profile.name().map(|name| (name, name::tidy(name))) {
                Some((_, Err(NameError::Empty))) if is_needed => Ok(()),
                Some((_, Err(error))) => Err(Damage::malformed(error)),
                Some((written, Ok(name)))
                    if written != name && !names.insert(name::key(&name)) && !is_needed =>
                {
                    Err(Damage::malformed(format_args!("the name only looks like {name}")))
                }
                _ => Ok(()),
            };
            if self.unless_damaged(Item::Player, number, checked).is_some() {
                profile.modernise();
                self.players.insert(id, profile);
            }
        }
    }

    fn read_days<T: DeserializeOwned>(
        &mut self,
        days: BTreeMap<String, &RawValue>,
    ) -> BTreeMap<i64, T> {
        let read = |(number, (day, item)): (usize, (String, &RawValue))| {
            let day = day.parse().map_err(|_| Damage::malformed("its day is not a whole number"));
            self.unless_damaged(Item::Answers, number, day.and_then(|day| Ok((day, parse(item)?))))
        };
        (1..).zip(days).filter_map(read).collect()
    }

    fn unless_damaged<T>(
        &mut self,
        item: Item,
        number: usize,
        checked: Result<T, Damage>,
    ) -> Option<T> {
        checked.map_err(|damage| self.skipped.push(Skipped { item, number, damage })).ok()
    }
}

/// Why JSON is no export that this release reads. `misfit` is what is wrong with its shape.
fn why_refused(text: &str, misfit: Option<Damage>) -> Result<ImportError, Damage> {
    #[derive(Deserialize)]
    struct Probe {
        format: String,
    }
    if json::parse::<Probe>(text)?.format != FORMAT {
        return Ok(ImportError::NotAnExport);
    }
    match document::version(text) {
        Err(Refusal::Damaged(damage)) => Ok(ImportError::Damaged(damage)),
        Err(Refusal::Newer(version)) => Ok(ImportError::Newer(version)),
        Ok(_) => misfit.map_or(Ok(ImportError::NotAnExport), Err),
    }
}

/// Whether a file that cannot be read was an export, in UTF-8 or between UTF-16's zeros.
fn mentions_format(file: &[u8]) -> bool {
    let narrow: Vec<u8> = file.iter().copied().filter(|&byte| byte != 0).collect();
    narrow.windows(FORMAT.len()).any(|window| window == FORMAT.as_bytes())
}

fn parse<T: DeserializeOwned>(item: &RawValue) -> Result<T, Damage> {
    if item.get().len() > MAX_ITEM_BYTES {
        return Err(Damage::malformed(format_args!("it is over {} MiB", MAX_ITEM_BYTES >> 20)));
    }
    json::parse(item.get())
}
