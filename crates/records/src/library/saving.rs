//! Saving and loading games, so that no version of one replaces another that it does not contain.

use std::cmp::Ordering;

use crate::game::id::Hex;
use crate::game::versions::compare;
use crate::library::upgrade::upgraded;
use crate::storage::document::{self};
use crate::storage::entry_store::{Found, entry};
use crate::storage::game_file::{ENDED, GameFile, PLAYING, check_folder};
use crate::{GameId, Item, Library, Notice, Record, StorageError};

impl Library {
    /// Keeps the game as it stands. Call it after every roll and move. If the storage refuses, the
    /// game is still kept in memory and tried again.
    ///
    /// If another window has played the same game differently, this one becomes a copy with a new
    /// id, and there is a [`Notice::KeptAsCopy`].
    pub fn save(&mut self, record: &mut Record, now: i64) -> Result<(), StorageError> {
        record.last_played = now;
        let id = record.id;
        self.unsaved_games.insert(id, record.clone());
        let stored = self.flush().remove(&id);
        let result = stored.expect("every unsaved game is tried").map(|stored| *record = stored);
        self.note_played(record);
        result
    }

    /// A game in progress or a finished one, unless it is deleted.
    pub fn load(&self, id: GameId) -> Option<Record> {
        self.load_any(id).filter(|record| !record.abandoned && !record.deleted)
    }

    /// Any game, given up or deleted too, to be looked at.
    pub fn load_any(&self, id: GameId) -> Option<Record> {
        self.unsaved_games.get(&id).cloned().or_else(|| self.occupant(id).usable())
    }

    /// Ends a game where it stands. If it can be [stopped](Record::stop), the win counts.
    ///
    /// Otherwise it is given up, with no result. It still counts for the dice and for feats of play.
    /// Either way it ends `now`, so the games that ended before keep their streaks.
    pub fn abandon(&mut self, id: GameId, now: i64) {
        if let Some(mut record) = self.load(id).filter(|record| !record.is_finished()) {
            record.abandoned = record.stop().is_err();
            record.last_played = now;
            record.close();
            self.unsaved_games.insert(id, record);
            self.flush();
        }
    }

    pub(crate) fn in_progress(&self) -> Vec<Record> {
        let mut ids = self.entries.keys(Item::Game, PLAYING);
        if ids.iter().fold(false, |any, &id| self.clear_leftover(id) | any) {
            ids = self.entries.keys(Item::Game, PLAYING);
        }
        ids.extend(self.unsaved_games.keys());
        ids.sort_unstable();
        ids.dedup();
        ids.into_iter()
            .filter_map(|id| self.load_any(id))
            .filter(|game| !game.has_ended())
            .collect()
    }

    /// Settles a game that is both ended and in progress, as a crash or a race leaves it.
    fn clear_leftover(&self, id: GameId) -> bool {
        if !matches!(self.read_game(ENDED, id), Found::Good(_)) {
            return false;
        }
        let cleared = self.entries.locked(|| {
            let Found::Good(mut leftover) = self.read_game(PLAYING, id) else { return Ok(()) };
            self.place(&mut leftover)?;
            match self.read_game(ENDED, id) {
                Found::Good(_) => self.entries.remove(&entry(PLAYING, id)),
                // It had been played on from where it ended.
                _ => Ok(()),
            }
        });
        cleared.is_ok()
    }

    /// Writes the table's game.
    pub(crate) fn store(&mut self, record: &mut Record) -> Result<(), StorageError> {
        let (original, grew_from) = (record.id, record.stamp);
        self.entries.locked(|| match self.is_unchanged_elsewhere(record) {
            true => self.write_game(record),
            false => self.place(record),
        })?;
        // A retry writes a clone, so the table's own record never learns of the new stamp.
        if record.has_ended() {
            self.written.remove(&record.id);
        } else if let Some(stamp) = record.stamp.filter(|_| record.stamp != grew_from) {
            self.written.insert(record.id, stamp);
        }
        if record.id != original {
            self.entries.notify(Notice::KeptAsCopy { original, copy: record.id });
        }
        Ok(())
    }

