//! What can happen across devices.

use cangua_engine::{Level, Seat};
use cangua_records::{PlayerId, SharedTable};
use cangua_together::{Broker, Invitation, Socket, SocketNews, Tag};

use crate::network::{HubAddress, HubError};

/// The people who play on this device. A table has at least one other device, so three at most.
pub type Riders = [Option<PlayerId>; 3];

/// A way into a room.
#[derive(Clone, Debug, PartialEq)]
pub enum Entrance {
    /// Hosting, with this device as the hub.
    AtHome,
    /// Hosting, on the chosen broker.
    FarApart,
    Invited(Invitation),
    /// Returning to the table that is stored.
    Back,
}

/// What entering needs from outside.
#[derive(Clone, Debug)]
pub struct Kit {
    pub secret: [u8; 32],
    pub holder: u64,
    pub now: i64,
    /// Where links lead, if there is a web version for them to open.
    pub site: Option<String>,
    pub hub: Option<HubAddress>,
    /// The table as it is stored now, which another window may have played on.
    pub stored: Option<SharedTable>,
}

/// What a host does in the lobby.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hosted {
    Admit(Tag),
    Decline(Tag),
    Dismiss(u8),
    Computer(Seat, Option<Level>),
    Swap(Seat, Seat),
    Hints(bool),
    Start,
    Reopen,
}

#[derive(Clone, Debug)]
pub enum RoomEvent {
    // From a person.
    /// A text that should hold an invitation.
    Invited(String),
    Riders(Riders),
    /// Asks which broker to use, and then perhaps hosts on it.
    AskBroker {
        then_host: bool,
    },
    Broker {
        choice: Option<Broker>,
        then_host: bool,
    },
    Enter(Entrance),
    /// Gives up the stored table for another.
    Exchange(Entrance),
    Host(Hosted),
    Share,
    StandIn,
    Call(u8),
    /// Asks first.
    OfferToGoOnAlone,
    GoOnAlone,
    Rematch,

    // In answer to an effect.
    Prepared(Entrance, Result<Box<Kit>, HubError>),
    Socket(Socket, SocketNews),
    /// The time, once a second.
    Ticked(i64),
}
