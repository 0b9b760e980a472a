//! The rolls that were thrown, set beside what chance predicts.

use std::ops::RangeInclusive;

use cangua_engine::Seat;

use crate::derived::chance::{Series, dry_run_chance, face_range};
use crate::derived::digest::Digest;
use crate::{GameId, History, Record, Roster};

/// How often fair dice earn [`Verdict::Unusual`] or worse, and [`Verdict::Suspicious`].
const UNUSUAL: f64 = 0.01;
const SUSPICIOUS: f64 = 0.000_01;
/// Fewer dice than this say next to nothing.
const ENOUGH_DICE: u32 = 30;

/// Whether chance explains what was thrown, from the mildest finding to the gravest.
///
/// The odds are for a whole report, however many seats, faces and games it compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// Too few dice have been thrown to say.
    TooFewRolls,
    /// Just what fair dice do.
    Ordinary,
    /// Fair dice do this at most once in 100 times.
    Unusual,
    /// Fair dice do this at most once in 100,000 times.
    Suspicious,
}

/// The dice of one game, or of all.
#[derive(Clone, Debug, PartialEq)]
pub struct Fairness {
    /// Each seat that has been in play, from red to blue.
    pub seats: Vec<SeatDice>,
    /// The gravest of the seats' verdicts.
    pub verdict: Verdict,
    /// The longest wait for a lucky roll, if anyone has waited.
    pub dry_run: Option<DryRun>,
}

/// The faces that one seat has thrown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatDice {
    /// The seat.
    pub seat: Seat,
    /// Dice thrown. A roll of two counts twice, and a spill not at all.
    pub dice: u32,
    /// How often each face came up, from 1 to 6.
    pub faces: [u32; 6],
    /// The counts that chance predicts. With fair dice, every count of every seat lies within its
    /// range in 99 reports of 100.
    pub range: RangeInclusive<u32>,
    /// Given enough dice, it is ordinary exactly when every count lies within the range.
    pub verdict: Verdict,
}

/// The most rolls in a row that one seat threw in one game without one that could launch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DryRun {
    /// The game.
    pub game: GameId,
    /// The seat.
    pub seat: Seat,
    /// The number of rolls.
    pub length: u32,
    /// The length that fair dice reach at least half the time, in as many rolls.
    pub typical: u32,
    /// The probability that fair dice give someone a run this long, in as many rolls.
    pub chance: f64,
    /// What that probability amounts to. It is never [`Verdict::TooFewRolls`].
    pub verdict: Verdict,
}

impl Record {
    /// The rolls played in this game.
    pub fn fairness(&self) -> Fairness {
        Fairness::of(&[Digest::of(self)])
    }
}

impl History {
    /// The rolls played in every game: finished, abandoned or in progress.
    pub fn fairness(&self) -> Fairness {
        // The dice are counted by seat, whoever sat there.
        Fairness::of(&self.counted(&Roster::default(), |_| true))
    }
}

impl Fairness {
    fn of(games: &[Digest]) -> Fairness {
        let has_played =
            |&seat: &Seat| games.iter().any(|game| game.summary.position.setup().is_seated(seat));
        let seats: Vec<Seat> = Seat::ALL.into_iter().filter(has_played).collect();
        let comparisons = 6.0 * seats.len() as f64;
        let seats: Vec<_> =
            seats.into_iter().map(|seat| SeatDice::of(games, seat, comparisons)).collect();
        let verdict = seats.iter().map(|seat| seat.verdict).max().unwrap_or(Verdict::TooFewRolls);
        Fairness { seats, verdict, dry_run: DryRun::of(games) }
    }
}

impl SeatDice {
    fn of(games: &[Digest], seat: Seat, comparisons: f64) -> SeatDice {
        let faces: [u32; 6] =
            std::array::from_fn(|face| games.iter().map(|game| game.feats[seat].faces[face]).sum());
        let dice = faces.iter().sum();
        // Each count gets its share of the risk, or one bar in a chart of 24 would often stray.
        let range = |risk| face_range(dice, risk / comparisons);
        let fits = |range: RangeInclusive<u32>| faces.iter().all(|count| range.contains(count));
        let verdict = if dice < ENOUGH_DICE {
            Verdict::TooFewRolls
        } else if fits(range(UNUSUAL)) {
            Verdict::Ordinary
        } else if fits(range(SUSPICIOUS)) {
            Verdict::Unusual
        } else {
            Verdict::Suspicious
        };
        SeatDice { seat, dice, faces, range: range(UNUSUAL), verdict }
    }
}

impl DryRun {
    fn of(games: &[Digest]) -> Option<DryRun> {
        let mut all = Vec::new();
        let mut longest = None;
        for game in games {
            let rules = game.summary.position.rules();
            let lucky_rolls = rules.bowl().odds().filter(|&(roll, _)| rules.launches(roll));
            let lucky = lucky_rolls.map(|(_, odds)| odds).sum();
            for (seat, feats) in game.feats.iter() {
                all.push(Series { rolls: feats.rolls, lucky });
                longest = longest.max(Some((feats.longest_dry_run, game.summary.id, seat)));
            }
        }
        let (length, game, seat) = longest.filter(|&(length, ..)| length > 0)?;
        let chance = dry_run_chance(&all, length);
        let typical =
            (1..).take_while(|&length| dry_run_chance(&all, length) >= 0.5).count() as u32;
        let verdict = match chance {
            ..=SUSPICIOUS => Verdict::Suspicious,
            ..=UNUSUAL => Verdict::Unusual,
            _ => Verdict::Ordinary,
        };
        Some(DryRun { game, seat, length, typical, chance, verdict })
    }
}
