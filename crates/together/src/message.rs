//! What travels between devices: signed by its sender, and encrypted for the room.

use cangua_engine::Seat;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::deal::DealNote;
use crate::hash::{Hash, encode, hash, head};
use crate::invitation::VERSION;
use crate::keys::{Keys, PublicKeys, Signature, VerifyingKey, decrypt, encrypt};
use crate::plan::TableId;
use crate::play::{PlayNote, WholePlay};
use crate::{DeviceId, GameSoFar, Invitation, Rider};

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

/// Whether a device's person can see the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Visibility {
    /// They can.
    #[default]
    Shown,
    /// The app is out of sight, and goes on answering for as long as the system lets it.
    Hidden,
    /// They have put the table away for now, and the device is about to fall silent.
    Parked,
}

/// What a device without a seat would like.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wish {
    /// Any seats, for its riders.
    Play,
    /// These seats of a game that has begun. It watches meanwhile.
    Seats(Vec<Seat>),
    /// No seat.
    Watch,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Message {
    pub from: DeviceId,
    pub sequence: Sequence,
    pub receipts: Vec<Receipt>,
    pub visibility: Visibility,
    /// The ply whose dice the sender's player has thrown, and has yet to play.
    pub thrown: Option<u32>,
    /// The seconds until the sender's computer takes its turn.
    pub countdown: Option<u8>,
    pub body: Body,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Body {
    Heartbeat(Option<Signal>),
    Knock(Knock),
    Snapshot(Box<Snapshot>),
    Guide(Box<Guide>),
}

/// What a person does at the table that is no part of the game.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Signal {
    Cheer(Cheer),
    /// These two are for the device in turn.
    Nudge,
    Countdown,
}

/// What a device with no seat says.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Knock {
    pub keys: PublicKeys,
    pub riders: Vec<Rider>,
    /// There is none from a device that only wants the guide, or is leaving.
    pub wish: Option<Wish>,
    pub wants_guide: bool,
    pub cheer: Option<Cheer>,
}

/// The answer to a device that lacks the plan or the game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Guide {
    pub plan: Vec<u8>,
    pub play: Option<WholePlay>,
    /// The watchers that there is no room for.
    pub turned_away: Vec<DeviceId>,
}

/// All that the others need from a device. The broker keeps the latest.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    /// The sequence of the first message that could have held this.
    pub revision: Sequence,
    /// The table that it is at, unless that is the room's first.
    pub table: Option<TableId>,
    /// The host's plan, encoded apart so that an app that is too old for it can tell.
    pub plan: Option<Vec<u8>>,
    pub declined: Vec<DeviceId>,
    /// It agrees to play at that table.
    pub is_ready: bool,
    /// Whether its people want a new game, once they have said.
    pub wants_new_game: Option<bool>,
    /// Its own copy of the game that is being reseated.
    pub copy: Option<GameSoFar>,
    pub deal: Option<DealNote>,
    pub play: Option<PlayNote>,
    /// The device has left for good.
    pub gone: bool,
    /// The device has stopped the game, on this message if it is not empty.
    pub evidence: Option<Vec<u8>>,
    /// The room's next secret, encrypted for each device of the host's plan.
    pub new_secret: Vec<Vec<u8>>,
}

impl Snapshot {
    pub fn is_at(&self, table: TableId) -> bool {
        self.table.map_or(table.round == 0, |own| own == table)
    }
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

    /// Who sent a message of another version, and whether that is a later one. Every version seals
    /// alike, and starts with the sender.
    pub fn open_foreign(payload: &[u8], room: &Invitation) -> Option<(Opened<DeviceId>, bool)> {
        let (version, rest) = payload.split_first().filter(|(version, _)| **version != VERSION)?;
        Some((open(rest, room)?, *version > VERSION))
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

/// The label is the same in every version, so that each can tell who has another.
fn digest(text: &[u8], room: &Invitation) -> Hash {
    hash("letter", &[&room.secret, text])
}
