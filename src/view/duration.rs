//! About how long a game will take.

use std::cell::RefCell;
use std::num::NonZeroUsize;

use cangua_engine::{Length, Setup, typical_length, typical_length_to_the_end};
use clru::CLruCache;

use crate::state::Settings;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Until {
    Winner,
    LastPlace,
}

/// With so many `people` in the seats, at this device's pace.
pub fn minutes(setup: Setup, until: Until, people: usize, settings: &Settings) -> f32 {
    thread_local! {
        /// Each takes milliseconds to simulate, and a screen shows five.
        static LENGTHS: RefCell<CLruCache<(Setup, Until), Length>> =
            RefCell::new(CLruCache::new(NonZeroUsize::MIN.saturating_add(15)));
    }
    let simulate = |_: &_, ()| match until {
        Until::Winner => typical_length(&setup),
        Until::LastPlace => typical_length_to_the_end(&setup),
    };
    let length = LENGTHS
        .with_borrow_mut(|known| *known.put_or_modify((setup, until), simulate, |_, _, ()| {}, ()));
    settings.table_options().minutes(length, people as f32 / setup.seats().count() as f32)
}

/// To a minute, or for a long time to five.
pub fn rounded(minutes: f32) -> u32 {
    let step = if minutes > 15.0 { 5.0 } else { 1.0 };
    ((minutes / step).round() * step).max(1.0) as u32
}
