//! Erasing deleted games, and the note of them that tells an erased game from a lost one.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::game::id::Hex;
use crate::storage::notation;
use crate::{GameId, Item, Library, Record, StorageError};

pub(crate) const ENTRY: &str = "erased.json";

/// Each erased game, with a hash of its turns.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Erased {
    pub erased: BTreeMap<GameId, Hex>,
}

impl Erased {
    /// Whether `game` is one of these, or was on its way to become one.
    pub fn covers(&self, game: &Record) -> bool {
        if !game.has_ended() {
            return self.erased.contains_key(&game.id);
        }
        // Another device may have given the copies other numbers.
        let copies = GameId { copy: 0, ..game.id }..=GameId { copy: u32::MAX, ..game.id };
        let hash = hash_of_turns(game);
        self.erased.range(copies).any(|(_, &erased)| erased == hash)
    }
}

fn hash_of_turns(game: &Record) -> Hex {
    Hex::of(notation::write(&game.game).as_bytes())
}

impl Library {
    pub(crate) fn erased(&self) -> Erased {
        self.entries.get(Item::ErasedGames, ENTRY).unwrap_or_default()
    }

    pub(crate) fn erase_deleted_games(&mut self) -> Result<(), StorageError> {
        let mut gone = Vec::new();
        let result = self.ended().iter().filter(|game| game.deleted).try_for_each(|game| {
            let id = game.summary.id;
            self.entries.locked(|| {
                // Another window may have restored it.
                if let Some(game) = self.load_any(id).filter(|game| game.deleted) {
                    self.remove_game(id)?;
                    gone.push((id, hash_of_turns(&game)));
                }
                Ok(())
            })?;
            self.unsaved_games.remove(&id);
            Ok(())
        });
        // The note comes last, because full storage has room for it only now.
        if !gone.is_empty() {
            let mut erased = self.erased();
            erased.erased.extend(gone);
            self.entries.put(Item::ErasedGames, ENTRY.into(), Some(erased));
        }
        self.flush();
        result
    }

    /// Games that an import has brought back are no longer erased, and would be missed if lost.
    pub(crate) fn forget_erasing(&self, added: &[GameId]) -> Result<(), StorageError> {
        let origins: HashSet<Hex> = added.iter().map(|id| id.origin).collect();
        let mut erased = self.erased();
        let count = erased.erased.len();
        erased.erased.retain(|id, _| !origins.contains(&id.origin));
        if erased.erased.len() < count {
            self.entries.replace(Item::ErasedGames, ENTRY, &erased)?;
        }
        Ok(())
    }
}
