//! The stars that each player has won on the journey.

use std::collections::BTreeMap;

use cangua_engine::journey::{MISTAKES_ALLOWED, Stage, StageId, TRAVELLER};
use serde::{Deserialize, Serialize};

use crate::derived::digest::Digest;
use crate::{GameId, History, PlayerId, Roster, Sitter};

/// The three stars of one stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stars {
    /// It was played to its end, whoever won.
    pub finish: bool,
    /// Its goal was met, with no move by the computer.
    pub goal: bool,
    /// It had few mistakes, and no help.
    pub choices: bool,
}

impl Stars {
    /// In the order in which they are shown.
    pub fn each(self) -> [bool; 3] {
        [self.finish, self.goal, self.choices]
    }

    /// How many are won.
    pub fn count(self) -> usize {
        self.each().into_iter().filter(|&is_won| is_won).count()
    }

    fn of(Digest { summary: game, feats, .. }: &Digest) -> Option<(StageId, Stars)> {
        let stage = Stage::of(game.stage?).filter(|_| game.is_finished())?;
        let (feats, is_own_play) = (&feats[TRAVELLER], !game.used_autopilot[TRAVELLER]);
        let has_met_goal =
            stage.goal.is_met(&game.position, feats.kicks_given(), feats.kicks_taken);
        let has_chosen_well = game.mistakes <= MISTAKES_ALLOWED && !game.used_hints[TRAVELLER];
        let (goal, choices) = (is_own_play && has_met_goal, is_own_play && has_chosen_well);
        Some((stage.id, Stars { finish: true, goal, choices }))
    }
}

/// One player's stars. Each is kept from whichever game won it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journey(BTreeMap<StageId, Stars>);

impl Journey {
    /// The stars of one stage.
    pub fn stars(&self, stage: &Stage) -> Stars {
        self.0.get(&stage.id).copied().unwrap_or_default()
    }

    /// The stars of all stages.
    pub fn total(&self) -> usize {
        self.0.values().map(|stars| stars.count()).sum()
    }

    /// The stage after the furthest that has been finished, until the journey has ended.
    pub fn next(&self) -> Option<&'static Stage> {
        let furthest = Stage::ALL.iter().rposition(|stage| self.stars(stage).finish);
        Stage::ALL.get(furthest.map_or(0, |index| index + 1))
    }

    /// Whether a stage can be played.
    pub fn has_reached(&self, stage: &Stage) -> bool {
        self.next().is_none_or(|next| stage.index() <= next.index())
    }

    fn add(&mut self, stage: StageId, more: Stars) {
        let stars = self.0.entry(stage).or_default();
        stars.finish |= more.finish;
        stars.goal |= more.goal;
        stars.choices |= more.choices;
    }

    fn together<'a>(journeys: impl Iterator<Item = &'a Journey>) -> Journey {
        let mut all = Journey::default();
        journeys.flat_map(|journey| &journey.0).for_each(|(&stage, &stars)| all.add(stage, stars));
        all
    }
}

/// The stars won under each id, so that they follow players who are merged or parted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journeys {
    journeys: BTreeMap<PlayerId, Journey>,
}

impl Journeys {
    /// The journey of one person, under all their ids.
    pub fn of(&self, roster: &Roster, player: Option<PlayerId>) -> Journey {
        let root = player.map(|player| roster.root(player));
        let own = self.journeys.iter().filter(|(id, _)| Some(roster.root(**id)) == root);
        Journey::together(own.map(|(_, journey)| journey))
    }

    /// How many of the stars anyone has won.
    pub fn household_stars(&self) -> usize {
        Journey::together(self.journeys.values()).total()
    }

    pub(crate) fn from_games<'a>(games: impl Iterator<Item = &'a Digest>) -> Journeys {
        let mut journeys: BTreeMap<PlayerId, Journey> = BTreeMap::new();
        for game in games {
            if let Some((stage, stars)) = Stars::of(game)
                && let Sitter::Person(Some(player)) = game.summary.sitters[TRAVELLER]
            {
                journeys.entry(player).or_default().add(stage, stars);
            }
        }
        Journeys { journeys }
    }
}

impl History {
    /// Everyone's stars.
    pub fn journeys(&self) -> Journeys {
        Journeys::from_games(self.counted_stages())
    }

    /// The stars of one game, if it is a finished stage.
    pub fn stars_of(&self, game: GameId) -> Option<Stars> {
        let (_, stars) = Stars::of(self.all().find(|other| other.summary.id == game)?)?;
        Some(stars)
    }

    pub(crate) fn counted_stages(&self) -> impl Iterator<Item = &Digest> {
        super::history::one_of_each(self.kept().filter(|game| game.summary.stage.is_some()))
    }
}
