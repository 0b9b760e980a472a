//! What this device signs. It signs at most one entry for each place in the history.

use cangua_engine::Leg;

use super::{Play, PlayNote, Seal, Vote};
use crate::keys::Keys;
use crate::ledger::LedgerEntry;
use crate::{Controller, Ledger};

/// What a device hears of the others.
#[derive(Default)]
pub(crate) struct Attendance {
    /// Those that answer, this one among them.
    pub here: Vec<u8>,
    /// Those that have not for long enough to be marked away.
    pub missed: Vec<u8>,
}

impl Play {
    /// Notes the move chosen for the task in hand, and returns whether it is legal.
    pub(crate) fn choose(&mut self, leg: Option<Leg>, hinted: bool) -> bool {
        let Some((task, ledger)) = self.task().zip(self.ledger()) else { return false };
        let kind = match task.player {
            Controller::StandIn => LedgerEntry::ComputerMove,
            _ if hinted => LedgerEntry::HintedMove,
            _ => LedgerEntry::Move,
        };
        let entry = LedgerEntry::ply(leg, kind);
        let is_legal = ledger.check(entry, Some(task.roll)).is_ok();
        if is_legal {
            self.chosen = Some((task.ply, entry));
        }
        is_legal
    }

    /// Takes a note that this device sent before it was restarted.
    pub(crate) fn recall(&mut self, note: PlayNote) {
        if self.is_about(&note) && self.forgotten().is_none_or(|held| held.signed() < note.signed())
        {
            self.change_own(|own| {
                own.stance.would_stop |= note.stance.would_stop;
                own.note = Some(note);
            });
        }
    }

    /// That note, if it goes beyond what this device holds, which shows that a save was lost.
    pub(crate) fn forgotten(&self) -> Option<&PlayNote> {
        let own = self.own()?;
        let signed = self.entries().len() + own.stance.vote.iter().len();
        own.note.as_ref().filter(|note| note.signed() > signed)
    }

    pub(crate) fn wish_to_stop(&mut self) {
        self.change_own(|own| own.stance.would_stop = true);
    }

    pub(crate) fn set_autopilot(&mut self, on: bool) {
        self.change_own(|own| own.stance.is_on_autopilot = on);
    }

    /// Signs and settles all that it can.
    pub(crate) fn advance(&mut self, keys: &Keys, attendance: &Attendance) {
        let Some(me) = self.me.filter(|&me| self.plan.has_dice() && !self.has_left(me)) else {
            return;
        };
        loop {
            self.tell_of_misses(&attendance.missed);
            if let Some(ledger) = self.ledger()
                && let Some(entry) = self.next_vote(ledger, me, &attendance.here)
            {
                let signature = keys.sign(&ledger.head_after(entry));
                self.change_own(|own| own.stance.vote = Some(Vote { entry, signature }));
            }
            if !self.settle() {
                break;
            }
        }
    }

    fn next_vote(&self, ledger: &Ledger, me: u8, here: &[u8]) -> Option<LedgerEntry> {
        let author =
            ledger.author().filter(|_| self.vote_of(me).is_none() && !ledger.is_away(me))?;
        if let Some(note) = self.forgotten() {
            let entry = note.told().nth(self.entries().len().checked_sub(note.common as usize)?)?;
            let is_open = ledger.may_propose(me, entry) || self.vote_of(author) == Some(entry);
            return (is_open && ledger.check(entry, self.roll()).is_ok()).then_some(entry);
        }
        if author == me {
            let chosen = self.chosen.filter(|(ply, _)| *ply == self.plies());
            // A device asks to be back by showing that it knows itself to be away.
            let is_back = |&device: &u8| {
                let held = self.parts[usize::from(device)].held;
                ledger.away_since(device).is_some_and(|since| held >= since)
                    && !self.has_left(device)
            };
            let stop = self.agrees_to_stop(ledger).then_some(LedgerEntry::Stop);
            let back = || here.iter().copied().find(is_back).map(LedgerEntry::Back);
            let absence = || self.absence(ledger, me, here);
            return chosen.map(|(_, entry)| entry).or(stop).or_else(back).or_else(absence);
        }
        match self.vote_of(author) {
            Some(LedgerEntry::Stop) if !self.agrees_to_stop(ledger) => {}
            Some(LedgerEntry::Away(device)) if !self.would_mark_away(device) => {}
            Some(entry) => return Some(entry),
            None => {}
        }
        let away = LedgerEntry::AuthorAway(author);
        let is_proposed = ledger.present().any(|device| self.vote_of(device) == Some(away));
        let seconded = (is_proposed && self.would_mark_away(author)).then_some(away);
        seconded.or_else(|| self.absence(ledger, me, here))
    }

    /// Someone has asked, and so has everyone present who is still racing.
    fn agrees_to_stop(&self, ledger: &Ledger) -> bool {
        ledger.can_stop()
            && self.parts.iter().any(|part| part.stance.would_stop)
            && ledger.present().all(|device| self.would_stop(device) || !ledger.is_racing(device))
    }

    /// Makes an entry final if the votes in hand allow, and returns whether they did.
    fn settle(&mut self) -> bool {
        let Some(ledger) = self.ledger() else { return false };
        let votes =
            || (0..).zip(&self.parts).filter_map(|(by, part)| Some((by, part.stance.vote?)));
        let won = votes().find_map(|(_, Vote { entry, .. })| {
            let alike = votes().filter(|(_, vote)| vote.entry == entry);
            let seal: Seal = alike.map(|(by, vote)| (by, vote.signature)).collect();
            let signers: Vec<u8> = seal.iter().map(|(by, _)| *by).collect();
            ledger.is_quorum(entry, &signers, &self.left_by(ledger)).then_some((entry, seal))
        });
        let Some((entry, seal)) = won else { return false };
        let mut ledger = ledger.clone();
        self.extend(&mut ledger, entry).expect("each vote was checked");
        self.adopt(ledger, seal);
        true
    }
}
