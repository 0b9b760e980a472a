//! A game as it is stored and exported.

use std::collections::BTreeMap;

use cangua_engine::journey::StageId;
use cangua_engine::{BySeat, Game, Outcome, Place, Ply, Position, Roll, Seat, Setup};
use serde::{Deserialize, Serialize};

use crate::game::help::{self, Help, Span};
use crate::game::id::Hex;
use crate::storage::document::{self, Lean, Refusal, is_default};
use crate::storage::notation;
use crate::{Damage, GameId, Record, Sitter};

/// Games in progress have a folder of their own, so that starting up never meets the history.
pub(crate) const PLAYING: &str = "playing";
pub(crate) const ENDED: &str = "ended";

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameFile {
    pub id: GameId,
    pub started: i64,
    pub played: i64,
    pub setup: Lean<Setup>,
    sitters: BTreeMap<Seat, Sitter>,
    #[serde(default, skip_serializing_if = "is_default")]
    start: Vec<Vec<Place>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stage: Option<StageId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mistakes: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    seed: Option<Hex>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub shared: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub devices: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reseated: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub undo: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    stopped: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    abandoned: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub deleted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    changed: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    hinted: Vec<Seat>,
    #[serde(default, skip_serializing_if = "is_default")]
    undid: Vec<Seat>,
    #[serde(default, skip_serializing_if = "is_default")]
    autopilot: Vec<Seat>,
    #[serde(default, skip_serializing_if = "is_default")]
    autopiloted: Vec<Seat>,
    #[serde(default, skip_serializing_if = "is_default")]
    stood_in: BTreeMap<Seat, Vec<Span>>,
    pub turns: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pending: Option<Roll>,
    #[serde(default, skip_serializing_if = "is_default")]
    undone: Vec<Roll>,
    #[serde(default, skip_serializing_if = "is_default")]
    choices: Vec<usize>,
}

/// What playing a game's turns again shows.
pub(crate) struct Replayed {
    pub position: Position,
    pub turns: usize,
    pub help: Help,
    pub given_up: bool,
}

