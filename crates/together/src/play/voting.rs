//! What this device signs. It signs at most one entry for each place in the history.

use super::{Play, PlayNote, Seal, Vote};
use crate::Ledger;
use crate::keys::Keys;
use crate::ledger::LedgerEntry;

impl Play {
    /// Notes the move chosen for the [task](Play::task) in hand, and returns whether it is legal.
    pub(crate) fn choose(&mut self, entry: LedgerEntry) -> bool {
        let Some((task, ledger)) = self.task().zip(self.ledger()) else { return false };
        let is_legal = ledger.check(entry, Some(task.roll)).is_ok();
        if is_legal {
            self.chosen = Some((task.turn, entry));
        }
        is_legal
    }

    /// Takes a note that this device sent before it was restarted.
    pub(crate) fn recall(&mut self, note: PlayNote) {
        if self.is_about(&note) && self.forgotten().is_none_or(|held| held.signed() < note.signed())
        {
            self.own_part().would_stop |= note.would_stop;
            self.own_part().note = Some(note);
        }
    }

    /// That note, if it goes beyond what this device holds, which shows that a save was lost.
    pub(crate) fn forgotten(&self) -> Option<&PlayNote> {
        let own = &self.parts[usize::from(self.me)];
        own.note
            .as_ref()
            .filter(|note| note.signed() > self.entries().len() + own.vote.iter().len())
    }

    pub(crate) fn wish_to_stop(&mut self) {
        self.own_part().would_stop = true;
    }

    /// The entry that would mark the author away, if it is silent and all the others are `here`.
    pub(crate) fn stand_in(&self, here: &[u8]) -> Option<LedgerEntry> {
        let ledger = self.ledger().filter(|l| self.may_vote(l) && self.forgotten().is_none())?;
        let author = ledger.author().filter(|author| !here.contains(author))?;
        let entry = LedgerEntry::Away(author);
        (ledger.check(entry, None).is_ok() && ledger.is_quorum(entry, here)).then_some(entry)
    }

    /// Signs and settles all that it can. `here` are the devices that answer, this one among them.
    pub(crate) fn advance(&mut self, keys: &Keys, here: &[u8]) {
        loop {
            if let Some(entry) = self.next_vote(here) {
                self.vote(keys, entry);
            }
            if !self.settle() {
                break;
            }
        }
    }

    pub(crate) fn vote(&mut self, keys: &Keys, entry: LedgerEntry) {
        if let Some(ledger) = self.ledger().filter(|ledger| self.may_vote(ledger)) {
            let signature = keys.sign(&ledger.head_after(entry));
            self.own_part().vote = Some(Vote { entry, signature });
        }
    }

    fn may_vote(&self, ledger: &Ledger) -> bool {
        self.vote_of(self.me).is_none() && !ledger.is_away(self.me)
    }

    fn next_vote(&self, here: &[u8]) -> Option<LedgerEntry> {
        let ledger = self.ledger().filter(|ledger| self.may_vote(ledger))?;
        let author = ledger.author()?;
        if let Some(note) = self.forgotten() {
            let entry = note.told().nth(self.entries().len().checked_sub(note.common as usize)?)?;
            let is_open = ledger.may_propose(self.me, entry) || self.vote_of(author) == Some(entry);
            return (is_open && ledger.check(entry, self.roll()).is_ok()).then_some(entry);
        }
        if author == self.me {
            let chosen = self.chosen.filter(|(turn, _)| *turn == self.turns());
            // A device asks to be back by showing that it knows itself to be away.
            let is_back = |&device: &u8| {
                let held = self.parts[usize::from(device)].held;
                ledger.away_since(device).is_some_and(|since| held >= since)
            };
            let stop = self.agrees_to_stop(ledger).then_some(LedgerEntry::Stop);
            let back = || here.iter().copied().find(is_back).map(LedgerEntry::Back);
            return chosen.map(|(_, entry)| entry).or(stop).or_else(back);
        }
        match self.vote_of(author) {
            Some(LedgerEntry::Stop) if !self.agrees_to_stop(ledger) => {}
            Some(entry) => return Some(entry),
            None => {}
        }
        let away = LedgerEntry::Away(author);
        let is_asked = ledger.present().any(|device| self.vote_of(device) == Some(away));
        (is_asked && !here.contains(&author)).then_some(away)
    }

    /// Someone has asked, and so has everyone present who is still racing.
    fn agrees_to_stop(&self, ledger: &Ledger) -> bool {
        ledger.game().position().can_stop()
            && self.parts.iter().any(|part| part.would_stop)
            && ledger.present().all(|device| self.would_stop(device) || !ledger.is_racing(device))
    }

    /// Makes an entry final if the votes in hand allow, and returns whether they did.
    fn settle(&mut self) -> bool {
        let Some(ledger) = self.ledger() else { return false };
        let votes = || (0..).zip(&self.parts).filter_map(|(by, part)| Some((by, part.vote?)));
        let won = votes().find_map(|(_, Vote { entry, .. })| {
            let alike = votes().filter(|(_, vote)| vote.entry == entry);
            let seal: Seal = alike.map(|(by, vote)| (by, vote.signature)).collect();
            let signers: Vec<u8> = seal.iter().map(|(by, _)| *by).collect();
            ledger.is_quorum(entry, &signers).then_some((entry, seal))
        });
        let Some((entry, seal)) = won else { return false };
        let mut ledger = ledger.clone();
        self.extend(&mut ledger, entry).expect("each vote was checked");
        self.adopt(ledger, seal);
        true
    }
}
