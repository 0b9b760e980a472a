//! A game as a record: its setup and its turns.

use serde::{Deserialize, Serialize};

use crate::{Error, Leg, Move, Outcome, Place, Position, Roll, Setup};

/// One decision: a roll and the move made on it. The two plies of a turn have the same roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ply {
    /// The dice.
    pub roll: Roll,
    /// The move, unless nothing could move.
    pub leg: Option<Leg>,
}

impl Ply {
    /// The ply in which `choice` is played with `roll`.
    pub fn new(roll: Roll, choice: Option<Move>) -> Ply {
        Ply { roll, leg: choice.map(|choice| choice.leg()) }
    }
}

/// One roll and all that was done with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// The dice.
    pub roll: Roll,
    /// The move, unless nothing could move.
    #[serde(rename = "move", default, skip_serializing_if = "Option::is_none")]
    pub leg: Option<Leg>,
    /// The second move, with the dice apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub then: Option<Leg>,
}

/// A starting position and a legal run of plies, with the position that they lead to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    plies: Vec<Ply>,
    /// How many of them are second moves.
    seconds: usize,
    position: Position,
}

impl Game {
    /// A game before its first roll.
    pub fn new(setup: Setup) -> Game {
        Game::starting_at(Position::new(setup))
    }

    /// A game whose horses begin at `horses`: a list for each seat in play, from red to blue. With
    /// no lists, they begin as the rules say.
    pub fn arranged(setup: Setup, horses: &[Vec<Place>]) -> Result<Game, Error> {
        let (found, expected) = (horses.len(), setup.seats().count());
        if found == 0 {
            return Ok(Game::new(setup));
        } else if found != expected {
            return Err(Error::SeatCount { found, expected });
        }
        let horses: Vec<_> = setup.seats().zip(horses.iter().map(Vec::as_slice)).collect();
        Position::arranged(*setup.rules(), &horses, setup.first(), setup.passes())
            .map(Game::starting_at)
    }

    fn starting_at(start: Position) -> Game {
        Game { start, plies: Vec::new(), seconds: 0, position: start }
    }

    /// What [`Game::arranged`] takes to begin as this game did.
    pub fn arrangement(&self) -> Vec<Vec<Place>> {
        let is_arranged = self.start != Position::new(*self.setup());
        let seats = self.setup().seats().filter(|_| is_arranged);
        seats.map(|seat| self.start.horses(seat).to_vec()).collect()
    }

    /// Plays `plies` from the usual start.
    pub fn replay(setup: Setup, plies: impl IntoIterator<Item = Ply>) -> Result<Game, Error> {
        Game::new(setup).followed_by(plies)
    }

    /// Plays `plies`. An impossible one's turn is named in [`Error::AtTurn`].
    pub fn followed_by(self, plies: impl IntoIterator<Item = Ply>) -> Result<Game, Error> {
        let mut game = self;
        for ply in plies {
            let turn = game.turn_count() + 1;
            game.play(ply).map_err(|cause| Error::AtTurn { turn, cause: cause.into() })?;
        }
        Ok(game)
    }

    /// Plays one more ply. One that the rules refuse leaves the game as it was.
    pub fn play(&mut self, ply: Ply) -> Result<Outcome, Error> {
        let outcome = self.position.play(ply)?;
        self.plies.push(ply);
        self.seconds += usize::from(outcome.is_second);
        Ok(outcome)
    }

    /// Plays a whole turn, and returns what its one or two plies did. One that the rules refuse
    /// leaves the game as it was.
    pub fn play_turn(&mut self, turn: Turn) -> Result<(Outcome, Option<Outcome>), Error> {
        let [first, second] = [turn.leg, turn.then].map(|leg| Ply { roll: turn.roll, leg });
        let mut trial = self.position;
        let Outcome { seat, has_second, .. } = trial.play(first)?;
        if has_second {
            trial.play(second)?;
        } else if turn.then.is_some() {
            let is_apart = trial.rules().plays_apart();
            return Err(if is_apart { Error::NoSecondMove(seat) } else { Error::NotApart });
        }
        Ok((self.play(first)?, has_second.then(|| self.play(second)).transpose()?))
    }

    /// Ends the game after its last turn: see [`Position::stop`].
    pub fn stop(&mut self) -> Result<(), Error> {
        self.position.stop()
    }

    /// Takes back all but the first `count` plies.
    pub fn truncate(&mut self, count: usize) {
        let kept = self.plies.iter().copied().take(count);
        if count < self.plies.len() {
            let shorter = Game::starting_at(self.start).followed_by(kept);
            *self = shorter.expect("a game holds only legal plies");
        }
    }

    /// What was agreed before the game.
    pub fn setup(&self) -> &Setup {
        self.position.setup()
    }

    /// Where the game stood before its first roll.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The plies so far.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The turns that are over. One that waits for its second move is not among them.
    pub fn turns(&self) -> Vec<Turn> {
        let mut turns: Vec<Turn> = Vec::new();
        for (_, Outcome { roll, moved, is_second, .. }) in self.history() {
            let leg = moved.map(|moved| moved.leg());
            match turns.last_mut().filter(|_| is_second) {
                Some(turn) => turn.then = leg,
                None => turns.push(Turn { roll, leg, then: None }),
            }
        }
        turns.truncate(self.turn_count());
        turns
    }

    /// How many turns are over, which is also the number from 0 of the roll in hand.
    pub fn turn_count(&self) -> usize {
        self.plies.len() - self.seconds - usize::from(self.position.die_left().is_some())
    }

    /// The number, from 0, of the turn that a ply belongs to.
    pub fn turn_of(&self, ply: usize) -> usize {
        self.history().take(ply).filter(|(_, outcome)| !outcome.has_second).count()
    }

    /// Where the game stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Where the game stood after its first `count` plies.
    pub fn position_after(&self, count: usize) -> Position {
        self.history().nth(count).map_or(self.position, |(before, _)| before)
    }

    /// Each ply in order: the position before it, and what happened.
    pub fn history(&self) -> impl Iterator<Item = (Position, Outcome)> + '_ {
        self.plies.iter().scan(self.start, |position, &ply| {
            let before = *position;
            Some((before, position.play(ply).expect("a game holds only legal plies")))
        })
    }
}
