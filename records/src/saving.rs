//! Saving and loading games, so that no version of one replaces another that it does not contain.

use cangua_engine::Seat;

use crate::document::{self, Refusal};
use crate::game_file::GameFile;
use crate::id::Hex;
use crate::shelf::{Found, entry};
use crate::{Damage, GameId, Item, Library, Notice, Record, StorageError};

/// Games in progress have a folder of their own, so that starting up never meets the history.
const PLAYING: &str = "playing";
pub(crate) const ENDED: &str = "ended";

/// What became of a version of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Placed {
    Added,
    Advanced,
    AlreadyThere,
}

/// Where a version of a game comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    /// This window's table, whose word is the latest when the turns are the same.
    Table,
    Elsewhere,
}

impl Library {
    /// Keeps the game as it stands. Call it after every roll and move.
    ///
    /// If another window has played the same game differently, this one becomes a copy with a new
    /// id, and there is a [`Notice::KeptAsCopy`].
    pub fn save(&mut self, record: &mut Record, now: i64) {
        // The failure is kept as the library's trouble.
        let _ = self.try_save(record, now);
    }

    /// [`Library::save`], with word of whether this game reached the storage. If it did not, it is
    /// still kept in memory and tried again.
    pub fn try_save(&mut self, record: &mut Record, now: i64) -> Result<(), StorageError> {
        record.last_played = now;
        let id = record.id;
        self.unsaved_games.insert(id, record.clone());
        *record = self.flush().remove(&id).expect("every unsaved game is tried")?;
        Ok(())
    }

    /// A game in progress or a finished one.
    pub fn load(&self, id: GameId) -> Option<Record> {
        self.load_any(id).filter(|record| !record.abandoned)
    }

    /// Ends a game without a result. It still counts for the dice and for feats of play.
    pub fn abandon(&mut self, id: GameId) {
        if let Some(mut record) = self.load(id).filter(|record| !record.is_finished()) {
            record.abandoned = true;
            record.close();
            self.unsaved_games.insert(id, record);
            self.flush();
        }
    }

    pub(crate) fn load_any(&self, id: GameId) -> Option<Record> {
        self.unsaved_games.get(&id).cloned().or_else(|| self.occupant(id).usable())
    }

    pub(crate) fn in_progress(&self) -> Vec<Record> {
        let mut ids = self.shelf.keys(Item::Game, PLAYING);
        if ids.iter().fold(false, |any, &id| self.clear_leftover(id) | any) {
            ids = self.shelf.keys(Item::Game, PLAYING);
        }
        ids.extend(self.unsaved_games.keys());
        ids.sort_unstable();
        ids.dedup();
        ids.into_iter()
            .filter_map(|id| self.load_any(id))
            .filter(|game| !game.has_ended())
            .collect()
    }

    /// Clears the entry in progress of a game that has ended, as a crash or a race leaves it.
    fn clear_leftover(&self, id: GameId) -> bool {
        if !matches!(self.read_game(ENDED, id), Found::Good(_)) {
            return false;
        }
        let cleared = self.shelf.locked(|| {
            let Found::Good(mut leftover) = self.read_game(PLAYING, id) else { return Ok(()) };
            self.place(&mut leftover, Source::Elsewhere)?;
            self.shelf.remove(&entry(PLAYING, id))
        });
        cleared.is_ok()
    }

    /// Writes the table's game.
    pub(crate) fn store(&mut self, record: &mut Record) -> Result<(), StorageError> {
        let (original, grew_from) = (record.id, record.stamp);
        self.shelf.locked(|| match self.is_unchanged_elsewhere(record) {
            true => self.write_game(record),
            false => self.place(record, Source::Table).map(drop),
        })?;
        // A retry writes a clone, so the table's own record never learns of the new stamp.
        if record.has_ended() {
            self.written.remove(&record.id);
        } else if let Some(stamp) = record.stamp.filter(|_| record.stamp != grew_from) {
            self.written.insert(record.id, stamp);
        }
        if record.id != original {
            self.shelf.notify(Notice::KeptAsCopy { original, copy: record.id });
        }
        Ok(())
    }

