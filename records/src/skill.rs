//! Which choices count towards a player's skill, and their grades.
//!
//! The coach takes a while over a game, so its grades are kept. They derive from the games, and
//! are never exported.

use std::collections::BTreeMap;

use cangua_engine::coach::Grade;
use cangua_engine::{Level, Seat};
use serde::{Deserialize, Serialize};

use crate::{GameId, History, Item, Library, PlayerId, Roster, Sitter, Summary};

const ENTRY: &str = "skill.json";
/// The most points on a chart.
const CHARTED: usize = 30;
/// About three quick games' worth.
const FEW_CHOICES: u32 = 50;

/// A player's part in an ended game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outing {
    /// The game.
    pub game: GameId,
    /// The seats that the player had.
    pub seats: Vec<Seat>,
    /// How long it was. A game that was given up may come back longer from another device.
    pub turns: usize,
}

/// A player's latest outings, the oldest first, each with the grade of their own choices in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Skill(pub Vec<(Outing, Grade)>);

impl Skill {
    /// A rating is that of this many games, taken together.
    pub const GAMES: usize = 10;

    /// The grade of the latest games.
    pub fn grade(&self) -> Grade {
        self.grade_after(self.0.len())
    }

    /// Whether the latest games held too few choices to tell much.
    pub fn is_provisional(&self) -> bool {
        self.grade().choices() < FEW_CHOICES
    }

    /// The level to play next. A few good choices do not yet call for a strong one.
    pub fn next_opponent(&self) -> Level {
        let strongest = if self.is_provisional() { Level::Normal } else { Level::Master };
        self.grade().next_opponent().map_or(Level::Easy, |level| level.min(strongest))
    }

    /// The rating after each of the latest games, the oldest first.
    pub fn ratings(&self) -> Vec<f32> {
        let ends = (1..=self.0.len()).skip(self.0.len().saturating_sub(CHARTED));
        ends.filter_map(|games| self.grade_after(games).rating()).collect()
    }

    fn grade_after(&self, games: usize) -> Grade {
        self.0[games.saturating_sub(Skill::GAMES)..games].iter().map(|&(_, grade)| grade).sum()
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Skills {
    skill: BTreeMap<PlayerId, Skill>,
}

impl History {
    /// The outings that a player's [`Skill`] is made of, the oldest first.
    ///
    /// A game that was given up counts, and one with a hint or an undo does not.
    pub fn outings(&self, roster: &Roster, player: PlayerId) -> Vec<Outing> {
        let outing = |game: &Summary| {
            let is_theirs = |seat: &Seat| game.sitters[*seat] == Sitter::Person(Some(player));
            let seats: Vec<Seat> = game.position.setup().seats().filter(is_theirs).collect();
            // The first release did not note which moves the computer played.
            let is_blurred = |seat| game.used_autopilot[seat] && game.computer_moves[seat] == 0;
            let had_help =
                |&seat: &Seat| game.used_hints[seat] || game.used_undo[seat] || is_blurred(seat);
            let counts = !game.is_copy && !seats.is_empty() && !seats.iter().any(had_help);
            counts.then_some(Outing { game: game.id, seats, turns: game.turns })
        };
        let ended = self.ended(roster);
        let mut latest: Vec<_> =
            ended.iter().filter_map(outing).take(CHARTED + Skill::GAMES - 1).collect();
        latest.reverse();
        latest
    }
}

impl Library {
    /// Each player's skill, as it was last worked out on this device.
    pub fn skills(&self) -> BTreeMap<PlayerId, Skill> {
        self.shelf.get::<Skills>(Item::Preferences, ENTRY).unwrap_or_default().skill
    }

    /// Keeps a player's skill, and forgets that of players who are no longer listed.
    pub fn keep_skill(&mut self, player: PlayerId, skill: Skill) {
        let (mut skills, roster) = (self.skills(), self.roster());
        skills.insert(player, skill);
        skills.retain(|&id, _| roster.player(id).is_some_and(|listed| listed.id == id));
        self.shelf.put(Item::Preferences, ENTRY.into(), Some(Skills { skill: skills }));
        self.flush();
    }
}
