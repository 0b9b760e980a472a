//! What a device has heard from another.

use crate::keys::PublicKeys;
use crate::message::{Receipt, Sequence, Snapshot};
use crate::{DeviceId, Rider};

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
    /// It has left for good.
    Gone,
}

#[derive(Default)]
pub(crate) struct Peer {
    pub sequence: Sequence,
    /// The ticks for which it still counts as alive.
    pub alive_for: u32,
    /// The ticks for which another cheer from it is dropped.
    pub hushed_for: u32,
    pub asleep: bool,
    pub thrown: Option<u32>,
    /// The latest of this device's snapshots that it has.
    pub has_revision: Sequence,
    pub join_request: Option<(PublicKeys, Vec<Rider>)>,
    pub snapshot: Option<Box<Snapshot>>,
    /// The message of that snapshot, to be passed on as evidence or to a device that missed it.
    pub message: Vec<u8>,
    /// Whether that snapshot's part of the game has been checked.
    pub is_read: bool,
    pub is_newer: bool,
}

impl Peer {
    pub fn presence(&self) -> Presence {
        match &self.snapshot {
            Some(snapshot) if snapshot.gone => Presence::Gone,
            _ if self.alive_for > 0 && !self.asleep => Presence::Here,
            _ if self.is_newer => Presence::Newer,
            _ => Presence::Silent,
        }
    }

    pub fn revision(&self) -> Sequence {
        self.snapshot.as_ref().map(|snapshot| snapshot.revision).unwrap_or_default()
    }

    pub fn take_snapshot(&mut self, snapshot: Box<Snapshot>, message: &[u8]) {
        (self.snapshot, self.message, self.is_read) = (Some(snapshot), message.to_vec(), false);
    }

    pub fn receipt(&self, of: DeviceId) -> Receipt {
        Receipt { of, message: self.sequence, revision: self.revision() }
    }
}
