//! Where a cup stands: who leads, what has happened, and who plays next.

mod next;

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, HashMap};

use cangua_engine::{BySeat, Seat};

pub use next::{Fixture, Next};

use crate::cup::Event;
use crate::cup::plan::Group;
use crate::derived::digest::Digest;
use crate::derived::history::one_of_each;
use crate::game::id::Hex;
use crate::{Cup, CupChange, Format, GameId, History, PlayerId, Roster, Round};

/// The points of a heat for beating all its other people. Any group's size divides it.
const MOST_POINTS: i32 = 12;

/// One place in a cup, and whoever has it now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// Who has it, by the id under which they were entered.
    pub player: PlayerId,
    /// Whether they are there to play.
    pub is_present: bool,
    /// Points, wins or carrots, by the cup's [`Format`].
    pub score: i32,
    /// The heats of theirs that count.
    pub games: u32,
    /// Their colour in their latest game.
    pub seat: Option<Seat>,
    /// Those who had this place before.
    earlier: Vec<PlayerId>,
    wins: u32,
    carrots: i32,
    kicks: u32,
    colours: BySeat<u32>,
    first_throws: u32,
}

/// What became of a game of a cup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It counts. Its people are in the order they placed, each with what it added to their score.
    Counted {
        /// The version of it that counts.
        game: GameId,
        /// Whether it ended with places open, which were shared.
        is_stopped: bool,
        /// What each added.
        scores: Vec<i32>,
    },
    /// It has yet to end.
    InProgress,
    /// It counts for nothing, and is played again.
    GivenUp,
    /// So does one that is deleted, or is not on this device.
    Gone,
}

/// Something that has happened in a cup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CupNews {
    /// The host did this.
    Change(CupChange),
    /// These people began a game.
    Game(Round, Vec<PlayerId>, Fate),
}

/// A cup as its games have left it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    /// The best first. A champion comes before all, and then those who played for the title.
    pub entrants: Vec<Entrant>,
    /// The oldest first.
    pub news: Vec<CupNews>,
    /// How many heats count so far.
    pub heats: usize,
    /// What the cup is waiting for.
    pub next: Next,
}

/// A cup part of the way through its events. Entrants are numbered in the order they came.
struct CupState<'a> {
    cup: &'a Cup,
    roster: &'a Roster,
    entrants: Vec<Entrant>,
    news: Vec<CupNews>,
    heats: Vec<Group>,
    /// How many of those had been played when someone last came or went.
    before_change: usize,
    in_progress: Option<(GameId, Fixture)>,
    /// The places in the game that decided the cup.
    decider: Option<Group>,
    are_heats_ended: bool,
    is_ended: bool,
}

impl History {
    /// Where `cup` stands. The history need hold only [its games](crate::Library::history_of).
    pub fn standings(&self, cup: &Cup, roster: &Roster) -> Standings {
        let own = one_of_each(self.kept().filter(|game| cup.has_game(game.summary.id)));
        let games: HashMap<Hex, &Digest> = own.map(|game| (game.summary.id.origin, game)).collect();
        let mut state = CupState {
            cup,
            roster,
            entrants: Vec::new(),
            news: Vec::new(),
            heats: Vec::new(),
            before_change: 0,
            in_progress: None,
            decider: None,
            are_heats_ended: false,
            is_ended: false,
        };
        cup.terms().people.iter().for_each(|&player| state.join(player));
        for event in cup.events() {
            match event {
                &Event::Change(change) => state.change(change),
                Event::Game { id, round, seats } => {
                    state.game(*round, seats, games.get(id).copied())
                }
            }
        }
        state.finish()
    }
}

