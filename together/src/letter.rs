//! What travels between devices: signed by its sender, and encrypted for the room.

use cangua_engine::Seat;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::deal::DealNote;
use crate::hash::{Hash, encode, hash, head};
use crate::invitation::VERSION;
use crate::keys::{Card, Keys, Signature, Signet, decrypt, encrypt};
use crate::play::PlayNote;
use crate::{Invitation, Rider, Tag};

/// The longest letter that is read. The longest game fits in one.
pub const MAX_LETTER_BYTES: usize = 128 * 1024;

/// Orders one device's letters: how often it has been started, and how many it has sent since.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Stamp {
    pub run: u32,
    pub count: u32,
}

/// The latest that the sender has had from another device.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Receipt {
    pub of: Tag,
    pub letter: Stamp,
    pub revision: Stamp,
}

/// One of the few things that a horse can call out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cheer {
    /// Whose horse.
    pub seat: Seat,
    /// Which call. Each device has the words, in its own language.
    pub call: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Letter {
    pub from: Tag,
    pub stamp: Stamp,
    pub receipts: Vec<Receipt>,
    /// The app is out of sight.
    pub asleep: bool,
    /// The turn whose dice the sender's player has thrown, and has yet to play.
    pub thrown: Option<u32>,
    pub body: Body,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Body {
    Pulse(Option<Cheer>),
    Knock(Card, Vec<Rider>),
    Snapshot(Box<Snapshot>),
}

/// All that the others need from a device. The broker keeps the latest.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    /// The stamp of the first letter that could have held this.
    pub revision: Stamp,
    /// The host's plan, encoded apart so that an app that is too old for it can tell.
    pub plan: Option<Vec<u8>>,
    pub declined: Vec<Tag>,
    /// The latest round that the device has asked to play.
    pub ready: u32,
    pub deal: Option<DealNote>,
    pub play: Option<PlayNote>,
    /// The device has left for good, or has stopped the game.
    pub gone: bool,
    /// The letter that made it stop the game.
    pub evidence: Vec<u8>,
}

/// A letter that has been decrypted, and whose signature has yet to be checked.
pub(crate) struct Opened<T = Letter> {
    pub letter: T,
    digest: Hash,
    signature: Signature,
}

impl<T> Opened<T> {
    pub fn is_signed_by(&self, signet: &Signet) -> bool {
        signet.signed(&self.digest, &self.signature)
    }
}

impl Letter {
    pub fn seal(&self, room: &Invitation, keys: &Keys) -> Vec<u8> {
        seal_bytes(&encode(self), room, keys)
    }

    pub fn open(payload: &[u8], room: &Invitation) -> Option<Opened> {
        open(payload.strip_prefix(&[VERSION])?, room)
    }

    /// Who sent a letter of a later version. Every version seals alike, and starts with the sender.
    pub fn open_newer(payload: &[u8], room: &Invitation) -> Option<Opened<Tag>> {
        let (_, rest) = payload.split_first().filter(|(version, _)| **version > VERSION)?;
        open(rest, room)
    }
}

fn open<T: DeserializeOwned>(bytes: &[u8], room: &Invitation) -> Option<Opened<T>> {
    let (nonce, sealed) = bytes.split_first_chunk().filter(|_| bytes.len() < MAX_LETTER_BYTES)?;
    let plain = decrypt(&room.cipher_key(), *nonce, sealed)?;
    let (signature, text) = postcard::take_from_bytes(&plain).ok()?;
    Some(Opened { letter: postcard::from_bytes(text).ok()?, digest: digest(text, room), signature })
}

pub(crate) fn seal_bytes(text: &[u8], room: &Invitation, keys: &Keys) -> Vec<u8> {
    let digest = digest(text, room);
    let plain = [&encode(&keys.sign(&digest)), text].concat();
    // Only the same letter gets the same nonce, however often a device is restarted.
    let nonce = head(&hash("nonce", &[&room.secret, &plain]));
    [&[VERSION], &nonce[..], &encrypt(&room.cipher_key(), nonce, &plain)].concat()
}

fn digest(text: &[u8], room: &Invitation) -> Hash {
    hash("letter", &[&room.secret, text])
}
