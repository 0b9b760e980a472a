//! How far a device has come, and why it has no seat.

use super::Device;
use crate::{DeviceId, Plan, Presence, Wish};

/// The ticks at a broker after which a room that shows nothing is taken to be no more.
const LOOK_FOR: u32 = 8;
/// The ticks in which the others answer for a host that has left.
const ASK_FOR: u32 = 3;

/// How far a device has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RoomStatus {
    /// It has yet to hear of the table, or to be sent the game that it would watch.
    #[default]
    Looking,
    /// The host has yet to let it in.
    AskingToJoin,
    /// It has no seat. It goes on listening, in case that changes.
    Refused(Refusal),
    /// It is seated or watching, and the host has yet to start.
    Lobby,
    /// The dice are being dealt.
    Dealing,
    /// The plan's game has begun, and may have ended.
    Playing,
}

/// Why a device has no seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The broker has nothing of the room.
    #[error("no table answers: the invitation is old, or its host is offline")]
    NoTable,
    /// The host has left.
    #[error("the host has closed the table")]
    Closed,
    /// The room has a new secret.
    #[error("the table has a new invitation: ask its host for that")]
    Replaced,
    /// The game began without this device.
    #[error("the game has started without you")]
    Started,
    /// There are too few seats left.
    #[error("the table is full")]
    Full,
    /// It has as many watchers as it can have.
    #[error("the table has no room for another watcher")]
    TooManyWatchers,
    /// Someone at the table said no.
    #[error("the host has not let you in")]
    Declined,
    /// The host's plan or protocol is one that this release does not know.
    #[error("the host has a newer version of the game: update this one")]
    TooOld,
    /// The host's protocol is an earlier one.
    #[error("the host has an older version of the game, and must update it")]
    HostTooOld,
}

impl Device {
    /// How far this device has come.
    pub fn status(&self) -> RoomStatus {
        let follows = self.is_member() || self.stored.wish != Wish::Play;
        if follows && self.current_play().is_some_and(|play| play.ledger().is_some()) {
            return RoomStatus::Playing;
        }
        match (self.refusal(), self.plan().map(|plan| plan.started.is_some())) {
            (Some(refusal), _) => RoomStatus::Refused(refusal),
            (_, None) if self.outbox.connected_for >= LOOK_FOR => {
                RoomStatus::Refused(Refusal::NoTable)
            }
            (_, Some(true)) if self.is_member() => RoomStatus::Dealing,
            (_, None | Some(true)) => RoomStatus::Looking,
            _ if self.is_member() || self.stored.wish == Wish::Watch => RoomStatus::Lobby,
            _ => RoomStatus::AskingToJoin,
        }
    }

    /// Why this device cannot be at the table that it follows, or after a game at the next.
    pub fn refusal(&self) -> Option<Refusal> {
        let (plan, is_member) = (self.plan(), self.is_member());
        let host = self.peers.get(&plan.map_or(self.stored.invitation.host.tag(), |p| p.id().host));
        let snapshot = host.and_then(|host| host.snapshot.as_ref());
        // A game that is on needs no host.
        let is_on = plan.is_some_and(|plan| {
            let is_left =
                (0..plan.device_count()).all(|d| self.presence(plan, d) == Presence::Gone);
            plan.started.is_some() && !is_left && !self.current_play().is_some_and(|p| p.is_over())
        });
        let has_asked = plan.is_some() || self.outbox.connected_for >= ASK_FOR;
        let is_unreadable = snapshot.is_some_and(|snapshot| snapshot.plan.is_some())
            && host.is_some_and(|host| host.offer.is_none());
        Some(match host.and_then(|host| host.version) {
            _ if self.visitors.is_turned_away && !is_member => Refusal::TooManyWatchers,
            _ if self.is_declined(self.keys.tag) && !is_member => Refusal::Declined,
            _ if snapshot.is_some_and(|s| !s.new_secret.is_empty()) && !is_member => {
                Refusal::Replaced
            }
            Some(Presence::Newer) if !is_on => Refusal::TooOld,
            Some(_) if !is_on && has_asked => Refusal::HostTooOld,
            _ if is_unreadable && !is_on => Refusal::TooOld,
            _ if snapshot.is_some_and(|snapshot| snapshot.gone) && !is_on && has_asked => {
                Refusal::Closed
            }
            _ if is_member || self.stored.wish == Wish::Watch => return None,
            _ => return self.lack_of_seats(plan?),
        })
    }

    /// Whether any member has turned a device away.
    pub(super) fn is_declined(&self, tag: DeviceId) -> bool {
        self.all_declined().any(|declined| declined == tag)
    }

    pub(super) fn all_declined(&self) -> impl Iterator<Item = DeviceId> {
        let members = self.plan().into_iter().flat_map(Plan::members);
        let theirs = members.filter_map(|member| self.snapshot_of(member.verifying_key.tag()));
        self.stored.declined.iter().chain(theirs.flat_map(|snapshot| &snapshot.declined)).copied()
    }

    fn lack_of_seats(&self, plan: &Plan) -> Option<Refusal> {
        match (plan.started, &plan.so_far) {
            (Some(_), _) => (self.stored.wish == Wish::Play).then_some(Refusal::Started),
            (_, Some(_)) => None,
            _ => (!plan.has_room_for(self.stored.riders.len())).then_some(Refusal::Full),
        }
    }
}
