//! The protocol through its public interface.

mod addresses;
mod client;
mod room;
mod simulated;
mod simulator;
mod staying;
mod watching;
