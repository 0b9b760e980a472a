//! Independent streams of randomness from one seed, so results do not depend on the threads.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

pub fn stream(seed: u64, index: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(index);
    rng
}
