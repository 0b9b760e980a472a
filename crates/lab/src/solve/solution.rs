//! Value iteration over every position of a small game.

use std::cmp::Reverse;

use anyhow::{Result, ensure};
use cangua_engine::lab::for_each_plan;
use cangua_engine::{Place, Position, Roll, Seat, Setup};
use indicatif::ProgressBar;
use rayon::prelude::*;

/// Iteration ends when no chance moves by more than this in a sweep.
const TOLERANCE: f32 = 1e-6;
/// A successor is a position's number, with this bit set on the last choice of its roll.
const LAST_CHOICE: u32 = 1 << 31;
/// Where nothing can move: the same board, with the same seat to roll or the other.
const STAYS: u32 = LAST_CHOICE - 1;
const PASSES: u32 = LAST_CHOICE - 2;
const PLACES: usize = Place::TOP.index() + 1;

/// The chance of winning with perfect play on both sides. Side bets are not weighed.
pub struct Solution {
    numbering: Numbering,
    /// The chances of the seat that comes first from red, by position number.
    chances: Vec<f32>,
    positions: usize,
    pub sweeps: u32,
}

impl Solution {
    pub fn new(setup: Setup) -> Result<Solution> {
        let horses = setup.rules().horses.get();
        ensure!(horses <= 2, "only games of one or two horses can be solved: add \"horses\":2");
        let spinner = ProgressBar::new_spinner().with_message("listing every move");
        spinner.tick();
        let numbering = Numbering::new(setup);
        let odds: Vec<(Roll, f64)> = setup.rules().bowl().odds().collect();
        let herds = numbering.herds.len();
        let rows: Vec<Row> = (0..herds).into_par_iter().map(|a| numbering.row(a, &odds)).collect();

        // Herd 0 is the one that is home.
        let mut chances = vec![0.5; 2 * herds * herds];
        for herd in 1..herds {
            chances[2 * herd..][..2].fill(1.0);
            chances[2 * herd * herds..][..2].fill(0.0);
        }
        let mut sweeps = 0;
        loop {
            let change = rows.iter().map(|row| row.sweep(&mut chances, &odds)).fold(0.0, f32::max);
            sweeps += 1;
            spinner.set_message(format!("sweep {sweeps}, largest change {change:.7}"));
            if change <= TOLERANCE {
                break;
            }
        }
        spinner.finish_and_clear();
        let positions = 2 * rows.iter().map(|row| row.boards.len()).sum::<usize>();
        Ok(Solution { numbering, chances, positions, sweeps })
    }

    pub fn positions(&self) -> usize {
        self.positions
    }

    /// The chance that `seat` wins from `position`.
    pub fn chance(&self, position: &Position, seat: Seat) -> f64 {
        if let Some((roll, mover)) = position.unfinished_roll().zip(position.turn()) {
            let mut best = 0f64;
            for_each_plan(position, roll, |_, end| best = best.max(self.chance(end, mover)));
            return if seat == mover { best } else { 1.0 - best };
        }
        let first = f64::from(self.chances[self.numbering.number(position) as usize]);
        if seat == self.numbering.seats[0] { first } else { 1.0 - first }
    }
}

/// Numbers positions as two herds and whose turn it is.
struct Numbering {
    setup: Setup,
    seats: [Seat; 2],
    /// Every way that one seat's horses can stand, the furthest first: a sweep in this order
    /// meets each position after those that it leads to, kicks apart.
    herds: Vec<Vec<Place>>,
    /// A herd's index by the places of its first and last horse.
    indices: Vec<[u32; PLACES]>,
}

impl Numbering {
    fn new(setup: Setup) -> Numbering {
        let mut herds: Vec<Vec<Place>> = match setup.rules().horses.get() {
            1 => Place::all().map(|place| vec![place]).collect(),
            _ => (Place::all().flat_map(|a| Place::all().map(move |b| vec![a, b])))
                .filter(|herd| herd[0] > herd[1] || herd[..] == [Place::PADDOCK; 2])
                .collect(),
        };
        herds.sort_by_key(|herd| Reverse(herd.clone()));
        let mut indices = vec![[0; PLACES]; PLACES];
        for (index, herd) in (0..).zip(&herds) {
            let (a, b) = ends(herd);
            (indices[a][b], indices[b][a]) = (index, index);
        }
        let seats: Vec<Seat> = setup.seats().collect();
        Numbering { setup, seats: [seats[0], seats[1]], herds, indices }
    }

    fn number(&self, position: &Position) -> u32 {
        let [a, b] = self.seats.map(|seat| {
            let (a, b) = ends(position.horses(seat));
            self.indices[a][b]
        });
        2 * (a * self.herds.len() as u32 + b) + u32::from(position.turn() == Some(self.seats[1]))
    }

