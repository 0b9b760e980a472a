//! Invitations, and what can go wrong across devices.

use std::net::Ipv4Addr;

use cangua_engine::Seat;
use cangua_records::name_from_elsewhere;
use cangua_together::{
    Broker, BrokerError, ConnectionError, Doubt, InvitationError, JoinRequest, Offence, Plan,
    Refusal, Rider,
};

use super::names::Names;
use crate::network::HubError;

pub fn riders(riders: &[Rider]) -> String {
    let name = |rider: &Rider| name_from_elsewhere(&rider.name).unwrap_or_else(|| tr!("Guest"));
    riders.iter().map(name).collect::<Vec<_>>().join(", ")
}

/// Who asks to join: in a game that has begun, those whose seats they would have.
pub fn asker(request: &JoinRequest, plan: Option<&Plan>) -> String {
    match plan.filter(|_| !request.seats.is_empty()) {
        Some(plan) => Names::planned(plan).join(request.seats.iter().copied()),
        None => riders(&request.riders),
    }
}

pub fn host(name: &str) -> String {
    name_from_elsewhere(name).unwrap_or_else(|| tr!("Someone"))
}

pub fn invites(host: &str) -> String {
    match name_from_elsewhere(host) {
        Some(name) => tr!("{name} invites you to play Cờ Cá Ngựa!", name),
        None => tr!("You are invited to a race!"),
    }
}

/// The message that is sent. The link comes last, where no chat app runs it into anything.
pub fn invitation(host: &str, link: &str) -> String {
    format!("{} {link}", invites(host))
}

/// There is none for a call that a later release has added.
pub fn watchers_cheer(name: &str, call: u8) -> Option<String> {
    let call = super::quips::calls().into_iter().nth(call.into())?;
    Some(format!("{}: {call}", name_from_elsewhere(name).unwrap_or_else(|| tr!("Watcher"))))
}

pub fn reseating() -> String {
    tr!(
        "The game goes on from where it stands. Rolls not yet seen are dealt afresh, so everyone is told, and the game is marked."
    )
}

pub fn doubt(doubt: Doubt) -> String {
    match doubt {
        Doubt::Unchecked(count) => {
            tr!("Rolls there that this device could not check: {count}", count)
        }
        Doubt::Differs | Doubt::Behind => tr!("Its game differs from the one on this device."),
    }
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
            tr!("Another program or window may be using its port ({cause}).", cause)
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
        Refusal::Replaced => {
            (tr!("The table has a new invitation"), tr!("Ask for a new invitation."))
        }
        Refusal::TooManyWatchers => {
            (tr!("The table is full"), tr!("It has no room for another watcher just now."))
        }
        Refusal::HostTooOld => (
            tr!("The host has an older version"),
            tr!("Ask them to update the game, and to invite you again."),
        ),
        Refusal::Started => (
            tr!("The game has started without you"),
            tr!("You can watch, or ask for your own seat back."),
        ),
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
    let address = server.split(':').next().and_then(|host| host.parse::<Ipv4Addr>().ok());
    let cause = cause(server, trouble);
    let is_unanswered =
        matches!(trouble, ConnectionError::Unreachable(_) | ConnectionError::Silent);
    // On Wi-Fi with no internet, Android sends everything over mobile data.
    match is_unanswered && address.is_some_and(|address| address.is_private()) {
        true => format!("{cause} {}", tr!("Join the host's Wi-Fi, and turn mobile data off.")),
        false => cause,
    }
}

fn cause(server: &str, trouble: &ConnectionError) -> String {
    match trouble {
        ConnectionError::Full => tr!("{server} is full.", server),
        ConnectionError::Unreachable(cause) if !cause.is_empty() => {
            tr!("{server} cannot be reached ({cause}).", server, cause)
        }
        ConnectionError::Unreachable(_) | ConnectionError::Silent => {
            tr!("{server} does not answer.", server)
        }
        ConnectionError::Refused => tr!("{server} does not let this game in.", server),
        ConnectionError::Garbled => tr!("{server} is not an MQTT server.", server),
    }
}

pub fn offence(name: &str, offence: Offence) -> String {
    match offence {
        Offence::IllegalMove => {
            tr!("{name}'s device sent a move that breaks the rules.", name)
        }
        Offence::FalseLink => tr!("{name}'s device sent dice that do not check.", name),
        Offence::TwoMoves => tr!("{name}'s device sent two moves for one turn.", name),
        Offence::AnothersMove => tr!("{name}'s device sent a move for someone else.", name),
        Offence::Forgery => {
            tr!("{name}'s device sent a game that the others did not sign.", name)
        }
    }
}

pub fn stopping(winner: Seat, names: &Names) -> String {
    let stopping = super::moves::stopping(winner, names);
    tr!("{stopping} It takes everyone who is still racing to ask.", stopping)
}
