//! A database's entries in memory, with the writes that it does not have yet.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

use cangua_records::{GameId, Storage, StorageError};

use super::interface::{Database, Entry, LocalFuture};

const SPARE: &str = "spare/";
const PLAYING: &str = "playing/";
/// The one folder that grows without end, and so is fetched only when it is wanted.
const ENDED: &str = "ended/";
/// Sorts after every name, as names are ASCII.
const LAST: &str = "\x7f";
/// Few enough entries to take in between two frames.
const PAGE: usize = 250;

/// What the library reads and writes in place of a [`Database`]. Clones share it.
///
/// It starts with all but the ended games. Reading one of those before it is fetched is an error,
/// so the library never takes it for missing.
#[derive(Clone)]
pub struct Cache {
    database: Rc<dyn Database>,
    contents: Rc<RefCell<Contents>>,
}

#[derive(Clone, Default)]
pub(crate) struct Contents {
    /// A spare is under its entry's name after `spare/`, and shares its bytes.
    entries: BTreeMap<String, Rc<[u8]>>,
    /// The entries written or removed since the last commit that succeeded.
    uncommitted: BTreeSet<String>,
    /// The games whose ended entries are here, each as the start of their names.
    fetched_games: BTreeSet<String>,
    /// The same for those that have been asked for and are not here yet.
    wanted_games: BTreeSet<String>,
    /// What is left to fetch of all the ended games and their spares.
    unfetched: Vec<Range<String>>,
    /// Why the last fetch failed, if it did.
    fetch_error: Option<StorageError>,
}

impl Cache {
    /// Fetches what start-up reads, which costs the same however many games have ended.
    pub async fn open(database: Rc<dyn Database>) -> Result<Cache, StorageError> {
        let [ended, spares] = with_spares(ENDED);
        let rest = [
            String::new()..ended.start.clone(),
            ended.end.clone()..spares.start.clone(),
            spares.end.clone()..LAST.into(),
        ];
        let contents = Contents { unfetched: vec![ended, spares], ..Contents::default() };
        let cache = Cache { database, contents: Rc::new(RefCell::new(contents)) };
        cache.fetch(rest).await?;
        // A game in progress is always checked against an ended one with its id.
        let playing = cache.names(PLAYING);
        let games = playing.iter().map(|name| ended_prefix(&name[PLAYING.len()..]));
        cache.contents.borrow_mut().wanted_games.extend(games);
        cache.fetch_wanted().await?;
        Ok(cache)
    }

    pub(crate) fn spawn(&self, task: LocalFuture<()>) {
        self.database.spawn(task);
    }

    /// Has [`Cache::fetch_wanted`] fetch whatever versions of this game have ended.
    pub(crate) fn want(&self, game: GameId) {
        self.contents.borrow_mut().has_or_wants(&format!("{ENDED}{game}"));
    }

    pub(crate) fn has_all(&self) -> bool {
        self.contents.borrow().unfetched.is_empty()
    }

    pub(crate) async fn fetch_wanted(&self) -> Result<(), StorageError> {
        let games = self.contents.borrow().wanted_games.clone();
        self.fetch(games.iter().flat_map(|game| with_spares(game))).await?;
        let mut contents = self.contents.borrow_mut();
        contents.wanted_games.retain(|game| !games.contains(game));
        contents.fetched_games.extend(games);
        Ok(())
    }

    /// Fetches a few more of the ended games.
    pub(crate) async fn fetch_page(&self) -> Result<(), StorageError> {
        let Some(names) = self.contents.borrow().unfetched.first().cloned() else { return Ok(()) };
        let page = self.database.read(names, PAGE).await;
        let next = page.as_ref().ok().and_then(|page| name_after_full(page));
        let mut contents = self.contents.borrow_mut();
        contents.take_in(page)?;
        match next {
            Some(next) => contents.unfetched[0].start = next,
            None => _ = contents.unfetched.remove(0),
        }
        Ok(())
    }

    pub(crate) async fn fetch_all(&self) -> Result<(), StorageError> {
        while !self.has_all() {
            self.fetch_page().await?;
        }
        Ok(())
    }

    async fn fetch(
        &self,
        ranges: impl IntoIterator<Item = Range<String>>,
    ) -> Result<(), StorageError> {
        let reads = ranges.into_iter().map(|names| self.database.read(names, usize::MAX));
        // All are begun before the first is waited for.
        for read in reads.collect::<Vec<_>>() {
            let entries = read.await;
            self.contents.borrow_mut().take_in(entries)?;
        }
        Ok(())
    }

    pub(crate) fn is_committed(&self) -> bool {
        self.contents.borrow().uncommitted.is_empty()
    }

    /// Gives the database every write that it lacks. Those that fail are kept for the next time.
    pub(crate) async fn commit(&self) -> Result<(), StorageError> {
        let names = std::mem::take(&mut self.contents.borrow_mut().uncommitted);
        if names.is_empty() {
            return Ok(());
        }
        let writes = names.iter().map(|name| (name.clone(), self.get(name))).collect();
        let result = self.database.commit(writes).await;
        result.inspect_err(|_| self.contents.borrow_mut().uncommitted.extend(names))
    }

