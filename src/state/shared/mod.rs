//! The values of play across devices. A room makes and takes them.

mod event;
mod keepsake;
mod mirror;
mod outlook;

pub use event::{Entrance, Hosted, Kit, Riders, RoomEvent};
pub use keepsake::{Keepsake, Parting};
pub use mirror::Mirror;
pub use outlook::{Holdup, Outlook, Remedy, people};
