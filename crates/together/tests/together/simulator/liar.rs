//! Devices that run the honest program, but change any field of what it sends and sign the result.

use cangua_together::{Device, Post, RoomStatus};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use serde_json::{Value, json};

use super::Tally;
use super::knowledge::Knowledge;
use super::mutation::{self, Seen};
use super::world::Phone;

/// How many changes are tried on a message, to find one of a type that fits.
const TRIES: usize = 30;

/// When the lies begin. An early one often ends a table, so later ones need tables of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onset {
    Lobby,
    Deal,
    Turn(usize),
    /// A rematch or a reseating.
    NextTable,
}

impl Onset {
    fn has_come(self, device: &Device) -> bool {
        let ledger = device.play().and_then(|play| play.ledger());
        match self {
            Onset::Lobby => true,
            Onset::Deal => matches!(device.status(), RoomStatus::Dealing | RoomStatus::Playing),
            Onset::Turn(turn) => ledger.is_some_and(|ledger| ledger.game().plies().len() >= turn),
            Onset::NextTable => device.plan().is_some_and(|plan| plan.round > 0),
        }
    }
}

/// One field with another value.
struct Lie {
    pointer: String,
    truth: Value,
    told: Value,
}

/// One lying device, or two that share their keys.
pub struct Liars {
    /// Which phones they are.
    pub phones: Vec<usize>,
    pub knowledge: Knowledge,
    /// How many more lies they will tell.
    pub lies_left: usize,
    /// They send nothing more.
    pub are_silent: bool,
    /// Each lie so far, to explain a failure by.
    pub log: Vec<String>,
    onset: Onset,
    rng: ChaCha8Rng,
    seen: Seen,
    /// The lies that are told again in every message that has the same truth.
    repeated: Vec<Lie>,
    /// Which phones are lied to. The rest are sent the truth, as the liars control delivery.
    audience: [bool; 5],
}

impl Liars {
    pub fn new(
        phones: Vec<usize>,
        knowledge: Knowledge,
        onset: Onset,
        mut rng: ChaCha8Rng,
    ) -> Liars {
        let is_public = rng.random_bool(0.6);
        Liars {
            phones,
            knowledge,
            lies_left: rng.random_range(1..=5),
            are_silent: false,
            log: Vec::new(),
            onset,
            seen: Seen::default(),
            repeated: Vec::new(),
            audience: [(); 5].map(|()| is_public || rng.random_bool(0.5)),
            rng,
        }
    }

    /// What each phone is sent of a post. The liars read every message of the room as it is sent.
    pub fn pass_on(
        &mut self,
        from: usize,
        post: &Post,
        phones: &mut [Phone],
        tally: &mut Tally,
    ) -> Vec<Option<Vec<u8>>> {
        let truth = Some(post.payload.clone());
        let Some(fields) = phones[from].device.message_fields(&post.payload) else {
            return vec![truth; phones.len()];
        };
        let nodes = mutation::nodes(&fields);
        self.knowledge.add(&nodes, tally);
        if self.lies_left > 0 {
            self.seen.add(&nodes[1..]);
            self.seen.add(&mutation::nodes(&json!(post.payload)));
        }
        if !self.phones.contains(&from) || self.are_silent {
            return vec![truth.filter(|_| !self.phones.contains(&from)); phones.len()];
        }
        // A message with more fields has more to lie about.
        let lies = self.lies_left > 0
            && self.onset.has_come(&phones[from].device)
            && self.rng.random_bool((nodes.len() as f64 / 120.0).min(0.7));
        self.lies_left -= usize::from(lies);
        let told = match lies {
            true => self.lie(from, fields, phones, tally),
            false if self.repeated.is_empty() => truth.clone(),
            false => self.sign(from, fields, phones).ok(),
        };
        let is_told = |to: usize| self.audience[to] && !self.phones.contains(&to) || to == from;
        (0..phones.len()).map(|to| if is_told(to) { &told } else { &truth }.clone()).collect()
    }

