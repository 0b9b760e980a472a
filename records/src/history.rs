//! The games as a value, and reading it.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use crate::digest::Digest;
use crate::saving::ENDED;
use crate::shelf::{Found, entry};
use crate::{GameId, Item, Library, Player, Roster, Summary};

/// The games as they stood when it was read. It never goes to storage, and is cheap to clone.
#[derive(Clone, Debug, Default)]
pub struct History {
    ended: Arc<[Arc<Digest>]>,
    in_progress: Arc<[Digest]>,
    /// The games last played on this device, the latest first.
    recent: Arc<[GameId]>,
}

impl History {
    /// The games in progress: first the one last played on this device, whatever the clocks say.
    pub fn unfinished(&self, roster: &Roster) -> Vec<Summary> {
        let mut games = self.list(self.in_progress.iter(), roster);
        games.sort_by_cached_key(|game| {
            self.recent.iter().position(|&id| id == game.id).unwrap_or(usize::MAX)
        });
        games
    }

    /// The games played to their end or stopped, the latest first.
    pub fn finished(&self, roster: &Roster) -> Vec<Summary> {
        self.list(self.kept().filter(|game| game.summary.is_finished()), roster)
    }

    /// The finished games and those [given up](Summary::given_up), the latest first.
    pub fn ended(&self, roster: &Roster) -> Vec<Summary> {
        self.list(self.ended.iter().map(Arc::as_ref).filter(|game| !game.deleted), roster)
    }

    /// The games that can be restored, the latest first. They count for nothing.
    pub fn deleted(&self, roster: &Roster) -> Vec<Summary> {
        self.list(self.all().filter(|game| game.deleted), roster)
    }

    /// The players whom a list shows: one with no name is shown once they have sat in a game.
    pub fn players<'a>(&self, roster: &'a Roster) -> Vec<&'a Player> {
        roster.listed(self.kept().map(|game| game.summary.known_to(roster).sitters))
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &Digest> {
        self.ended.iter().map(Arc::as_ref).chain(self.in_progress.iter())
    }

    fn kept(&self) -> impl Iterator<Item = &Digest> {
        self.all().filter(|game| !game.deleted)
    }

    fn list<'a>(&self, games: impl Iterator<Item = &'a Digest>, roster: &Roster) -> Vec<Summary> {
        let counted: HashSet<GameId> =
            one_of_each(self.kept()).map(|game| game.summary.id).collect();
        let marked = |game: &Digest| Summary {
            is_copy: !game.deleted && !counted.contains(&game.summary.id),
            ..game.summary.known_to(roster)
        };
        let mut games: Vec<_> = games.map(marked).collect();
        Summary::sort(&mut games);
        games
    }

    /// One version of each game, the oldest first, with today's players in their seats.
    ///
    /// It leaves out those in progress that `counts` does not want.
    pub(crate) fn counted(&self, roster: &Roster, counts: fn(&Digest) -> bool) -> Vec<Digest> {
        let mut games: Vec<_> = one_of_each(self.kept())
            .filter(|game| game.summary.has_ended() || counts(game))
            .collect();
        games.sort_by_key(|game| (game.summary.last_played, game.summary.started));
        let known = |game: &Digest| Digest { summary: game.summary.known_to(roster), ..*game };
        games.into_iter().map(known).collect()
    }
}

/// Copies share their dice and their opening, so one stands for all: the first to be finished, or
/// else the longest.
pub(crate) fn one_of_each<'a>(
    games: impl Iterator<Item = &'a Digest>,
) -> impl Iterator<Item = &'a Digest> {
    let mut best = BTreeMap::new();
    for game in games {
        let best = best.entry(game.summary.id.origin).or_insert(game);
        if !std::ptr::eq(*best, game) && precedence(game, best).is_lt() {
            *best = game;
        }
    }
    best.into_values()
}

fn precedence(a: &Digest, b: &Digest) -> Ordering {
    let claim = |Digest { summary: game, .. }: &Digest| {
        let length = if game.is_finished() { usize::MAX } else { game.turns };
        (Reverse(length), game.last_played, game.turns, game.given_up)
    };
    // Each device numbers its copies itself, so a tie is broken by what happened in them.
    let content = |game: &Digest| format!("{:?}", (game.summary.position, game.feats));
    claim(a).cmp(&claim(b)).then_with(|| content(a).cmp(&content(b)))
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
        History { in_progress, recent: self.recent().recent.into(), ..History::default() }
    }

    /// The games played to their end, the latest first.
    pub fn finished(&self) -> Vec<Summary> {
        self.history().finished(&self.roster())
    }

    /// The games in progress, the latest by the clock first. See also [`History::unfinished`].
    pub fn unfinished(&self) -> Vec<Summary> {
        let mut games = self.history_in_progress().unfinished(&self.roster());
        Summary::sort(&mut games);
        games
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
