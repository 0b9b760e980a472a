//! Hash chains. Each link is the hash of the next, so a link proves all before it and none after.

use serde::{Deserialize, Serialize};

use crate::hash::{Hash, hash};

/// A chain keeps one link in this many, and works the others out.
const STRIDE: u32 = 32;

/// Which chain of which game.
#[derive(Clone, Copy)]
pub(crate) struct ChainId {
    pub game: Hash,
    pub number: u8,
}

impl ChainId {
    /// Link `k`, from link `k + 1`.
    fn link_before(&self, k: u32, next: &Hash) -> Hash {
        hash("link", &[&self.game, &[self.number], &k.to_be_bytes(), next])
    }

    /// Walks back from `tip` to link `first`. Gives that, and the links after it that are kept.
    fn walk(&self, tip: Tip, first: u32) -> (Hash, Vec<Hash>) {
        let (mut link, mut marks) = (tip.link, Vec::new());
        for k in (first..tip.reach).rev() {
            marks.extend((k + 1).is_multiple_of(STRIDE).then_some(link));
            link = self.link_before(k, &link);
        }
        marks.reverse();
        (link, marks)
    }
}

/// The furthest link that is known of a chain. For a device that was dealt it, that is its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tip {
    /// The link's number.
    pub reach: u32,
    pub link: Hash,
}

/// A chain, as far as it is known.
pub(crate) struct Chain {
    id: ChainId,
    tip: Tip,
    /// The links whose numbers are multiples of [`STRIDE`].
    marks: Vec<Hash>,
}

impl Chain {
    pub fn new(id: ChainId, tip: Tip) -> Chain {
        let (anchor, mut marks) = id.walk(tip, 0);
        marks.insert(0, anchor);
        Chain { id, tip, marks }
    }

    pub fn tip(&self) -> Tip {
        self.tip
    }

    /// Link `k`, from 0 to the tip.
    pub fn link(&self, k: u32) -> Hash {
        let mark = k.div_ceil(STRIDE);
        let kept = self.marks.get(mark as usize).map(|&link| Tip { reach: mark * STRIDE, link });
        self.id.walk(kept.unwrap_or(self.tip), k).0
    }

    /// Takes a link that has been shown, and returns whether it is of this chain.
    pub fn learn(&mut self, shown: Tip) -> bool {
        if shown.reach <= self.tip.reach {
            return self.link(shown.reach) == shown.link;
        }
        let (known, marks) = self.id.walk(shown, self.tip.reach);
        let is_true = known == self.tip.link;
        if is_true {
            self.marks.extend(marks);
            self.tip = shown;
        }
        is_true
    }
}
