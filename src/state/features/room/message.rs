//! What a person can ask of play across devices.

use cangua_engine::{Level, Seat};
use cangua_together::{DeviceId, Invitation};

use crate::state::feature::Outbox;

pub type Out = Outbox<RoomMessage>;

#[derive(Clone, Debug, PartialEq)]
pub enum RoomMessage {
    /// A link that has been opened.
    Invited(String),
    AskForInvitation,
    InvitationTyped(String),
    /// A new player, who takes this place among the device's riders, and then perhaps enters.
    NameRider {
        place: usize,
        name: String,
        then: Option<Entrance>,
    },
    /// Asks which broker to use, and then perhaps hosts on it.
    AskBroker {
        then_host: bool,
    },
    TypeBroker {
        then_host: bool,
    },
    /// An empty address chooses none.
    SetBroker {
        address: String,
        then_host: bool,
    },
    Enter(Entrance),
    /// Gives up the stored room for another.
    Exchange(Entrance),
    Host(HostAction),
    Share,
    StandIn,
    Cheer(u8),
    /// Asks first.
    OfferToGoOnAlone,
    GoOnAlone,
    Rematch,
    /// Asks first, where a seat would be lost.
    AskToLeave,
    Leave,
}

/// A way into a room.
#[derive(Clone, Debug, PartialEq)]
pub enum Entrance {
    /// Hosting, with this device as the hub.
    AtHome,
    /// Hosting, on the chosen broker.
    FarApart,
    Invited(Invitation),
    /// Returning to the room that is stored.
    Back,
}

/// What a host does in the lobby.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HostAction {
    Admit(DeviceId),
    Decline(DeviceId),
    Dismiss(u8),
    Computer(Seat, Option<Level>),
    Swap(Seat, Seat),
    Hints(bool),
    Start,
    Reopen,
}
