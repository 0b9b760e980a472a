//! The ways into a room.

use cangua_records::Record;
use cangua_together::{Invitation, Wish};

#[derive(Clone, Debug)]
pub enum Entrance {
    Host(Venue, HostedGame),
    Invited(Invitation, Wish),
    /// Returning to the room that is stored, perhaps by a newer invitation to it.
    Back(Option<Invitation>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    /// With this device as the hub.
    AtHome,
    /// On the chosen broker.
    FarApart,
}

/// The game that a table is opened for.
#[derive(Clone, Debug)]
pub enum HostedGame {
    New,
    /// One that was begun on this device.
    Local(Box<Record>),
    /// The room's own, whose broker cannot be reached.
    Stranded,
}
