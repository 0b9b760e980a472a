//! What the games went through.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::{AddAssign, Index};

/// How often each thing has happened, by its name.
#[derive(Clone, Debug, Default)]
pub struct Tally(BTreeMap<String, usize>);

impl Tally {
    pub fn add(&mut self, what: &str, count: usize) {
        *self.0.entry(what.into()).or_default() += count;
    }
}

impl Index<&str> for Tally {
    type Output = usize;

    fn index(&self, what: &str) -> &usize {
        self.0.get(what).unwrap_or(&0)
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        other.0.iter().for_each(|(what, count)| self.add(what, *count));
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(what, count)| writeln!(f, "{count:>10} {what}"))
    }
}
