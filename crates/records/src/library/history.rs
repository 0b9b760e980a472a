//! Reading the games.

use std::collections::HashSet;
use std::sync::Arc;

use crate::derived::digest::Digest;
use crate::game::id::Hex;
use crate::storage::entry_store::{Found, entry};
use crate::storage::game_file::ENDED;
use crate::{GameId, History, Item, Library};

impl Library {
    /// Reads every game. An ended game is read only once: see [`Library::read_ahead`].
    pub fn history(&self) -> History {
        // Listing the games in progress may move one that a crash left behind.
        let in_progress = self.history_in_progress();
        History { ended: self.ended().into(), ..in_progress }
    }

    /// Reads the games in progress alone, which costs the same however many have ended.
    pub fn history_in_progress(&self) -> History {
        let in_progress = self.in_progress().iter().map(Digest::of).collect();
        History { in_progress, recent: self.recent().recent.into(), ..History::default() }
    }

    /// Reads these games alone, with their copies. Of the others it reads at most the names.
    pub fn history_of(&self, games: &[GameId]) -> History {
        let in_progress = self.history_in_progress();
        // The results of every game outside a cup ask for none.
        if games.is_empty() {
            return in_progress;
        }
        let origins: HashSet<Hex> = games.iter().map(|game| game.origin).collect();
        let mut stored: Vec<GameId> = self.entries.fetched_keys(Item::Game, ENDED);
        stored.retain(|id| origins.contains(&id.origin) && !games.contains(id));
        // These are read even where they are not listed, so that a failure to fetch is told of.
        stored.extend(games);
        let mut ended = self.with_unsaved(stored);
        ended.retain(|game| origins.contains(&game.summary.id.origin));
        History { ended: ended.into(), ..in_progress }
    }

    /// Reads up to `games` more of the past games, and returns whether all have now been read.
    ///
    /// Whatever needs the history reads the rest by itself. This spreads that cost over frames.
    /// It lists the games once, so it passes over those that arrive later.
    pub fn read_ahead(&self, games: usize) -> bool {
        let mut unread = self.unread.borrow_mut();
        let unread = unread.get_or_insert_with(|| self.entries.keys(Item::Game, ENDED));
        let mut allowed = games;
        while let Some(&id) = unread.last() {
            if !self.digests.borrow().contains_key(&id) {
                let Some(fewer) = allowed.checked_sub(1) else { return false };
                allowed = fewer;
                self.digest(id);
            }
            unread.pop();
        }
        true
    }

    /// Every finished or abandoned game.
    pub(crate) fn ended(&self) -> Vec<Arc<Digest>> {
        self.with_unsaved(self.entries.keys(Item::Game, ENDED))
    }

    fn with_unsaved(&self, mut stored: Vec<GameId>) -> Vec<Arc<Digest>> {
        let unsaved = self.unsaved_games.values().filter(|record| record.has_ended());
        let mut games: Vec<_> = unsaved.map(|record| Arc::new(Digest::of(record))).collect();
        stored.retain(|&id| games.iter().all(|unsaved| unsaved.summary.id != id));
        games.extend(stored.into_iter().filter_map(|id| self.digest(id)));
        games
    }

    fn digest(&self, id: GameId) -> Option<Arc<Digest>> {
        if let Some(known) = self.digests.borrow().get(&id) {
            return known.clone();
        }
        let found =
            self.entries.read(Item::Game, &entry(ENDED, id), &|bytes| Digest::decode(bytes, id));
        let is_gone = matches!(found, Found::Nothing);
        let digest = found.usable().map(Arc::new);
        // A game that is gone may be imported again, by another window too.
        if !is_gone {
            self.digests.borrow_mut().insert(id, digest.clone());
        }
        digest
    }
}
