//! Going on without a device that has left, or is silent.

use serde::{Deserialize, Serialize};

use super::Play;
use crate::hash::{Hash, hash};
use crate::keys::{Keys, Signature};
use crate::ledger::LedgerEntry;
use crate::{Ledger, Offence};

/// A device's promise to sign nothing more. Every device keeps it, and passes it on.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Farewell {
    device: u8,
    /// The first place in the history that it has signed nothing for.
    from: u32,
    signature: Signature,
}

impl Play {
    /// Whether a device's farewell has been heard.
    pub fn has_left(&self, device: u8) -> bool {
        self.farewells.iter().any(|farewell| farewell.device == device)
    }

    pub(crate) fn say_farewell(&mut self, keys: &Keys) {
        let Some(device) = self.me.filter(|&me| !self.has_left(me)) else { return };
        let signed = self.entries().len() + self.vote_of(device).iter().len();
        let from = self.forgotten().map_or(signed, |note| note.signed()) as u32;
        self.farewells.push(Farewell { device, from, signature: keys.sign(&self.promise(from)) });
    }

    /// Whether the devices that are `here` could go on without a device that is not.
    pub(crate) fn can_spare(&self, device: u8, here: &[u8]) -> bool {
        self.ledger().is_some_and(|ledger| {
            let entry = absence_of(device, ledger);
            ledger.check(entry, None).is_ok()
                && !here.contains(&device)
                && ledger.is_quorum(entry, here, &self.left_by(ledger))
        })
    }

    /// Asks that the computer play for a device, for as long as that stays silent.
    pub(crate) fn ask_to_spare(&mut self, device: u8) {
        self.asked.extend(Some(device).filter(|device| !self.asked.contains(device)));
    }

    pub(super) fn take_farewells(&mut self, farewells: &[Farewell]) -> Result<(), Offence> {
        for farewell in farewells {
            if self.has_left(farewell.device) {
                continue;
            }
            let keys = self.plan.devices.get(usize::from(farewell.device));
            let promise = self.promise(farewell.from);
            keys.filter(|keys| keys.verifying_key.signed(&promise, &farewell.signature))
                .ok_or(Offence::Forgery)?;
            self.farewells.push(*farewell);
        }
        Ok(())
    }

    /// The devices that have promised not to sign the entry after `ledger`.
    pub(super) fn left_by(&self, ledger: &Ledger) -> Vec<u8> {
        let applies = |farewell: &&Farewell| farewell.from as usize <= ledger.entries().len();
        self.farewells.iter().filter(applies).map(|farewell| farewell.device).collect()
    }

    /// Says which of the `missed` devices this one would mark away: those that anyone has asked
    /// about, and one that has finished, while that costs the table no device that it needs.
    pub(super) fn tell_of_misses(&mut self, missed: &[u8]) {
        let Some(ledger) = self.ledger.as_ref().filter(|ledger| !ledger.is_over()) else { return };
        let is_wanted = |device: &u8| {
            self.asked.contains(device)
                || self.parts.iter().any(|part| part.stance.misses.contains(device))
                || !ledger.is_racing(*device) && ledger.present().count() > 3
        };
        let left = self.left_by(ledger);
        let is_open = |device: &u8| !ledger.is_away(*device) && !left.contains(device);
        self.asked = missed.iter().copied().filter(is_open).filter(is_wanted).collect();
        let asked = self.asked.clone();
        self.change_own(|own| {
            own.stance.misses.extend(asked);
            own.stance.misses.sort_unstable();
            own.stance.misses.dedup();
        });
    }

    /// Whether this device would sign that another is away.
    pub(super) fn would_mark_away(&self, device: u8) -> bool {
        self.has_left(device) || self.own().is_some_and(|own| own.stance.misses.contains(&device))
    }

    /// An absence for this device to propose. It has one vote, so it first hears that enough of
    /// those `here` would sign too.
    pub(super) fn absence(&self, ledger: &Ledger, me: u8, here: &[u8]) -> Option<LedgerEntry> {
        let left = self.left_by(ledger);
        let is_due = |device: &u8| left.contains(device) || self.asked.contains(device);
        ledger.present().filter(is_due).map(|device| (device, absence_of(device, ledger))).find_map(
            |(device, entry)| {
                let would_sign = |other: &u8| {
                    let misses = &self.parts[usize::from(*other)].stance.misses;
                    (left.contains(&device) || misses.contains(&device))
                        && self.vote_of(*other).is_none_or(|vote| vote == entry)
                };
                let signers: Vec<u8> = here.iter().copied().filter(would_sign).collect();
                let can_pass = ledger.may_propose(me, entry)
                    && ledger.check(entry, None).is_ok()
                    && ledger.is_quorum(entry, &signers, &left);
                can_pass.then_some(entry)
            },
        )
    }

    fn promise(&self, from: u32) -> Hash {
        hash("farewell", &[&self.plan.game(), &from.to_be_bytes()])
    }
}

fn absence_of(device: u8, ledger: &Ledger) -> LedgerEntry {
    match ledger.author() == Some(device) {
        true => LedgerEntry::AuthorAway(device),
        false => LedgerEntry::Away(device),
    }
}
