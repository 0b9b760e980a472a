//! Independent streams of randomness from one seed, so results do not depend on the threads.

use anyhow::Result;
use indicatif::ParallelProgressIterator;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rayon::prelude::*;

pub fn stream(seed: u64, index: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(index);
    rng
}

/// Takes `count` samples on every thread, each from a stream of its own, under a progress bar.
pub fn sample<T: Send>(
    seed: u64,
    count: u32,
    unit: &str,
    take: impl Fn(&mut ChaCha8Rng) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let indices =
        (0..count).into_par_iter().progress_with(crate::progress::bar(count.into(), unit));
    indices.map(|index| take(&mut stream(seed, index.into()))).collect()
}
