//! Winning chances, hints, and luck told from skill.

mod grade;
mod reason;
mod reply;

use serde::{Deserialize, Serialize};

pub use grade::{Grade, grade};
pub(crate) use reason::options;
pub use reason::{Reason, threat};
pub use reply::{Reply, replies};

use crate::evaluation::Evaluation;
use crate::network::Network;
use crate::search::{Search, after};
use crate::{BySeat, Leg, Move, Moves, Ply, Position, Roll, Seat, ThauMa};

/// The rolls that the coach looks ahead. A review has a thousand plies to weigh while someone waits.
fn depth(position: &Position) -> u8 {
    if position.rules().plays_apart() { 1 } else { 2 }
}

/// The chance of first place that a move must give away to be a clear mistake.
const MISTAKE: f32 = 0.02;

/// The choices for one roll, ranked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// Each legal move, best first, with the mover's chance of the best place still open.
    /// With *thầu mạ* or *sập hầm* on, carrots count too, so the first may not be the highest.
    pub choices: Vec<(Leg, f32)>,
    /// Something true of the best move.
    pub reason: Reason,
}

/// What one ply did to everyone's chances.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Default)]
pub struct Assessment {
    /// Each seat's chance of first place after the ply.
    pub chances: BySeat<f32>,
    /// The chance of first place that the roll gave each seat, against an average roll.
    pub luck: BySeat<f32>,
    /// The chance of first place that the mover's choice gave up. Never negative.
    pub cost: f32,
    /// The best move, where anything could move.
    pub best: Option<Leg>,
    /// The chance of first place that the choice gave each seat, against the best move.
    pub gifts: BySeat<f32>,
}

/// Each seat's chance of first place between strong players. Partners both get their team's.
pub fn chances(position: &Position) -> BySeat<f32> {
    match position.winner() {
        Some(_) => BySeat::from_fn(|seat| f32::from(position.rank(seat) == Some(1))),
        None if position.die_left().is_some() => {
            Search::new(Network::shipped(), position).evaluation(position, 0).chance
        }
        None => Network::shipped().race(position),
    }
}

/// Ranks the moves for `roll`, or returns `None` where nothing can move.
pub fn advise(position: &Position, roll: Roll) -> Option<Advice> {
    let ranking = rank(position, roll);
    let moves: Moves = ranking.iter().map(|&(choice, _)| choice).collect();
    let (best, others) = moves.split_first()?;
    let seat = best.horse.seat;
    Some(Advice {
        choices: ranking.iter().map(|(choice, chances)| (choice.leg(), chances[seat])).collect(),
        reason: Reason::of(position, roll, *best, others),
    })
}

/// Splits the effect of `ply`, played from `before`, into the roll's part and the choice's.
///
/// Once first place is taken, and for a ply that the rules refuse, luck and cost are zero.
pub fn assess(before: &Position, ply: Ply) -> Assessment {
    let mut after = *before;
    let played = after.play(ply);
    let mut assessment = Assessment { chances: chances(&after), ..Assessment::default() };
    let Ok(outcome) = played else { return assessment };
    let has_choice = before.moves(ply.roll).len() > 1;
    let ranking = if has_choice { rank(before, ply.roll) } else { Vec::new() };
    assessment.best = ranking.first().map(|(best, _)| best.leg()).or(ply.leg);
    if before.winner().is_none() {
        if !outcome.is_second {
            assessment.luck = luck(before, outcome.seat, ply.roll);
        }
        if let Some((_, chances)) =
            ranking.iter().find(|(choice, _)| Some(*choice) == outcome.moved)
        {
            assessment.gifts = BySeat::from_fn(|seat| chances[seat] - ranking[0].1[seat]);
            assessment.cost = (-assessment.gifts[outcome.seat]).max(0.0);
        }
    }
    assessment
}

/// Whether `choice` is a clear mistake. It looks one roll ahead, so that nobody waits for it.
pub fn is_mistake(before: &Position, roll: Roll, choice: Move) -> bool {
    let moves = before.moves(roll);
    if moves.len() < 2 || before.winner().is_some() || before.finishes(&choice) {
        return false;
    }
    let search = Search::new(Network::shipped(), before);
    let ahead = u8::from(!before.rules().plays_apart());
    let worth = |legal: Move| {
        search.evaluation(&after(before, roll, Some(legal)), ahead).worth[legal.horse.seat]
    };
    let own = worth(choice);
    moves.into_iter().any(|other| other != choice && worth(other) > own + MISTAKE)
}

/// What `roll` gives each seat, against an average roll. It looks as far as a choice is judged
/// from, which leaves less of a game to the network's own error.
fn luck(before: &Position, mover: Seat, roll: Roll) -> BySeat<f32> {
    let search = Search::new(Network::shipped(), before);
    let at_best = |roll| {
        let beyond = |choice| search.evaluation(&after(before, roll, choice), depth(before) - 1);
        let evaluations = before.moves(roll).into_iter().map(|choice| beyond(Some(choice)));
        let best = evaluations.max_by(|a, b| a.worth[mover].total_cmp(&b.worth[mover]));
        best.unwrap_or_else(|| beyond(None))
    };
    let mut expected = Evaluation::default();
    for (roll, odds) in before.rules().bowl().odds() {
        expected.add(&at_best(roll), odds as f32);
    }
    let rolled = at_best(roll);
    BySeat::from_fn(|seat| rolled.chance[seat] - expected.chance[seat])
}

/// Every move with each seat's chance, best first. All are searched equally deeply.
fn rank(position: &Position, roll: Roll) -> Vec<(Move, BySeat<f32>)> {
    let search = Search::new(Network::shipped(), position);
    let rules = position.rules();
    // The order follows the chances shown, unless a side bet gives a reason to depart from them.
    let has_side_bets = rules.sap_ham || rules.thau_ma != ThauMa::Off;
    let mut ranking: Vec<_> = (position.moves(roll).into_iter())
        .map(|choice| {
            let evaluation =
                search.evaluation(&after(position, roll, Some(choice)), depth(position));
            let merit = if has_side_bets { evaluation.worth } else { evaluation.chance };
            let chances = BySeat::from_fn(|seat| evaluation.chance[seat].clamp(0.0, 1.0));
            (choice, chances, merit[choice.horse.seat])
        })
        .collect();
    ranking.sort_by(|a, b| b.2.total_cmp(&a.2));
    // Finishing is at least as good as any other move, though in teams the network may doubt it.
    if let Some(at) = ranking.iter().position(|(choice, ..)| position.finishes(choice)) {
        let seat = ranking[at].0.horse.seat;
        if ranking[at].1[seat] < ranking[0].1[seat] {
            ranking[at].1 = ranking[0].1;
        }
        ranking[..=at].rotate_right(1);
    }
    ranking.into_iter().map(|(choice, chances, _)| (choice, chances)).collect()
}
