//! The whole game in one message, for a watcher that has just come or has fallen behind.

use serde::{Deserialize, Serialize};

use super::{Farewell, Play, Seal};
use crate::Plan;
use crate::deal::Certificate;
use crate::ledger::LedgerEntry;
use crate::rolls::{Links, Rolls};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct WholePlay {
    certificate: Certificate,
    /// Of every chain.
    links: Links,
    entries: Vec<LedgerEntry>,
    seal: Seal,
    farewells: Vec<Farewell>,
}

impl Play {
    pub(crate) fn whole(&self) -> Option<WholePlay> {
        self.ledger().filter(|_| self.plan.has_dice())?;
        Some(WholePlay {
            certificate: self.certificate.clone(),
            links: self.rolls.reveal(None, self.rolls.known().min(self.turns() + 1)),
            entries: self.entries().to_vec(),
            seal: self.seal.clone(),
            farewells: self.farewells.clone(),
        })
    }

    /// A watcher's game, if every roll, every move and the last signatures check.
    pub(crate) fn watched(plan: Plan, whole: WholePlay) -> Option<Play> {
        let WholePlay { certificate, links, entries, seal, farewells } = whole;
        let tips = certificate.is_for(&plan).then(|| certificate.tips())?;
        let mut rolls = Rolls::new(plan.game(), &plan.terms, plan.given_rolls(), &tips);
        rolls.learn(None, &links).ok()?;
        let mut play = Play::new(plan, None, rolls, certificate);
        play.take_farewells(&farewells).ok()?;
        let start = play.ledger.clone()?;
        if !entries.is_empty() {
            play.adopt(play.sealed(start, &entries, &seal).ok()?, seal);
        }
        Some(play)
    }
}
