//! The address of a mailbox.

use std::str::FromStr;

use derive_more::Display;
use serde::{Deserialize, Serialize};

/// An invitation has to hold the address, and a QR code the invitation.
const MAX_BYTES: usize = 160;

/// Where an MQTT broker takes WebSockets: `wss://host:port/path`, or `ws://` without TLS. A cluster
/// has several such addresses, with commas between them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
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
    #[error("a broker's addresses have at most {MAX_BYTES} characters in all")]
    TooLong,
}

impl Broker {
    /// Each of its addresses, as a broker of its own.
    pub fn addresses(&self) -> impl Iterator<Item = Broker> {
        self.0.split(',').map(|url| Broker(url.into()))
    }

    /// Its first address.
    pub fn url(&self) -> &str {
        self.0.split(',').next().unwrap_or_default()
    }

    /// Whether that is reached over TLS.
    pub fn is_secure(&self) -> bool {
        self.0.starts_with("wss:")
    }

    /// The host and the port there, to name it by.
    pub fn authority(&self) -> &str {
        self.0.split('/').nth(2).unwrap_or_default()
    }
}

impl FromStr for Broker {
    type Err = BrokerError;

    /// Reads addresses as they are typed. One with no scheme is taken to have TLS.
    fn from_str(typed: &str) -> Result<Broker, BrokerError> {
        let urls = typed.split(',').map(url).collect::<Result<Vec<_>, _>>()?.join(",");
        if urls.len() > MAX_BYTES { Err(BrokerError::TooLong) } else { Ok(Broker(urls)) }
    }
}

fn url(typed: &str) -> Result<String, BrokerError> {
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
    let is_bare_word = !typed.contains(['.', ':']);
    let is_sound = !host.is_empty()
        && !is_bare_word
        && host.chars().all(is_host)
        && port.parse::<u16>().is_ok()
        && path.chars().all(|c| c.is_ascii_graphic() && c != '#');
    let url = format!("{scheme}://{}/{path}", authority.to_ascii_lowercase());
    if is_sound { Ok(url) } else { Err(BrokerError::Malformed) }
}

impl TryFrom<String> for Broker {
    type Error = BrokerError;

    fn try_from(text: String) -> Result<Broker, BrokerError> {
        text.parse()
    }
}