    /// The message that goes in place of a true one, if any does.
    fn lie(
        &mut self,
        from: usize,
        mut fields: Value,
        phones: &mut [Phone],
        tally: &mut Tally,
    ) -> Option<Vec<u8>> {
        if self.rng.random_bool(0.1) {
            tally.add("messages held back", 1);
            self.log.push("held a message back".into());
            return None;
        }
        if let Some(invented) = self.invent(from, phones) {
            tally.add("invented histories", 1);
            self.log.push("invented a history".into());
            if self.rng.random_bool(0.6) {
                return Some(invented);
            }
            fields = phones[from].device.message_fields(&invented)?;
        }
        let (lie, changed, payload) =
            (0..TRIES).find_map(|_| self.change(from, &fields, phones))?;
        tally.add("changed fields", 1);
        self.log.push(format!("{} = {:.90}", lie.pointer, lie.told.to_string()));
        match self.rng.random_range(0..4) {
            0 => {}
            1 => self.repeated.push(lie),
            _ => believe(&mut phones[from].device, &lie, &fields, &changed),
        }
        Some(payload)
    }

    /// Two liars know every roll, and can write the others' entries as well as their own.
    fn invent(&mut self, from: usize, phones: &mut [Phone]) -> Option<Vec<u8>> {
        let partner = *self.phones.iter().find(|&&at| at != from)?;
        let [own, partner] = phones.get_disjoint_mut([from, partner]).unwrap();
        self.rng.random_bool(0.7).then_some(())?;
        own.device.invented_message(&partner.device, |below| self.rng.random_range(0..below))
    }

    /// One try at a change: the lie, the fields with it, and their message.
    fn change(
        &mut self,
        from: usize,
        fields: &Value,
        phones: &[Phone],
    ) -> Option<(Lie, Value, Vec<u8>)> {
        let node = mutation::pick(fields, &mut self.rng);
        let with = |value: &Value| {
            let mut changed = fields.clone();
            *changed.pointer_mut(&node.pointer).unwrap() = value.clone();
            changed
        };
        let refusal = phones[from].device.forge_message(with(&json!("?")), &[]).err();
        let variant = refusal.filter(|_| self.rng.random_bool(0.7)).and_then(|refusal| {
            mutation::any_variant(&refusal.to_string(), node.value, &mut self.rng)
        });
        let told = variant.or_else(|| self.seen.change(&node, &mut self.rng))?;
        let changed = Some(with(&told)).filter(|changed| changed != fields)?;
        let payload = self.sign(from, changed.clone(), phones).ok()?;
        Some((Lie { pointer: node.pointer, truth: node.value.clone(), told }, changed, payload))
    }

    fn sign(
        &mut self,
        from: usize,
        mut fields: Value,
        phones: &[Phone],
    ) -> serde_json::Result<Vec<u8>> {
        for Lie { pointer, truth, told } in &self.repeated {
            if let Some(value) = fields.pointer_mut(pointer).filter(|value| *value == truth) {
                *value = told.clone();
            }
        }
        // Signing the inside afresh would undo a lie about a signature, so it is not always done.
        let signers = self.phones.iter().filter(|_| self.rng.random_bool(0.8));
        let signers: Vec<_> = signers.map(|&at| &phones[at].device).collect();
        phones[from].device.forge_message(fields, &signers)
    }
}

/// Has a liar remember its lie as the truth, so that all it does later fits. Whatever holds the
/// field in the message is looked for in its memory, from the outside in.
fn believe(device: &mut Device, lie: &Lie, fields: &Value, changed: &Value) {
    let (before, pointer) = (device.memory(), &lie.pointer);
    let mut memory = before.clone();
    for end in pointer.match_indices('/').map(|(end, _)| end).chain([pointer.len()]) {
        let [old, new] = [fields, changed].map(|tree| tree.pointer(&pointer[..end]).unwrap());
        if old.is_object() || mutation::bytes(old).is_some() {
            mutation::replace_all(&mut memory, old, new);
        }
    }
    if memory != before {
        device.set_memory(memory);
    }
}
