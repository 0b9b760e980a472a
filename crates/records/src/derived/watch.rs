//! Noticing achievements as they are unlocked at the table.

use std::collections::BTreeSet;

use cangua_engine::{BySeat, Position, Seat};

use crate::derived::digest::Digest;
use crate::derived::feats::Counter;
use crate::derived::progress::earners;
use crate::game::id::Hex;
use crate::{Achievement, Achievements, GameId, History, Record, Roster, Sitter, Subject, Summary};

/// An achievement that has just been earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unlock {
    /// Who earned it.
    pub subject: Subject,
    /// Where they sit: the first of their seats.
    pub seat: Seat,
    /// What they earned.
    pub achievement: Achievement,
    /// Who sat at that table.
    pub sitters: BySeat<Sitter>,
}

/// What `game` adds to the achievements from `before` it.
///
/// A colour's are told only where a guest sits there, so that nobody goes by two names.
fn unlocks(game: &Digest, before: &Achievements) -> Vec<Unlock> {
    let (sitters, mut unlocks) = (game.summary.sitters, Vec::new());
    for side in earners(game) {
        let (subject, seat) = (side.subject, side.seats[0]);
        if subject == Subject::Colour(seat) && sitters[seat] != Sitter::Person(None) {
            continue;
        }
        let mut career = before.career(subject);
        let old: BTreeSet<Achievement> = career.unlocked().collect();
        career.add(game, &side);
        let new = career.unlocked().filter(|achievement| !old.contains(achievement));
        unlocks.extend(new.map(|achievement| Unlock { subject, seat, achievement, sitters }));
    }
    unlocks
}

/// Follows one game at the table. It holds all it needs, and never goes to storage.
#[derive(Debug)]
pub struct BadgeWatcher {
    /// The game followed, or `None` for a stage, and where a finished copy counts in its place.
    origin: Option<Hex>,
    before: Achievements,
    sitters: BySeat<Sitter>,
    position: Position,
    plies: usize,
    counter: Counter,
    told: BTreeSet<(Subject, Achievement)>,
}

impl History {
    /// What one game unlocked, in however many sittings. A copy that is not counted unlocks nothing.
    pub fn unlocks_of(&self, roster: &Roster, game: GameId) -> Vec<Unlock> {
        let games = self.counted_for_achievements(roster);
        let at = games.iter().position(|other| other.summary.id == game);
        at.map_or_else(Vec::new, |at| unlocks(&games[at], &Achievements::from_games(&games[..at])))
    }

    /// Starts to follow `record`. What it has unlocked so far is not news.
    pub fn watch(&self, roster: &Roster, record: &Record) -> BadgeWatcher {
        let origin = record.id.origin;
        let (same, others): (Vec<_>, Vec<_>) = (self.counted_for_achievements(roster).into_iter())
            .partition(|game| game.summary.id.origin == origin);
        let setup = *record.game.setup();
        let counts = record.stage.is_none() && !same.iter().any(|game| game.summary.is_finished());
        let mut watch = BadgeWatcher {
            origin: counts.then_some(origin),
            before: Achievements::from_games(&others),
            sitters: roster.sitters(record),
            position: *record.game.start(),
            plies: 0,
            counter: Counter::new(*setup.rules()),
            told: BTreeSet::new(),
        };
        watch.check(record);
        watch
    }
}

impl BadgeWatcher {
    /// What the turns since the last call have unlocked. Call it after any turn, and the last.
    ///
    /// A game that allows undo tells nothing until it is finished, as any turn might be taken back.
    pub fn check(&mut self, record: &Record) -> Vec<Unlock> {
        let is_settled = !record.undo_allowed || record.is_finished();
        if self.origin != Some(record.id.origin) || !is_settled {
            return Vec::new();
        }
        for &ply in record.game.plies().iter().skip(self.plies) {
            // Only a copy that went another way can be refused, and it has nothing to tell.
            let Ok(outcome) = self.position.play(ply) else { return Vec::new() };
            self.counter.count(&outcome);
            self.plies += 1;
        }
        let summary = Summary { sitters: self.sitters, ..Summary::of(record) };
        let (feats, undo_allowed) = (self.counter.feats, record.undo_allowed);
        let game = Digest { summary, feats, undo_allowed, deleted: false };
        let mut news = unlocks(&game, &self.before);
        news.retain(|unlock| self.told.insert((unlock.subject, unlock.achievement)));
        news
    }
}
