//! What can go wrong across devices.

use cangua_engine::Seat;
use cangua_records::name_from_elsewhere;
use cangua_together::{
    Broker, BrokerError, ConnectionError, InvitationError, Offence, Refusal, Rider,
};

use super::names::Names;
use crate::network::HubError;

pub fn riders(riders: &[Rider]) -> String {
    let name = |rider: &Rider| name_from_elsewhere(&rider.name).unwrap_or_else(|| tr!("Guest"));
    riders.iter().map(name).collect::<Vec<_>>().join(", ")
}

pub fn bad_invitation(error: InvitationError) -> String {
    match error {
        InvitationError::Missing => tr!("That is not an invitation. Paste the whole link"),
        InvitationError::Damaged => tr!("That invitation is cut short or mistyped. Copy it again"),
        InvitationError::TooNew => tr!("That invitation needs a newer version. Update the game"),
    }
}

pub fn bad_broker(error: BrokerError) -> String {
    match error {
        BrokerError::Scheme => tr!("A server's address starts with wss:// or ws://"),
        BrokerError::Malformed => tr!("A server's address looks like wss://example.org:8884"),
        BrokerError::TooLong => tr!("That address is too long for an invitation"),
    }
}

pub fn no_hub(error: &HubError) -> String {
    match error {
        HubError::NoNetwork => {
            tr!("Connect to Wi-Fi, or turn this device's hotspot on. No internet is needed.")
        }
        HubError::Refused(cause) => {
            tr!("Another program or window may be using its port ({cause}).", cause = cause)
        }
    }
}

/// A title, and what to do about it.
pub fn refusal(refusal: Refusal) -> (String, String) {
    match refusal {
        Refusal::NoTable => (
            tr!("No table answers"),
            tr!("The invitation is old, or its host is offline. Wait here, or ask for a new one."),
        ),
        Refusal::Closed => (tr!("The host has closed the table"), tr!("Ask for a new invitation.")),
        Refusal::Started => {
            (tr!("The game has started without you"), tr!("Wait here to be let in to a rematch."))
        }
        Refusal::Full => {
            (tr!("The table is full"), tr!("There are not enough seats left for this device."))
        }
        Refusal::Declined => {
            (tr!("The host has not let you in"), tr!("Open the invitation again to ask once more."))
        }
        Refusal::TooOld => (
            tr!("This version of the game is too old"),
            tr!("The host has a newer one. Update the game, and join again."),
        ),
    }
}

pub fn unreachable(broker: &Broker, trouble: &ConnectionError) -> String {
    let server = broker.authority();
    match trouble {
        ConnectionError::Unreachable(cause) if !cause.is_empty() => {
            tr!("{server} cannot be reached ({cause}).", server = server, cause = cause)
        }
        ConnectionError::Unreachable(_) | ConnectionError::Silent => {
            tr!("{server} does not answer.", server = server)
        }
        ConnectionError::Refused => tr!("{server} does not let this game in.", server = server),
        ConnectionError::Garbled => tr!("{server} is not an MQTT server.", server = server),
    }
}

pub fn offence(name: &str, offence: Offence) -> String {
    match offence {
        Offence::IllegalMove => {
            tr!("{name}'s device sent a move that breaks the rules.", name = name)
        }
        Offence::FalseLink => tr!("{name}'s device sent dice that do not check.", name = name),
        Offence::TwoMoves => tr!("{name}'s device sent two moves for one turn.", name = name),
        Offence::AnothersMove => tr!("{name}'s device sent a move for someone else.", name = name),
        Offence::Forgery => {
            tr!("{name}'s device sent a game that the others did not sign.", name = name)
        }
    }
}

pub fn stopping(winner: Seat, names: &Names) -> String {
    let stopping = super::moves::stopping(winner, names);
    tr!("{stopping} It takes everyone who is still racing to ask.", stopping = stopping)
}
