//! Who plays in which heat, and in which colour. People are numbered from 0.

use cangua_engine::{BySeat, Seat};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// The people of one heat.
pub type Group = Vec<usize>;

/// Changes to a plan that are tried. They take a millisecond or two.
const TRIES: u32 = 30_000;
/// What it costs that two people never meet. Meeting `n` times costs `n` squared.
const STRANGERS: i32 = 8;
/// A change that makes the plan worse by up to this may be kept at first, and by nothing at last.
const FIRST_LEEWAY: u32 = 12;

/// `count` more heats for those `present`, after the `past` ones.
///
/// Groups are as full as can be. Whoever has played least plays most, and within that as many
/// people meet as the search finds a way for.
pub fn heats(present: &[usize], past: &[Group], count: usize, seed: u64) -> Vec<Group> {
    let people = past.iter().flatten().chain(present).max().map_or(0, |last| last + 1);
    let mut meetings = Meetings::new(people);
    past.iter().for_each(|group| meetings.seat_all(group));
    let played = meetings.games.clone();
    let mut plan: Vec<Group> = Vec::new();
    for heat in 0..count {
        let mut group = present.to_vec();
        group.sort_by_key(|&person| meetings.games[person]);
        group.truncate(Seat::ALL.len());
        // The search seldom finds a way for twelve to meet in twelve heats, and this is one.
        if past.is_empty() && (present.len(), count) == (12, 12) {
            group = [0, 1, 3, 7].map(|offset| present[(heat + offset) % 12]).into();
        }
        meetings.seat_all(&group);
        plan.push(group);
    }
    if present.len() > Seat::ALL.len() && count > 0 {
        plan = improved(plan, present, meetings, seed);
    }
    in_turn(plan, played)
}

/// Simulated annealing, by changes that leave the numbers of games as even as they were.
fn improved(
    mut plan: Vec<Group>,
    present: &[usize],
    mut meetings: Meetings,
    seed: u64,
) -> Vec<Group> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let (mut best, mut above_best) = (plan.clone(), 0);
    for tried in 0..TRIES {
        // Drawn as `u32`, which is the same on every processor.
        let mut below = |count: usize| rng.random_range(0..count as u32) as usize;
        let (heat, other_heat) = (below(plan.len()), below(plan.len()));
        let (out, other) = (plan[heat][below(plan[heat].len())], present[below(present.len())]);
        let trades = plan[other_heat].contains(&other) && !plan[other_heat].contains(&out);
        let is_even = trades || meetings.games[other] + 1 == meetings.games[out];
        if plan[heat].contains(&other) || !is_even {
            continue;
        }
        let mut exchange = |out, other| {
            meetings.replace(&mut plan[heat], out, other)
                + if trades { meetings.replace(&mut plan[other_heat], other, out) } else { 0 }
        };
        let leeway = (FIRST_LEEWAY * (TRIES - tried) / TRIES) as usize;
        let worse_by = exchange(out, other);
        if worse_by > below(leeway + 1).min(below(leeway + 1)) as i32 {
            exchange(other, out);
            continue;
        }
        above_best += worse_by;
        if above_best < 0 {
            (best, above_best) = (plan.clone(), 0);
        }
    }
    best
}

/// Those who have had the fewest games play first, so that nobody waits all evening.
fn in_turn(mut plan: Vec<Group>, mut games: Vec<u32>) -> Vec<Group> {
    for next in 0..plan.len() {
        plan[next..].sort_by_key(|group| group.iter().map(|&it| games[it].pow(2)).sum::<u32>());
        plan[next].iter().for_each(|&person| games[person] += 1);
        plan[next].sort_unstable();
    }
    plan
}

/// How often each person has played, and each pair has met.
struct Meetings {
    games: Vec<u32>,
    met: Vec<Vec<i32>>,
}

impl Meetings {
    fn new(people: usize) -> Meetings {
        Meetings { games: vec![0; people], met: vec![vec![0; people]; people] }
    }

    fn seat_all(&mut self, group: &[usize]) {
        for (at, &person) in group.iter().enumerate() {
            self.games[person] += 1;
            group[..at].iter().for_each(|&other| _ = self.meet(person, other, 1));
        }
    }

    /// Returns how much worse that makes the plan.
    fn replace(&mut self, group: &mut [usize], out: usize, other: usize) -> i32 {
        self.games[out] -= 1;
        self.games[other] += 1;
        let mut worse_by = 0;
        for person in group {
            match *person == out {
                true => *person = other,
                false => worse_by += self.meet(*person, out, -1) + self.meet(*person, other, 1),
            }
        }
        worse_by
    }

    fn meet(&mut self, one: usize, other: usize, times: i32) -> i32 {
        let cost = |met: i32| if met == 0 { STRANGERS } else { met * met };
        let met = &mut self.met[one.min(other)][one.max(other)];
        *met += times;
        cost(*met) - cost(*met - times)
    }
}

/// A seat for each of up to four people, who have had each colour so many times.
///
/// Two who are `alone` in a game sit opposite, as in any duel.
pub fn colours(had: &[BySeat<u32>], alone: bool) -> Vec<Seat> {
    let seatings = (0..1 << (2 * had.len())).map(|code: usize| -> Vec<Seat> {
        (0..had.len()).rev().map(|person| Seat::ALL[code >> (2 * person) & 3]).collect()
    });
    let is_possible = |seats: &Vec<Seat>| match seats[..] {
        [one, other] if alone => one == other.opposite(),
        _ => seats.iter().enumerate().all(|(at, seat)| !seats[..at].contains(seat)),
    };
    let repeats = |seats: &Vec<Seat>| {
        let beyond_least = |(had, &seat): (&BySeat<u32>, &Seat)| {
            had[seat] - had.iter().map(|(_, &times)| times).min().unwrap_or(0)
        };
        had.iter().zip(seats).map(beyond_least).map(|times| times * times).sum::<u32>()
    };
    seatings.filter(is_possible).min_by_key(repeats).unwrap_or_default()
}
