//! What fair dice do.

use std::ops::RangeInclusive;

/// The counts of one face in `dice` throws, less those in a tail of probability `risk / 2` or less.
pub(crate) fn face_range(dice: u32, risk: f64) -> RangeInclusive<u32> {
    // Binomial weights relative to the mode's, which needs no factorials and cannot overflow.
    const NEGLIGIBLE: f64 = 1e-30;
    let (n, mode) = (f64::from(dice), dice / 6);
    let walk = |counts: &mut dyn Iterator<Item = u32>, ratio: &dyn Fn(f64) -> f64| -> Vec<f64> {
        let weights = counts.scan(1.0, |weight, count| {
            *weight *= ratio(f64::from(count));
            Some(*weight)
        });
        weights.take_while(|&weight| weight > NEGLIGIBLE).collect()
    };
    let below = walk(&mut (0..mode).rev(), &|k| 5.0 * (k + 1.0) / (n - k));
    let above = walk(&mut (mode + 1..=dice), &|k| (n - k + 1.0) / (5.0 * k));
    let tail = risk / 2.0 * (1.0 + below.iter().chain(&above).sum::<f64>());
    let kept = |weights: &[f64]| {
        let sums = weights.iter().rev().scan(0.0, |sum, weight| {
            *sum += weight;
            Some(*sum)
        });
        sums.filter(|&sum| sum > tail).count() as u32
    };
    mode - kept(&below)..=mode + kept(&above)
}

/// One seat's rolls in one game, and how likely each was to be lucky.
pub(crate) struct Series {
    pub rolls: u32,
    pub lucky: f64,
}

/// The probability of `length` unlucky rolls in a row, anywhere in `all`.
pub(crate) fn dry_run_chance(all: &[Series], length: u32) -> f64 {
    if length == 0 {
        return 1.0;
    }
    // A run starts at a series' first roll or after a lucky one. Long runs are rare and nearly
    // independent, so their number is close to Poisson.
    let expected_runs = all.iter().filter(|series| series.rolls >= length).map(|series| {
        let starts = 1.0 + f64::from(series.rolls - length) * series.lucky;
        starts * (1.0 - series.lucky).powi(length as i32)
    });
    -(-expected_runs.sum::<f64>()).exp_m1()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn face_ranges_are_exact_binomial_quantiles() {
        // Worked out with exact fractions.
        assert_eq!(face_range(0, 0.05), 0..=0);
        assert_eq!(face_range(60, 0.05), 5..=16);
        assert_eq!(face_range(600, 0.01), 77..=124);
        assert_eq!(face_range(6000, 0.0001), 889..=1114);
    }

    #[test]
    fn dry_run_chance_is_close_to_the_exact_one() {
        let (rolls, lucky) = (400, 1.0 / 3.0);
        for length in [10, 15, 20, 30] {
            // The probability of each current run, among the series that have none so long.
            let mut runs = vec![0.0; length];
            runs[0] = 1.0;
            for _ in 0..rolls {
                let alive: f64 = runs.iter().sum();
                runs.rotate_right(1);
                runs.iter_mut().for_each(|run| *run *= 1.0 - lucky);
                runs[0] = alive * lucky;
            }
            let exact = 1.0 - runs.iter().sum::<f64>();
            let chance = dry_run_chance(&[Series { rolls, lucky }], length as u32);
            assert!((chance / exact - 1.0).abs() < 0.03, "{length}: {chance} against {exact}");
        }
    }
}
