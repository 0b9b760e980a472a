//! Hash chains. Each link is the hash of the next, so a link proves all before it and none after.

use crate::hash::{Hash, hash};

/// A whole chain keeps one link in this many, and works the others out.
const STRIDE: u32 = 32;

/// Which chain of which game.
#[derive(Clone, Copy)]
pub(crate) struct ChainId {
    pub game: Hash,
    pub number: u8,
}

impl ChainId {
    /// Link `k`, from link `k + 1`.
    pub fn link_before(&self, k: u32, next: &Hash) -> Hash {
        hash("link", &[&self.game, &[self.number], &k.to_be_bytes(), next])
    }
}

/// A chain whose seed, the last link, is known.
pub(crate) struct Chain {
    id: ChainId,
    length: u32,
    /// The links whose numbers are multiples of [`STRIDE`], and then the seed.
    marks: Vec<Hash>,
}

impl Chain {
    pub fn new(id: ChainId, length: u32, seed: Hash) -> Chain {
        let mut marks = vec![seed];
        let mut link = seed;
        for k in (0..length).rev() {
            link = id.link_before(k, &link);
            if k % STRIDE == 0 {
                marks.push(link);
            }
        }
        marks.reverse();
        Chain { id, length, marks }
    }

    /// Link `k`, from 0 to the chain's length.
    pub fn link(&self, k: u32) -> Hash {
        let mark = k.div_ceil(STRIDE);
        let between = k..(mark * STRIDE).min(self.length);
        between.rev().fold(self.marks[mark as usize], |next, k| self.id.link_before(k, &next))
    }
}
