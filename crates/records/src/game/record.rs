//! One game as it is played and kept.

use std::collections::VecDeque;

use cangua_engine::journey::{Stage, StageId, TRAVELLER};
use cangua_engine::{BySeat, Dice, Game, Level, Move, Outcome, Ply, Roll, Seat, Setup, coach};
use serde::{Deserialize, Serialize};

use crate::game::help::Help;
use crate::game::id::Hex;
use crate::{GameId, PlayerId};

/// Who sits in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sitter {
    /// A named player, or a guest.
    Person(Option<PlayerId>),
    /// The computer.
    Computer(Level),
}

impl Default for Sitter {
    fn default() -> Sitter {
        Sitter::Person(None)
    }
}

/// Why a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    /// No roll is waiting to be played.
    #[error("the dice have not been rolled")]
    NotRolled,
    /// The rules do not allow it.
    #[error(transparent)]
    Rules(#[from] cangua_engine::Error),
}

/// A game with its sitters and its dice.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) id: GameId,
    pub(crate) started: i64,
    pub(crate) last_played: i64,
    pub(crate) game: Game,
    pub(crate) sitters: BySeat<Sitter>,
    pub(crate) stage: Option<StageId>,
    /// The traveller's clear mistakes in a stage. They are kept, so that a coach who has learnt
    /// more takes no star away.
    pub(crate) mistakes: u8,
    /// A shared game has none.
    pub(crate) seed: Option<u64>,
    /// How many devices checked the rolls that came from outside.
    pub(crate) devices: u8,
    /// How many turns had been played when it last went to a new table.
    pub(crate) reseated: Option<usize>,
    pub(crate) undo_allowed: bool,
    pub(crate) pending: Option<Roll>,
    /// Rolls that were seen and then undone. They come before any new one.
    pub(crate) undone: VecDeque<Roll>,
    /// Where undo can go: the plies, counted from 0, in which a person moved.
    pub(crate) choices: Vec<usize>,
    pub(crate) help: Help,
    pub(crate) autopilot: BySeat<bool>,
    pub(crate) abandoned: bool,
    pub(crate) deleted: bool,
    /// The stamp of the latest deleting or restoring.
    pub(crate) changed: i64,
    /// The fingerprint of the stored entry that this record grew from.
    pub(crate) stamp: Option<Hex>,
}

impl Record {
    /// A game before its first roll. `seed` fixes its dice. Sitters of empty seats are ignored.
    pub fn new(
        setup: Setup,
        sitters: BySeat<Sitter>,
        undo_allowed: bool,
        seed: u64,
        now: i64,
    ) -> Record {
        let sitter = |seat| if setup.is_seated(seat) { sitters[seat] } else { Sitter::default() };
        let sitters = BySeat::from_fn(sitter);
        let identity = format!("{seed} {now} {setup:?} {sitters:?} {undo_allowed}");
        Record {
            id: GameId { origin: Hex::of(identity.as_bytes()), copy: 0 },
            started: now,
            last_played: now,
            game: Game::new(setup),
            sitters,
            stage: None,
            mistakes: 0,
            seed: Some(seed),
            devices: 0,
            reseated: None,
            undo_allowed,
            pending: None,
            undone: VecDeque::new(),
            choices: Vec::new(),
            help: Help::default(),
            autopilot: BySeat::default(),
            abandoned: false,
            deleted: false,
            changed: 0,
            stamp: None,
        }
    }

    /// A stage of the journey, before its first roll. It has no undo, and stops at its first winner.
    pub fn of_stage(stage: &Stage, traveller: PlayerId, seed: u64, now: i64) -> Record {
        let sitter =
            |seat| stage.level(seat).map_or(Sitter::Person(Some(traveller)), Sitter::Computer);
        let game = stage.game();
        let plain = Record::new(*game.setup(), BySeat::from_fn(sitter), false, seed, now);
        Record { game, stage: Some(stage.id), ..plain }
    }

