//! The sockets under `cangua-together`, for every system but the browser, which has its own.
//!
//! [`Sockets`] carries out a client's orders. A [`Hub`] is a mailbox and a web server for a home
//! with no internet. A [`Connection`] drives a client from a thread that may wait.

mod addresses;
mod connection;
mod hub;
mod runtime;
mod sockets;

pub use addresses::home_addresses;
pub use connection::Connection;
pub use hub::{Hub, Site, limits};
pub use sockets::Sockets;
