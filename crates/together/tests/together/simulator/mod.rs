//! Whole games over a broker that loses, repeats and reorders, between devices that sleep, are
//! killed, are cut off and lie, and people who come and go. All of a game follows from its seed.

mod faults;
mod honest;
mod knowledge;
mod liar;
mod lying;
mod mutation;
mod people;
mod promises;
mod remaining;
mod tally;
mod world;

pub use honest::{run, run_with_lost_saves};
pub use lying::{run_with_liars, run_with_lying_dealer};
pub use remaining::run_with_people;
pub use tally::Tally;

/// A fault in the honest devices' program, to show that the simulator finds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    None,
    /// It sends what it has signed, and saves it a second later.
    SendsBeforeSaving,
    /// A guest follows any plan that has its signing key, whatever its exchange key is.
    TakesAnyKeys,
    /// Its screens offer no new table.
    NeverReseats,
}