    /// Reads the whole database again, and returns whether it holds exactly what is here.
    pub(super) async fn matches_database(&self) -> Result<bool, StorageError> {
        let stored = self.database.read(String::new()..LAST.into(), usize::MAX).await?;
        let stored = stored.iter().map(|(name, bytes)| (name, &bytes[..]));
        Ok(stored.eq(self.contents.borrow().entries.iter().map(|(name, bytes)| (name, &**bytes))))
    }

    /// All that is here now, for [`Cache::restore`].
    pub(crate) fn snapshot(&self) -> Contents {
        self.contents.borrow().clone()
    }

    /// Takes back the writes since `snapshot`, none of which may have been committed.
    pub(crate) fn restore(&self, snapshot: Contents) {
        self.contents.replace(snapshot);
    }

    fn get(&self, name: &str) -> Option<Vec<u8>> {
        self.contents.borrow().entries.get(name).map(|bytes| bytes.to_vec())
    }

    fn names(&self, prefix: &str) -> Vec<String> {
        let contents = self.contents.borrow();
        contents.entries.range(starting_with(prefix)).map(|(name, _)| name.clone()).collect()
    }

    fn spare_names(&self, prefix: &str) -> Vec<String> {
        self.names(&spare(prefix)).iter().map(|name| name[SPARE.len()..].into()).collect()
    }

    fn check_entry(&self, name: &str) -> Result<(), StorageError> {
        let mut contents = self.contents.borrow_mut();
        if contents.has_or_wants(name) { Ok(()) } else { Err(contents.not_fetched()) }
    }

    fn check_folder(&self, prefix: &str) -> Result<(), StorageError> {
        let is_here = prefix != ENDED || self.has_all();
        if is_here { Ok(()) } else { Err(self.contents.borrow().not_fetched()) }
    }

    fn change(&self, name: String, to: Option<&[u8]>) {
        let mut contents = self.contents.borrow_mut();
        let is_changed = match to {
            Some(bytes) if contents.entries.get(&name).is_some_and(|old| **old == *bytes) => false,
            Some(bytes) => {
                contents.insert(name.clone(), bytes);
                true
            }
            None => contents.entries.remove(&name).is_some(),
        };
        if is_changed {
            contents.uncommitted.insert(name);
        }
    }
}

impl Contents {
    /// Whether it is known what the database holds under `name`. If not, it is wanted.
    fn has_or_wants(&mut self, name: &str) -> bool {
        let Some(game) = name.strip_prefix(ENDED).map(ended_prefix) else { return true };
        let is_here = self.unfetched.is_empty() || self.fetched_games.contains(&game);
        if !is_here {
            self.wanted_games.insert(game);
        }
        is_here
    }

    fn not_fetched(&self) -> StorageError {
        let not_yet = || StorageError::Other("the ended games have not been read yet".into());
        self.fetch_error.clone().unwrap_or_else(not_yet)
    }

    fn take_in(&mut self, read: Result<Vec<Entry>, StorageError>) -> Result<(), StorageError> {
        self.fetch_error = read.as_ref().err().cloned();
        for (name, bytes) in read? {
            if !self.uncommitted.contains(&name) {
                self.insert(name, &bytes);
            }
        }
        Ok(())
    }

    fn insert(&mut self, name: String, bytes: &[u8]) {
        let original = name.strip_prefix(SPARE).and_then(|name| self.entries.get(name));
        let shared = original.filter(|original| ***original == *bytes).cloned();
        self.entries.insert(name, shared.unwrap_or_else(|| bytes.into()));
    }
}

impl Storage for Cache {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.check_entry(name).map(|()| self.get(name))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.check_entry(name).map(|()| self.change(name.into(), Some(bytes)))
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.check_entry(name)?;
        self.change(spare(name), None);
        self.change(name.into(), None);
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        let prefix = format!("{folder}/");
        self.check_folder(&prefix).map(|()| self.names(&prefix))
    }

    fn write_spare(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.check_entry(name).map(|()| self.change(spare(name), Some(bytes)))
    }

    fn read_spare(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.check_entry(name).map(|()| self.get(&spare(name)))
    }

    fn list_spares(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        let prefix = format!("{folder}/");
        self.check_folder(&prefix).map(|()| self.spare_names(&prefix))
    }

    fn list_fetched(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        let prefix = format!("{folder}/");
        Ok([self.names(&prefix), self.spare_names(&prefix)].concat())
    }
}

fn spare(name: &str) -> String {
    format!("{SPARE}{name}")
}

/// How the names of a game's ended entries begin, given `ID.json` or a copy's `ID-1.json`.
fn ended_prefix(file: &str) -> String {
    format!("{ENDED}{}", file.split(['-', '.']).next().unwrap_or(file))
}

fn starting_with(prefix: &str) -> Range<String> {
    prefix.into()..format!("{prefix}{LAST}")
}

fn with_spares(prefix: &str) -> [Range<String>; 2] {
    [starting_with(prefix), starting_with(&spare(prefix))]
}

/// Where the next page begins, if this one is full.
fn name_after_full(page: &[Entry]) -> Option<String> {
    page.get(PAGE - 1).map(|(last, _)| format!("{last}\0"))
}
