//! What a cup is waiting for.

use cangua_engine::{BySeat, Passes, Seat, Setup};

use super::{CupNews, CupState};
use crate::cup::plan::{self, Group};
use crate::{Format, GameId, PlayerId, Round};

/// A game of a cup, before it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    /// What it is for.
    pub round: Round,
    /// Its people. The computer has any other seat in play.
    pub people: BySeat<Option<PlayerId>>,
    /// Its rules, its seats, and who throws first.
    pub setup: Setup,
}

impl Fixture {
    pub(super) fn new(round: Round, seats: &[(Seat, PlayerId)], setup: Setup) -> Fixture {
        let person = |seat| seats.iter().find(|it| it.0 == seat).map(|&(_, player)| player);
        Fixture { round, people: BySeat::from_fn(person), setup }
    }
}

/// What comes next in a cup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    /// This game, and then heats for these people.
    Play(Fixture, Vec<Vec<PlayerId>>),
    /// A game that has been begun.
    Continue(Fixture, GameId),
    /// Fewer than two people are there to play.
    People,
    /// Nothing: the first of the entrants is the champion.
    Ceremony,
}

impl CupState<'_> {
    /// `order` is by score. It also returns those who come first whatever their score.
    pub(super) fn next(&self, order: &[usize]) -> (Next, Group) {
        if let Some(placed) = &self.decider {
            return (Next::Ceremony, placed.clone());
        }
        let is_present = |place: &usize| self.entrants[*place].is_present;
        let present: Group = (0..self.entrants.len()).filter(is_present).collect();
        let (format, top) = (self.cup.terms().format, &self.entrants[order[0]]);
        let is_score_final = self.is_ended
            || match format {
                Format::Heats(_) => false,
                Format::Wins(wins) => top.score >= wins.into(),
                Format::Carrots(games) => self.heats.len() >= games.into(),
            };
        let is_level = |place: &usize| {
            let entrant = &self.entrants[*place];
            (entrant.score, entrant.games > 0) == (top.score, top.games > 0)
        };
        let best = order.iter().copied().filter(is_present).take(Seat::ALL.len());
        let tied: Group = best.clone().filter(is_level).collect();
        let next = match &self.in_progress {
            _ if is_score_final && tied.len() < 2 => return (Next::Ceremony, tied),
            &Some((game, fixture)) if !is_score_final || fixture.round != Round::Heat => {
                Next::Continue(fixture, game)
            }
            _ if is_score_final => self.play(Round::PlayOff, &tied, &[]),
            _ if present.len() < 2 => Next::People,
            _ => match self.heats_left(&present).split_first() {
                Some((heat, later)) => self.play(Round::Heat, heat, later),
                // The heats put at least one out, where that leaves a game.
                None => {
                    let finalists: Group = best.take((present.len() - 1).max(2)).collect();
                    self.play(Round::Final, &finalists, &[])
                }
            },
        };
        (next, Group::new())
    }

    /// A plan is kept to until someone comes or goes. A running score has only its next game.
    fn heats_left(&self, present: &[usize]) -> Vec<Group> {
        let seed = self.cup.id().0.0;
        let Format::Heats(count) = self.cup.terms().format else {
            return plan::heats(present, &self.heats, 1, seed);
        };
        let planned_after = |played: usize| {
            let (past, since) = self.heats.split_at(played);
            let is_new = |place: &&usize| !past.iter().any(|group| group.contains(place));
            let for_newcomers = Format::fewest_heats(present.iter().filter(is_new).count());
            let count = usize::from(count).saturating_sub(played).max(for_newcomers as usize);
            let mut plan = plan::heats(present, past, count, seed);
            for group in since {
                plan.remove(plan.iter().position(|planned| planned == group)?);
            }
            Some(plan)
        };
        let has_final_begun =
            self.news.iter().any(|it| matches!(it, CupNews::Game(Round::Final, ..)));
        if self.are_heats_ended || has_final_begun {
            return Vec::new();
        }
        planned_after(self.before_change)
            .or_else(|| planned_after(self.heats.len()))
            .unwrap_or_default()
    }

    /// The first throw goes to whoever has had the fewest, and has the fewest chances left.
    fn play(&self, round: Round, group: &[usize], later: &[Group]) -> Next {
        let (terms, player) = (self.cup.terms(), |&place: &usize| self.entrants[place].player);
        let has_computers = terms.computers.is_some() && round == Round::Heat;
        let had: Vec<_> = group.iter().map(|&place| self.entrants[place].colours).collect();
        let seats = plan::colours(&had, !has_computers);
        let claim = |&(place, _): &(&usize, &Seat)| {
            let chances = later.iter().filter(|heat| heat.contains(place)).count();
            (self.entrants[*place].first_throws, chances)
        };
        let first = group.iter().zip(&seats).min_by_key(claim).map_or(Seat::Red, |(_, &seat)| seat);
        let in_play = if has_computers { &Seat::ALL[..] } else { &seats };
        let setup = Setup::new(terms.rules, in_play, first, Passes::Right);
        let seated: Vec<_> = seats.iter().copied().zip(group.iter().map(player)).collect();
        let fixture = Fixture::new(round, &seated, setup.expect("two or more play, with no teams"));
        Next::Play(fixture, later.iter().map(|heat| heat.iter().map(player).collect()).collect())
    }
}
