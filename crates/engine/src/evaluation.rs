//! What a position is worth to each seat: the place at stake, and the carrots.

use crate::network::{Network, shares};
use crate::{BySeat, Position, Seat};

/// What a carrot from every rival is worth beside a whole win. Winning comes first, and carrots
/// settle the side bets and make a seat with no hope of this place play for the next.
const CARROT: f32 = 0.1;

/// The prospects of every seat.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Evaluation {
    /// The chance of the place at stake. Partners both have their team's.
    pub chance: BySeat<f32>,
    /// What each seat plays to raise: that chance, and a little for its expected carrots.
    pub worth: BySeat<f32>,
}

impl Evaluation {
    /// Judges `position` as seen from `root`: for the best place open there, and carrots since.
    pub(crate) fn new(network: &Network, position: &Position, root: &Position) -> Evaluation {
        let place = best_open_place(root);
        let ranks = BySeat::from_fn(|seat| position.rank(seat));
        let mut chance = BySeat::from_fn(|seat| f32::from(ranks[seat] == Some(place)));
        let mut carrots =
            BySeat::from_fn(|seat| (position.carrots(seat) - root.carrots(seat)) as f32);
        if position.turn().is_some() {
            let strengths = network.strengths(position);
            if place == best_open_place(position) {
                chance = shares(position, &strengths);
            }
            add_expected_winnings(position, &ranks, &strengths, &mut carrots);
        }
        let worth = if position.rules().teams {
            BySeat::from_fn(|seat| {
                chance[seat] + CARROT * (carrots[seat] + carrots[seat.opposite()]) / 4.0
            })
        } else {
            let rivals = position.setup().seats().count() as f32 - 1.0;
            BySeat::from_fn(|seat| chance[seat] + CARROT * carrots[seat] / rivals)
        };
        Evaluation { chance, worth }
    }

    /// Counts in `other`, which happens with these `odds`.
    pub(crate) fn add(&mut self, other: &Evaluation, odds: f32) {
        for seat in Seat::ALL {
            self.chance[seat] += odds * other.chance[seat];
            self.worth[seat] += odds * other.worth[seat];
        }
    }
}

/// The best place that nobody has taken yet.
fn best_open_place(position: &Position) -> u8 {
    if position.rules().teams { 1 } else { position.finished().len() as u8 + 1 }
}

fn add_expected_winnings(
    position: &Position,
    ranks: &BySeat<Option<u8>>,
    strengths: &BySeat<f32>,
    carrots: &mut BySeat<f32>,
) {
    let seats = position.setup().seats();
    for a in seats.clone() {
        for b in seats.clone().filter(|&b| a < b && position.rules().are_rivals(a, b)) {
            let a_is_above = match (ranks[a], ranks[b]) {
                (None, None) => strengths[a] / (strengths[a] + strengths[b]),
                (a, b) => f32::from(a.unwrap_or(u8::MAX) < b.unwrap_or(u8::MAX)),
            };
            let won = a_is_above * f32::from(position.stake(a))
                - (1.0 - a_is_above) * f32::from(position.stake(b));
            carrots[a] += won;
            carrots[b] -= won;
        }
    }
}
