//! A cup as it is kept: what was agreed, and what has happened since. Its standings derive from
//! this and from its games.

pub mod plan;

use std::collections::{BTreeMap, BTreeSet};

use cangua_engine::{Level, Rules, Seat};
use serde::{Deserialize, Serialize};

use crate::game::id::Hex;
use crate::people::profile::stamp_after;
use crate::storage::document::is_default;
use crate::{CupId, Damage, GameId, PlayerId};

/// Far more than any evening has.
const MAX_EVENTS: usize = 2000;
/// Everyone who has ever been in one cup.
const MAX_NAMED: usize = 100;
/// The most heats, wins or games that a cup can be set for.
const MAX_COUNT: u8 = 30;

/// How a cup is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// This many heats for points, and then a final.
    Heats(u8),
    /// The first to this many wins.
    Wins(u8),
    /// The most carrots over this many games.
    Carrots(u8),
}

impl Format {
    /// Twelve people can all meet in this many.
    const MOST_HEATS: u32 = 12;

    /// The fewest heats in which everyone plays.
    pub fn fewest_heats(people: usize) -> u32 {
        people.div_ceil(Seat::ALL.len()) as u32
    }

    /// As many heats as leave time for a final, if everyone can play in one.
    pub fn heats_within(minutes: u32, a_game: u32, people: usize) -> Option<Format> {
        let heats = (minutes / a_game.max(1)).saturating_sub(1).min(Format::MOST_HEATS);
        (heats >= Format::fewest_heats(people)).then_some(Format::Heats(heats as u8))
    }

    /// How many people can begin such a cup.
    pub fn people(self) -> std::ops::RangeInclusive<usize> {
        match self {
            Format::Heats(_) => 3..=Cup::MAX_PEOPLE,
            Format::Wins(_) | Format::Carrots(_) => 2..=Seat::ALL.len(),
        }
    }
}

/// What is agreed before a cup's first game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CupTerms {
    /// Who begins it.
    pub people: Vec<PlayerId>,
    /// The rules of its games. They have no teams.
    pub rules: Rules,
    /// How it is won.
    pub format: Format,
    /// Who fills the empty seats, except in a final or a play-off.
    #[serde(default, skip_serializing_if = "is_default")]
    pub computers: Option<Level>,
}

/// What a game of a cup is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Round {
    /// It adds to the score.
    Heat,
    /// Its winner is the champion.
    Final,
    /// The same, among those who tie at the top.
    PlayOff,
}

/// What the host can do to a cup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CupChange {
    /// Someone arrives, or comes back.
    Join(PlayerId),
    /// Someone plays no more.
    Leave(PlayerId),
    /// The second takes over the place and the score of the first.
    Swap(PlayerId, PlayerId),
    /// The final comes next.
    EndHeats,
    /// The score decides it as it stands.
    End,
    /// It leaves the cabinet. Its games stay.
    Delete,
    /// It is back.
    Restore,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Change(CupChange),
    Game { id: Hex, round: Round, seats: BTreeMap<Seat, PlayerId> },
}

/// A contest over several games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Cup {
    id: CupId,
    began: i64,
    terms: CupTerms,
    /// Each with its stamp. Two devices' versions of a cup are merged by taking the events of both.
    #[serde(skip_serializing_if = "is_default")]
    events: BTreeSet<(i64, Event)>,
}

#[derive(Deserialize)]
struct Unchecked {
    id: CupId,
    began: i64,
    terms: CupTerms,
    #[serde(default)]
    events: BTreeSet<(i64, Event)>,
}

impl TryFrom<Unchecked> for Cup {
    type Error = Damage;

    fn try_from(Unchecked { id, began, terms, events }: Unchecked) -> Result<Cup, Damage> {
        Cup { id, began, terms, events }.checked()
    }
}

impl Cup {
    /// The most people who are in a cup at one time.
    pub const MAX_PEOPLE: usize = 12;

    /// A cup before its first game, unless its terms are impossible.
    pub fn new(terms: CupTerms, entropy: u64, now: i64) -> Result<Cup, Damage> {
        let id = CupId(Hex::of(format!("{entropy} {now} {terms:?}").as_bytes()));
        Cup { id, began: now, terms, events: BTreeSet::new() }.checked()
    }

