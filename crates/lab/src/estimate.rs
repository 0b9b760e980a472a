//! A mean with its 95% interval.

use std::fmt;

use serde::Serialize;

const Z: f64 = 1.96;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Estimate {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// From two or more independent samples.
    pub fn of(samples: impl Iterator<Item = f64> + Clone) -> Estimate {
        let count = samples.clone().count() as f64;
        let mean = samples.clone().sum::<f64>() / count;
        let variance = samples.map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let margin = Z * (variance / count).sqrt();
        Estimate { mean, low: mean - margin, high: mean + margin }
    }

    /// From samples that each lie between 0 and 1.
    pub fn of_shares(samples: impl Iterator<Item = f64> + Clone) -> Estimate {
        // A few samples that happen to agree prove little: allow for three that were not seen.
        let unseen = 3.0 / samples.clone().count() as f64;
        let Estimate { mean, low, high } = Estimate::of(samples);
        Estimate {
            mean,
            low: low.min(mean * (1.0 - unseen)).max(0.0),
            high: high.max(mean + (1.0 - mean) * unseen).min(1.0),
        }
    }
}

/// As percentages.
impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [mean, low, high] = [self.mean, self.low, self.high].map(|share| 100.0 * share);
        let digits = f.precision().unwrap_or(1);
        write!(f, "{mean:.digits$}% ({low:.digits$} to {high:.digits$})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_of_ten_thousand_is_known_to_one_point() {
        // 1.96 × √(0.25 / 10,000) is 0.98 points.
        let estimate = Estimate::of_shares((0..10_000).map(|game| f64::from(game % 2)));
        assert_eq!(format!("{estimate:.2}"), "50.00% (49.02 to 50.98)");
    }

    #[test]
    fn a_clean_sweep_is_not_certainty() {
        let estimate = Estimate::of_shares([1.0; 30].into_iter());
        assert_eq!(estimate.to_string(), "100.0% (90.0 to 100.0)");
    }
}
