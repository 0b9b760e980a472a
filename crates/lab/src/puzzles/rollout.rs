//! Playing on after each of a puzzle's moves, to see whether the coach is right.

use cangua_engine::lab::{Network, Search};
use cangua_engine::{Dice, Move, Puzzle, Seat, coach};
use rand::{Rng, RngExt};
use rayon::prelude::*;

use crate::estimate::Estimate;

/// Rollouts of each move, to confirm a puzzle and to check one.
const GAMES: usize = 32;
const WHOLE_GAMES: usize = 64;
/// Rolls for each seat after which a rollout stops, and takes the network's word. A kick or a
/// block is long over by then.
const HORIZON: usize = 30;
/// The answer's lead must be this many 95% margins, which is three standard errors.
const SURE: f64 = 1.54;
/// And it must be this large.
const CLEAR: f64 = 0.025;

/// Whether the answer clearly beats every other move.
pub fn confirms(puzzle: &Puzzle, rng: &mut impl Rng) -> bool {
    let rolls = HORIZON * puzzle.position().setup().seats().count();
    leads(puzzle, GAMES, rolls, rng)
        .all(|lead| lead.mean >= CLEAR.max(SURE * (lead.mean - lead.low)))
}

/// The answer's lead over the next best move, in games played to their end.
pub fn least_lead(puzzle: &Puzzle, rng: &mut impl Rng) -> Estimate {
    let leads = leads(puzzle, WHOLE_GAMES, usize::MAX, rng);
    leads.min_by(|a, b| a.mean.total_cmp(&b.mean)).expect("a puzzle has a choice")
}

/// The answer's lead over each other move, on the same dice.
fn leads(
    puzzle: &Puzzle,
    games: usize,
    rolls: usize,
    rng: &mut impl Rng,
) -> impl Iterator<Item = Estimate> {
    let seeds: Vec<u64> = (0..games).map(|_| rng.random()).collect();
    let scores = move |choice| -> Vec<f64> {
        seeds.par_iter().map(|&seed| play_on(puzzle, choice, seed, rolls)).collect()
    };
    let best = scores(puzzle.best());
    let others =
        puzzle.position().moves(puzzle.roll()).into_iter().filter(|&other| other != puzzle.best());
    others.map(move |other| {
        Estimate::of(best.iter().zip(scores(other)).map(|(best, other)| best - other))
    })
}

/// Red's chance some `rolls` after `choice`, less red's luck, with the network playing every seat.
fn play_on(puzzle: &Puzzle, choice: Move, seed: u64, rolls: usize) -> f64 {
    let mut position = *puzzle.position();
    position.play_unchecked(puzzle.roll(), Some(choice));
    let search = Search::new(Network::shipped(), puzzle.position());
    let mut dice = Dice::new(seed, position.rules().bowl());
    let mut luck = 0.0;
    for _ in 0..rolls {
        if position.winner().is_some() {
            break;
        }
        let roll = position.next_roll(&mut dice);
        let throw = search.throw(&position, roll);
        luck += throw.rolled.chance[Seat::Red] - throw.expected.chance[Seat::Red];
        position.play_unchecked(roll, throw.best);
    }
    (coach::chances(&position)[Seat::Red] - luck).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fresh_dice_confirm_an_answer_and_no_other_move() {
        let (puzzle, mut rng) = (Puzzle::of_day(0)[0], crate::seeds::stream(99, 0));
        assert!(confirms(&puzzle, &mut rng));
        let others = puzzle.position().moves(puzzle.roll()).into_iter();
        for other in others.filter(|&other| other != puzzle.best()) {
            assert!(!confirms(&Puzzle::new(*puzzle.position(), puzzle.roll(), other), &mut rng));
        }
    }
}
