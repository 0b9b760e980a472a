//! A game as it is carried to a new table.

use cangua_engine::{BySeat, Game, Outcome, Ply, Position, Roll, Seat};
use serde::{Deserialize, Serialize};

use crate::hash::encode;
use crate::ledger::LedgerEntry;
use crate::{MAX_MESSAGE_BYTES, Plan};

/// The rest of a message needs room too. This is some 30,000 plies.
const MAX_BYTES: usize = MAX_MESSAGE_BYTES - 8 * 1024;

/// Stands for the roll of a turn's second ply.
const SAME_ROLL: u8 = u8::MAX;

/// What a game is known by in each device's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameKey {
    /// The same for every copy of it.
    pub origin: u64,
    /// 0, unless it has branched from another.
    pub copy: u32,
}

/// The turns of a game, and its roll in hand. A plan has its rules and seats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameSoFar {
    /// Which game it is.
    pub key: GameKey,
    /// When it began.
    pub began: i64,
    first: Seat,
    /// Each roll is its faces, as the digits of a number.
    plies: Vec<(u8, LedgerEntry)>,
    /// The roll that has been seen, and that no move has been made on.
    pub roll: Option<Roll>,
    /// The seats that have taken a hint.
    pub hinted: BySeat<bool>,
    /// The seats that have taken a move back, as they could while it was on one device.
    pub undid: BySeat<bool>,
}

impl GameSoFar {
    /// `roll` is the one in hand. `stood_in` says whether the computer moved for a person in a ply.
    pub fn new(
        key: GameKey,
        began: i64,
        game: &Game,
        roll: Option<Roll>,
        stood_in: impl Fn(usize) -> bool,
    ) -> GameSoFar {
        let written = |(number, (_, outcome)): (usize, (Position, Outcome))| {
            let kind = if stood_in(number) { LedgerEntry::ComputerMove } else { LedgerEntry::Move };
            let faces = outcome.roll.dice().iter().fold(0, |digits, face| digits * 10 + face);
            let entry = LedgerEntry::ply(outcome.moved.map(|moved| moved.leg()), kind);
            (if outcome.is_second { SAME_ROLL } else { faces }, entry)
        };
        let (first, plies) = (game.setup().first(), game.history().enumerate().map(written));
        let roll = roll.filter(|_| game.position().die_left().is_none());
        let (hinted, undid) = Default::default();
        GameSoFar { key, began, first, plies: plies.collect(), roll, hinted, undid }
    }

    /// How many plies have been played.
    pub fn ply_count(&self) -> usize {
        self.plies.len()
    }

    /// How many turns have been begun.
    pub fn turn_count(&self) -> usize {
        self.plies.iter().filter(|(faces, _)| *faces != SAME_ROLL).count()
    }

    /// The game that the plies make under a plan, if they are legal there.
    pub fn game(&self, plan: &Plan) -> Option<Game> {
        let mut game = Game::new(plan.setup(self.first).ok()?);
        for &(faces, entry) in &self.plies {
            let roll = match game.position().unfinished_roll() {
                Some(roll) => (faces == SAME_ROLL).then_some(roll),
                None => roll(faces),
            };
            game.play(Ply { roll: roll?, leg: entry.leg()? }).ok()?;
        }
        let position = *game.position();
        let can_come = |roll| position.check_roll(roll).is_ok() && position.die_left().is_none();
        self.roll.is_none_or(can_come).then_some(game)
    }

    /// Whether it is unfinished, and short enough to be sent.
    pub(crate) fn can_go_on(&self, plan: &Plan) -> bool {
        self.game(plan).is_some_and(|game| game.position().turn().is_some())
            && encode(self).len() <= MAX_BYTES
    }

    /// Every roll, the one in hand too.
    pub(crate) fn rolls(&self) -> impl Iterator<Item = Roll> {
        self.plies.iter().filter_map(|&(faces, _)| roll(faces)).chain(self.roll)
    }

    /// For each ply, the number of its turn.
    pub(crate) fn turn_numbers(&self) -> impl Iterator<Item = usize> {
        self.plies.iter().scan(0usize, |begun, &(faces, _)| {
            *begun += usize::from(faces != SAME_ROLL);
            Some(begun.saturating_sub(1))
        })
    }

    pub(crate) fn stood_in(&self) -> Vec<usize> {
        let is_marked = |&ply: &usize| matches!(self.plies[ply].1, LedgerEntry::ComputerMove(..));
        (0..self.plies.len()).filter(is_marked).collect()
    }

    /// Of two that [agree](GameSoFar::agrees_with), the one that is further on has more.
    pub(crate) fn progress(&self) -> (usize, bool) {
        (self.plies.len(), self.roll.is_some())
    }

    /// Whether the two are one game, with the same turns as far as both go.
    pub(crate) fn agrees_with(&self, other: &GameSoFar) -> bool {
        let start = |game: &GameSoFar| (game.key, game.began, game.first);
        start(self) == start(other) && self.plies.iter().zip(&other.plies).all(|(a, b)| a == b)
    }
}

fn roll(digits: u8) -> Option<Roll> {
    let faces = [digits / 10, digits % 10];
    Roll::new(&faces[usize::from(digits < 10) + usize::from(digits == 0)..]).ok()
}
