//! Versioned JSON, read in whichever encoding an editor left it.

use std::borrow::Cow;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Damage;

/// The version of the format that this release writes.
const VERSION: u64 = 1;

/// Why a document cannot be used.
pub(crate) enum Refusal {
    Damaged(Damage),
    Newer(u64),
}

impl From<Damage> for Refusal {
    fn from(damage: Damage) -> Refusal {
        Refusal::Damaged(damage)
    }
}

#[derive(Serialize)]
pub(crate) struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    body: T,
}

impl<T> Versioned<T> {
    pub fn new(body: T) -> Self {
        Versioned { version: VERSION, body }
    }
}

pub(crate) fn encode(body: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(&Versioned::new(body)).expect("the stored types have text keys")
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Refusal> {
    parse(&text(bytes)?)
}

pub(crate) fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Refusal> {
    #[derive(Deserialize)]
    struct Probe {
        version: u64,
    }
    // A newer document may have any shape, so its version is read alone.
    match serde_json::from_str::<Probe>(text).map_err(Damage::malformed)?.version {
        0 => Err(Damage::malformed("there is no format version 0").into()),
        VERSION => Ok(serde_json::from_str(text).map_err(Damage::malformed)?),
        newer => Err(Refusal::Newer(newer)),
    }
}

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark.
pub(crate) fn text(bytes: &[u8]) -> Result<Cow<'_, str>, Damage> {
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // JSON starts with ASCII, so a zero byte gives unmarked UTF-16 away.
        [1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => Ok(text.trim_start_matches('\u{feff}').into()),
            Err(error) => Err(Damage::malformed(format_args!(
                "the text is not UTF-8 or UTF-16, from byte {}",
                error.valid_up_to()
            ))),
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'_, str>, Damage> {
    let (pairs, odd) = bytes.as_chunks();
    let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
    let text = text.ok().filter(|_| odd.is_empty());
    text.map(Cow::Owned).ok_or_else(|| Damage::malformed("the UTF-16 text is cut short or garbled"))
}
