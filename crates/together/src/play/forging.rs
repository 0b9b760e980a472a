//! Signing and making up a game, for the simulator's lying devices.

use super::Play;
use crate::keys::Keys;
use crate::ledger::LedgerEntry;
use crate::message::Snapshot;

/// The most entries that are made up at once.
const MAX_INVENTED: usize = 12;

impl Play {
    /// Makes the signatures of `signers` fit whatever history the snapshot now tells.
    pub(crate) fn sign_again(&self, snapshot: &mut Snapshot, signers: &[&Keys]) {
        let Some(note) = &mut snapshot.play else { return };
        let keys_of =
            |device: u8| signers.iter().find(|keys| self.plan.number_of(keys.tag) == Some(device));
        let told = self.entries().iter().take(note.common as usize).chain(&note.tail);
        let (head, length) =
            told.fold((self.plan.game(), 0), |(head, at), entry| (entry.head(&head, at), at + 1));
        for (device, signature) in &mut note.seal {
            *signature = keys_of(*device).map_or(*signature, |keys| keys.sign(&head));
        }
        if let Some((vote, keys)) = note.stance.vote.as_mut().zip(self.me.and_then(keys_of)) {
            vote.signature = keys.sign(&vote.entry.head(&head, length));
        }
    }

    /// This game with legal entries added, whoever's they are, up to one that the two can seal.
    pub(crate) fn invent(
        &self,
        partner: &Play,
        keys: [&Keys; 2],
        mut pick: impl FnMut(usize) -> usize,
    ) -> Option<Play> {
        let mut play = Play::restore(self.save())?;
        play.parts.clone_from(&self.parts);
        (partner.table == self.table && self.plan.has_dice()).then_some(())?;
        let (both, fewest) = ([self.me?, partner.me?], pick(MAX_INVENTED / 2));
        let links = partner.rolls.reveal(partner.me, self.turns() + MAX_INVENTED);
        play.rolls.learn(partner.me, &links).ok()?;
        for count in 0..MAX_INVENTED {
            let (mut ledger, roll) = (play.ledger.clone()?, play.roll()?);
            let moves = ledger.game().position().moves(roll);
            let moves =
                moves.iter().map(|legal| LedgerEntry::ply(Some(legal.leg()), LedgerEntry::Move));
            let devices = 0..self.plan.device_count();
            let kinds = [LedgerEntry::AuthorAway, LedgerEntry::Away, LedgerEntry::Back];
            let absences = devices.flat_map(|device| kinds.map(|kind| kind(device)));
            let mut legal: Vec<_> = moves.chain([LedgerEntry::Pass; 3]).chain(absences).collect();
            legal.retain(|&entry| ledger.check(entry, Some(roll)).is_ok());
            (!legal.is_empty()).then_some(())?;
            let entry = legal[pick(legal.len())];
            let (head, can_seal) =
                (ledger.head_after(entry), ledger.is_quorum(entry, &both, &play.left_by(&ledger)));
            play.extend(&mut ledger, entry).ok()?;
            play.adopt(ledger, both.into_iter().zip(keys.map(|keys| keys.sign(&head))).collect());
            if can_seal && count >= fewest {
                return Some(play);
            }
        }
        None
    }
}
