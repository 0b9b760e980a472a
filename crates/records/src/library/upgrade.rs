//! Writing entries of format 1 again, with checksums.
//!
//! Every format is read, and each entry is replaced in one step, so it can stop anywhere.

use serde_json::{Map, Value};

use crate::storage::document::{self, Lean, Refusal};
use crate::storage::game_file::GameFile;
use crate::{Item, Library, RuleSet};

impl Library {
    /// Upgrades up to `entries` of the old entries that have been read so far, and returns whether
    /// none of those is left. Each waits for the disk, so call it a few at a time when idle.
    ///
    /// One that cannot be written stays as it is, and is still read.
    pub fn upgrade(&self, entries: usize) -> bool {
        self.entries.rewrite_old(entries, upgraded)
    }
}

/// An entry of any format as this release writes it.
pub(crate) fn upgraded(item: Item, bytes: &[u8]) -> Result<Vec<u8>, Refusal> {
    Ok(match item {
        Item::Game => document::encode(&document::decode::<GameFile>(bytes)?),
        Item::RuleSet => document::encode(&document::decode::<Lean<RuleSet>>(bytes)?),
        _ => {
            let mut fields: Map<String, Value> = document::decode(bytes)?;
            fields.retain(|key, _| key != "version" && key != "sum");
            document::encode(&fields)
        }
    })
}
