//! Merging an export's games with those already here.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeSet, HashMap};

use super::limits::{MAX_COPIES, too_many_copies};
use super::{Import, Imported, Skipped};
use crate::game::id::Hex;
use crate::game::versions::compare;
use crate::library::device::{RECENT, Recent};
use crate::storage::entry_store::{Found, entry};
use crate::storage::game_file::{ENDED, PLAYING};
use crate::{GameId, Item, Library, Record, StorageError};

/// The versions of one game while they are merged, none of them contained in another.
#[derive(Default)]
struct Versions {
    kept: Vec<Version>,
    /// Numbers that no copy has.
    free: BTreeSet<u32>,
    /// Stored versions that another turned out to contain.
    dropped: Vec<GameId>,
}

struct Version {
    record: Record,
    is_changed: bool,
    was_ended: bool,
}

impl Library {
    fn was_damaged(&self) -> impl Fn(&GameId) -> bool {
        let damaged = self.entries.ever_damaged();
        move |&id| [ENDED, PLAYING].iter().any(|folder| damaged(&entry(folder, id)))
    }

    /// `playing` is the games in progress here, in the order that Continue offers them.
    pub(super) fn merge_games(
        &self,
        file: &Import,
        playing: &[GameId],
        report: &mut Imported,
    ) -> Result<(), StorageError> {
        let mut listed: HashMap<Hex, Vec<u32>> = HashMap::new();
        let stored = [ENDED, PLAYING].map(|folder| self.entries.keys::<GameId>(Item::Game, folder));
        for id in stored.concat() {
            listed.entry(id.origin).or_default().push(id.copy);
        }
        let (mut added, mut moves_play_on) = (Vec::new(), false);
        for (&origin, files) in &file.0.games {
            let mut theirs = Vec::new();
            for &(number, ref game) in files {
                match game.to_record() {
                    Ok(record) => theirs.push((number, record)),
                    Err(damage) => {
                        report.skipped.push(Skipped { item: Item::Game, number, damage })
                    }
                }
            }
            // The furthest first, so that none is reported as new and then replaced.
            theirs.sort_by_key(|(_, game)| {
                Reverse((game.game.plies().len(), game.has_ended(), game.pending.is_some()))
            });
            let mut copies = listed.remove(&origin).unwrap_or_default();
            copies.extend(theirs.iter().map(|(_, game)| game.id.copy));
            // One game at a time, so that another window can save in between.
            self.entries.locked(|| {
                let mut versions = self.versions(origin, copies, theirs.len())?;
                for (number, record) in theirs {
                    added.extend(versions.take(number, record, report));
                }
                for mut version in versions.kept.into_iter().filter(|version| version.is_changed) {
                    moves_play_on |= !version.record.has_ended();
                    self.replace_game(&mut version.record, version.was_ended)?;
                }
                versions.dropped.into_iter().try_for_each(|id| self.remove_game(id))
            })?;
        }
        if moves_play_on && !playing.is_empty() {
            // Another device's clock must not put its games before those that were here.
            let recent = Recent::of(playing.iter().copied());
            self.entries.locked(|| self.entries.replace(Item::RecentGames, RECENT, &recent))?;
        }
        self.entries.locked(|| self.forget_erasing(&added))?;
        report.mended = added.into_iter().filter(self.was_damaged()).count();
        Ok(())
    }

    /// Reads the copies with these numbers, and looks on until `room` numbers are free.
    fn versions(
        &self,
        origin: Hex,
        copies: Vec<u32>,
        room: usize,
    ) -> Result<Versions, StorageError> {
        let (mut versions, mut seen) = (Versions::default(), BTreeSet::new());
        let mut look = |copy, versions: &mut Versions| {
            if seen.insert(copy) {
                match self.occupant(GameId { origin, copy }) {
                    Found::Stuck(error, _) => return Err(error),
                    Found::Newer => {}
                    Found::Nothing => _ = versions.free.insert(copy),
                    Found::Good(record) => {
                        let was_ended = record.has_ended();
                        versions.kept.push(Version { record, is_changed: false, was_ended });
                    }
                }
            }
            Ok(())
        };
        copies.into_iter().try_for_each(|copy| look(copy, &mut versions))?;
        let mut copy = 0;
        while versions.free.len() < room {
            look(copy, &mut versions)?;
            copy += 1;
        }
        Ok(versions)
    }
}

impl Versions {
    /// Merges one version from the file, and returns its id here if it is new.
    fn take(&mut self, number: usize, mut new: Record, report: &mut Imported) -> Option<GameId> {
        let standings: Vec<_> = self.kept.iter().map(|kept| compare(&new, &kept.record)).collect();
        let find = |standing| standings.iter().position(|&found| found == Some(standing));
        let Some(at) =
            [Ordering::Equal, Ordering::Less, Ordering::Greater].into_iter().find_map(find)
        else {
            return self.add(number, new, report);
        };
        let (old, is_ahead) = (&mut self.kept[at], standings[at] == Some(Ordering::Greater));
        let was_deleted = old.record.deleted;
        if is_ahead {
            new.id = old.record.id;
            std::mem::swap(&mut old.record, &mut new);
        }
        old.is_changed |= old.record.absorb(&new) | is_ahead;
        *match (was_deleted, old.record.deleted) {
            (false, true) => &mut report.games_deleted,
            (true, false) if !is_ahead => &mut report.games_restored,
            _ if !is_ahead => &mut report.games_known,
            _ if old.record.abandoned && !old.was_ended => &mut report.games_given_up,
            _ => &mut report.games_advanced,
        } += 1;

        // Undo can take one copy back to where it is only the opening of another.
        let id = old.record.id;
        let mut standings = standings.into_iter();
        let is_contained = |other: &mut Version| {
            standings.next().flatten().is_some_and(Ordering::is_ge) && other.record.id != id
        };
        for contained in self.kept.extract_if(.., is_contained).collect::<Vec<_>>() {
            for kept in self.kept.iter_mut().filter(|kept| kept.record.id == id) {
                kept.is_changed |= kept.record.absorb(&contained.record);
            }
            self.dropped.push(contained.record.id);
        }
        None
    }

    fn add(&mut self, number: usize, mut record: Record, report: &mut Imported) -> Option<GameId> {
        if self.kept.len() >= MAX_COPIES {
            report.skipped.push(Skipped { item: Item::Game, number, damage: too_many_copies() });
            return None;
        }
        let copy = self.free.take(&record.id.copy).or_else(|| self.free.pop_first());
        record.id.copy = copy.expect("there is a free number for each version in the file");
        report.games_added += 1;
        report.added.count(&record);
        report.copies += usize::from(!self.kept.is_empty());
        let id = record.id;
        self.kept.push(Version { record, is_changed: true, was_ended: false });
        Some(id)
    }
}
