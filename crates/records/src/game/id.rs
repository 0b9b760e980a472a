//! What games and players are known by.

use std::fmt;
use std::hash::Hasher;
use std::str::FromStr;

use derive_more::{Display, From, Into};
use serde::{Deserialize, Serialize};

/// A number written as 16 hex digits, because many JSON tools round large integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[derive(Display, From, Into)]
#[display("{_0:016x}")]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Hex(pub u64);

impl Hex {
    /// A fingerprint that is the same on every device and in every release.
    pub fn of(bytes: &[u8]) -> Hex {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(bytes);
        Hex(hasher.finish())
    }
}

impl FromStr for Hex {
    type Err = String;

    fn from_str(text: &str) -> Result<Hex, String> {
        let is_hex = text.len() == 16 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        let number = u64::from_str_radix(text, 16).ok().filter(|_| is_hex);
        number.map(Hex).ok_or_else(|| format!("{:?} is not 16 hex digits", excerpt(text)))
    }
}

/// Names a player for good, whatever they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[derive(Display, From, Into)]
#[from(u64)]
#[into(u64)]
pub struct PlayerId(pub(crate) Hex);

impl FromStr for PlayerId {
    type Err = String;

    fn from_str(text: &str) -> Result<PlayerId, String> {
        text.parse().map(PlayerId)
    }
}

/// Names a cup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CupId(pub(crate) Hex);

/// Names a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId {
    pub(crate) origin: Hex,
    pub(crate) copy: u32,
}

impl GameId {
    /// The id with these [parts](GameId::parts).
    pub fn new(origin: u64, copy: u32) -> GameId {
        GameId { origin: Hex(origin), copy }
    }

    /// The number that all its copies share, and which copy it is.
    pub fn parts(self) -> (u64, u32) {
        (self.origin.0, self.copy)
    }

    /// Whether this game branched from another, which went on differently somewhere else.
    pub fn is_copy(self) -> bool {
        self.copy > 0
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.copy {
            0 => self.origin.fmt(f),
            copy => write!(f, "{}-{copy}", self.origin),
        }
    }
}

impl FromStr for GameId {
    type Err = String;

    fn from_str(text: &str) -> Result<GameId, String> {
        let (origin, copy) = text.split_once('-').unwrap_or((text, "0"));
        let copy = copy.parse().map_err(|_| format!("{:?} is not a game's id", excerpt(text)))?;
        Ok(GameId { origin: origin.parse()?, copy })
    }
}

macro_rules! written_as_text {
    ($($name:ident),+) => {$(
        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(text: String) -> Result<$name, String> {
                text.parse()
            }
        }

        impl From<$name> for String {
            fn from(value: $name) -> String {
                value.to_string()
            }
        }
    )+};
}

written_as_text!(Hex, GameId);

fn excerpt(text: &str) -> String {
    text.chars().take(30).collect()
}
