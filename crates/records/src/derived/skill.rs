//! Which choices count towards a player's skill, and their grades.
//!
//! The coach takes a while over a game, so its grades are kept. They derive from the games, and
//! are never exported.

use cangua_engine::coach::Grade;
use cangua_engine::{Level, Seat};
use serde::{Deserialize, Serialize};

use crate::{GameId, History, PlayerId, Roster, Sitter, Summary};

/// The most points on a chart.
const CHARTED: usize = 30;
/// Fewer choices say more of the dice than of the player. It is about three quick games' worth.
const ENOUGH_CHOICES: u32 = 50;

/// A player's part in an ended game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatedGame {
    /// The game.
    pub game: GameId,
    /// The seats that the player had.
    pub seats: Vec<Seat>,
    /// How long it was. A game that was given up may come back longer from another device.
    pub turns: usize,
}

/// A player's latest rated games, the oldest first, each with the grade of their own choices in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Skill(pub Vec<(RatedGame, Grade)>);

impl Skill {
    /// A rating is that of this many games taken together, or of more where they held few choices.
    pub const GAMES: usize = 10;

    /// The grade of the latest games.
    pub fn grade(&self) -> Grade {
        self.counted_after(self.0.len()).sum()
    }

    /// How many games that grade is of.
    pub fn games(&self) -> usize {
        self.counted_after(self.0.len()).count()
    }

    /// The rating of the latest games, once they hold choices enough to tell.
    pub fn rating(&self) -> Option<f32> {
        self.rating_after(self.0.len())
    }

    /// How many more choices a rating needs.
    pub fn choices_wanted(&self) -> u32 {
        ENOUGH_CHOICES.saturating_sub(self.grade().choices())
    }

    /// The level to play next. It is the easiest until there is a rating.
    pub fn next_opponent(&self) -> Level {
        self.rating().and(self.grade().next_opponent()).unwrap_or(Level::Easy)
    }

    /// The rating after each of the latest games, the oldest first.
    pub fn ratings(&self) -> Vec<f32> {
        let ends = (1..=self.0.len()).skip(self.0.len().saturating_sub(CHARTED));
        ends.filter_map(|games| self.rating_after(games)).collect()
    }

    fn rating_after(&self, games: usize) -> Option<f32> {
        let grade: Grade = self.counted_after(games).sum();
        grade.rating().filter(|_| grade.choices() >= ENOUGH_CHOICES)
    }

    /// The grades that counted once `games` had been played, the latest first.
    fn counted_after(&self, games: usize) -> impl Iterator<Item = Grade> {
        let latest = self.0[..games].iter().rev().map(|&(_, grade)| grade).enumerate();
        latest.scan(0_u32, |choices, (later, grade)| {
            let counts = later < Skill::GAMES || *choices < ENOUGH_CHOICES;
            *choices = choices.saturating_add(grade.choices());
            counts.then_some(grade)
        })
    }
}

impl History {
    /// The rated games that a player's [`Skill`] is made of, the oldest first.
    ///
    /// A game that was given up counts, and one with a hint or an undo does not.
    pub fn rated_games(&self, roster: &Roster, player: PlayerId) -> Vec<RatedGame> {
        let rated_game = |game: &Summary| {
            let is_theirs = |seat: &Seat| game.sitters[*seat] == Sitter::Person(Some(player));
            let seats: Vec<Seat> = game.position.setup().seats().filter(is_theirs).collect();
            // The first release did not note which moves the computer played.
            let is_blurred = |seat| game.used_autopilot[seat] && game.computer_moves[seat] == 0;
            let had_help =
                |&seat: &Seat| game.used_hints[seat] || game.used_undo[seat] || is_blurred(seat);
            let counts = !game.is_copy
                && game.stage.is_none()
                && !seats.is_empty()
                && !seats.iter().any(had_help);
            counts.then_some(RatedGame { game: game.id, seats, turns: game.turns })
        };
        let ended = self.ended(roster);
        let mut latest: Vec<_> =
            ended.iter().filter_map(rated_game).take(CHARTED + Skill::GAMES - 1).collect();
        latest.reverse();
        latest
    }
}
