//! A game as it is carried to a new table.

use cangua_engine::{BySeat, Game, Roll, Seat, Turn};
use serde::{Deserialize, Serialize};

use crate::hash::encode;
use crate::ledger::LedgerEntry;
use crate::{MAX_MESSAGE_BYTES, Plan};

/// The rest of a message needs room too. This is some 40,000 turns.
const MAX_BYTES: usize = MAX_MESSAGE_BYTES - 8 * 1024;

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
    turns: Vec<(u8, LedgerEntry)>,
    /// The roll that has been seen and not yet played.
    pub roll: Option<Roll>,
    /// The seats that have taken a hint.
    pub hinted: BySeat<bool>,
    /// The seats that have taken a move back, as they could while it was on one device.
    pub undid: BySeat<bool>,
}

impl GameSoFar {
    /// `stood_in` says whether the computer moved for a person in a turn.
    pub fn new(
        key: GameKey,
        began: i64,
        game: &Game,
        stood_in: impl Fn(usize) -> bool,
    ) -> GameSoFar {
        let written = |(number, turn): (usize, &Turn)| {
            let kind = if stood_in(number) { LedgerEntry::ComputerMove } else { LedgerEntry::Move };
            let faces = turn.roll.dice().iter().fold(0, |digits, face| digits * 10 + face);
            (faces, LedgerEntry::turn(turn.leg, kind))
        };
        let (first, turns) = (game.setup().first(), game.turns().iter().enumerate().map(written));
        let (roll, hinted, undid) = Default::default();
        GameSoFar { key, began, first, turns: turns.collect(), roll, hinted, undid }
    }

    /// How many turns have been played.
    pub fn turn_count(&self) -> usize {
        self.turns.len()
    }

    /// The game that the turns make under a plan, if they are legal there.
    pub fn game(&self, plan: &Plan) -> Option<Game> {
        let mut game = Game::new(plan.setup(self.first).ok()?);
        for &(faces, entry) in &self.turns {
            game.play(Turn { roll: roll(faces)?, leg: entry.leg()? }).ok()?;
        }
        Some(game)
            .filter(|game| self.roll.is_none_or(|roll| game.position().check_roll(roll).is_ok()))
    }

    /// Whether it is unfinished, and short enough to be sent.
    pub(crate) fn can_go_on(&self, plan: &Plan) -> bool {
        self.game(plan).is_some_and(|game| game.position().turn().is_some())
            && encode(self).len() <= MAX_BYTES
    }

    /// Every roll, the one in hand too.
    pub(crate) fn rolls(&self) -> impl Iterator<Item = Roll> {
        self.turns.iter().filter_map(|&(faces, _)| roll(faces)).chain(self.roll)
    }

    pub(crate) fn entry(&self, turn: usize) -> Option<LedgerEntry> {
        self.turns.get(turn).map(|&(_, entry)| entry)
    }

    pub(crate) fn stood_in(&self) -> Vec<usize> {
        let is_marked = |&turn: &usize| matches!(self.turns[turn].1, LedgerEntry::ComputerMove(..));
        (0..self.turns.len()).filter(is_marked).collect()
    }

    /// Of two that [agree](GameSoFar::agrees_with), the one that is further on has more.
    pub(crate) fn progress(&self) -> (usize, bool) {
        (self.turns.len(), self.roll.is_some())
    }

    /// Whether the two are one game, with the same turns as far as both go.
    pub(crate) fn agrees_with(&self, other: &GameSoFar) -> bool {
        let start = |game: &GameSoFar| (game.key, game.began, game.first);
        start(self) == start(other) && self.turns.iter().zip(&other.turns).all(|(a, b)| a == b)
    }
}

fn roll(digits: u8) -> Option<Roll> {
    let faces = [digits / 10, digits % 10];
    Roll::new(&faces[usize::from(digits < 10) + usize::from(digits == 0)..]).ok()
}