    /// Whether storage holds what `record` grew from, or something that this window wrote since.
    fn is_unchanged_elsewhere(&self, record: &Record) -> bool {
        let read = |folder| {
            self.entries.read(Item::Game, &entry(folder, record.id), &|bytes| Ok(stamp(bytes)))
        };
        let (Found::Good(stored), Found::Nothing) = (read(PLAYING), read(ENDED)) else {
            return false;
        };
        record.stamp == Some(stored) || self.written.get(&record.id) == Some(&stored)
    }

    /// Merges `record` with the version of its game that it agrees with, or adds it as a copy.
    fn place(&self, record: &mut Record) -> Result<(), StorageError> {
        let mut placed = record.clone();
        for copy in std::iter::once(record.id.copy).chain(0..) {
            placed.id.copy = copy;
            match self.occupant(placed.id) {
                Found::Stuck(error, _) => return Err(error),
                Found::Newer => continue,
                Found::Nothing => self.write_game(&mut placed)?,
                Found::Good(mut stored) => match compare(&placed, &stored) {
                    None => continue,
                    Some(Ordering::Less) => {}
                    Some(Ordering::Equal) if stored.has_ended() => {
                        if stored.absorb(&placed) {
                            self.write_game(&mut stored)?;
                        }
                    }
                    // Where the turns are the same, the table's word is the latest.
                    Some(_) => {
                        placed.help.absorb(&stored.help);
                        self.replace_game(&mut placed, stored.has_ended())?;
                    }
                },
            }
            *record = placed;
            return Ok(());
        }
        unreachable!("the copies of a game are finite")
    }

    /// Writes a game over an earlier version, which may have ended where this one went on.
    pub(crate) fn replace_game(
        &self,
        record: &mut Record,
        was_ended: bool,
    ) -> Result<(), StorageError> {
        self.write_game(record)?;
        if was_ended && !record.has_ended() {
            self.digests.borrow_mut().remove(&record.id);
            self.entries.remove(&entry(ENDED, record.id))?;
        }
        Ok(())
    }

    pub(crate) fn remove_game(&self, id: GameId) -> Result<(), StorageError> {
        self.digests.borrow_mut().remove(&id);
        self.entries.remove(&entry(PLAYING, id))?;
        self.entries.remove(&entry(ENDED, id))
    }

    fn write_game(&self, record: &mut Record) -> Result<(), StorageError> {
        let bytes = document::encode(&GameFile::new(record));
        if record.has_ended() {
            self.entries.write(&entry(ENDED, record.id), &bytes)?;
            self.digests.borrow_mut().remove(&record.id);
            // The ended game wins over a leftover, which the next listing clears.
            let _ = self.entries.remove(&entry(PLAYING, record.id));
        } else {
            self.entries.write(&entry(PLAYING, record.id), &bytes)?;
            record.stamp = Some(Hex::of(&bytes));
        }
        Ok(())
    }

    pub(crate) fn occupant(&self, id: GameId) -> Found<Record> {
        match self.read_game(ENDED, id) {
            Found::Nothing => self.read_game(PLAYING, id),
            found => found,
        }
    }

    fn read_game(&self, folder: &str, id: GameId) -> Found<Record> {
        self.entries.read(Item::Game, &entry(folder, id), &|bytes| {
            let record = GameFile::decode(bytes, id)?.to_record()?;
            check_folder(folder, record.has_ended())?;
            Ok(Record { stamp: (folder == PLAYING).then(|| stamp(bytes)), ..record })
        })
    }
}

/// The fingerprint of a stored game, which upgrading it does not change.
fn stamp(bytes: &[u8]) -> Hex {
    let new = (!document::has_checksum(bytes)).then(|| upgraded(Item::Game, bytes).ok()).flatten();
    Hex::of(new.as_deref().unwrap_or(bytes))
}
