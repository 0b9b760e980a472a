//! The games as a value, and reading it.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use crate::derived::digest::Digest;
use crate::{GameId, Player, Roster, Summary};

/// The games as they stood when it was read. It never goes to storage, and is cheap to clone.
#[derive(Clone, Debug, Default)]
pub struct History {
    pub(crate) ended: Arc<[Arc<Digest>]>,
    pub(crate) in_progress: Arc<[Digest]>,
    /// The games last played on this device, the latest first.
    pub(crate) recent: Arc<[GameId]>,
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

    pub(crate) fn kept(&self) -> impl Iterator<Item = &Digest> {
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
