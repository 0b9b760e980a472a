//! The journey: short games for one player, each with one twist and a goal.

mod stages;

use serde::{Deserialize, Serialize};

use crate::{Game, HorseCount, Level, Passes, Place, Position, Rule, Rules, Seat, Setup};

/// The player's seat, which throws first.
pub const TRAVELLER: Seat = Seat::Red;

/// The most [clear mistakes](crate::coach::is_mistake) in a game of good choices.
pub const MISTAKES_ALLOWED: u8 = 1;

/// What a stored game knows its stage by, wherever that comes in the journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct StageId(pub u8);

/// One game of the journey.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    /// It is never given to another stage, or kept through a change of goal.
    pub id: StageId,
    /// The name of its words and of its picture.
    pub place: &'static str,
    /// Where it lies on the map, which is 300 wide.
    pub on_map: (u16, u16),
    /// What is new in it.
    pub twist: Twist,
    /// What its second star is for.
    pub goal: Goal,
    /// The house rules of earlier stages that it plays too.
    pub known: &'static [Rule],
    /// Where the traveller's horses begin, such as `"12 P"`. Their count is the rule for all.
    own: &'static str,
    /// The computers, from green to blue, with where their horses begin.
    others: &'static [(Seat, Level, &'static str)],
}

/// The one thing that is new in a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    /// A house rule.
    Rule(Rule),
    /// Where the horses begin.
    Start,
    /// Its goal.
    Goal,
}

/// What the traveller tries for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// First place, which in teams needs the partner home too.
    Win,
    /// To kick so many horses, whoever wins.
    Kick(u32),
    /// First place, without having been kicked.
    WinUnkicked,
}

impl Goal {
    /// Whether it is met in a game that stands at `end`, after these kicks of the traveller's.
    pub fn is_met(self, end: &Position, kicks_given: u32, kicks_taken: u32) -> bool {
        let has_won = end.rank(TRAVELLER) == Some(1);
        match self {
            Goal::Win => has_won,
            Goal::Kick(count) => kicks_given >= count,
            Goal::WinUnkicked => has_won && kicks_taken == 0,
        }
    }
}

impl Stage {
    /// Every stage, from the north to the south.
    pub const ALL: &[Stage] = stages::STAGES;

    /// The stage with this id, unless that is from a later release.
    pub fn of(id: StageId) -> Option<&'static Stage> {
        Stage::ALL.iter().find(|stage| stage.id == id)
    }

    /// How many stages come before it.
    pub fn index(&self) -> usize {
        Stage::ALL.iter().take_while(|stage| stage.id != self.id).count()
    }

    /// The seat whose horse has something to say here.
    pub fn rival(&self) -> Seat {
        self.others[0].0
    }

    /// The computer in a seat, if there is one.
    pub fn level(&self, seat: Seat) -> Option<Level> {
        self.others.iter().find(|other| other.0 == seat).map(|&(_, level, _)| level)
    }

    /// Its house rules.
    pub fn rules(&self) -> Rules {
        let horses = HorseCount::try_from(self.own.split(' ').count() as i64);
        let base = Rules { horses: horses.expect("a stage has horses"), ..Rules::TRADITIONAL };
        let twist = if let Twist::Rule(rule) = self.twist { Some(rule) } else { None };
        self.known.iter().copied().chain(twist).fold(base, Rules::with)
    }

    /// Its game, before the first roll.
    pub fn game(&self) -> Game {
        let others = self.others.iter().map(|&(seat, _, horses)| (seat, horses));
        let places = |horses: &str| -> Vec<Place> {
            horses.split(' ').map(|place| place.parse().expect("a stage's places exist")).collect()
        };
        let (seats, horses): (Vec<Seat>, Vec<Vec<Place>>) = ([(TRAVELLER, self.own)].into_iter())
            .chain(others)
            .map(|(seat, horses)| (seat, places(horses)))
            .unzip();
        Setup::new(self.rules(), &seats, TRAVELLER, Passes::Right)
            .and_then(|setup| Game::arranged(setup, &horses))
            .expect("a stage's start is legal")
    }
}
