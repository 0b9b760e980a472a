//! One game on several devices, with no server to trust. `docs/together.md` describes the protocol.
//!
//! The crate has no I/O, clock or randomness. A [`Device`] takes letters, ticks and a player's
//! wishes, and gives what to save and what to send. A [`Client`] carries its letters over MQTT.
//!
//! ```
//! use cangua_together::{Device, Rider, Stage, Terms};
//!
//! /// Saves a device, and hands what it sends to the other.
//! fn pass(from: &mut Device, to: &mut Device) {
//!     if let Some(unsaved) = from.unsaved() {
//!         from.saved(unsaved.mark);
//!     }
//!     from.posts().iter().for_each(|post| to.receive(&post.payload));
//! }
//!
//! let rider = |name: &str| vec![Rider { name: name.into(), id: None }];
//! let mut host = Device::host([1; 32], "ws://localhost".parse()?, Terms::default(), rider("Bà"));
//! let mut guest = Device::join([2; 32], host.invitation().clone(), rider("Tí"));
//! for _ in 0..2 {
//!     pass(&mut guest, &mut host);
//!     pass(&mut host, &mut guest);
//! }
//! let knock = host.knocks()[0].tag;
//! host.admit(knock);
//! pass(&mut host, &mut guest);
//! assert_eq!(guest.stage(), Stage::Lobby);
//! # Ok::<(), cangua_together::BrokerError>(())
//! ```

mod broker;
mod chain;
mod client;
mod deal;
mod device;
mod fault;
mod hash;
mod invitation;
mod keys;
mod ledger;
mod letter;
mod link;
pub mod mqtt;
mod peer;
mod plan;
mod play;
mod rolls;

pub use broker::{Broker, BrokerError};
pub use client::Client;
pub use device::{Device, Knock, Mark, Post, Refusal, Stage, Unreadable, Unsaved};
pub use fault::{Fault, Offence};
pub use invitation::{Invitation, InvitationError};
pub use keys::Tag;
pub use ledger::{Ledger, Player};
pub use letter::{Cheer, MAX_LETTER_BYTES};
pub use link::{Order, Socket, SocketNews, Trouble};
pub use peer::Presence;
pub use plan::{MAX_ROLLS, Plan, Rider, Sitter, Terms};
pub use play::{Play, Task};
