//! The Adam optimiser, over batches that are split between cores.

use std::ops::Range;

use cangua_engine::lab::{Network, Row};
use rayon::prelude::*;

use super::self_play::Sample;

const BATCH: usize = 1024;
/// Parts of a batch. The number is fixed so that sums do not depend on how many cores there are.
const SHARDS: usize = 2;
const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.998;
const WEIGHT_DECAY: f32 = 0.01;
/// Gradients much smaller than this, summed over a batch, move a weight little.
const EPSILON: f32 = 3e-4;
/// The share of the latest weights in their running average.
const BLEND: f32 = 1.0 / 48.0;
/// Added to the running means, which would otherwise decay into slow subnormal numbers.
const TINY: f32 = 1e-20;

/// The weights being moved, with running means of each one's gradient and of its square.
pub struct Adam {
    pub steps: u32,
    pub latest: Network,
    pub mean: Network,
    pub square: Network,
}

impl Adam {
    pub fn new(latest: Network) -> Adam {
        Adam { steps: 0, latest, mean: Network::zeroed(), square: Network::zeroed() }
    }

    /// One pass over `samples`, which moves only `rows`. `average` follows the weights without
    /// their jitter, which would otherwise come back through self-play as noise in the next targets.
    pub fn learn(
        &mut self,
        average: &mut Network,
        samples: &[Sample],
        rows: Range<usize>,
        rate: f32,
    ) {
        let mut gradients: [Network; SHARDS] = std::array::from_fn(|_| Network::zeroed());
        for batch in samples.chunks(BATCH) {
            let shards = gradients.par_iter_mut().zip(batch.par_chunks(BATCH / SHARDS));
            shards.for_each(|(gradient, shard)| {
                for sample in shard {
                    self.latest.add_gradient(&sample.position, &sample.target, gradient);
                }
            });
            self.step(average, &mut gradients, rows.clone(), rate);
        }
    }

    /// Moves the weights of `rows`, and leaves their gradients zero.
    fn step(
        &mut self,
        average: &mut Network,
        gradients: &mut [Network; SHARDS],
        rows: Range<usize>,
        rate: f32,
    ) {
        self.steps += 1;
        // The means start at zero, so the first steps are corrected for that.
        let warmth = |decay: f32| 1.0 - decay.powi(self.steps as i32);
        let stride = rate * warmth(SQUARE_DECAY).sqrt() / warmth(MEAN_DECAY);
        let kept = 1.0 - rate * WEIGHT_DECAY;
        let [a, b] = gradients.each_mut().map(|network| &mut network.rows_mut()[rows.clone()]);
        let [average, latest, mean, square] =
            [average, &mut self.latest, &mut self.mean, &mut self.square]
                .map(|network| &mut network.rows_mut()[rows.clone()]);
        (average, latest, mean, square, a, b).into_par_iter().with_min_len(256).for_each(
            |(Row(averages), Row(weights), Row(means), Row(squares), a, b)| {
                for i in 0..weights.len() {
                    let slope = a.0[i] + b.0[i];
                    means[i] = MEAN_DECAY * means[i] + (1.0 - MEAN_DECAY) * slope + TINY;
                    squares[i] =
                        SQUARE_DECAY * squares[i] + (1.0 - SQUARE_DECAY) * slope * slope + TINY;
                    weights[i] =
                        kept * weights[i] - stride * means[i] / (squares[i].sqrt() + EPSILON);
                    averages[i] += BLEND * (weights[i] - averages[i]);
                }
                for shard in [a, b] {
                    shard.0.fill(0.0);
                }
            },
        );
    }
}
