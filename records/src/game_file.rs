//! A game as it is stored and exported.

use std::collections::BTreeMap;

use cangua_engine::{BySeat, Game, Outcome, Position, Roll, Seat, Setup, Turn};
use serde::{Deserialize, Serialize};

use crate::document::{self, Refusal};
use crate::id::Hex;
use crate::{Damage, GameId, Record, Sitter, notation};

/// The longest text of turns that is read: hundreds of times a long game.
const MAX_TURN_CHARS: usize = 1_000_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct GameFile {
    pub id: GameId,
    pub started: i64,
    pub played: i64,
    pub setup: Setup,
    sitters: BTreeMap<Seat, Sitter>,
    seed: Hex,
    #[serde(default, skip_serializing_if = "is_false")]
    pub undo: bool,
    #[serde(default, skip_serializing_if = "is_false")]
    pub abandoned: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hinted: Vec<Seat>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    autopilot: Vec<Seat>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub autopiloted: Vec<Seat>,
    turns: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pending: Option<Roll>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undone: Vec<Roll>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    choices: Vec<usize>,
}

impl GameFile {
    pub fn new(record: &Record) -> GameFile {
        let setup = *record.game.setup();
        let listed = |flags: BySeat<bool>| setup.seats().filter(|&seat| flags[seat]).collect();
        GameFile {
            id: record.id,
            started: record.started,
            played: record.last_played,
            setup,
            sitters: setup.seats().map(|seat| (seat, record.sitters[seat])).collect(),
            seed: Hex(record.seed),
            undo: record.undo_allowed,
            abandoned: record.abandoned,
            hinted: listed(record.hinted),
            autopilot: listed(record.autopilot),
            autopiloted: listed(record.autopiloted),
            turns: notation::write(&record.game),
            pending: record.pending,
            undone: record.undone.iter().copied().collect(),
            choices: record.choices.clone(),
        }
    }

    /// Reads the entry that should hold the game `id`.
    pub fn decode(bytes: &[u8], id: GameId) -> Result<GameFile, Refusal> {
        let file: GameFile = document::decode(bytes)?;
        if file.id != id {
            return Err(Damage::malformed(format_args!("it holds game {}", file.id)).into());
        }
        Ok(file)
    }

    pub fn sitters(&self) -> BySeat<Sitter> {
        BySeat::from_fn(|seat| self.sitters.get(&seat).copied().unwrap_or_default())
    }

    /// Checks the whole game, showing each turn to `visit`, and returns where it stands.
    pub fn replay(&self, mut visit: impl FnMut(&Outcome)) -> Result<Position, Damage> {
        if !self.sitters.keys().copied().eq(self.setup.seats()) {
            return Err(Damage::malformed("the sitters do not match the seats"));
        }
        if self.turns.len() > MAX_TURN_CHARS {
            let cause = format_args!("the turns are longer than {MAX_TURN_CHARS} characters");
            return Err(Damage::malformed(cause));
        }
        let mut played = 0;
        let position = notation::read(self.setup, &self.turns, |outcome| {
            played += 1;
            visit(outcome);
        })?;
        for (turn, &roll) in (played + 1..).zip(self.pending.iter().chain(&self.undone)) {
            if let Err(cause) = position.check_roll(roll) {
                return Err(Damage::ImpossibleMove { turn, cause: cause.to_string() });
            }
        }
        let is_open = self.undo && position.turn().is_some();
        if !self.choices.is_sorted_by(|a, b| a < b)
            || self.choices.last().is_some_and(|&turn| turn >= played || !is_open)
        {
            return Err(Damage::malformed("the choices to undo do not match the turns"));
        }
        if self.abandoned && position.turn().is_none() {
            return Err(Damage::malformed("a finished game cannot be abandoned"));
        }
        Ok(position)
    }

    pub fn to_record(&self) -> Result<Record, Damage> {
        let mut turns = Vec::new();
        self.replay(|outcome| turns.push(Turn::new(outcome.roll, outcome.moved)))?;
        Ok(Record {
            id: self.id,
            started: self.started,
            last_played: self.played,
            game: Game::replay(self.setup, turns).map_err(Damage::malformed)?,
            sitters: self.sitters(),
            seed: self.seed.0,
            undo_allowed: self.undo,
            pending: self.pending,
            undone: self.undone.iter().copied().collect(),
            choices: self.choices.clone(),
            hinted: flags(&self.hinted),
            autopilot: flags(&self.autopilot),
            autopiloted: flags(&self.autopiloted),
            abandoned: self.abandoned,
            stamp: None,
        })
    }
}

pub(crate) fn flags(seats: &[Seat]) -> BySeat<bool> {
    BySeat::from_fn(|seat| seats.contains(&seat))
}

fn is_false(flag: &bool) -> bool {
    !flag
}
