//! What the simulator's lying device needs from inside the crate. Messages and memory are handed
//! out as JSON trees, so that the simulator need not know their fields.

use serde_json::{Error, Value, from_value, json};

use super::{Device, Stored};
use crate::Plan;
use crate::chain::{Chain, ChainId, Tip};
use crate::deal::chain_dealt_by;
use crate::hash::{Hash, encode};
use crate::message::{Body, Message};

/// The plan travels as bytes, and is opened up so that its fields can be changed too.
const PLANS: [&str; 2] = ["/body/Snapshot/plan", "/body/Guide/plan"];

impl Device {
    /// The fields of a message of this room.
    pub fn message_fields(&self, payload: &[u8]) -> Option<Value> {
        let mut fields = json!(Message::open(payload, self.invitation())?.message);
        for pointer in PLANS {
            if let Some(plan) = fields.pointer_mut(pointer)
                && let Ok(bytes) = from_value::<Vec<u8>>(plan.clone())
                && let Ok(opened) = postcard::from_bytes::<Plan>(&bytes)
            {
                *plan = json!(opened);
            }
        }
        Some(fields)
    }

    /// Signs a message with these fields. The signatures of `signers` inside it are made afresh.
    pub fn forge_message(&self, mut fields: Value, signers: &[&Device]) -> Result<Vec<u8>, Error> {
        for pointer in PLANS {
            if let Some(plan) = fields.pointer_mut(pointer).filter(|plan| plan.is_object()) {
                *plan = json!(encode(&from_value::<Plan>(plan.take())?));
            }
        }
        let mut message: Message = from_value(fields)?;
        if let (Body::Snapshot(snapshot), Some(play)) = (&mut message.body, &self.play) {
            let keys: Vec<_> = signers.iter().map(|signer| &signer.keys).collect();
            play.sign_again(snapshot, &keys);
        }
        Ok(message.seal(self.invitation(), &self.keys))
    }

    /// A snapshot in which the game has gone on with entries that this device and `partner` made
    /// up for everyone. `pick` gives a number below the one that it is given.
    pub fn invented_message(
        &mut self,
        partner: &Device,
        pick: impl FnMut(usize) -> usize,
    ) -> Option<Vec<u8>> {
        let keys = [&self.keys, &partner.keys];
        let invented = self.play.as_ref()?.invent(partner.play.as_ref()?, keys, pick)?;
        let real = self.play.replace(invented);
        let snapshot = self.snapshot();
        self.play = real;
        Some(self.post(Body::Snapshot(Box::new(snapshot))).payload)
    }

    /// The fields of all that it remembers, apart from its game.
    pub fn memory(&self) -> Value {
        json!(self.stored)
    }

    /// Has it remember these fields instead, if it could go on from them.
    pub fn set_memory(&mut self, fields: Value) {
        let Ok(mut stored) = from_value::<Stored>(fields) else { return };
        let seats_it = |plan: &Plan| plan.is_sound() && plan.number_of(self.tag()).is_some();
        if stored.plan.as_ref().is_some_and(seats_it) {
            stored.deal.take_if(|_| stored.plan != self.stored.plan);
            self.stored = stored;
            self.announce();
        }
    }

    /// The plan that its host offers, whether or not it has taken that.
    pub fn offered_plan(&self) -> Option<&Plan> {
        self.peers.get(&self.invitation().host.tag())?.offer.as_ref()
    }

    /// The hash of the plan that it is dealing or has dealt.
    pub fn dealt_game(&self) -> Option<Hash> {
        self.stored.deal.as_ref().map(|deal| deal.note.game)
    }

    /// Every link of the chain that it deals for its plan, from link 0.
    pub fn dealt_links(&self) -> Option<Vec<Hash>> {
        let (plan, game) = (self.plan()?, self.dealt_game()?);
        let id = ChainId { game, number: chain_dealt_by(plan, self.me()?) };
        let chain = Chain::new(id, Tip { reach: plan.terms.rolls, link: self.keys.seed(&game) });
        Some((0..=plan.terms.rolls).map(|k| chain.link(k)).collect())
    }
}