    /// The boards in play on which the first seat has herd `a`, with the engine's moves from each.
    fn row(&self, a: usize, odds: &[(Roll, f64)]) -> Row {
        let mut row = Row::default();
        for other in &self.herds {
            let horses = [(self.seats[0], &self.herds[a][..]), (self.seats[1], &other[..])];
            let arrange =
                |turn| Position::arranged(*self.setup.rules(), &horses, turn, self.setup.passes());
            let [Ok(first), Ok(second)] = self.seats.map(arrange) else { continue };
            row.boards.push(self.number(&first));
            for position in [first, second] {
                for &(roll, _) in odds {
                    self.add_choices(&position, roll, &mut row.successors);
                }
            }
        }
        row.successors.shrink_to_fit();
        row
    }

    fn add_choices(&self, position: &Position, roll: Roll, successors: &mut Vec<u32>) {
        if position.moves(roll).is_empty() {
            return successors.push(if position.rules().earns_another(roll) {
                STAYS
            } else {
                PASSES
            });
        }
        let first = successors.len();
        for_each_plan(position, roll, |_, end| {
            let number = self.number(end);
            if !successors[first..].contains(&number) {
                successors.push(number);
            }
        });
        *successors.last_mut().expect("the roll has a move") |= LAST_CHOICE;
    }
}

fn ends(herd: &[Place]) -> (usize, usize) {
    (herd[0].index(), herd[herd.len() - 1].index())
}

#[derive(Default)]
struct Row {
    /// Position numbers with the first seat to roll. The next number is the same board.
    boards: Vec<u32>,
    /// For each board, each seat and each roll in order: where the choices lead.
    successors: Vec<u32>,
}

impl Row {
    /// Updates these boards in place, and returns the largest change.
    fn sweep(&self, chances: &mut [f32], odds: &[(Roll, f64)]) -> f32 {
        let mut successors = self.successors.iter().copied();
        let mut change = 0f32;
        for &board in &self.boards {
            let (moved_a, passes_a) = turn(&mut successors, chances, odds, f32::max);
            let (moved_b, passes_b) = turn(&mut successors, chances, odds, f32::min);
            // The seats may pass to and fro on one board: a = moved_a + passes_a × b, and b alike.
            let a = (moved_a + passes_a * moved_b) / (1.0 - passes_a * passes_b);
            let solved = [a as f32, (moved_b + passes_b * a) as f32];
            for (chance, solved) in chances[board as usize..].iter_mut().zip(solved) {
                change = change.max((solved - std::mem::replace(chance, solved)).abs());
            }
        }
        change
    }
}

/// Rolls until something moves or the turn passes. Returns what the moves add to the first seat's
/// chance, and the odds of a pass.
fn turn(
    successors: &mut impl Iterator<Item = u32>,
    chances: &[f32],
    odds: &[(Roll, f64)],
    better: impl Fn(f32, f32) -> f32,
) -> (f64, f64) {
    let mut next = || successors.next().expect("every roll has a successor");
    let chance = |successor: u32| chances[(successor & !LAST_CHOICE) as usize];
    let (mut moved, mut passes, mut stays) = (0.0, 0.0, 0.0);
    for &(_, odds) in odds {
        match next() {
            STAYS => stays += odds,
            PASSES => passes += odds,
            mut successor => {
                let mut best = chance(successor);
                while successor & LAST_CHOICE == 0 {
                    successor = next();
                    best = better(best, chance(successor));
                }
                moved += odds * f64::from(best);
            }
        }
    }
    (moved / (1.0 - stays), passes / (1.0 - stays))
}

#[cfg(test)]
mod tests {
    use cangua_engine::{HorseCount, Passes, Rules};

    use super::*;

    fn one_horse() -> (Solution, Rules) {
        let mut rules = Rules::TRADITIONAL;
        rules.horses = HorseCount::One;
        let setup = Setup::new(rules, &[Seat::Red, Seat::Yellow], Seat::Red, Passes::Right);
        (Solution::new(setup.unwrap()).unwrap(), rules)
    }

    #[test]
    fn a_race_for_the_last_step_has_the_odds_worked_out_on_paper() {
        // A 6 wins and a 1 rolls again, so a turn wins 1 time in 5: the roller has 1 / (2 - 1/5).
        let (solution, rules) = one_horse();
        let step = &[Place::on_step(5).unwrap()][..];
        let horses = [(Seat::Red, step), (Seat::Yellow, step)];
        let position = Position::arranged(rules, &horses, Seat::Yellow, Passes::Right).unwrap();
        assert!((solution.chance(&position, Seat::Yellow) - 5.0 / 9.0).abs() < 1e-6);
    }

    #[test]
    fn opposite_seats_are_alike() {
        let (solution, rules) = one_horse();
        let [red, yellow] = [Seat::Red, Seat::Yellow].map(|first| {
            let setup = Setup::new(rules, &[Seat::Red, Seat::Yellow], first, Passes::Right);
            solution.chance(&Position::new(setup.unwrap()), first)
        });
        assert!(red > 0.5 && (red - yellow).abs() < 1e-5, "{red} and {yellow}");
    }
}
