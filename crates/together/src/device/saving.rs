//! What a device stores. Nothing is sent while anything is unsaved, so a device that is killed
//! never comes back having signed something that it does not remember.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::{Device, Restart, Stored, format_1};
use crate::hash::{Hash, encode, hash};
use crate::play::SavedPlay;
use crate::{Plan, Play};

const FORMAT: u8 = 2;

/// Names one state of a device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark(u64);

/// A device's state, to be stored in place of the last. It holds the device's secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsaved {
    /// What to tell [`Device::saved`].
    pub mark: Mark,
    /// What to give [`Device::restore`].
    pub text: String,
}

/// Why a stored device cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// It is not as it was written.
    #[error("the saved table is damaged")]
    Damaged,
    /// A later release wrote it.
    #[error("the table was saved by a newer version of the game")]
    Newer,
}

impl Device {
    /// The device that saved `text`.
    pub fn restore(text: &str) -> Result<Device, Unreadable> {
        let bytes = URL_SAFE_NO_PAD.decode(text.trim()).map_err(|_| Unreadable::Damaged)?;
        let body = match bytes.split_last_chunk() {
            Some((body, sum)) if *sum == checksum(body) => body,
            _ => return Err(Unreadable::Damaged),
        };
        let (stored, play) = match body {
            [FORMAT, fields @ ..] => read(fields)?,
            [1, fields @ ..] => format_1::read(fields)?,
            _ => return Err(Unreadable::Newer),
        };
        let device = Device::start_up(stored, play);
        Ok(Device { restart: device.is_member().then_some(Restart::AwaitsEcho), ..device })
    }

    /// Whether all that it holds has been stored.
    pub fn is_saved(&self) -> bool {
        self.saved == self.changes
    }

    /// The state that [`Device::unsaved`] would give now.
    pub fn mark(&self) -> Mark {
        self.changes
    }

    /// What has to be stored before anything more is sent.
    pub fn unsaved(&self) -> Option<Unsaved> {
        (!self.is_saved()).then(|| {
            let mut bytes = encode(&(FORMAT, &self.stored, self.play.as_ref().map(Play::save)));
            bytes.extend(checksum(&bytes));
            Unsaved { mark: self.changes, text: URL_SAFE_NO_PAD.encode(bytes) }
        })
    }

    /// Hears that a state has reached the storage.
    pub fn saved(&mut self, mark: Mark) {
        self.saved = self.saved.max(mark);
    }

    /// Notes a change to what is kept.
    pub(super) fn keep(&mut self) {
        self.changes.0 += 1;
    }
}

fn read(fields: &[u8]) -> Result<(Stored, Option<Play>), Unreadable> {
    // The checksum holds, so what cannot be read is a rule that this release lacks.
    let (stored, play): (Stored, Option<SavedPlay>) =
        postcard::from_bytes(fields).map_err(|_| Unreadable::Newer)?;
    let play = play.map(|play| Play::restore(play).ok_or(Unreadable::Damaged)).transpose()?;
    let is_whole = stored.plan.as_ref().is_none_or(Plan::is_whole);
    if is_whole { Ok((stored, play)) } else { Err(Unreadable::Damaged) }
}

fn checksum(body: &[u8]) -> Hash {
    hash("saved", &[body])
}
