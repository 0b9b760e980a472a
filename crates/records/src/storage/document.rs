//! Versioned JSON, with a checksum where it is stored.

use cangua_engine::Rules;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer, ser};

use crate::Damage;
use crate::game::id::Hex;
use crate::storage::json;

/// The version of the format that this release writes, and how its entries begin.
pub(crate) const VERSION: u64 = 3;
const HEAD: &[u8] = br#"{"version":3,"#;
/// How the entries of each version with checksums begin. All are of one length.
const HEADS: [&[u8]; 2] = [HEAD, br#"{"version":2,"#];
/// The length of what [`seal`] returns.
const SEAL_BYTES: usize = r#","sum":"0123456789abcdef"}"#.len();

/// Why a document cannot be used.
#[derive(derive_more::From)]
pub(crate) enum Refusal {
    #[from]
    Damaged(Damage),
    Newer(u64),
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    body: T,
}

/// Something with `rules`, written without the traditional ones. A house rule that is added later
/// then appears only where it is played.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(transparent)]
pub(crate) struct Lean<T>(pub T);

impl<T: Serialize> Serialize for Lean<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let traditional = serde_json::to_value(Rules::TRADITIONAL).map_err(ser::Error::custom)?;
        let mut whole = serde_json::to_value(&self.0).map_err(ser::Error::custom)?;
        if let Some(rules) = whole["rules"].as_object_mut() {
            rules.retain(|key, value| *value != traditional[key]);
        }
        whole.serialize(serializer)
    }
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(crate) fn encode(body: &impl Serialize) -> Vec<u8> {
    let mut bytes = serde_json::to_vec(&Versioned { version: VERSION, body })
        .expect("the stored types have text keys");
    // The seal has the closing brace.
    bytes.pop();
    let seal = seal(HEAD, &bytes[HEAD.len()..]);
    bytes.extend(seal.bytes());
    bytes
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Refusal> {
    Ok(json::parse(verify(bytes)?)?)
}

/// The text of an entry, if its version is known and its checksum, where it has one, matches.
pub(crate) fn verify(bytes: &[u8]) -> Result<&str, Refusal> {
    let text = str::from_utf8(bytes).map_err(Damage::of_text)?;
    let is_sealed_under = |head: &&[u8]| {
        (bytes.get(head.len()..))
            .and_then(|rest| rest.split_last_chunk::<SEAL_BYTES>())
            .is_some_and(|(body, end)| end == seal(head, body).as_bytes())
    };
    let is_sound = match HEADS.into_iter().find(|head| bytes.starts_with(head)) {
        Some(head) if is_sealed_under(&head) => true,
        // Behind another head, a seal that fits means that the version itself is damaged.
        _ => !HEADS.iter().any(is_sealed_under) && version(text)? == 1,
    };
    if is_sound { Ok(text) } else { Err(Damage::Changed.into()) }
}

/// Whether an entry is in a known format that has checksums. Those are never upgraded.
pub(crate) fn has_checksum(bytes: &[u8]) -> bool {
    HEADS.iter().any(|head| bytes.starts_with(head))
}

/// The version of a document that this release can read.
pub(crate) fn version(text: &str) -> Result<u64, Refusal> {
    #[derive(Deserialize)]
    struct Probe {
        version: u64,
    }
    // A newer document may have any shape, so its version is read alone.
    match json::parse::<Probe>(text)?.version {
        0 => Err(Damage::malformed("there is no format version 0").into()),
        known @ ..=VERSION => Ok(known),
        newer => Err(Refusal::Newer(newer)),
    }
}

/// The end of an entry: a checksum of `head` and `body`. A change to any one byte changes it.
fn seal(head: &[u8], body: &[u8]) -> String {
    format!(r#","sum":"{}"}}"#, Hex::of(&[head, body].concat()))
}
