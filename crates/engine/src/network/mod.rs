//! The value network: how likely each seat is to take the next place.
//!
//! One small network rates every seat from that seat's own side of the board, so what it learns
//! in one chair holds in all four and at every table size. A softmax turns ratings into chances.

mod file;
mod forward;
mod gradient;
mod inputs;

use std::ops::Range;
use std::sync::OnceLock;

use rand::RngExt;

use crate::{BySeat, Position, Seat};
use inputs::{INPUTS, Inputs, SECOND_INPUTS};

/// Units in the first hidden layer, and so the weights of one input.
const WIDTH: usize = 192;
/// Units in the second hidden layer.
const NARROW: usize = 32;
/// After the inputs' rows come the second layer's weights, then one row for all that is left.
const LAST_ROW: usize = INPUTS + NARROW;

static SHIPPED: OnceLock<Network> = OnceLock::new();

/// Aligned so that no vector load straddles two cache lines.
#[derive(Clone, Debug, PartialEq)]
#[repr(align(64))]
pub struct Row(pub [f32; WIDTH]);

/// A set of weights, or anything else with one number for each weight.
#[derive(Debug, PartialEq)]
pub struct Network {
    rows: Box<[Row; LAST_ROW + 1]>,
}

/// The derived one would copy two megabytes by way of the stack.
impl Clone for Network {
    fn clone(&self) -> Network {
        Network { rows: self.rows.to_vec().try_into().expect("the lengths match") }
    }
}

impl Network {
    /// How many weights there are.
    pub const WEIGHTS: usize = (LAST_ROW + 1) * WIDTH;

    /// The rows that count only with the dice apart or lucky climbing.
    pub const ADDED_RULES: Range<usize> = SECOND_INPUTS..INPUTS;

    /// The network that the levels and the coach use.
    pub fn shipped() -> &'static Network {
        SHIPPED.get_or_init(|| {
            if cfg!(feature = "late-weights") {
                panic!("the weights have not been supplied");
            }
            Network::from_bytes(include_bytes!("weights.bin")).expect("the weights fit the network")
        })
    }

    /// Makes this the network that the levels and the coach use, unless they have one.
    #[cfg(feature = "late-weights")]
    pub fn supply(self) {
        SHIPPED.get_or_init(|| self);
    }

    /// Every weight zero.
    pub fn zeroed() -> Network {
        let rows = vec![Row([0.0; WIDTH]); LAST_ROW + 1];
        Network { rows: rows.try_into().expect("the lengths match") }
    }

    /// Where training starts.
    pub fn random(rng: &mut impl rand::Rng) -> Network {
        let mut network = Network::zeroed();
        for (index, row) in network.rows.iter_mut().enumerate() {
            // Inputs start quiet, so that one seldom seen in training adds little noise.
            let spread = if index < INPUTS { 0.03 } else { 0.25 };
            row.0.fill_with(|| rng.random_range(-spread..spread));
        }
        network
    }

    /// Gives each first-layer unit that nothing listens to a random start, so that training can
    /// put it to use. The network's chances stay as they were.
    pub fn wake_idle_units(&mut self, rng: &mut impl rand::Rng) {
        let random = Network::random(rng);
        for unit in 0..WIDTH {
            if self.onward(unit).iter().all(|&weight| weight == 0.0) {
                for (row, fresh) in self.rows[..INPUTS].iter_mut().zip(&random.rows[..]) {
                    row.0[unit] = fresh.0[unit];
                }
            }
        }
    }

    /// Every weight, in the order that files keep.
    pub fn weights(&self) -> impl Iterator<Item = f32> {
        self.rows.iter().flat_map(|row| row.0)
    }

    /// Every weight, in the order that files keep.
    pub fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.rows.iter_mut().flat_map(|row| &mut row.0)
    }

    /// The weights in rows, for work on many at once.
    pub fn rows_mut(&mut self) -> &mut [Row] {
        &mut self.rows[..]
    }

    /// Each seat's chance of being the next to finish, in a game that is still on.
    /// Partners both get their team's chance of winning.
    pub fn race(&self, position: &Position) -> BySeat<f32> {
        let strengths = self.strengths(position);
        shares(position, &strengths)
    }

    /// [`Network::race`] without vector instructions: what tests and benchmarks compare it with.
    pub fn race_scalar(&self, position: &Position) -> BySeat<f32> {
        let rate = |seat| self.rate_scalar(&Inputs::new(position, seat));
        shares(position, &strengths(position, rate))
    }

    /// Of two seats still racing, each finishes first in proportion to its strength.
    pub(crate) fn strengths(&self, position: &Position) -> BySeat<f32> {
        strengths(position, |seat| self.rate(position, seat))
    }

    /// What the second layer takes from one unit of the first.
    #[inline(always)]
    fn onward(&self, unit: usize) -> &[f32; NARROW] {
        let (row, part) = onward_slot(unit);
        &self.rows[row].0.as_chunks().0[part]
    }

    #[inline(always)]
    fn narrow_biases(&self) -> &[f32; NARROW] {
        &self.rows[LAST_ROW].0.as_chunks().0[0]
    }

    #[inline(always)]
    fn output_weights(&self) -> &[f32; NARROW] {
        &self.rows[LAST_ROW].0.as_chunks().0[1]
    }
}

#[inline(always)]
fn onward_slot(unit: usize) -> (usize, usize) {
    const IN_A_ROW: usize = WIDTH / NARROW;
    (INPUTS + unit % WIDTH / IN_A_ROW, unit % IN_A_ROW)
}

/// A finished partner still counts towards its team.
fn is_rated(position: &Position, seat: Seat) -> bool {
    position.setup().is_seated(seat) && (position.rules().teams || !position.has_finished(seat))
}

fn strengths(position: &Position, mut rate: impl FnMut(Seat) -> f32) -> BySeat<f32> {
    let mut ratings =
        BySeat::from_fn(|seat| if is_rated(position, seat) { rate(seat) } else { f32::MIN });
    if position.rules().teams {
        ratings = BySeat::from_fn(|seat| ratings[seat] + ratings[seat.opposite()]);
    }
    let highest = ratings.iter().fold(f32::MIN, |highest, (_, &rating)| highest.max(rating));
    BySeat::from_fn(|seat| match is_rated(position, seat) {
        // `libm` gives the same bits on every device, and the floor keeps ratios defined.
        true => libm::expf((ratings[seat] - highest).max(-60.0)),
        false => 0.0,
    })
}

/// Strengths as chances.
pub(crate) fn shares(position: &Position, strengths: &BySeat<f32>) -> BySeat<f32> {
    let total = match position.rules().teams {
        true => strengths[Seat::Red] + strengths[Seat::Green],
        false => strengths.iter().map(|(_, strength)| strength).sum(),
    };
    BySeat::from_fn(|seat| strengths[seat] / total)
}
