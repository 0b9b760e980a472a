//! Checking what another device says of the game, and taking from it what is new.

use super::{Play, PlayNote, Seal, Vote};
use crate::ledger::LedgerEntry;
use crate::{Fault, Ledger, Offence};

impl Play {
    /// Returns whether the note could be read. It has to wait if it starts beyond this ledger, or
    /// has an entry of a device that has not vouched for it yet. A watcher waits for no vouching,
    /// but it does for a second device's links.
    pub(crate) fn read(&mut self, from: u8, note: &PlayNote) -> Result<bool, Fault> {
        let caught = |offence| Fault::Caught(from, offence);
        self.rolls.learn(Some(from), &note.links).map_err(caught)?;
        self.take_farewells(&note.farewells).map_err(caught)?;
        self.parts[usize::from(from)].note = Some(note.clone());
        let is_watching = self.me.is_none();
        let ledger = match self.ledger.take() {
            Some(ledger) => ledger,
            None if is_watching && self.rolls.known() == 0 => return Ok(false),
            None => self.replay(&[]).map_err(caught)?,
        };
        let ours = self.ledger.insert(ledger).entries();
        let common = note.common as usize;
        let Some(ours) = ours.get(common..) else { return Ok(false) };
        let ours = ours.to_vec();
        if is_watching && self.lacks_rolls_for(note.tail.get(ours.len()..).unwrap_or_default()) {
            return Ok(false);
        }

        if let Some(apart) = ours.iter().zip(&note.tail).position(|(ours, theirs)| ours != theirs) {
            return Err(self.blame_fork(from, note, common + apart));
        }
        if let Some(news) = note.tail.get(ours.len()..).filter(|news| !news.is_empty()) {
            let before = self.ledger.clone().expect("it was just put there");
            let ledger = self.sealed(before.clone(), news, &note.seal).map_err(caught)?;
            let unvouched = self.unvouched(before, ledger.entries(), &signers(&note.seal));
            // Either two devices have made it up, or a save and the broker's copy are both lost.
            if self.me.is_some_and(|me| unvouched.contains(&me)) {
                return Err(Fault::Split);
            } else if !unvouched.is_empty() && !is_watching {
                return Ok(false);
            }
            self.adopt(ledger, note.seal.clone());
        }
        let held = common + note.tail.len();
        if let Some(vote) = note.stance.vote.filter(|_| !is_watching) {
            self.take_vote(from, held, vote).map_err(caught)?;
        }
        let is_abreast = held == self.entries().len();
        let part = &mut self.parts[usize::from(from)];
        part.held = held;
        part.stance.would_stop |= note.stance.would_stop;
        part.stance.is_on_autopilot = note.stance.is_on_autopilot;
        part.stance.misses = if is_abreast { note.stance.misses.clone() } else { Vec::new() };
        Ok(true)
    }

    /// Whether `news` goes on to a ply whose roll is not known here yet.
    fn lacks_rolls_for(&self, news: &[LedgerEntry]) -> bool {
        let Some(mut ledger) = self.ledger.clone().filter(|_| !news.is_empty()) else {
            return false;
        };
        let refused = news.iter().find_map(|&entry| self.extend(&mut ledger, entry).err());
        refused == Some(Offence::FalseLink)
    }

    /// `ledger` with `news` added, if they are legal and `seal` makes the last of them final.
    pub(super) fn sealed(
        &self,
        mut ledger: Ledger,
        news: &[LedgerEntry],
        seal: &Seal,
    ) -> Result<Ledger, Offence> {
        let (&last, before) = news.split_last().ok_or(Offence::Forgery)?;
        before.iter().try_for_each(|&entry| self.extend(&mut ledger, entry))?;
        let (head, signers) = (ledger.head_after(last), signers(seal));
        let is_sealed = seal.len() <= self.parts.len()
            && ledger.is_quorum(last, &signers, &self.left_by(&ledger))
            && seal.iter().all(|(device, signature)| {
                let public_keys = self.plan.devices.get(usize::from(*device));
                public_keys
                    .is_some_and(|public_keys| public_keys.verifying_key.signed(&head, signature))
            });
        self.extend(&mut ledger, last)?;
        if is_sealed { Ok(ledger) } else { Err(Offence::Forgery) }
    }

    fn take_vote(&mut self, from: u8, index: usize, vote: Vote) -> Result<(), Offence> {
        if let Some(&settled) = self.entries().get(index) {
            // A vote may have lost to one of the other kind, but an author has only one entry.
            if settled == vote.entry || !settled.is_authors() || !vote.entry.is_authors() {
                return Ok(());
            }
            let was_author = self.replay(&self.entries()[..index])?.author() == Some(from);
            return Err(if was_author { Offence::TwoMoves } else { Offence::AnothersMove });
        }
        let Some(ledger) = &self.ledger else { return Ok(()) };
        match self.vote_of(from) {
            Some(earlier) if earlier == vote.entry => return Ok(()),
            Some(_) => return Err(Offence::TwoMoves),
            None if !ledger.may_propose(from, vote.entry) => return Err(Offence::AnothersMove),
            None => ledger.check(vote.entry, self.rolls.get(self.turns()))?,
        }
        let key = self.plan.keys_of(from).verifying_key;
        if !key.signed(&ledger.head_after(vote.entry), &vote.signature) {
            return Err(Offence::Forgery);
        }
        self.parts[usize::from(from)].stance.vote = Some(vote);
        Ok(())
    }

    /// Finds who is behind a history that parts from this one at `index`.
    fn blame_fork(&self, from: u8, note: &PlayNote, index: usize) -> Fault {
        let (shared, ours) = self.entries().split_at(index);
        let theirs = &note.tail[index - note.common as usize..];
        // The author is named only on its own word.
        let author = self.replay(shared).and_then(|before| {
            let (author, fork) = (before.author(), self.sealed(before, theirs, &note.seal)?);
            Ok(author.filter(|&author| {
                signers(&note.seal).contains(&author)
                    || self.vouched_by(author, fork.entries()) > index
            }))
        });
        let twice = match (author, ours, theirs) {
            (Err(offence), ..) => return Fault::Caught(from, offence),
            (Ok(author), [ours, ..], [theirs, ..]) if ours.is_authors() && theirs.is_authors() => {
                author
            }
            // Both seals are still those of the entries that differ.
            (_, [_], [_]) => {
                signers(&self.seal).into_iter().find(|device| signers(&note.seal).contains(device))
            }
            _ => None,
        };
        twice.map_or(Fault::Split, |device| Fault::Caught(device, Offence::TwoMoves))
    }
}

fn signers(seal: &Seal) -> Vec<u8> {
    seal.iter().map(|(device, _)| *device).collect()
}
