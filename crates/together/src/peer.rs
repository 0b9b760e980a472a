//! What a device has heard from another.

use crate::message::{Knock, Receipt, Sequence, Snapshot};
use crate::plan::TableId;
use crate::{DeviceId, Plan, Visibility};

/// The ticks without a sign of life after which a device counts as silent.
pub(crate) const SILENT_AFTER: u32 = 10;

/// Whether a device can be played with now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// It answers.
    Here,
    /// It is asleep, or its messages do not come.
    Silent,
    /// It writes in a later version of the protocol, so this device must be updated.
    Newer,
    /// It writes in an earlier one, and must be updated itself.
    Older,
    /// It has stopped the game, on finding a fault.
    Stopped,
    /// It has gone on to a later table.
    Elsewhere,
    /// It has left for good.
    Gone,
}

#[derive(Default)]
pub(crate) struct Peer {
    pub sequence: Sequence,
    /// The ticks since its last sign of life, if it has given one on this connection.
    pub quiet_for: Option<u32>,
    /// The ticks for which another cheer from it is dropped.
    pub hushed_for: u32,
    pub visibility: Visibility,
    pub thrown: Option<u32>,
    pub countdown: Option<u8>,
    /// The latest of this device's snapshots that it has.
    pub has_revision: Sequence,
    /// It asks for seats.
    pub knock: Option<Knock>,
    pub snapshot: Option<Box<Snapshot>>,
    /// The plan in that snapshot, if it is sound and the device's own.
    pub offer: Option<Plan>,
    /// The message of that snapshot, to be passed on as evidence or to a device that missed it.
    pub message: Vec<u8>,
    /// Whether that snapshot's part of the game has been checked.
    pub is_read: bool,
    /// [`Presence::Newer`] or [`Presence::Older`], if its last message was of another version.
    pub version: Option<Presence>,
}

impl Peer {
    pub fn is_alive(&self) -> bool {
        self.quiet_for.is_some_and(|ticks| ticks < SILENT_AFTER)
    }

    pub fn is_gone(&self) -> bool {
        self.snapshot.as_ref().is_some_and(|snapshot| snapshot.gone)
    }

    pub fn table(&self) -> Option<TableId> {
        self.snapshot.as_ref()?.table
    }

    /// As it is seen from `table`.
    pub fn presence(&self, table: TableId) -> Presence {
        match &self.snapshot {
            // A device that asks for seats has given up those that its snapshot tells of.
            _ if self.knock.is_some() && self.is_alive() => Presence::Silent,
            _ if self.is_gone() => Presence::Gone,
            _ if self.table() > Some(table) => Presence::Elsewhere,
            Some(snapshot) if snapshot.evidence.is_some() && snapshot.is_at(table) => {
                Presence::Stopped
            }
            _ if self.is_alive() && self.visibility != Visibility::Parked => Presence::Here,
            _ => self.version.unwrap_or(Presence::Silent),
        }
    }

    pub fn revision(&self) -> Sequence {
        self.snapshot.as_ref().map(|snapshot| snapshot.revision).unwrap_or_default()
    }

    pub fn take_snapshot(&mut self, from: DeviceId, snapshot: Box<Snapshot>, message: &[u8]) {
        self.offer = snapshot.plan.as_deref().and_then(Plan::read).filter(|p| p.id().host == from);
        (self.snapshot, self.message, self.is_read) = (Some(snapshot), message.to_vec(), false);
    }

    pub fn receipt(&self, of: DeviceId) -> Receipt {
        Receipt { of, message: self.sequence, revision: self.revision() }
    }
}
