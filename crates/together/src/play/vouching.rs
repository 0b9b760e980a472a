//! Whether each entry of a history was made by the devices in whose name it stands.
//!
//! A seal has only the last entry's signatures, which two devices could put on any history. So an
//! entry counts once each device that had to sign it *vouches* for it: that device is in the seal,
//! or its own note has the entry.

use super::{Play, PlayNote};
use crate::Ledger;
use crate::ledger::LedgerEntry;

impl Play {
    /// The devices that have not vouched for an entry of theirs that `history` adds to `ledger`.
    /// The entries must be legal, and `sealers` must have signed the last.
    pub(super) fn unvouched(
        &self,
        mut ledger: Ledger,
        history: &[LedgerEntry],
        sealers: &[u8],
    ) -> Vec<u8> {
        let mut last_needed = vec![None; self.parts.len()];
        for (index, &entry) in history.iter().enumerate().skip(ledger.entries().len()) {
            for device in ledger.must_sign(entry, &self.left_by(&ledger)) {
                last_needed[usize::from(device)] = Some(index);
            }
            self.extend(&mut ledger, entry).expect("the entries are legal");
        }
        let is_unvouched = |&device: &u8| {
            last_needed[usize::from(device)].is_some_and(|index| {
                !sealers.contains(&device) && self.vouched_by(device, history) <= index
            })
        };
        (0..self.plan.device_count()).filter(is_unvouched).collect()
    }

    /// How many of the first entries of `history` a device has vouched for.
    pub(super) fn vouched_by(&self, device: u8, history: &[LedgerEntry]) -> usize {
        let own = self.note().filter(|_| self.me == Some(device));
        let notes = self.parts[usize::from(device)].note.iter().chain(&own);
        notes.filter_map(|note| self.agreement(note, history)).max().unwrap_or(0)
    }

    /// How many of the first entries of `history` a note stands by.
    fn agreement(&self, note: &PlayNote, history: &[LedgerEntry]) -> Option<usize> {
        let (common, rest) = history.split_at_checked(note.common as usize)?;
        // A note leaves the common entries out, but its seal shows which they are.
        let head = (common.iter().chain(&note.tail).enumerate())
            .fold(self.plan.game(), |head, (index, entry)| entry.head(&head, index));
        let is_same_start = common.is_empty()
            || note.seal.first().is_some_and(|(device, signature)| {
                let public_keys = self.plan.devices.get(usize::from(*device));
                public_keys
                    .is_some_and(|public_keys| public_keys.verifying_key.signed(&head, signature))
            });
        let same = note.told().zip(rest).take_while(|(told, entry)| told == *entry).count();
        is_same_start.then_some(common.len() + same)
    }
}
