//! From inputs to a rating.
//!
//! Sums keep one order and never fuse a multiply with an add, so every instruction set gives the
//! same bits and a computer plays the same move on every device.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8, f32x16};

use super::{Inputs, NARROW, Network, WIDTH};
use crate::{Position, Seat};

pub(super) const LANES: usize = 16;
/// The partial sums of a dot product.
const PARTS: usize = 8;
/// First-layer units summed together: as many as stay in registers, and as fit a `u64` of flags.
const SWEEP: usize = 64;

/// What both hidden layers put out.
pub(super) struct Activity {
    pub wide: [f32; WIDTH],
    /// Which units of `wide` are above zero. Most are not, and cost nothing further.
    pub firing: [u64; WIDTH / SWEEP],
    pub narrow: [f32; NARROW],
    pub rating: f32,
}

impl Activity {
    #[inline(always)]
    pub fn for_each_firing(&self, mut visit: impl FnMut(usize, f32)) {
        for (sweep, mut flags) in self.firing.into_iter().enumerate() {
            while flags != 0 {
                let unit = sweep * SWEEP + flags.trailing_zeros() as usize;
                visit(unit, self.wide[unit]);
                flags &= flags - 1;
            }
        }
    }
}

impl Network {
    pub(super) fn rate(&self, position: &Position, seat: Seat) -> f32 {
        dispatch!(Level::new(), simd => self.forward(simd, &Inputs::new(position, seat)).rating)
    }

    #[inline(always)]
    pub(super) fn forward<S: Simd>(&self, simd: S, inputs: &Inputs) -> Activity {
        let zero = f32x16::splat(simd, 0.0);
        let mut activity =
            Activity { wide: [0.0; WIDTH], firing: [0; _], narrow: [0.0; NARROW], rating: 0.0 };
        for sweep in 0..WIDTH / SWEEP {
            let mut sums = [zero; SWEEP / LANES];
            for &(input, value) in inputs.active() {
                let weights = &self.rows[usize::from(input)].0[sweep * SWEEP..][..SWEEP];
                accumulate(simd, &mut sums, weights, value);
            }
            for (index, sum) in sums.into_iter().enumerate() {
                activity.firing[sweep] |= sum.simd_gt(zero).to_bitmask() << (index * LANES);
                let first = sweep * SWEEP + index * LANES;
                sum.max(zero).store_slice(&mut activity.wide[first..][..LANES]);
            }
        }
        let mut sums = [zero; NARROW / LANES];
        accumulate(simd, &mut sums, self.narrow_biases(), 1.0);
        activity.for_each_firing(
            #[inline(always)]
            |unit, value| accumulate(simd, &mut sums, self.onward(unit), value),
        );
        for (sum, units) in sums.into_iter().zip(activity.narrow.chunks_exact_mut(LANES)) {
            sum.max(zero).store_slice(units);
        }
        activity.rating = dot(simd, &activity.narrow, self.output_weights());
        activity
    }

    /// The same sums as [`Network::forward`], one unit at a time.
    pub(super) fn rate_scalar(&self, inputs: &Inputs) -> f32 {
        let mut firing = arrayvec::ArrayVec::<_, WIDTH>::new();
        for unit in 0..WIDTH {
            let weigh =
                |&(input, value): &(u16, f32)| self.rows[usize::from(input)].0[unit] * value;
            let sum: f32 = inputs.active().iter().map(weigh).sum();
            if sum > 0.0 {
                firing.push((self.onward(unit), sum));
            }
        }
        let narrow: [f32; NARROW] = std::array::from_fn(|unit| {
            let bias = self.narrow_biases()[unit];
            firing.iter().fold(bias, |sum, (onward, value)| sum + onward[unit] * value).max(0.0)
        });
        total(std::array::from_fn(|lane| {
            let units = (lane..NARROW).step_by(PARTS);
            units.map(|unit| narrow[unit] * self.output_weights()[unit]).sum()
        }))
    }
}

#[inline(always)]
fn accumulate<S: Simd>(simd: S, sums: &mut [f32x16<S>], weights: &[f32], value: f32) {
    for (sum, weights) in sums.iter_mut().zip(weights.chunks_exact(LANES)) {
        *sum += f32x16::from_slice(simd, weights) * value;
    }
}

#[inline(always)]
pub(super) fn dot<S: Simd>(simd: S, a: &[f32; NARROW], b: &[f32; NARROW]) -> f32 {
    let mut lanes = f32x8::splat(simd, 0.0);
    for (a, b) in a.chunks_exact(PARTS).zip(b.chunks_exact(PARTS)) {
        lanes += f32x8::from_slice(simd, a) * f32x8::from_slice(simd, b);
    }
    total(lanes.to_array())
}

#[inline(always)]
fn total([a, b, c, d, e, f, g, h]: [f32; PARTS]) -> f32 {
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}
