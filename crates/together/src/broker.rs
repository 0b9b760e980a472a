//! The address of a mailbox.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// An invitation has to hold the address, and a QR code the invitation.
const MAX_BYTES: usize = 160;

/// Where an MQTT broker takes WebSockets: `wss://host:port/path`, or `ws://` without TLS.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Broker(String);

/// Why a text is not a broker's address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BrokerError {
    /// It names another way to connect than a WebSocket.
    #[error("a broker's address starts with wss:// or ws://")]
    Scheme,
    /// It has no host, or something that no address has.
    #[error("a broker's address is a host and a port, such as wss://example.org:8884")]
    Malformed,
    /// It would not fit an invitation.
    #[error("a broker's address has at most {MAX_BYTES} characters")]
    TooLong,
}

impl Broker {
    /// The whole address.
    pub fn url(&self) -> &str {
        &self.0
    }

    /// Whether it is reached over TLS.
    pub fn is_secure(&self) -> bool {
        self.0.starts_with("wss:")
    }

    /// The host and the port, to name it by.
    pub fn authority(&self) -> &str {
        self.0.split('/').nth(2).unwrap_or_default()
    }
}

impl FromStr for Broker {
    type Err = BrokerError;

    /// Reads an address as it is typed. One with no scheme is taken to have TLS.
    fn from_str(typed: &str) -> Result<Broker, BrokerError> {
        let typed = typed.trim();
        let (scheme, rest) = typed.split_once("://").unwrap_or(("wss", typed));
        let scheme = scheme.to_ascii_lowercase();
        if scheme != "ws" && scheme != "wss" {
            return Err(BrokerError::Scheme);
        }
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let (host, port) = match authority.rsplit_once(':') {
            Some(parts) if !authority.ends_with(']') => parts,
            _ => (authority, "443"),
        };
        let is_host = |c: char| c.is_ascii_alphanumeric() || "-._[:]".contains(c);
        let is_sound = !host.is_empty()
            && host.chars().all(is_host)
            && port.parse::<u16>().is_ok()
            && path.chars().all(|c| c.is_ascii_graphic() && c != '#');
        let url = format!("{scheme}://{}/{path}", authority.to_ascii_lowercase());
        match is_sound {
            false => Err(BrokerError::Malformed),
            true if url.len() > MAX_BYTES => Err(BrokerError::TooLong),
            true => Ok(Broker(url)),
        }
    }
}

impl TryFrom<String> for Broker {
    type Error = BrokerError;

    fn try_from(text: String) -> Result<Broker, BrokerError> {
        text.parse()
    }
}

impl fmt::Display for Broker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
