//! The dice as one device sees them. One with a seat was dealt every chain but one, and a watcher none.

use cangua_engine::{Bowl, Roll, Seat};
use serde::{Deserialize, Serialize};

use crate::chain::{Chain, ChainId, Tip};
use crate::hash::{Hash, hash};
use crate::{GameOptions, Offence};

/// The face that each seat threw.
type Round = Vec<(Seat, u8)>;

/// One link of each chain that its sender was dealt, in the chains' order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Links {
    /// The links' number, which is how many rolls they give.
    pub reach: u32,
    pub links: Vec<Hash>,
}

pub(crate) struct Rolls {
    game: Hash,
    length: u32,
    bowl: Bowl,
    chains: Vec<Chain>,
    /// How many of the first rolls were thrown before this deal.
    given: usize,
    rolls: Vec<Roll>,
    /// The hash that the roll-off is drawn from.
    opening: Option<Hash>,
}

impl Rolls {
    pub fn new(game: Hash, terms: &GameOptions, given: Vec<Roll>, tips: &[Tip]) -> Rolls {
        let chain = |(number, &tip)| Chain::new(ChainId { game, number }, tip);
        let mut rolls = Rolls {
            game,
            length: terms.rolls,
            bowl: terms.rules.bowl(),
            chains: (0..).zip(tips).map(chain).collect(),
            given: given.len(),
            rolls: given,
            opening: None,
        };
        rolls.draw();
        rolls
    }

    pub fn tips(&self) -> Vec<Tip> {
        self.chains.iter().map(Chain::tip).collect()
    }

    /// The roll of a turn, counted from 0, once a link of every chain is known for it.
    pub fn get(&self, turn: usize) -> Option<Roll> {
        self.rolls.get(turn).copied()
    }

    /// How many rolls are known.
    pub fn known(&self) -> usize {
        self.rolls.len()
    }

    /// How many rolls there can be in all.
    pub fn limit(&self) -> usize {
        self.given + self.length as usize
    }

    /// Link 0 of a chain.
    pub fn anchor(&self, chain: u8) -> Hash {
        self.chains[usize::from(chain)].link(0)
    }

    /// The links for the first `rolls` rolls, of every chain but `except`. They must be known.
    pub fn reveal(&self, except: Option<u8>, rolls: usize) -> Links {
        let reach = self.length.min(rolls.saturating_sub(self.given) as u32);
        let shown = (0..).zip(&self.chains).filter(|(number, _)| Some(*number) != except);
        Links { reach, links: shown.map(|(_, chain)| chain.link(reach)).collect() }
    }

    /// Checks a link of every chain but `except`, and draws the rolls that they give.
    pub fn learn(&mut self, except: Option<u8>, shown: &Links) -> Result<(), Offence> {
        let Links { reach, links } = shown;
        let fits = *reach <= self.length && links.len() + except.iter().len() == self.chains.len();
        let theirs = (0..).zip(&mut self.chains).filter(|(number, _)| Some(*number) != except);
        let mut pairs = theirs.zip(links);
        if !fits || !pairs.all(|((_, chain), &link)| chain.learn(Tip { reach: *reach, link })) {
            return Err(Offence::FalseLink);
        }
        self.draw();
        Ok(())
    }

    /// The rounds thrown to find who starts, and their winner, once the first roll is known.
    pub fn roll_off(&self, seats: &[Seat]) -> Option<(Vec<Round>, Seat)> {
        let mut draws = Draws::new(self.opening?);
        cangua_engine::roll_off(seats, || draws.below(6) + 1)
    }

    /// Adds a roll for each further link that every chain has.
    fn draw(&mut self) {
        let reach = self.chains.iter().map(|chain| chain.tip().reach).min().unwrap_or(0);
        for k in (self.rolls.len() - self.given) as u32 + 1..=reach {
            let links: Vec<Hash> = self.chains.iter().map(|chain| chain.link(k)).collect();
            let source = |label| hash(label, &[&self.game, &k.to_be_bytes(), links.as_flattened()]);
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