    /// The stage that it is, if this release has that stage.
    pub fn stage(&self) -> Option<&'static Stage> {
        Stage::of(self.stage?)
    }

    /// A game across devices. It has no seed and no undo, and [receives](Record::receive) its rolls.
    ///
    /// It is one game on every device that passes the same arguments.
    pub fn shared(setup: Setup, sitters: BySeat<Sitter>, id: GameId, started: i64) -> Record {
        Record { id, seed: None, ..Record::new(setup, sitters, false, 0, started) }
    }

    /// Whether all its rolls came from outside. Drawing one here makes it an ordinary game.
    pub fn is_shared(&self) -> bool {
        self.seed.is_none()
    }

    /// Notes how many devices checked the rolls of a shared game.
    #[must_use]
    pub fn checked_by(self, devices: u8) -> Record {
        Record { devices, ..self }
    }

    /// How many devices checked its rolls, or those before it [went on alone](Record::go_on_alone).
    /// It is 0 for a game that began on one device.
    pub fn devices(&self) -> u8 {
        self.devices
    }

    /// Notes that after so many turns it went to a new table, where the dice were dealt afresh.
    #[must_use]
    pub fn reseated_after(self, turns: Option<usize>) -> Record {
        Record { reseated: turns, ..self }
    }

    /// How many turns had been played when it last went to a new table, if it has.
    pub fn reseated(&self) -> Option<usize> {
        self.reseated
    }

    /// Makes a shared game a copy whose further rolls come from `seed`.
    pub fn go_on_alone(&mut self, seed: u64) {
        if self.is_shared() && !self.is_finished() {
            (self.seed, self.id.copy) = (Some(seed), 1);
        }
    }

    /// The game's id. Saving changes it if the game has to be kept as a copy.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// When the game began.
    pub fn started(&self) -> i64 {
        self.started
    }

    /// When the game was last saved.
    pub fn last_played(&self) -> i64 {
        self.last_played
    }

    /// The setup, the turns and the position.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who sits where. An empty seat reads as a guest.
    pub fn sitters(&self) -> &BySeat<Sitter> {
        &self.sitters
    }

    /// Whether the game has been played to its end, or stopped. It can then change no more.
    pub fn is_finished(&self) -> bool {
        self.game.position().turn().is_none()
    }

    /// Whether the game was given up, with no result.
    pub fn is_given_up(&self) -> bool {
        self.abandoned
    }

    /// The roll that has been shown and not yet played to its end.
    pub fn pending(&self) -> Option<Roll> {
        self.pending
    }

    /// Returns the pending roll, first drawing one if there is none. A finished game keeps none.
    pub fn roll(&mut self) -> Roll {
        let roll = self.pending.or_else(|| self.undone.pop_front()).unwrap_or_else(|| {
            let bowl = self.game.setup().rules().bowl();
            Dice::resumed(self.local_seed(), bowl, self.game.turn_count()).roll()
        });
        self.pending = Some(roll).filter(|_| !self.is_finished());
        roll
    }

    /// Makes a roll that was thrown elsewhere the pending one.
    ///
    /// It is refused, and nothing changes, if these dice cannot throw it, if the game is over, or
    /// if another roll has been seen in its place.
    pub fn receive(&mut self, roll: Roll) -> Result<(), PlayError> {
        self.game.position().check_roll(roll)?;
        if self.pending.or(self.undone.front().copied()).is_some_and(|seen| seen != roll) {
            return Err(cangua_engine::Error::AlreadyRolled.into());
        }
        if self.pending.replace(roll).is_none() {
            self.undone.pop_front();
        }
        Ok(())
    }

    /// Adds rolls that come before any is drawn from the seed, for tests and demonstrations.
    /// They are saved with the game. A finished game takes none.
    ///
    /// # Panics
    ///
    /// If the game's dice cannot throw one of them.
    pub fn script(&mut self, rolls: impl IntoIterator<Item = Roll>) {
        if self.is_finished() {
            return;
        }
        for roll in rolls {
            self.game.position().check_roll(roll).expect("a scripted roll fits the rules");
            self.undone.push_back(roll);
        }
    }

    /// Plays the pending roll. A refused move leaves everything as it was.
    pub fn play(&mut self, choice: Option<Move>) -> Result<Outcome, PlayError> {
        let seat = self.game.position().turn().ok_or(cangua_engine::Error::GameOver)?;
        let roll = self.pending.ok_or(PlayError::NotRolled)?;
        let can_return = self.undo_allowed
            && self.is_playing_person(seat)
            && !self.autopilot[seat]
            && choice.is_some();
        let outcome = self.advance(Ply::new(roll, choice))?;
        self.pending = self.game.position().unfinished_roll();
        if can_return {
            self.choices.push(self.game.plies().len() - 1);
        }
        if self.is_finished() {
            self.close();
        }
        Ok(outcome)
    }

    /// Ends the game once someone has finished: see [`Game::stop`]. A pending roll is dropped.
    pub fn stop(&mut self) -> Result<(), PlayError> {
        self.game.stop()?;
        self.close();
        Ok(())
    }

    /// Plays to the end at once: computers at their levels, and people as `stand_in` would.
    ///
    /// Only a seat that is handed over is marked.
    pub fn play_out(&mut self, stand_in: Level) {
        let bowl = self.game.setup().rules().bowl();
        let seen = self.pending.take().into_iter().chain(std::mem::take(&mut self.undone));
        let seen: Vec<Roll> = seen.collect();
        let mut dice = Dice::resumed(self.local_seed(), bowl, self.game.turn_count() + seen.len());
        let is_begun = self.game.position().die_left().is_some();
        let mut seen = seen.into_iter().skip(is_begun.into());
        while let Some(seat) = self.game.position().turn() {
            let known = self.game.position().unfinished_roll().or_else(|| seen.next());
            let roll = known.unwrap_or_else(|| dice.roll());
            let level = match self.sitters[seat] {
                Sitter::Computer(level) => level,
                Sitter::Person(_) => stand_in,
            };
            let choice = level.choose(self.game.position(), roll);
            self.advance(Ply::new(roll, choice)).expect("a computer plays only legal moves");
        }
        self.close();
    }

    /// Whether the table agreed to allow undo.
    pub fn undo_allowed(&self) -> bool {
        self.undo_allowed
    }

    /// Whether there is a move to take back, by a seat that is not now handed over.
    pub fn can_undo(&self) -> bool {
        self.undo_seat().is_some()
    }

    /// Whose move [`Record::undo`] would take back.
    pub fn undo_seat(&self) -> Option<Seat> {
        let seat = self.game.position_after(*self.choices.last()?).turn()?;
        Some(seat).filter(|&seat| !self.autopilot[seat])
    }

    /// Takes back the latest move that a person played, and returns whether there was one.
    ///
    /// Its roll is pending again, and the rolls seen since will come again in the same order.
    pub fn undo(&mut self) -> bool {
        let Some((seat, &ply)) = self.undo_seat().zip(self.choices.last()) else { return false };
        self.choices.pop();
        self.help.undid[seat] = true;
        self.help.forget_from(ply);
        let played = self.game.turns().into_iter().map(|turn| turn.roll);
        let seen: Vec<_> = played.chain(self.pending).chain(self.undone.iter().copied()).collect();
        self.game.truncate(ply);
        self.undone = seen.into_iter().skip(self.game.turn_count()).collect();
        self.pending = self.undone.pop_front();
        true
    }

    /// Whether a move of `seat` has been taken back, which shows the rolls to come.
    pub fn used_undo(&self, seat: Seat) -> bool {
        self.help.undid[seat]
    }

    /// Notes that `seat` took a move back, before the game came to this device.
    pub fn mark_undo(&mut self, seat: Seat) {
        self.help.undid[seat] |= self.is_playing_person(seat);
    }

    /// Notes that `seat` was shown a hint.
    pub fn mark_hint(&mut self, seat: Seat) {
        self.help.hinted[seat] |= self.is_playing_person(seat);
    }

    /// Whether `seat` has been shown a hint.
    pub fn used_hints(&self, seat: Seat) -> bool {
        self.help.hinted[seat]
    }

    /// Hands a person's seat to the computer, or gives it back.
    pub fn set_autopilot(&mut self, seat: Seat, on: bool) {
        if self.is_playing_person(seat) {
            self.autopilot[seat] = on;
        }
    }

    /// Whether `seat` is handed to the computer now.
    pub fn is_on_autopilot(&self, seat: Seat) -> bool {
        self.autopilot[seat]
    }

    /// Whether `seat` has had a move played for it by the computer.
    pub fn used_autopilot(&self, seat: Seat) -> bool {
        self.help.autopiloted[seat]
    }

    /// Whether the computer moved for a person in this ply, counted from 0.
    ///
    /// The first release noted only [the seat](Record::used_autopilot), so its games have none.
    pub fn computer_stood_in(&self, ply: usize) -> bool {
        self.help.stood_in.iter().any(|(_, plies)| plies.contains(&ply))
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.abandoned || self.is_finished()
    }

    /// Drops what only a game in progress needs.
    pub(crate) fn close(&mut self) {
        self.pending = self.game.position().unfinished_roll();
        self.undone.clear();
        self.choices.clear();
        self.autopilot = BySeat::default();
    }

    /// Plays a ply, and notes who moved in it and, in a stage, how well.
    fn advance(&mut self, ply: Ply) -> Result<Outcome, cangua_engine::Error> {
        let before = *self.game.position();
        let outcome = self.game.play(ply)?;
        if let Some(moved) = outcome.moved {
            if self.autopilot[outcome.seat] {
                self.help.autopiloted[outcome.seat] = true;
                self.help.stood_in[outcome.seat].insert(self.game.plies().len() - 1);
            } else if self.stage.is_some() && outcome.seat == TRAVELLER {
                let is_mistake = coach::is_mistake(&before, ply.roll, moved);
                self.mistakes = self.mistakes.saturating_add(is_mistake.into());
            }
        }
        if self.stage.is_some() && self.game.position().can_stop() {
            self.game.stop()?;
        }
        Ok(outcome)
    }

    fn local_seed(&mut self) -> u64 {
        let seed = self.seed.unwrap_or(self.id.origin.0);
        if !self.is_finished() {
            self.seed = Some(seed);
        }
        seed
    }

    fn is_playing_person(&self, seat: Seat) -> bool {
        !self.is_finished()
            && self.game.setup().is_seated(seat)
            && matches!(self.sitters[seat], Sitter::Person(_))
    }
}
