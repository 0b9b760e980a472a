//! What is saved of a game.

use serde::{Deserialize, Serialize};

use super::{Farewell, Part, Play, Seal, Stance};
use crate::Plan;
use crate::chain::Tip;
use crate::deal::Certificate;
use crate::ledger::LedgerEntry;
use crate::rolls::Rolls;

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedPlay {
    plan: Plan,
    me: Option<u8>,
    certificate: Certificate,
    tips: Vec<Tip>,
    entries: Vec<LedgerEntry>,
    seal: Seal,
    stance: Stance,
    farewells: Vec<Farewell>,
}

impl Play {
    pub(crate) fn restore(saved: SavedPlay) -> Option<Play> {
        let SavedPlay { plan, me, certificate, tips, entries, seal, stance, farewells } = saved;
        let fits = plan.is_whole()
            && me.is_none_or(|me| me < plan.device_count())
            && (tips.len() == plan.devices.len() || !plan.has_dice())
            && tips.iter().all(|tip| tip.reach <= plan.terms.rolls);
        let rolls =
            fits.then(|| Rolls::new(plan.game(), &plan.terms, plan.given_rolls(), &tips))?;
        let mut play = Play { seal, farewells, ..Play::new(plan, me, rolls, certificate) };
        play.take_entries(&entries)?;
        play.change_own(|own| *own = Part { held: entries.len(), stance, note: None });
        Some(play)
    }

    /// Takes entries from this device's own storage, which need no signatures.
    pub(crate) fn take_entries(&mut self, entries: &[LedgerEntry]) -> Option<()> {
        if !entries.is_empty() {
            self.ledger = Some(self.replay(entries).ok()?);
        }
        Some(())
    }

    pub(crate) fn save(&self) -> SavedPlay {
        SavedPlay {
            plan: self.plan.clone(),
            me: self.me,
            certificate: self.certificate.clone(),
            tips: self.rolls.tips(),
            entries: self.entries().to_vec(),
            seal: self.seal.clone(),
            stance: self.own().map(|own| own.stance.clone()).unwrap_or_default(),
            farewells: self.farewells.clone(),
        }
    }
}
