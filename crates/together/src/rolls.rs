//! The dice as one device sees them: it knows every chain but one.

use cangua_engine::{Bowl, Roll, Seat};
use serde::{Deserialize, Serialize};

use crate::chain::{Chain, ChainId};
use crate::hash::{Hash, hash};
use crate::{GameOptions, Offence};

/// The face that each seat threw.
type Round = Vec<(Seat, u8)>;

/// One link of each chain that a device knows, in the chains' order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Links {
    /// The links' number, which is how many rolls they give.
    pub reach: u32,
    pub links: Vec<Hash>,
}

/// What is saved of the dice.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Known {
    /// Each chain's seed, and for the chain that the device lacks, the latest link shown to it.
    pub ends: Vec<Hash>,
    /// That link's number.
    pub reach: u32,
}

pub(crate) struct Rolls {
    lacked: ChainId,
    length: u32,
    bowl: Bowl,
    chains: Vec<Option<Chain>>,
    known: Known,
    rolls: Vec<Roll>,
    /// The hash that the roll-off is drawn from.
    opening: Option<Hash>,
}

impl Rolls {
    pub fn new(game: Hash, terms: &GameOptions, me: u8, known: Known) -> Rolls {
        let length = terms.rolls;
        let chain = |(number, &seed): (u8, &Hash)| {
            (number != me).then(|| Chain::new(ChainId { game, number }, length, seed))
        };
        let mut rolls = Rolls {
            lacked: ChainId { game, number: me },
            length,
            bowl: terms.rules.bowl(),
            chains: (0..).zip(&known.ends).map(chain).collect(),
            known,
            rolls: Vec::new(),
            opening: None,
        };
        let lacked = rolls.back_from(rolls.known.reach, rolls.latest(), 0);
        rolls.draw(&lacked[1..]);
        rolls
    }

    pub fn known(&self) -> &Known {
        &self.known
    }

    /// The roll of a turn, counted from 0, once another device has shown a link for it.
    pub fn get(&self, turn: usize) -> Option<Roll> {
        self.rolls.get(turn).copied()
    }

    /// Link 0 of a chain, unless it is the one that this device lacks.
    pub fn anchor(&self, chain: usize) -> Option<Hash> {
        Some(self.chains[chain].as_ref()?.link(0))
    }

    /// The links that give any other device the first `rolls` rolls.
    pub fn reveal(&self, rolls: usize) -> Links {
        let reach = self.length.min(rolls as u32);
        Links {
            reach,
            links: self.chains.iter().flatten().map(|chain| chain.link(reach)).collect(),
        }
    }

    /// Checks every link that device `from` shows, and returns whether they give new rolls.
    pub fn learn(&mut self, from: u8, shown: &Links) -> Result<bool, Offence> {
        let Links { reach, links } = shown;
        if *reach > self.length || links.len() + 1 != self.chains.len() {
            return Err(Offence::FalseLink);
        }
        let mut news = Vec::new();
        let theirs = (0..).zip(&self.chains).filter(|(number, _)| *number != from);
        for ((_, chain), link) in theirs.zip(links) {
            let is_true = match chain {
                Some(chain) => chain.link(*reach) == *link,
                None if *reach <= self.known.reach => {
                    self.back_from(self.known.reach, self.latest(), *reach)[0] == *link
                }
                None => {
                    news = self.back_from(*reach, *link, self.known.reach);
                    news[0] == self.latest()
                }
            };
            if !is_true {
                return Err(Offence::FalseLink);
            }
        }
        let Some(&latest) = news.last() else { return Ok(false) };
        self.draw(&news[1..]);
        self.known.ends[usize::from(self.lacked.number)] = latest;
        self.known.reach = *reach;
        Ok(true)
    }

    /// The rounds thrown to find who starts, and their winner, once the first roll is known.
    pub fn roll_off(&self, seats: &[Seat]) -> Option<(Vec<Round>, Seat)> {
        let mut draws = Draws::new(self.opening?);
        cangua_engine::roll_off(seats, || draws.below(6) + 1)
    }

    fn latest(&self) -> Hash {
        self.known.ends[usize::from(self.lacked.number)]
    }

    /// The lacked chain's links from `first` to `last`, worked out from the last.
    fn back_from(&self, last: u32, link: Hash, first: u32) -> Vec<Hash> {
        let mut links = vec![link];
        for k in (first..last).rev() {
            links.push(self.lacked.link_before(k, &links[links.len() - 1]));
        }
        links.reverse();
        links
    }

    /// Adds a roll for each further link of the lacked chain.
    fn draw(&mut self, lacked: &[Hash]) {
        for missing in lacked {
            let k = self.rolls.len() as u32 + 1;
            let link =
                |chain: &Option<Chain>| chain.as_ref().map_or(*missing, |chain| chain.link(k));
            let links: Vec<Hash> = self.chains.iter().map(link).collect();
            let source =
                |label| hash(label, &[&self.lacked.game, &k.to_be_bytes(), links.as_flattened()]);
            let mut draws = Draws::new(source("roll"));
            self.rolls.push(self.bowl.throw(|n| draws.below(n)));
            self.opening.get_or_insert_with(|| source("roll-off"));
        }
    }
}

/// Numbers drawn from the bytes of a hash, and when those run out, of its hash.
struct Draws {
    bytes: Hash,
    used: usize,
}

impl Draws {
    fn new(bytes: Hash) -> Draws {
        Draws { bytes, used: 0 }
    }

    /// A byte that would favour the low numbers is passed over.
    fn below(&mut self, n: u8) -> u8 {
        loop {
            if self.used == self.bytes.len() {
                *self = Draws::new(hash("more", &[&self.bytes]));
            }
            let byte = self.bytes[self.used];
            self.used += 1;
            if u16::from(byte) < 256 - 256 % u16::from(n) {
                return byte % n;
            }
        }
    }
}

#[cfg(test)]
mod tests;
