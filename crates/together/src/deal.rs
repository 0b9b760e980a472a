//! Dealing the chains. No seed is shown until every device has signed the same list of links 0,
//! so nobody can try seeds until the dice suit them.

use serde::{Deserialize, Serialize};

use crate::chain::{Chain, ChainId};
use crate::hash::{Hash, hash};
use crate::keys::{Keys, Signature, decrypt, encrypt};
use crate::rolls::{Known, Rolls};
use crate::{Fault, Offence, Plan};

/// A seed's key encrypts nothing else.
const NONCE: [u8; 12] = [0; 12];

/// What a device tells the others of its deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DealNote {
    pub game: Hash,
    /// Link 0 of the chain that it deals.
    pub anchor: Hash,
    /// Its signature on all the anchors.
    pub consent: Option<Signature>,
    /// Its seed, encrypted for each device that may know it, and empty for the others.
    pub seeds: Vec<Vec<u8>>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deal {
    /// By dealer.
    anchors: Vec<Option<Hash>>,
    pub note: DealNote,
}

/// Device j + 1 deals chain j, which device j must never know.
pub(crate) fn chain_dealt_by(plan: &Plan, dealer: u8) -> u8 {
    (dealer + plan.device_count() - 1) % plan.device_count()
}

impl Deal {
    pub fn new(plan: &Plan, me: u8, keys: &Keys) -> Deal {
        let game = plan.game();
        let id = ChainId { game, number: chain_dealt_by(plan, me) };
        let anchor = Chain::new(id, plan.terms.rolls, keys.seed(&game)).link(0);
        let anchors = (0..plan.device_count()).map(|dealer| (dealer == me).then_some(anchor));
        let note = DealNote { game, anchor, consent: None, seeds: Vec::new() };
        Deal { anchors: anchors.collect(), note }
    }

    /// Whether every device has signed the deal, after which it is never called off.
    pub fn is_binding(&self) -> bool {
        !self.note.seeds.is_empty()
    }

    /// Goes as far as the others' notes allow, and gives the dice once it has all that it may know.
    pub fn advance(
        &mut self,
        plan: &Plan,
        me: u8,
        keys: &Keys,
        notes: &[(u8, &DealNote)],
    ) -> Result<Option<Rolls>, Fault> {
        for &(dealer, note) in notes {
            if *self.anchors[usize::from(dealer)].get_or_insert(note.anchor) != note.anchor {
                return Err(Fault::Caught(dealer, Offence::FalseLink));
            }
        }
        let Some(anchors) = self.anchors.iter().copied().collect::<Option<Vec<Hash>>>() else {
            return Ok(None);
        };
        let game = self.note.game;
        let list = hash("anchors", &[&game, anchors.as_flattened()]);
        self.note.consent.get_or_insert_with(|| keys.sign(&list));

        let consents = notes.iter().filter_map(|(device, note)| Some((*device, note.consent?)));
        if consents.clone().count() + 1 < anchors.len() {
            return Ok(None);
        }
        if !{ consents }
            .all(|(device, consent)| plan.keys_of(device).verifying_key.signed(&list, &consent))
        {
            return Err(Fault::Split);
        }
        let shared = plan.devices.iter().map(|public_keys| keys.shared_with(public_keys));
        let shared: Vec<Hash> = shared.collect::<Option<_>>().ok_or(Fault::Split)?;
        let key = |dealer: u8, other: u8| {
            hash("seed key", &[&shared[usize::from(other)], &game, &[dealer]])
        };
        if !self.is_binding() {
            let seed_for = |other: u8| match other == me || other == chain_dealt_by(plan, me) {
                true => Vec::new(),
                false => encrypt(&key(me, other), NONCE, &keys.seed(&game)),
            };
            self.note.seeds = (0..plan.device_count()).map(seed_for).collect();
        }

        let mut ends = vec![keys.seed(&game); anchors.len()];
        for &(dealer, note) in notes {
            let chain = chain_dealt_by(plan, dealer);
            ends[usize::from(chain)] = match note.seeds.get(usize::from(me)) {
                // Even the dealer who has no seed for this device is waited for. So nobody sees a
                // roll while any device could still be talked into another deal.
                None => return Ok(None),
                Some(_) if chain == me => note.anchor,
                Some(sealed) => decrypt(&key(dealer, dealer), NONCE, sealed)
                    .and_then(|seed| seed.try_into().ok())
                    .ok_or(Fault::Caught(dealer, Offence::FalseLink))?,
            };
        }
        let rolls = Rolls::new(game, &plan.terms, me, Known { ends, reach: 0 });
        let is_false = |&&(dealer, note): &&(u8, &DealNote)| {
            let anchor = rolls.anchor(chain_dealt_by(plan, dealer).into());
            anchor.is_some_and(|anchor| anchor != note.anchor)
        };
        match notes.iter().find(is_false) {
            Some(&(dealer, _)) => Err(Fault::Caught(dealer, Offence::FalseLink)),
            None => Ok(Some(rolls)),
        }
    }
}