impl GameFile {
    pub fn new(record: &Record) -> GameFile {
        let setup = *record.game.setup();
        let listed = |flags: BySeat<bool>| setup.seats().filter(|&seat| flags[seat]).collect();
        let spans = setup.seats().map(|seat| (seat, record.help.spans(seat, &record.game)));
        GameFile {
            id: record.id,
            started: record.started,
            played: record.last_played,
            setup: Lean(setup),
            sitters: setup.seats().map(|seat| (seat, record.sitters[seat])).collect(),
            start: record.game.arrangement(),
            stage: record.stage,
            mistakes: record.mistakes,
            seed: record.seed.map(Hex),
            shared: record.is_shared(),
            devices: record.devices,
            reseated: record.reseated,
            undo: record.undo_allowed,
            stopped: record.game.position().is_stopped(),
            abandoned: record.abandoned,
            deleted: record.deleted,
            changed: record.changed,
            hinted: listed(record.help.hinted),
            undid: listed(record.help.undid),
            autopilot: listed(record.autopilot),
            autopiloted: listed(record.help.autopiloted),
            stood_in: spans.filter(|(_, spans)| !spans.is_empty()).collect(),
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

    /// How many items its lists hold, apart from the turns.
    pub fn listed(&self) -> usize {
        self.undone.len() + self.choices.len() + self.stood_in.values().map(Vec::len).sum::<usize>()
    }

    fn before_first_roll(&self) -> Result<Game, Damage> {
        // Only a stage is kept out of the statistics, and off tables across devices.
        check(
            self.start.is_empty() || self.stage.is_some(),
            "only a stage has a start of its own",
        )?;
        Game::arranged(self.setup.0, &self.start).map_err(Damage::malformed)
    }

    /// Checks the whole game, showing each ply to `visit`.
    pub fn replay(&self, mut visit: impl FnMut(&Outcome)) -> Result<Replayed, Damage> {
        let Lean(setup) = self.setup;
        check(
            self.sitters.keys().copied().eq(setup.seats()),
            "the sitters do not match the seats",
        )?;
        check(self.seed.is_some() || self.shared, "the seed is missing")?;
        let seated = |seats| BySeat::from_fn(|seat| setup.is_seated(seat) && flags(seats)[seat]);
        let mut help = Help {
            hinted: seated(&self.hinted),
            undid: seated(&self.undid),
            autopiloted: seated(&self.autopiloted),
            stood_in: BySeat::default(),
        };
        let spans = BySeat::from_fn(|seat| self.stood_in.get(&seat));
        let (mut plies, mut turns) = (0, 0);
        let start = *self.before_first_roll()?.start();
        let mut position = notation::read(start, &self.turns, |outcome| {
            if let Some(spans) = spans[outcome.seat]
                && outcome.moved.is_some()
                && help::covers(spans, plies)
            {
                help.autopiloted[outcome.seat] = true;
                help.stood_in[outcome.seat].insert(plies);
            }
            plies += 1;
            turns += usize::from(!outcome.is_second);
            visit(outcome);
        })?;
        for (turn, &roll) in (turns + 1..).zip(self.pending.iter().chain(&self.undone)) {
            if let Err(cause) = position.check_roll(roll) {
                return Err(Damage::ImpossibleMove { turn, cause: cause.to_string() });
            }
        }
        let is_in_hand = |roll| self.pending.is_none_or(|pending| pending == roll);
        check(
            position.unfinished_roll().is_none_or(is_in_hand),
            "the pending roll is not the last turn's",
        )?;
        let is_on = position.turn().is_some();
        let can_return = |&ply: &usize| ply < plies && self.undo && is_on;
        let choices_fit =
            self.choices.is_sorted_by(|a, b| a < b) && self.choices.last().is_none_or(can_return);
        check(choices_fit, "the choices to undo do not match the turns")?;
        let in_order = |spans: &Vec<Span>| spans.as_flattened().is_sorted();
        check(self.stood_in.values().all(in_order), "the computer's turns are out of order")?;
        check(is_on || !self.abandoned, "a finished game cannot be abandoned")?;
        // The first release could only abandon a game that someone had already won.
        if self.stopped || (self.abandoned && position.can_stop()) {
            position.stop().map_err(Damage::malformed)?;
        }
        let given_up = self.abandoned && position.turn().is_some();
        let has_ended = given_up || position.turn().is_none();
        check(has_ended || !self.deleted, "a game in progress cannot be deleted")?;
        Ok(Replayed { position, turns, help, given_up })
    }

    pub fn to_record(&self) -> Result<Record, Damage> {
        let mut plies = Vec::new();
        let replayed = self.replay(|outcome| plies.push(Ply::new(outcome.roll, outcome.moved)))?;
        let mut record = Record {
            id: self.id,
            started: self.started,
            last_played: self.played,
            game: self.before_first_roll()?.followed_by(plies).map_err(Damage::malformed)?,
            sitters: self.sitters(),
            stage: self.stage,
            mistakes: self.mistakes,
            seed: self.seed.map(|seed| seed.0),
            devices: self.devices,
            reseated: self.reseated,
            undo_allowed: self.undo,
            pending: self.pending.or(replayed.position.unfinished_roll()),
            undone: self.undone.iter().copied().collect(),
            choices: self.choices.clone(),
            help: replayed.help,
            autopilot: flags(&self.autopilot),
            abandoned: replayed.given_up,
            deleted: self.deleted,
            changed: self.changed,
            stamp: None,
        };
        if replayed.position.is_stopped() {
            record.stop().map_err(Damage::malformed)?;
        } else if record.has_ended() {
            record.close();
        }
        Ok(record)
    }
}

fn flags(seats: &[Seat]) -> BySeat<bool> {
    BySeat::from_fn(|seat| seats.contains(&seat))
}

fn check(holds: bool, otherwise: &str) -> Result<(), Damage> {
    if holds { Ok(()) } else { Err(Damage::malformed(otherwise)) }
}

pub(crate) fn check_folder(folder: &str, has_ended: bool) -> Result<(), Refusal> {
    match (folder == ENDED, has_ended) {
        (true, false) => Err(Damage::malformed("the turns stop before the end").into()),
        (false, true) => Err(Damage::malformed("a game in progress has ended").into()),
        _ => Ok(()),
    }
}
