//! A game as a record: its setup and its turns.

use serde::{Deserialize, Serialize};

use crate::{Error, Leg, Move, Outcome, Position, Roll, Setup};

/// One roll and what was done with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// The dice.
    pub roll: Roll,
    /// The move, unless nothing could move.
    #[serde(rename = "move", default, skip_serializing_if = "Option::is_none")]
    pub leg: Option<Leg>,
}

impl Turn {
    /// The turn in which `choice` is played with `roll`.
    pub fn new(roll: Roll, choice: Option<Move>) -> Turn {
        Turn { roll, leg: choice.map(|choice| choice.leg()) }
    }
}

/// A setup and a legal run of turns, with the position that they lead to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    turns: Vec<Turn>,
    position: Position,
}

impl Game {
    /// A game before its first roll.
    pub fn new(setup: Setup) -> Game {
        Game { turns: Vec::new(), position: Position::new(setup) }
    }

    /// Plays `turns` from the start. An impossible one is named in [`Error::AtTurn`].
    pub fn replay(setup: Setup, turns: impl IntoIterator<Item = Turn>) -> Result<Game, Error> {
        let mut game = Game::new(setup);
        for (number, turn) in (1..).zip(turns) {
            game.play(turn).map_err(|cause| Error::AtTurn { turn: number, cause: cause.into() })?;
        }
        Ok(game)
    }

    /// Plays one more turn. One that the rules refuse leaves the game as it was.
    pub fn play(&mut self, turn: Turn) -> Result<Outcome, Error> {
        let outcome = self.position.play(turn)?;
        self.turns.push(turn);
        Ok(outcome)
    }

    /// Ends the game after its last turn: see [`Position::stop`].
    pub fn stop(&mut self) -> Result<(), Error> {
        self.position.stop()
    }

    /// Takes back all but the first `count` turns.
    pub fn truncate(&mut self, count: usize) {
        self.position = self.position_after(count);
        self.turns.truncate(count);
    }

    /// What was agreed before the game.
    pub fn setup(&self) -> &Setup {
        self.position.setup()
    }

    /// The turns so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Where the game stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Where the game stood after its first `count` turns.
    pub fn position_after(&self, count: usize) -> Position {
        self.history().nth(count).map_or(self.position, |(before, _)| before)
    }

    /// Each turn in order: the position before it, and what happened.
    pub fn history(&self) -> impl Iterator<Item = (Position, Outcome)> + '_ {
        self.turns.iter().scan(Position::new(*self.setup()), |position, &turn| {
            let before = *position;
            Some((before, position.play(turn).expect("a game holds only legal turns")))
        })
    }
}
