//! The games as a value, and reading it.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::digest::Digest;
use crate::saving::ENDED;
use crate::shelf::{Found, entry};
use crate::{GameId, Item, Library, Roster, Summary};

/// The games as they stood when it was read. It never goes to storage, and is cheap to clone.
#[derive(Clone, Debug, Default)]
pub struct History {
    ended: Arc<[Arc<Digest>]>,
    in_progress: Arc<[Digest]>,
}

impl History {
    /// The games in progress, the most recently played first.
    pub fn unfinished(&self, roster: &Roster) -> Vec<Summary> {
        Summary::list(self.in_progress.iter().map(|game| &game.summary), roster)
    }

    /// The games played to their end, the latest first.
    pub fn finished(&self, roster: &Roster) -> Vec<Summary> {
        let ended = self.ended.iter().map(|game| &game.summary);
        Summary::list(ended.filter(|game| game.is_finished()), roster)
    }

    /// The ended games and those in progress that `counts`, the oldest first, with today's players
    /// in their seats.
    ///
    /// Copies share their dice and their opening, so one stands for all: the first to be finished,
    /// or else the longest.
    pub(crate) fn counted(&self, roster: &Roster, counts: fn(&Digest) -> bool) -> Vec<Digest> {
        let in_progress = self.in_progress.iter().filter(|game| counts(game));
        let mut games: Vec<&Digest> =
            self.ended.iter().map(Arc::as_ref).chain(in_progress).collect();
        games.sort_by_key(|Digest { summary: game, .. }| {
            let length = if game.is_finished() { usize::MAX } else { game.turns };
            (game.id.origin, Reverse(length), game.last_played, game.turns)
        });
        games.dedup_by_key(|game| game.summary.id.origin);
        games.sort_by_key(|Digest { summary: game, .. }| {
            (game.last_played, game.started, game.id.origin)
        });
        let known = |game: &Digest| Digest { summary: game.summary.known_to(roster), ..*game };
        games.into_iter().map(known).collect()
    }
}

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
        History { in_progress, ..History::default() }
    }

    /// The games played to their end, the latest first.
    pub fn finished(&self) -> Vec<Summary> {
        self.history().finished(&self.roster())
    }

    /// The games in progress, the most recently played first.
    pub fn unfinished(&self) -> Vec<Summary> {
        self.history_in_progress().unfinished(&self.roster())
    }

    /// Reads up to `games` more of the past games, and returns whether all have now been read.
    ///
    /// Whatever needs the history reads the rest by itself. This spreads that cost over frames.
    /// It lists the games once, so it passes over those that arrive later.
    pub fn read_ahead(&self, games: usize) -> bool {
        let mut unread = self.unread.borrow_mut();
        let unread = unread.get_or_insert_with(|| self.shelf.keys(Item::Game, ENDED));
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
        let unsaved = self.unsaved_games.values().filter(|record| record.has_ended());
        let mut games: Vec<_> = unsaved.map(|record| Arc::new(Digest::of(record))).collect();
        let mut stored: Vec<GameId> = self.shelf.keys(Item::Game, ENDED);
        stored.retain(|&id| games.iter().all(|unsaved| unsaved.summary.id != id));
        games.extend(stored.into_iter().filter_map(|id| self.digest(id)));
        games
    }

    fn digest(&self, id: GameId) -> Option<Arc<Digest>> {
        if let Some(known) = self.digests.borrow().get(&id) {
            return known.clone();
        }
        let found =
            self.shelf.read(Item::Game, &entry(ENDED, id), |bytes| Digest::decode(bytes, id));
        let is_gone = matches!(found, Found::Nothing);
        let digest = found.usable().map(Arc::new);
        // A game that is gone may be imported again, by another window too.
        if !is_gone {
            self.digests.borrow_mut().insert(id, digest.clone());
        }
        digest
    }
}
