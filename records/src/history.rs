//! Past games, each boiled down once to what lists, statistics and achievements need.

use std::cmp::Reverse;
use std::rc::Rc;

use cangua_engine::BySeat;

use crate::document::Refusal;
use crate::feats::{Counter, Feats};
use crate::game_file::{GameFile, flags};
use crate::saving::{ENDED, check_folder};
use crate::shelf::{Found, entry};
use crate::{GameId, Item, Library, Record, Summary};

#[derive(Clone, Debug)]
pub(crate) struct Digest {
    pub summary: Summary,
    pub feats: BySeat<Feats>,
}

impl Digest {
    pub fn of(record: &Record) -> Digest {
        let mut counter = Counter::new(*record.game.setup().rules());
        record.game.history().for_each(|(_, outcome)| counter.count(&outcome));
        Digest { summary: Summary::of(record), feats: counter.feats }
    }

    /// Goes straight from the text, because building the record would play each turn twice more.
    fn decode(bytes: &[u8], id: GameId) -> Result<Digest, Refusal> {
        let file = GameFile::decode(bytes, id)?;
        let mut counter = Counter::new(*file.setup.rules());
        let position = file.replay(|outcome| counter.count(outcome))?;
        check_folder(ENDED, file.abandoned || position.turn().is_none())?;
        let summary = Summary {
            id,
            started: file.started,
            last_played: file.played,
            position,
            turns: counter.feats.iter().map(|(_, feats)| feats.rolls as usize).sum(),
            sitters: file.sitters(),
            used_hints: flags(&file.hinted),
            used_autopilot: flags(&file.autopiloted),
        };
        Ok(Digest { summary, feats: counter.feats })
    }
}

impl Library {
    /// The games played to their end, the latest first.
    pub fn finished(&self) -> Vec<Summary> {
        let roster = self.roster();
        let ended = self.ended().into_iter().map(|game| game.summary);
        let mut games: Vec<_> =
            ended.filter(Summary::is_finished).map(|game| game.known_to(&roster)).collect();
        Summary::sort(&mut games);
        games
    }

    /// Reads up to `games` more of the past games, and returns whether all have now been read.
    ///
    /// Whatever needs the history reads the rest by itself. This spreads that cost over frames.
    pub fn read_ahead(&self, games: usize) -> bool {
        let mut unread: Vec<GameId> = self.shelf.keys(Item::Game, ENDED);
        unread.retain(|id| !self.digests.borrow().contains_key(id));
        for &id in unread.iter().take(games) {
            self.digest(id);
        }
        unread.len() <= games
    }

    /// The ended games and `in_progress`, the oldest first, with today's players in their seats.
    ///
    /// Copies share their dice and their opening, so one stands for all: the first to be finished,
    /// or else the longest.
    pub(crate) fn counted(&self, in_progress: &[Record]) -> Vec<Digest> {
        let roster = self.roster();
        let ended = self.ended().into_iter().map(Rc::unwrap_or_clone);
        let mut games: Vec<Digest> = ended.chain(in_progress.iter().map(Digest::of)).collect();
        games.sort_by_cached_key(|Digest { summary: game, .. }| {
            let length = if game.is_finished() { usize::MAX } else { game.turns };
            (game.id.origin, Reverse(length), game.last_played, game.turns)
        });
        games.dedup_by_key(|game| game.summary.id.origin);
        games.sort_by_cached_key(|Digest { summary: game, .. }| {
            (game.last_played, game.started, game.id.origin)
        });
        for game in &mut games {
            game.summary = game.summary.known_to(&roster);
        }
        games
    }

    /// Every finished or abandoned game.
    pub(crate) fn ended(&self) -> Vec<Rc<Digest>> {
        let unsaved = self.unsaved_games.values().filter(|record| record.has_ended());
        let mut games: Vec<_> = unsaved.map(|record| Rc::new(Digest::of(record))).collect();
        let mut stored: Vec<GameId> = self.shelf.keys(Item::Game, ENDED);
        stored.retain(|&id| games.iter().all(|unsaved| unsaved.summary.id != id));
        games.extend(stored.into_iter().filter_map(|id| self.digest(id)));
        games
    }

    fn digest(&self, id: GameId) -> Option<Rc<Digest>> {
        if let Some(known) = self.digests.borrow().get(&id) {
            return known.clone();
        }
        let found =
            self.shelf.read(Item::Game, &entry(ENDED, id), |bytes| Digest::decode(bytes, id));
        let is_gone = matches!(found, Found::Nothing);
        let digest = found.usable().map(Rc::new);
        // A game that is gone may be imported again, by another window too.
        if !is_gone {
            self.digests.borrow_mut().insert(id, digest.clone());
        }
        digest
    }
}