    /// What it is known by.
    pub fn id(&self) -> CupId {
        self.id
    }

    /// When it began.
    pub fn began(&self) -> i64 {
        self.began
    }

    /// What was agreed.
    pub fn terms(&self) -> &CupTerms {
        &self.terms
    }

    /// Whether it has been deleted, and not restored.
    pub fn is_deleted(&self) -> bool {
        let deletes = |event: &Event| match event {
            Event::Change(CupChange::Delete) => Some(true),
            Event::Change(CupChange::Restore) => Some(false),
            _ => None,
        };
        self.events().filter_map(deletes).last().unwrap_or(false)
    }

    /// The games that have been begun for it.
    pub fn games(&self) -> impl Iterator<Item = GameId> {
        self.events().filter_map(|event| match *event {
            Event::Game { id, .. } => Some(GameId { origin: id, copy: 0 }),
            Event::Change(_) => None,
        })
    }

    /// Whether `game`, or a copy of it, is one of its games.
    pub fn has_game(&self, game: GameId) -> bool {
        self.games().any(|own| own.origin == game.origin)
    }

    /// The stamp of what happened last.
    pub(crate) fn changed(&self) -> i64 {
        self.events.last().map_or(self.began, |&(stamp, _)| stamp)
    }

    pub(crate) fn events(&self) -> impl Iterator<Item = &Event> {
        self.events.iter().map(|(_, event)| event)
    }

    /// Every id that has been entered.
    pub(crate) fn named(&self) -> BTreeSet<PlayerId> {
        let later = self.events().filter_map(|event| match *event {
            Event::Change(CupChange::Join(id) | CupChange::Swap(_, id)) => Some(id),
            _ => None,
        });
        self.terms.people.iter().copied().chain(later).collect()
    }

    pub(crate) fn with(mut self, event: Event, now: i64) -> Result<Cup, Damage> {
        self.events.insert((stamp_after(self.changed(), now), event));
        self.checked()
    }

    /// The result is the same either way round.
    pub(crate) fn merged(&self, other: &Cup) -> Result<Cup, Damage> {
        if (self.began, &self.terms) != (other.began, &other.terms) {
            return Err(Damage::malformed("another cup has the same id"));
        }
        Cup { events: &self.events | &other.events, ..self.clone() }.checked()
    }

    /// Refuses a cup that could not have been played.
    fn checked(self) -> Result<Cup, Damage> {
        let CupTerms { people, rules, format, .. } = &self.terms;
        let (Format::Heats(count) | Format::Wins(count) | Format::Carrots(count)) = *format;
        let (named, mut games) = (self.named(), BTreeSet::new());
        let are_distinct = |ids: Vec<&PlayerId>| BTreeSet::from_iter(&ids).len() == ids.len();
        let mut fault_in = |event: &Event| match event {
            Event::Change(CupChange::Leave(id) | CupChange::Swap(id, _)) if !named.contains(id) => {
                Some("someone leaves who was never in the cup")
            }
            Event::Change(_) => None,
            Event::Game { id, .. } if !games.insert(*id) => Some("a game is in the cup twice"),
            Event::Game { seats, .. } if !seats.values().all(|id| named.contains(id)) => {
                Some("someone plays who was never in the cup")
            }
            Event::Game { seats, .. } => (seats.len() < 2
                || !are_distinct(seats.values().collect()))
            .then_some("a game needs two people or more, each in one seat"),
        };
        let fault = if self.events.len() > MAX_EVENTS || named.len() > MAX_NAMED {
            Some(format!("a cup holds at most {MAX_EVENTS} events and {MAX_NAMED} people"))
        } else if !format.people().contains(&people.len()) || !are_distinct(people.iter().collect())
        {
            let (least, most) = format.people().into_inner();
            Some(format!("this cup needs {least} to {most} different people"))
        } else if !(1..=MAX_COUNT).contains(&count) {
            Some(format!("a cup is for 1 to {MAX_COUNT} heats, wins or games"))
        } else if rules.teams {
            Some("a cup has no teams".into())
        } else {
            self.events().find_map(&mut fault_in).map(String::from)
        };
        match fault {
            Some(fault) => Err(Damage::malformed(fault)),
            None => Ok(self),
        }
    }
}
