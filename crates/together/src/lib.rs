//! One game on several devices, with no server to trust. `docs/together.md` describes the protocol.
//!
//! The crate has no I/O, clock or randomness. A [`Device`] takes messages, ticks and a player's
//! wishes, and gives what to save and what to send. A [`Client`] carries its messages over MQTT.
//!
//! ```
//! use cangua_together::{Device, GameOptions, Rider, RoomStatus};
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
//! let mut host = Device::host([1; 32], "ws://localhost".parse()?, GameOptions::default(), rider("Bà"));
//! let mut guest = Device::join([2; 32], host.invitation().clone(), rider("Tí"));
//! for _ in 0..2 {
//!     pass(&mut guest, &mut host);
//!     pass(&mut host, &mut guest);
//! }
//! let request = host.join_requests()[0].tag;
//! host.admit(request);
//! pass(&mut host, &mut guest);
//! assert_eq!(guest.status(), RoomStatus::Lobby);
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
mod message;
pub mod mqtt;
mod mqtt_session;
mod peer;
mod plan;
mod play;
mod rolls;
mod so_far;

pub use broker::{Broker, BrokerError};
pub use client::Client;
pub use device::{
    Device, Doubt, Heard, JoinRequest, MAX_WATCHERS, Mark, Post, Refusal, RoomStatus, Unreadable,
    Unsaved,
};
pub use fault::{Fault, Offence};
pub use invitation::{Invitation, InvitationError};
pub use keys::DeviceId;
pub use ledger::{Controller, Ledger};
pub use message::{Cheer, MAX_MESSAGE_BYTES, Visibility, Wish};
pub use mqtt_session::{ConnectionError, Socket, SocketCommand, SocketEvent};
pub use peer::Presence;
pub use plan::{GameOptions, MAX_ROLLS, Occupant, Plan, Rider};
pub use play::{Play, Task};
pub use so_far::{GameKey, GameSoFar};
