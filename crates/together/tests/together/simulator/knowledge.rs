//! All that a liar can work out. It takes every 32 bytes that it has seen for a key, for a public
//! key and for a shared secret, and tries each on every ciphertext that it has seen. The
//! derivations are written out again here, so that they do not lean on the code that is on trial.

use std::collections::BTreeSet;

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use sha2::{Digest, Sha256};
use x25519_dalek::x25519;

use super::Tally;
use super::mutation::{Node, bytes};

pub type Hash = [u8; 32];

pub struct Knowledge {
    /// The liar's private exchange key.
    private: Hash,
    /// Every value that it has seen or decrypted.
    values: BTreeSet<Hash>,
    /// Those, and the secret that it shares with each if that is a public key.
    secrets: Vec<Hash>,
    games: Vec<Hash>,
    ciphertexts: BTreeSet<Vec<u8>>,
    /// The ciphertexts that are still shut, with how many secrets and games each has been tried by.
    shut: Vec<(Vec<u8>, usize, usize)>,
    /// The values that have yet to be [taken](Knowledge::take_news).
    news: Vec<Hash>,
}

impl Knowledge {
    pub fn new(secret: Hash) -> Knowledge {
        let mut knowledge = Knowledge {
            private: hash("exchange key", &[&secret]),
            values: BTreeSet::new(),
            secrets: Vec::new(),
            games: Vec::new(),
            ciphertexts: BTreeSet::new(),
            shut: Vec::new(),
            news: Vec::new(),
        };
        [secret, [0; 32], [0xff; 32]].into_iter().for_each(|value| knowledge.learn(value));
        knowledge
    }

    pub fn add_game(&mut self, game: Hash) {
        self.games.push(game);
    }

    /// Takes in the fields of a message, and opens all that it then can.
    pub fn add(&mut self, nodes: &[Node], tally: &mut Tally) {
        for bytes in nodes.iter().filter_map(|node| bytes(node.value)) {
            match Hash::try_from(bytes) {
                Ok(value) => self.learn(value),
                Err(long) if long.len() > 32 && self.ciphertexts.insert(long.clone()) => {
                    self.shut.push((long, 0, 0));
                }
                Err(_) => {}
            }
        }
        while let Some(plain) = self.open_one() {
            tally.add("ciphertexts that a liar opened", 1);
            plain.windows(32).for_each(|value| self.learn(value.try_into().unwrap()));
        }
    }

    /// The values that it has come to know since the last call.
    pub fn take_news(&mut self) -> Vec<Hash> {
        std::mem::take(&mut self.news)
    }

    fn learn(&mut self, value: Hash) {
        if self.values.insert(value) {
            self.news.push(value);
            self.secrets.extend([value, x25519(self.private, value)]);
        }
    }

    fn open_one(&mut self) -> Option<Vec<u8>> {
        for at in 0..self.shut.len() {
            let (ciphertext, secrets, games) = &mut self.shut[at];
            let tried = if *games == self.games.len() { *secrets } else { 0 };
            (*secrets, *games) = (self.secrets.len(), self.games.len());
            let mut keys =
                self.secrets[tried..].iter().flat_map(|secret| keys(secret, &self.games));
            let decrypt = |key: Hash| {
                ChaCha20Poly1305::new(&key.into()).decrypt(&[0; 12].into(), &ciphertext[..]).ok()
            };
            if let Some(plain) = keys.find_map(decrypt) {
                self.shut.remove(at);
                return Some(plain);
            }
        }
        None
    }
}

/// A secret itself, and the key that it gives for each dealer of each game.
fn keys(secret: &Hash, games: &[Hash]) -> impl Iterator<Item = Hash> {
    let of_game =
        move |game: &Hash| [0, 1, 2, 3].map(|dealer| hash("seed key", &[secret, game, &[dealer]]));
    games.iter().flat_map(of_game).chain([*secret])
}

fn hash(label: &str, parts: &[&[u8]]) -> Hash {
    let start = Sha256::new().chain_update([label.len() as u8]).chain_update(label);
    parts.iter().fold(start, |hasher, part| hasher.chain_update(part)).finalize().into()
}
