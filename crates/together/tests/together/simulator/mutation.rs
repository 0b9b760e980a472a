//! Changing one field of a JSON tree. Nothing here knows what any field means.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::{Value, json};

/// A list of at least so many small numbers is one value: a key, a hash or a ciphertext.
const MIN_BYTES: usize = 8;
/// How many of a field's latest values are remembered.
const MAX_SEEN: usize = 24;

/// One value in a tree.
pub struct Node<'a> {
    pub pointer: String,
    /// The pointer without its places in lists, so that a long list counts as one field.
    pub field: String,
    pub value: &'a Value,
}

pub fn bytes(value: &Value) -> Option<Vec<u8>> {
    let items = value.as_array().filter(|items| items.len() >= MIN_BYTES)?;
    items.iter().map(|item| item.as_u64()?.try_into().ok()).collect()
}

/// Every value in a tree, each before those inside it.
pub fn nodes(tree: &Value) -> Vec<Node<'_>> {
    let mut nodes = vec![Node { pointer: String::new(), field: String::new(), value: tree }];
    for at in 0.. {
        let Some(Node { pointer, field, value }) = nodes.get(at) else { break };
        let child = |key: &str, name: &str, value| Node {
            pointer: format!("{pointer}/{key}"),
            field: format!("{field}/{name}"),
            value,
        };
        let children: Vec<_> = match *value {
            Value::Object(map) => map.iter().map(|(key, value)| child(key, key, value)).collect(),
            Value::Array(items) if bytes(value).is_none() => {
                (0..).zip(items).map(|(at, item)| child(&format!("{at}"), "*", item)).collect()
            }
            _ => Vec::new(),
        };
        nodes.extend(children);
    }
    nodes
}

/// Each field is as likely as another, but for bytes: those are where the secrets are.
pub fn pick<'a>(tree: &'a Value, rng: &mut ChaCha8Rng) -> Node<'a> {
    let nodes = nodes(tree);
    let wants_bytes = rng.random_bool(0.3);
    let fits = |node: &&Node| !wants_bytes || bytes(node.value).is_some();
    let fields: BTreeSet<_> = nodes[1..].iter().filter(fits).map(|node| &node.field).collect();
    let field = fields.into_iter().choose(rng).unwrap().clone();
    nodes.into_iter().filter(|node| node.field == field).choose(rng).unwrap()
}

/// The values that have been seen, from any device: by field, and for bytes by length too.
#[derive(Default)]
pub struct Seen(BTreeMap<String, Vec<Value>>);

impl Seen {
    pub fn add(&mut self, nodes: &[Node]) {
        for node in nodes {
            for kind in kinds(node) {
                let values = self.0.entry(kind).or_default();
                if !values.contains(node.value) {
                    values.drain(..(values.len() + 1).saturating_sub(MAX_SEEN));
                    values.push(node.value.clone());
                }
            }
        }
    }

    /// A value to put in the place of `node`. It may not be of a type that fits there.
    pub fn change(&self, node: &Node, rng: &mut ChaCha8Rng) -> Option<Value> {
        match rng.random_range(0..10) {
            0..3 => self.any(&node.field, rng),
            3 => self.any(kinds(node).choose(rng)?, rng),
            4 if rng.random_bool(0.5) => Some(Value::Null),
            _ => match (bytes(node.value), node.value) {
                (Some(bytes), _) => Some(json!(change_bytes(bytes, rng))),
                (_, Value::Array(items)) => self.change_list(&node.field, items.clone(), rng),
                (_, Value::Bool(flag)) => Some(json!(!flag)),
                (_, Value::String(text)) => Some(json!(text.repeat(*[0, 2, 50].choose(rng)?))),
                (_, other) => Some(json!(change_number(other.as_i64().unwrap_or(0), rng))),
            },
        }
    }

    fn any(&self, kind: &str, rng: &mut ChaCha8Rng) -> Option<Value> {
        self.0.get(kind)?.choose(rng).cloned()
    }

    fn change_list(
        &self,
        field: &str,
        mut list: Vec<Value>,
        rng: &mut ChaCha8Rng,
    ) -> Option<Value> {
        let [one, other] = [(); 2].map(|()| (0..list.len()).choose(rng));
        match rng.random_range(0..6) {
            0 => list.clear(),
            1 => _ = list.remove(one?),
            2 => list.insert(other?, list[one?].clone()),
            3 => list.swap(one?, other?),
            4 => list.push(self.any(&format!("{field}/*"), rng)?),
            _ => return self.any("bytes", rng),
        }
        Some(list.into())
    }
}

fn kinds(node: &Node) -> Vec<String> {
    let as_bytes = bytes(node.value).map(|bytes| ["bytes".into(), format!("{}", bytes.len())]);
    as_bytes.into_iter().flatten().chain([node.field.clone()]).collect()
}

fn change_bytes(mut bytes: Vec<u8>, rng: &mut ChaCha8Rng) -> Vec<u8> {
    let at = rng.random_range(0..bytes.len());
    match rng.random_range(0..7) {
        0 | 1 => bytes.fill(0),
        2 => bytes = (0..bytes.len()).map(|at| u8::from(at == 0)).collect(),
        3 => bytes.fill(0xff),
        4 => bytes.fill_with(|| rng.random()),
        5 => bytes[at] ^= 1,
        _ => bytes.truncate(at),
    }
    bytes
}

fn change_number(number: i64, rng: &mut ChaCha8Rng) -> i64 {
    let near = [number.saturating_add(1), number.saturating_sub(1)];
    let far = [0, rng.random_range(0..64), u8::MAX.into(), u32::MAX.into(), i64::MAX, i64::MIN];
    *if rng.random_bool(0.5) { &near[..] } else { &far }.choose(rng).unwrap()
}

/// Another variant of an enum, which may never have been seen. `refusal` is what serde says of a
/// variant that there is not, and lists those that there are.
pub fn any_variant(refusal: &str, old: &Value, rng: &mut ChaCha8Rng) -> Option<Value> {
    let (_, expected) = refusal.strip_prefix("unknown variant")?.split_once("expected")?;
    let name = expected.split('`').skip(1).step_by(2).choose(rng)?;
    let held = old.as_object().and_then(|variant| variant.values().next());
    let shapes = [json!(name), json!({ name: rng.random_range(0..4) }), json!({ name: held })];
    shapes.choose(rng).cloned()
}

/// Puts `new` wherever `old` is in a tree.
pub fn replace_all(tree: &mut Value, old: &Value, new: &Value) {
    match tree {
        _ if tree == old => *tree = new.clone(),
        Value::Object(map) => map.values_mut().for_each(|value| replace_all(value, old, new)),
        Value::Array(items) => items.iter_mut().for_each(|item| replace_all(item, old, new)),
        _ => {}
    }
}
