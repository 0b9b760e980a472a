//! SHA-256, with a label for each use so that no hash can stand for another.

use sha2::{Digest, Sha256};

pub(crate) type Hash = [u8; 32];

/// Hashes the label's length, the label and the parts. Only the last part may vary in length.
pub(crate) fn hash(label: &str, parts: &[&[u8]]) -> Hash {
    let mut hasher = Sha256::new();
    hasher.update([label.len() as u8]);
    hasher.update(label);
    parts.iter().for_each(|part| hasher.update(part));
    hasher.finalize().into()
}

/// The first bytes of a hash.
pub(crate) fn head<const N: usize>(hash: &Hash) -> [u8; N] {
    std::array::from_fn(|at| hash[at])
}

/// The one encoding of whatever is hashed, sent or saved.
pub(crate) fn encode(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("the protocol's types can all be written")
}