impl CupState<'_> {
    fn holder(&self, player: PlayerId) -> Option<usize> {
        let root = self.roster.root(player);
        self.entrants.iter().position(|entrant| self.roster.root(entrant.player) == root)
    }

    fn join(&mut self, player: PlayerId) {
        match self.holder(player) {
            Some(known) => self.entrants[known].is_present = true,
            None => self.entrants.push(Entrant {
                player,
                is_present: true,
                score: 0,
                games: 0,
                seat: None,
                earlier: Vec::new(),
                wins: 0,
                carrots: 0,
                kicks: 0,
                colours: BySeat::default(),
                first_throws: 0,
            }),
        }
    }

    fn leave(&mut self, player: PlayerId) {
        self.holder(player).into_iter().for_each(|place| self.entrants[place].is_present = false);
    }

    fn change(&mut self, change: CupChange) {
        match change {
            CupChange::Join(player) => self.join(player),
            CupChange::Leave(player) => self.leave(player),
            CupChange::Swap(out, other) => match (self.holder(out), self.holder(other)) {
                (Some(place), None) => {
                    let entrant = &mut self.entrants[place];
                    entrant.earlier.push(std::mem::replace(&mut entrant.player, other));
                    entrant.is_present = true;
                }
                // Players have been merged since, or another device made a change meanwhile.
                _ => {
                    self.leave(out);
                    self.join(other);
                }
            },
            CupChange::EndHeats => self.are_heats_ended = true,
            CupChange::End => self.is_ended = true,
            CupChange::Delete | CupChange::Restore => return,
        }
        if matches!(change, CupChange::Join(_) | CupChange::Leave(_)) {
            self.before_change = self.heats.len();
        }
        self.news.push(CupNews::Change(change));
    }

    fn game(&mut self, round: Round, seats: &BTreeMap<Seat, PlayerId>, game: Option<&Digest>) {
        let is_as_planned = |game: &&Digest| {
            let setup = game.summary.position.setup();
            *setup.rules() == self.cup.terms().rules && seats.keys().all(|&it| setup.is_seated(it))
        };
        let game = game.filter(is_as_planned);
        let mut seats: Vec<(Seat, PlayerId)> =
            seats.iter().map(|(&seat, &id)| (seat, id)).collect();
        let fate = match game {
            None => Fate::Gone,
            Some(game) if game.summary.given_up => Fate::GivenUp,
            Some(Digest { summary, .. }) if !summary.is_finished() => {
                let fixture = Fixture::new(round, &seats, *summary.position.setup());
                self.in_progress.get_or_insert((summary.id, fixture));
                Fate::InProgress
            }
            Some(game) => {
                seats.sort_by_key(|&(seat, _)| game.summary.position.rank(seat));
                self.count(round, &seats, game)
            }
        };
        self.news.push(CupNews::Game(round, seats.into_iter().map(|(_, id)| id).collect(), fate));
    }

    /// `seats` are in the order they placed.
    fn count(&mut self, round: Round, seats: &[(Seat, PlayerId)], game: &Digest) -> Fate {
        let position = &game.summary.position;
        let score = |seat: Seat| match self.cup.terms().format {
            _ if round != Round::Heat => 0,
            Format::Heats(_) => {
                points(position.rank(seat), seats.iter().map(|it| position.rank(it.0)))
            }
            Format::Wins(_) => (position.rank(seat) == Some(1)).into(),
            Format::Carrots(_) => position.carrots(seat),
        };
        let scores: Vec<i32> = seats.iter().map(|&(seat, _)| score(seat)).collect();
        let mut group = Group::new();
        for (&(seat, player), &score) in seats.iter().zip(&scores) {
            let had_it = || self.entrants.iter().position(|it| it.earlier.contains(&player));
            // Two who have been merged since count once, with the better place.
            let place = self.holder(player).or_else(had_it).filter(|place| !group.contains(place));
            let Some(entrant) = place.map(|place| &mut self.entrants[place]) else { continue };
            group.extend(place);
            entrant.seat = Some(seat);
            entrant.colours[seat] += 1;
            entrant.first_throws += u32::from(position.setup().first() == seat);
            if round == Round::Heat {
                entrant.score += score;
                entrant.games += 1;
                entrant.wins += u32::from(position.rank(seat) == Some(1));
                entrant.carrots += position.carrots(seat);
                entrant.kicks += game.feats[seat].kicks_given();
            }
        }
        if round == Round::Heat {
            group.sort_unstable();
            self.heats.push(group);
        } else if !group.is_empty() {
            self.decider.get_or_insert(group);
        }
        Fate::Counted { game: game.summary.id, is_stopped: position.is_stopped(), scores }
    }

    fn finish(mut self) -> Standings {
        let most = self.entrants.iter().map(|entrant| entrant.games).max().unwrap_or(0);
        for entrant in &mut self.entrants {
            entrant.is_present &= self.roster.player(entrant.player).is_some();
            if matches!(self.cup.terms().format, Format::Heats(_)) {
                entrant.score += (most - entrant.games) as i32 * MOST_POINTS / 2;
            }
        }
        let mut order: Vec<usize> = (0..self.entrants.len()).collect();
        order.sort_by_cached_key(|&place| {
            let Entrant { games, score, wins, carrots, kicks, .. } = self.entrants[place];
            let lot = Hex::of(format!("{place} {}", self.cup.id().0).as_bytes());
            Reverse((games > 0, score, wins, carrots, kicks, lot))
        });
        let (next, placed) = self.next(&order);
        order.sort_by_key(|place| placed.iter().position(|it| it == place).unwrap_or(usize::MAX));
        let entrants = order.into_iter().map(|place| self.entrants[place].clone()).collect();
        Standings { entrants, news: self.news, heats: self.heats.len(), next }
    }
}

/// The share of the group's other people who are beaten, with half for each who is level.
fn points(own: Option<u8>, all: impl Iterator<Item = Option<u8>>) -> i32 {
    let halves = all.map(|other| match own.cmp(&other) {
        Ordering::Less => 2,
        Ordering::Equal => 1,
        Ordering::Greater => 0,
    });
    let halves: Vec<i32> = halves.collect();
    // One of them is level with itself.
    MOST_POINTS * (halves.iter().sum::<i32>() - 1) / (2 * (halves.len() as i32 - 1))
}
