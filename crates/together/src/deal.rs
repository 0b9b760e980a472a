//! Dealing the chains. No seed is shown until every device has signed the same list of links 0,
//! so nobody can try seeds until the dice suit them.

use serde::{Deserialize, Serialize};

use crate::chain::{Chain, ChainId, Tip};
use crate::hash::{Hash, hash};
use crate::keys::{Keys, Signature, decrypt, encrypt};
use crate::rolls::Rolls;
use crate::{DeviceId, Fault, Offence, Plan};

/// A seed's key encrypts nothing else.
const NONCE: [u8; 12] = [0; 12];

/// What a device tells the others of its deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DealNote {
    pub game: Hash,
    /// Link 0 of the chain that it deals. A host with no seat deals none.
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

/// The anchors, with the signatures of all a plan's members on them. A watcher checks the dice by it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Certificate {
    /// By dealer.
    anchors: Vec<Hash>,
    consents: Vec<Signature>,
}

impl Certificate {
    pub fn is_for(&self, plan: &Plan) -> bool {
        let list = list(&plan.game(), &self.anchors);
        let mut consents = plan.members().zip(&self.consents);
        self.anchors.len() == plan.devices.len()
            && self.consents.len() == plan.members().count()
            && consents.all(|(member, consent)| member.verifying_key.signed(&list, consent))
    }

    /// What someone who was dealt nothing knows of each chain.
    pub fn tips(&self) -> Vec<Tip> {
        let by_chain = self.anchors.iter().cycle().skip(1).take(self.anchors.len());
        by_chain.map(|&link| Tip { reach: 0, link }).collect()
    }
}

fn list(game: &Hash, anchors: &[Hash]) -> Hash {
    hash("anchors", &[game, anchors.as_flattened()])
}

/// Device j + 1 deals chain j, which device j must never know.
pub(crate) fn chain_dealt_by(plan: &Plan, dealer: u8) -> u8 {
    (dealer + plan.device_count() - 1) % plan.device_count()
}

impl Deal {
    pub fn new(plan: &Plan, keys: &Keys) -> Deal {
        let (game, mut anchors) = (plan.game(), vec![None; plan.devices.len()]);
        let anchor = plan.number_of(keys.tag).map(|me| {
            let id = ChainId { game, number: chain_dealt_by(plan, me) };
            let seed = Tip { reach: plan.terms.rolls, link: keys.seed(&game) };
            *anchors[usize::from(me)].insert(Chain::new(id, seed).link(0))
        });
        let anchor = anchor.unwrap_or_default();
        Deal { anchors, note: DealNote { game, anchor, consent: None, seeds: Vec::new() } }
    }

    /// Whether every device has signed the deal, after which it is never called off.
    pub fn is_binding(&self) -> bool {
        !self.note.seeds.is_empty()
    }

    /// Goes as far as the others' notes allow, and gives the dice once it has all that it may know.
    pub fn advance(
        &mut self,
        plan: &Plan,
        keys: &Keys,
        heard: &[(DeviceId, &DealNote)],
    ) -> Result<Option<(Rolls, Certificate)>, Fault> {
        let dealers = heard.iter().filter_map(|&(tag, note)| Some((plan.number_of(tag)?, note)));
        let notes: Vec<(u8, &DealNote)> = dealers.collect();
        for &(dealer, note) in &notes {
            if *self.anchors[usize::from(dealer)].get_or_insert(note.anchor) != note.anchor {
                return Err(Fault::Caught(dealer, Offence::FalseLink));
            }
        }
        let Some(anchors) = self.anchors.iter().copied().collect::<Option<Vec<Hash>>>() else {
            return Ok(None);
        };
        let game = self.note.game;
        let own = *self.note.consent.get_or_insert_with(|| keys.sign(&list(&game, &anchors)));
        let consents = plan.members().map(|member| match member.verifying_key.tag() {
            tag if tag == keys.tag => Some(own),
            tag => heard.iter().find(|(from, _)| *from == tag)?.1.consent,
        });
        let Some(consents) = consents.collect() else { return Ok(None) };
        let certificate = Certificate { anchors, consents };
        if !certificate.is_for(plan) {
            return Err(Fault::Split);
        }
        let tips = match plan.number_of(keys.tag) {
            Some(me) => self.exchange_seeds(plan, me, keys, &notes)?,
            None => Some(certificate.tips()),
        };
        let Some(tips) = tips else { return Ok(None) };
        let rolls = Rolls::new(game, &plan.terms, plan.given_rolls(), &tips);
        let is_false = |&&(dealer, note): &&(u8, &DealNote)| {
            rolls.anchor(chain_dealt_by(plan, dealer)) != note.anchor
        };
        match notes.iter().find(is_false) {
            Some(&(dealer, _)) => Err(Fault::Caught(dealer, Offence::FalseLink)),
            None => Ok(Some((rolls, certificate))),
        }
    }

    /// Sends this device's seed, and gives what it knows of each chain once all have sent theirs.
    fn exchange_seeds(
        &mut self,
        plan: &Plan,
        me: u8,
        keys: &Keys,
        notes: &[(u8, &DealNote)],
    ) -> Result<Option<Vec<Tip>>, Fault> {
        let game = self.note.game;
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

        let seed = |link| Tip { reach: plan.terms.rolls, link };
        let mut tips = vec![seed(keys.seed(&game)); plan.devices.len()];
        for &(dealer, note) in notes {
            let chain = chain_dealt_by(plan, dealer);
            tips[usize::from(chain)] = match note.seeds.get(usize::from(me)) {
                // Even the dealer who has no seed for this device is waited for. So nobody sees a
                // roll while any device could still be talked into another deal.
                None => return Ok(None),
                Some(_) if chain == me => Tip { reach: 0, link: note.anchor },
                Some(sealed) => decrypt(&key(dealer, dealer), NONCE, sealed)
                    .and_then(|link| link.try_into().ok().map(seed))
                    .ok_or(Fault::Caught(dealer, Offence::FalseLink))?,
            };
        }
        Ok(Some(tips))
    }
}
