//! Things to wear, to throw with and to have at home. Like badges, they derive from the history.

use std::cmp::Reverse;
use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::{Answers, Day, GameId, History, Journeys, Roster, Sitter, Summary};

macro_rules! prizes {
    ($($(#[$doc:meta])* $group:ident { $($name:ident = $key:literal, $goal:ident($count:literal);)+ })+) => {
        /// A hat, a bowl, or an ornament for a mascot's home.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[allow(missing_docs, reason = "the names say it all")]
        pub enum Prize {
            $($(#[serde(rename = $key)] $name,)+)+
        }

        impl Prize {
            $($(#[$doc])* pub const $group: &[Prize] = &[$(Prize::$name),+];)+

            /// The hats, the bowls and the ornaments.
            pub fn all() -> impl Iterator<Item = Prize> {
                [$($(Prize::$name,)+)+].into_iter()
            }

            /// Its name in files, and that of its picture.
            pub fn key(self) -> &'static str {
                match self { $($(Prize::$name => $key,)+)+ }
            }

            /// What unlocks it.
            pub fn goal(self) -> Goal {
                match self { $($(Prize::$name => Goal::$goal($count),)+)+ }
            }
        }
    };
}

prizes! {
    /// The hats, the soonest won first.
    HATS {
        NonLa = "non-la", Carrots(1);
        KhanRan = "khan-ran", Puzzles(10);
        KhanXep = "khan-xep", Carrots(15);
        QuaiThao = "quai-thao", Puzzles(50);
        MuTrang = "mu-trang", Puzzles(100);
    }
    /// The bowls, the soonest won first.
    BOWLS {
        CoconutBowl = "coconut-bowl", Puzzles(2);
        BambooBowl = "bamboo-bowl", Carrots(5);
        LotusBowl = "lotus-bowl", Puzzles(25);
        LacquerBowl = "lacquer-bowl", Carrots(40);
        BronzeBowl = "bronze-bowl", Carrots(100);
    }
    /// The ornaments, the soonest won first.
    ORNAMENTS {
        StarLantern = "star-lantern", Stars(3);
        BanhChung = "banh-chung", Stars(8);
        Kite = "kite", Stars(14);
        Kumquat = "kumquat", Stars(21);
        SilkLantern = "silk-lantern", Stars(29);
        LionHead = "lion-head", Stars(38);
        Sampan = "sampan", Stars(48);
        GoldenTurtle = "golden-turtle", Stars(60);
    }
}

/// What unlocks a [`Prize`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// This many carrots won.
    Carrots(usize),
    /// This many puzzles solved.
    Puzzles(usize),
    /// This many of the journey's stars won.
    Stars(usize),
}

/// What a household has to show. Losing takes nothing off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Earnings {
    /// Carrots that people have ended games with.
    pub carrots: usize,
    /// Puzzles answered rightly.
    pub puzzles: usize,
    /// The journey's stars that anyone has won.
    pub stars: usize,
}

impl Earnings {
    /// How far these have come towards a prize, and how far they must.
    pub fn towards(self, prize: Prize) -> (usize, usize) {
        match prize.goal() {
            Goal::Carrots(goal) => (self.carrots.min(goal), goal),
            Goal::Puzzles(goal) => (self.puzzles.min(goal), goal),
            Goal::Stars(goal) => (self.stars.min(goal), goal),
        }
    }

    /// Whether a prize is unlocked.
    pub fn unlock(self, prize: Prize) -> bool {
        let (so_far, goal) = self.towards(prize);
        so_far == goal
    }

    fn unlock_since(self, before: Earnings) -> Vec<Prize> {
        Prize::all().filter(|&prize| self.unlock(prize) && !before.unlock(prize)).collect()
    }
}

impl History {
    /// What all the games and all the puzzles come to.
    pub fn earnings(&self, roster: &Roster, answers: &Answers) -> Earnings {
        Earnings {
            carrots: self.finished(roster).iter().map(won).sum(),
            puzzles: answers.solved(),
            stars: self.journeys().household_stars(),
        }
    }

    /// The prizes that one game's carrots and stars unlocked.
    pub fn prizes_of(&self, roster: &Roster, game: GameId) -> Vec<Prize> {
        let games = self.finished(roster);
        let Some(at) = games.iter().position(|other| other.id == game) else { return Vec::new() };
        let earnings = |games: &[Summary]| {
            let ids: HashSet<GameId> = games.iter().map(|game| game.id).collect();
            let stages = self.counted_stages().filter(|game| ids.contains(&game.summary.id));
            let stars = Journeys::from_games(stages).household_stars();
            Earnings { carrots: games.iter().map(won).sum(), puzzles: 0, stars }
        };
        earnings(&games[at..]).unlock_since(earnings(&games[at + 1..]))
    }
}

impl Answers {
    /// The prizes that one day's puzzles unlocked.
    pub fn prizes_of(&self, day: i64) -> Vec<Prize> {
        let days = self.by_day();
        let Some(&(begun, own)) = days.get(&day) else { return Vec::new() };
        // A past day comes after the puzzles of the date on which it was played.
        let order = |day: i64, begun: i64| (begun, Reverse(day));
        let is_earlier =
            |(other, (at, _)): &(&i64, &(i64, Day))| order(**other, *at) < order(day, begun);
        let earlier =
            days.iter().filter(is_earlier).map(|(_, (_, answers))| answers.solved()).sum();
        let before = Earnings { puzzles: earlier, ..Earnings::default() };
        Earnings { puzzles: earlier + own.solved(), ..before }.unlock_since(before)
    }
}

fn won(game: &Summary) -> usize {
    let is_person = |seat: &_| !game.is_copy && matches!(game.sitters[*seat], Sitter::Person(_));
    let people = game.position.setup().seats().filter(is_person);
    people.map(|seat| game.position.carrots(seat).max(0) as usize).sum()
}
