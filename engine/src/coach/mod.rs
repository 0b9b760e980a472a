//! Winning chances, hints, and luck told from skill.

mod reason;

use serde::{Deserialize, Serialize};

pub use reason::Reason;

use crate::{BySeat, Leg, Position, Roll, Turn};

/// The choices for one roll, ranked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// Each legal move, best first, with the mover's chance of the best place still open.
    pub choices: Vec<(Leg, f32)>,
    /// Something true of the best move.
    pub reason: Reason,
}

/// What one turn did to everyone's chances.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// Each seat's chance of first place after the turn.
    pub chances: BySeat<f32>,
    /// The chance of first place that the roll gave each seat, against an average roll.
    pub luck: BySeat<f32>,
    /// The chance of first place that the mover's choice gave up. Never negative.
    pub cost: f32,
    /// The best move, where anything could move.
    pub best: Option<Leg>,
}

/// Each seat's chance of first place. Partners both get their team's chance.
pub fn chances(position: &Position) -> BySeat<f32> {
    if position.setup().seats().any(|seat| position.rank(seat).is_some()) {
        return BySeat::from_fn(|seat| f32::from(position.rank(seat) == Some(1)));
    }
    let progress = |seat| position.horses(seat).iter().map(|at| at.index() as f32).sum::<f32>();
    let teams = position.rules().teams;
    let weights = BySeat::from_fn(|seat| {
        let partner = if teams { progress(seat.opposite()) } else { 0.0 };
        f32::from(position.setup().is_seated(seat)) * ((progress(seat) + partner) / 40.0).exp()
    });
    let total =
        weights.iter().map(|(_, weight)| weight).sum::<f32>() / if teams { 2.0 } else { 1.0 };
    BySeat::from_fn(|seat| weights[seat] / total)
}

/// Ranks the moves for `roll`, or returns `None` where nothing can move.
pub fn advise(position: &Position, roll: Roll) -> Option<Advice> {
    let seat = position.turn()?;
    let mut ranked: Vec<_> = (position.moves(roll).into_iter())
        .map(|choice| {
            let mut after = *position;
            after.play_unchecked(roll, Some(choice));
            (choice, chances(&after)[seat])
        })
        .collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let reason = Reason::of(ranked.first()?.0);
    Some(Advice { choices: ranked.iter().map(|(m, chance)| (m.leg(), *chance)).collect(), reason })
}

/// Splits the effect of `turn`, played from `before`, into the roll's part and the choice's.
pub fn assess(before: &Position, turn: Turn) -> Assessment {
    let played = |leg| {
        let mut after = *before;
        after.play(Turn { roll: turn.roll, leg }).map_or(chances(before), |_| chances(&after))
    };
    let best = advise(before, turn.roll).map(|advice| advice.choices[0].0);
    let (start, ideal, actual) = (chances(before), played(best), played(turn.leg));
    Assessment {
        chances: actual,
        luck: BySeat::from_fn(|seat| ideal[seat] - start[seat]),
        cost: before.turn().map_or(0.0, |seat| (ideal[seat] - actual[seat]).max(0.0)),
        best,
    }
}
