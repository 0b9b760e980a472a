//! What a person can ask of play across devices.

use cangua_engine::{Level, Seat};
use cangua_together::{DeviceId, Wish};

use crate::state::feature::Outbox;
use crate::state::values::{Entrance, HostedGame, NewPlayer, Remedy};

pub type Out = Outbox<RoomMessage>;

#[derive(Clone, Debug)]
pub enum RoomMessage {
    /// A link that has been opened, with the name of someone who has said already that they join.
    Invited(String, Option<String>),
    AskForInvitation,
    InvitationTyped(String),
    NameRider(NewPlayer, String),
    AskBroker,
    TypeBroker,
    /// An empty address chooses none.
    SetBroker {
        address: String,
        then: Option<Entrance>,
    },
    /// Asks where, and then hosts.
    AskVenue(HostedGame),
    Enter(Entrance),
    /// Enters, though that gives up another table.
    EnterAnyway(Entrance),
    Act(RoomAction),
    Share,
    Copy,
    Remedy(Remedy),
    GoOnAlone,
    Rematch,
    /// Asks first, where a seat would be lost.
    AskToLeave,
    Leave,
}

/// What is done within a room.
#[derive(Clone, Debug, PartialEq)]
pub enum RoomAction {
    Admit(DeviceId),
    Decline(DeviceId),
    Dismiss(u8),
    Computer(Seat, Option<Level>),
    Swap(Seat, Seat),
    TakeSeat(Seat),
    Hints(bool),
    AdmitAll(bool),
    HostPlays(bool),
    /// Which of the hub's addresses the invitation names.
    Address(usize),
    Start,
    Reopen,
    Wish(Wish),
    Agree,
    Reseat,
    StandIn(u8),
    Nudge,
    Countdown,
    Autopilot(bool),
    Cheer(u8),
    DeclineRematch,
    AllowNotifications,
}

impl From<RoomAction> for RoomMessage {
    fn from(action: RoomAction) -> RoomMessage {
        RoomMessage::Act(action)
    }
}
