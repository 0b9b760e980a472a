//! Back-propagation, for the trainer.

use arrayvec::ArrayVec;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use super::forward::{Activity, LANES, dot};
use super::{Inputs, LAST_ROW, NARROW, Network, WIDTH, onward_slot, shares, strengths};
use crate::{BySeat, Position, Seat};

impl Network {
    /// Adds to `gradient` the slope of the cross-entropy between [`Network::race`] and `target`.
    pub fn add_gradient(&self, position: &Position, target: &BySeat<f32>, gradient: &mut Network) {
        let mut passes = ArrayVec::<(Seat, Inputs, Activity), 4>::new();
        let strengths = strengths(position, |seat| {
            let inputs = dispatch!(Level::new(), _ => Inputs::new(position, seat));
            let activity = dispatch!(Level::new(), simd => self.forward(simd, &inputs));
            let rating = activity.rating;
            passes.push((seat, inputs, activity));
            rating
        });
        let chances = shares(position, &strengths);
        for (seat, inputs, activity) in &passes {
            let error = chances[*seat] - target[*seat];
            dispatch!(Level::new(), simd => self.backward(simd, inputs, activity, error, gradient));
        }
    }

    #[inline(always)]
    fn backward<S: Simd>(
        &self,
        simd: S,
        inputs: &Inputs,
        activity: &Activity,
        error: f32,
        gradient: &mut Network,
    ) {
        let mut narrow = [0.0; NARROW];
        for (unit, slope) in narrow.iter_mut().enumerate() {
            let weight = self.output_weights()[unit];
            *slope = if activity.narrow[unit] > 0.0 { error * weight } else { 0.0 };
        }
        let last = gradient.rows[LAST_ROW].0.as_chunks_mut().0;
        add_scaled(simd, &mut last[0], &narrow, 1.0);
        add_scaled(simd, &mut last[1], &activity.narrow, error);

        let mut wide = [0.0; WIDTH];
        activity.for_each_firing(
            #[inline(always)]
            |unit, value| {
                wide[unit] = dot(simd, self.onward(unit), &narrow);
                let (row, part) = onward_slot(unit);
                add_scaled(simd, &mut gradient.rows[row].0.as_chunks_mut().0[part], &narrow, value);
            },
        );
        for &(input, value) in inputs.active() {
            add_scaled(simd, &mut gradient.rows[usize::from(input)].0, &wide, value);
        }
    }
}

#[inline(always)]
fn add_scaled<S: Simd, const N: usize>(simd: S, sums: &mut [f32; N], terms: &[f32; N], scale: f32) {
    for (sums, terms) in sums.chunks_exact_mut(LANES).zip(terms.chunks_exact(LANES)) {
        (f32x16::from_slice(simd, sums) + f32x16::from_slice(simd, terms) * scale)
            .store_slice(sums);
    }
}
