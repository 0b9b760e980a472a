//! The one place where rolls are drawn. It is told neither the player nor the position.

use rand::SeedableRng;
use rand::distr::{Distribution, Uniform};
use rand::rngs::ChaCha8Rng;

use crate::{DiceCount, Roll, Seat};

/// One throw in this many spills, where the house rule is on.
const SPILL_ODDS: u32 = 36;

/// One round of a roll-off: the face that each seat threw.
type Round = Vec<(Seat, u8)>;

/// What is thrown: see [`Rules::bowl`](crate::Rules::bowl).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bowl {
    pub(crate) dice: DiceCount,
    pub(crate) spills: bool,
}

impl Bowl {
    /// A roll from another source of chance than [`Dice`]. `below(n)` must give each number below
    /// `n` equally often. What it is asked, and in what order, never changes.
    pub fn throw(self, mut below: impl FnMut(u8) -> u8) -> Roll {
        if self.spills && below(SPILL_ODDS as u8) == 0 {
            return Roll::SPILLED;
        }
        let mut face = || below(6) % 6 + 1;
        match self.dice {
            DiceCount::One => Roll::one(face()),
            DiceCount::Two => Roll::two(face(), face()),
        }
    }

    /// Every distinct roll with its probability. Two dice are listed once, the lower face first.
    pub fn odds(self) -> impl Iterator<Item = (Roll, f64)> + Clone {
        let spill = if self.spills { 1.0 / f64::from(SPILL_ODDS) } else { 0.0 };
        let pairs = (1..=6).flat_map(|a| (a..=6).map(move |b| (a, b)));
        pairs
            .filter_map(move |(a, b)| match self.dice {
                DiceCount::One => (a == b).then_some((Roll::one(a), 1.0 / 6.0)),
                DiceCount::Two => Some((Roll::two(a, b), if a == b { 1.0 } else { 2.0 } / 36.0)),
            })
            .map(move |(roll, odds)| (roll, odds * (1.0 - spill)))
            .chain(self.spills.then_some((Roll::SPILLED, spill)))
    }
}

/// An endless run of fair rolls, fixed by its seed.
#[derive(Debug)]
pub struct Dice {
    rng: ChaCha8Rng,
    bowl: Bowl,
    // `Uniform` rejects the values that would bias it; `random_range` does not.
    face: Uniform<u8>,
    spill: Uniform<u32>,
}

impl Dice {
    /// The rolls of `seed`, from the first.
    pub fn new(seed: u64, bowl: Bowl) -> Dice {
        Dice {
            rng: ChaCha8Rng::seed_from_u64(seed),
            bowl,
            face: Uniform::new_inclusive(1, 6).expect("1 to 6 is not empty"),
            spill: Uniform::new(0, SPILL_ODDS).expect("the odds are not zero"),
        }
    }

    /// The rolls of `seed` after the first `thrown`, as a reopened game needs them.
    pub fn resumed(seed: u64, bowl: Bowl, thrown: usize) -> Dice {
        let mut dice = Dice::new(seed, bowl);
        for _ in 0..thrown {
            dice.roll();
        }
        dice
    }

    /// The next roll.
    #[inline(always)]
    pub fn roll(&mut self) -> Roll {
        if self.bowl.spills && self.spill.sample(&mut self.rng) == 0 {
            return Roll::SPILLED;
        }
        match self.bowl.dice {
            DiceCount::One => Roll::one(self.face()),
            DiceCount::Two => Roll::two(self.face(), self.face()),
        }
    }

    /// Finds who starts: each seat throws one die, and those tied for highest throw again.
    ///
    /// Returns the rounds thrown and the winner, or `None` if `seats` is empty.
    pub fn roll_off(&mut self, seats: &[Seat]) -> Option<(Vec<Round>, Seat)> {
        roll_off(seats, || self.face())
    }

    #[inline]
    fn face(&mut self) -> u8 {
        self.face.sample(&mut self.rng)
    }
}

/// [`Dice::roll_off`] with another source of faces.
pub fn roll_off(seats: &[Seat], mut face: impl FnMut() -> u8) -> Option<(Vec<Round>, Seat)> {
    let mut rounds = Vec::new();
    let mut tied = seats.to_vec();
    while tied.len() > 1 {
        let round: Vec<_> = tied.iter().map(|&seat| (seat, face())).collect();
        let highest = round.iter().map(|&(_, face)| face).max()?;
        tied = round.iter().filter(|throw| throw.1 == highest).map(|throw| throw.0).collect();
        rounds.push(round);
    }
    Some((rounds, *tied.first()?))
}