    /// Whether storage holds what `record` grew from, or something that this window wrote since.
    fn is_unchanged_elsewhere(&self, record: &Record) -> bool {
        let stamp = |folder| {
            self.shelf.read(Item::Game, &entry(folder, record.id), |bytes| Ok(Hex::of(bytes)))
        };
        let (Found::Good(stored), Found::Nothing) = (stamp(PLAYING), stamp(ENDED)) else {
            return false;
        };
        record.stamp == Some(stored) || self.written.get(&record.id) == Some(&stored)
    }

    /// Merges `record` with the version of its game that it agrees with, or adds it as a copy.
    pub(crate) fn place(&self, record: &mut Record, from: Source) -> Result<Placed, StorageError> {
        let own = (from == Source::Table).then_some(record.id.copy);
        let mut placed = record.clone();
        for copy in own.into_iter().chain(0..) {
            placed.id.copy = copy;
            let result = match self.occupant(placed.id) {
                Found::Stuck(error, _) => return Err(error),
                Found::Newer => continue,
                Found::Nothing => Placed::Added,
                Found::Good(stored) => match compare(&placed, &stored, from) {
                    None => continue,
                    Some(result) => {
                        keep_marks(&mut placed, &stored);
                        result
                    }
                },
            };
            if result != Placed::AlreadyThere {
                self.write_game(&mut placed)?;
            }
            *record = placed;
            return Ok(result);
        }
        unreachable!("the copies of a game are finite")
    }

    fn write_game(&self, record: &mut Record) -> Result<(), StorageError> {
        let bytes = document::encode(&GameFile::new(record));
        if record.has_ended() {
            self.shelf.write(&entry(ENDED, record.id), &bytes)?;
            self.digests.borrow_mut().remove(&record.id);
            // The ended game wins over a leftover, which the next listing clears.
            let _ = self.shelf.remove(&entry(PLAYING, record.id));
        } else {
            self.shelf.write(&entry(PLAYING, record.id), &bytes)?;
            record.stamp = Some(Hex::of(&bytes));
        }
        Ok(())
    }

    fn occupant(&self, id: GameId) -> Found<Record> {
        match self.read_game(ENDED, id) {
            Found::Nothing => self.read_game(PLAYING, id),
            found => found,
        }
    }

    fn read_game(&self, folder: &str, id: GameId) -> Found<Record> {
        self.shelf.read(Item::Game, &entry(folder, id), |bytes| {
            let record = GameFile::decode(bytes, id)?.to_record()?;
            check_folder(folder, record.has_ended())?;
            Ok(Record { stamp: Some(Hex::of(bytes)), ..record })
        })
    }
}

pub(crate) fn check_folder(folder: &str, has_ended: bool) -> Result<(), Refusal> {
    match (folder == ENDED, has_ended) {
        (true, false) => Err(Damage::malformed("the turns stop before the end").into()),
        (false, true) => Err(Damage::malformed("a game in progress has ended").into()),
        _ => Ok(()),
    }
}

/// How `new` stands to `stored`, or `None` if they have parted ways.
fn compare(new: &Record, stored: &Record, from: Source) -> Option<Placed> {
    let beginning = |game: &Record| (game.seed, game.started, *game.game.setup(), game.sitters);
    let (ours, theirs) = (new.game.turns(), stored.game.turns());
    if beginning(new) != beginning(stored) || ours.iter().zip(theirs).any(|(a, b)| a != b) {
        return None;
    }
    let progress = |game: &Record| (game.game.turns().len(), game.pending.is_some());
    if stored.has_ended() {
        // Play goes on in a copy when the game was abandoned somewhere else.
        (ours.len() <= theirs.len()).then_some(Placed::AlreadyThere)
    } else if new.abandoned {
        // Giving a game up in one place does not take it from another.
        Some(Placed::AlreadyThere)
    } else if progress(new) > progress(stored)
        || (progress(new) == progress(stored) && from == Source::Table)
    {
        Some(Placed::Advanced)
    } else {
        Some(Placed::AlreadyThere)
    }
}

/// Help that was taken in either version was taken.
fn keep_marks(record: &mut Record, other: &Record) {
    for seat in Seat::ALL {
        record.hinted[seat] |= other.hinted[seat];
        record.autopiloted[seat] |= other.autopiloted[seat];
    }
}
