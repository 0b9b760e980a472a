//! The text that lets a device find a table and read its messages.

use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use derive_more::Display;
use serde::{Deserialize, Serialize};

use crate::hash::{Hash, hash, head};
use crate::keys::VerifyingKey;
use crate::{Broker, DeviceId, Plan};

/// The version of the protocol, which an invitation and each message carry.
pub(crate) const VERSION: u8 = 2;
const MARKER: &str = "table-";
const SUM_BYTES: usize = 4;
/// What is left for the host's name of the 255 bytes that an invitation may have.
const MAX_NAME_BYTES: usize = 32;
/// How much of a pasted text is searched.
const MAX_TEXT_CHARS: usize = 4000;

/// A room's secret, its host and its broker. It is written `table-…`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[display("{}", self.code(VERSION))]
pub struct Invitation {
    pub(crate) secret: [u8; 16],
    pub(crate) host: VerifyingKey,
    /// `web/page/invitation.js` reads this too.
    name: String,
    pub(crate) broker: Broker,
    /// The round of the plan that it was made for, so that an old one never wins over a new one.
    pub(crate) round: u32,
}

/// What a topic is for.
#[derive(Clone, Copy)]
pub(crate) enum Topic {
    Device(DeviceId),
    /// Where devices with no seat write.
    Knocks,
    /// Where they are answered.
    Guide,
}

/// Why a text is no use as an invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvitationError {
    /// Nothing in it looks like one.
    #[error("this is not an invitation: it has no part that starts with {MARKER}")]
    Missing,
    /// It was cut short or mistyped.
    #[error("the invitation is cut short or mistyped")]
    Damaged,
    /// It is for a later version of the protocol.
    #[error("the invitation comes from a newer version of the game: update this one")]
    TooNew,
}

impl Invitation {
    /// One with no name, as the first version of the protocol had.
    pub(crate) fn new((secret, host, broker): ([u8; 16], VerifyingKey, Broker)) -> Invitation {
        Invitation { secret, host, name: String::new(), broker, round: 0 }
    }

    /// Makes it name the host of `plan`. Of a long name it keeps the end, which is the given name.
    pub(crate) fn lead_to(&mut self, plan: &Plan) {
        let name = plan.host_name.as_str();
        let words = name.match_indices(' ').map(|(at, _)| &name[at + 1..]);
        let short = std::iter::once(name).chain(words).find(|end| end.len() <= MAX_NAME_BYTES);
        self.name = short.unwrap_or(&name[..name.floor_char_boundary(MAX_NAME_BYTES)]).into();
        (self.host, self.round) = (plan.host.verifying_key, plan.round);
    }

    /// The device that invites.
    pub fn host(&self) -> DeviceId {
        self.host.tag()
    }

    /// The [round](Plan::round) of the table that it was made for.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// Who invites, as they typed it. It may be empty.
    pub fn host_name(&self) -> &str {
        &self.name
    }

    /// Where the table's messages go.
    pub fn broker(&self) -> &Broker {
        &self.broker
    }

    /// A link that opens the web version at `site`. A browser sends no server what follows `#`.
    pub fn link(&self, site: &str) -> String {
        format!("{site}#{self}")
    }

    /// A number for the room, the same on each device. It does not give the secret away.
    pub fn room(&self) -> u64 {
        u64::from_be_bytes(head(&hash("room number", &[&self.secret])))
    }

    pub(crate) fn cipher_key(&self) -> Hash {
        hash("cipher key", &[&self.secret])
    }

    pub(crate) fn topic(&self, topic: Topic) -> String {
        let room = URL_SAFE_NO_PAD.encode(head::<15>(&hash("room", &[&self.secret])));
        match topic {
            Topic::Device(device) => format!("cangua/{room}/{}", device.text()),
            Topic::Knocks => format!("cangua/{room}/door"),
            Topic::Guide => format!("cangua/{room}/guide"),
        }
    }

    /// Reads the invitation that `code` begins with. Its first byte is its length.
    fn decode(code: &str) -> Result<Invitation, InvitationError> {
        let start = |chars: usize| URL_SAFE_NO_PAD.decode(code.get(..chars)?).ok();
        let bytes = start(4).and_then(|first| start((usize::from(first[0]) * 4).div_ceil(3)));
        let bytes = bytes.unwrap_or_default();
        let read = match bytes.split_last_chunk() {
            Some((body, sum)) if *sum == checksum(body) => match body {
                [_, VERSION, rest @ ..] => postcard::from_bytes(rest).ok(),
                // A room outlives the version, so its first link still leads there.
                [_, 1, rest @ ..] => postcard::from_bytes(rest).ok().map(Invitation::new),
                _ => return Err(InvitationError::TooNew),
            },
            _ => None,
        };
        read.filter(|read| read.name.len() <= MAX_NAME_BYTES).ok_or(InvitationError::Damaged)
    }

    /// It ends in a letter, since chat apps drop a final `-` or `_` from a link.
    fn code(&self, version: u8) -> String {
        let fields = crate::hash::encode(self);
        let mut bytes = vec![(2 + fields.len() + SUM_BYTES) as u8, version];
        bytes.extend(fields);
        bytes.extend(checksum(&bytes));
        format!("{MARKER}{}z", URL_SAFE_NO_PAD.encode(bytes))
    }
}

fn checksum(body: &[u8]) -> [u8; SUM_BYTES] {
    head(&hash("invitation", &[body]))
}

impl FromStr for Invitation {
    type Err = InvitationError;

    /// Finds the invitation in a link or a pasted message, even one that was wrapped.
    fn from_str(text: &str) -> Result<Invitation, InvitationError> {
        let text: String =
            text.chars().take(MAX_TEXT_CHARS).filter(char::is_ascii_graphic).collect();
        let mut found = Err(InvitationError::Missing);
        for (at, _) in text.match_indices(MARKER) {
            found = Invitation::decode(&text[at + MARKER.len()..]);
            if found != Err(InvitationError::Damaged) {
                break;
            }
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_to_a_later_protocol_asks_for_an_update() {
        let broker = "ws://localhost".parse().unwrap();
        let invitation = Invitation::new(([1; 16], VerifyingKey([2; 32]), broker));
        assert_eq!(invitation.code(VERSION).parse(), Ok(invitation.clone()));
        assert_eq!(
            invitation.code(VERSION + 1).parse::<Invitation>(),
            Err(InvitationError::TooNew)
        );
    }
}
