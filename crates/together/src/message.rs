//! What travels between devices: signed by its sender, and encrypted for the room.

use cangua_engine::Seat;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::deal::DealNote;
use crate::hash::{Hash, encode, hash, head};
use crate::invitation::VERSION;
use crate::keys::{Keys, PublicKeys, Signature, VerifyingKey, decrypt, encrypt};
use crate::play::PlayNote;
use crate::{DeviceId, Invitation, Rider};

/// The longest message that is read. The longest game fits in one.
pub const MAX_MESSAGE_BYTES: usize = 128 * 1024;

/// Orders one device's messages: how often it has been started, and how many it has sent since.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Sequence {
    pub run: u32,
    pub count: u32,
}

/// The latest that the sender has had from another device.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Receipt {
    pub of: DeviceId,
    pub message: Sequence,
    pub revision: Sequence,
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
pub(crate) struct Message {
    pub from: DeviceId,
    pub sequence: Sequence,
    pub receipts: Vec<Receipt>,
    /// The app is out of sight.
    pub asleep: bool,
    /// The turn whose dice the sender's player has thrown, and has yet to play.
    pub thrown: Option<u32>,
    pub body: Body,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Body {
    Heartbeat(Option<Cheer>),
    JoinRequest(PublicKeys, Vec<Rider>),
    Snapshot(Box<Snapshot>),
}

/// All that the others need from a device. The broker keeps the latest.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    /// The sequence of the first message that could have held this.
    pub revision: Sequence,
    /// The host's plan, encoded apart so that an app that is too old for it can tell.
    pub plan: Option<Vec<u8>>,
    pub declined: Vec<DeviceId>,
    /// The latest round that the device has asked to play.
    pub ready: u32,
    pub deal: Option<DealNote>,
    pub play: Option<PlayNote>,
    /// The device has left for good, or has stopped the game.
    pub gone: bool,
    /// The message that made it stop the game.
    pub evidence: Vec<u8>,
}

/// A message that has been decrypted, and whose signature has yet to be checked.
pub(crate) struct Opened<T = Message> {
    pub message: T,
    digest: Hash,
    signature: Signature,
}

impl<T> Opened<T> {
    pub fn is_signed_by(&self, verifying_key: &VerifyingKey) -> bool {
        verifying_key.signed(&self.digest, &self.signature)
    }
}

impl Message {
    pub fn seal(&self, room: &Invitation, keys: &Keys) -> Vec<u8> {
        seal_bytes(&encode(self), room, keys)
    }

    pub fn open(payload: &[u8], room: &Invitation) -> Option<Opened> {
        open(payload.strip_prefix(&[VERSION])?, room)
    }

    /// Who sent a message of a later version. Every version seals alike, and starts with the sender.
    pub fn open_newer(payload: &[u8], room: &Invitation) -> Option<Opened<DeviceId>> {
        let (_, rest) = payload.split_first().filter(|(version, _)| **version > VERSION)?;
        open(rest, room)
    }
}

fn open<T: DeserializeOwned>(bytes: &[u8], room: &Invitation) -> Option<Opened<T>> {
    let (nonce, sealed) = bytes.split_first_chunk().filter(|_| bytes.len() < MAX_MESSAGE_BYTES)?;
    let plain = decrypt(&room.cipher_key(), *nonce, sealed)?;
    let (signature, text) = postcard::take_from_bytes(&plain).ok()?;
    Some(Opened {
        message: postcard::from_bytes(text).ok()?,
        digest: digest(text, room),
        signature,
    })
}

pub(crate) fn seal_bytes(text: &[u8], room: &Invitation, keys: &Keys) -> Vec<u8> {
    let digest = digest(text, room);
    let plain = [&encode(&keys.sign(&digest)), text].concat();
    // Only the same message gets the same nonce, however often a device is restarted.
    let nonce = head(&hash("nonce", &[&room.secret, &plain]));
    [&[VERSION], &nonce[..], &encrypt(&room.cipher_key(), nonce, &plain)].concat()
}

fn digest(text: &[u8], room: &Invitation) -> Hash {
    hash("message", &[&room.secret, text])
}
