//! The app's state: events go in, and effects come out. It holds no Slint type, storage, platform
//! or clock, so all of it can be tested with no window.

// The layers, from the bottom up. Each imports only those before it.
mod values;

mod feature;

mod navigation;

mod library;

mod features;

mod event;

mod downloads;

mod app;

pub use app::State;
pub use event::Event;
pub use feature::Context;
#[cfg(test)]
pub use feature::{Feature, Outbox, Output};
pub use features::Features;
pub use features::cups::{CupMessage, Devices, ShownCup};
pub use features::editing::EditMessage;
pub use features::exchange::ExchangeMessage;
pub use features::puzzles::{PuzzleMessage, Quiz};
pub use features::room::{RoomAction, RoomMessage, RoomView};
pub use features::table::{Command, Quip, Session, Source, TableMessage};
pub use features::toasts::Toast;
pub use features::viewer::{Replay, ReplayControl, Review, ViewerMessage};
#[cfg(test)]
pub use features::{
    display::Display, editing::Editing, puzzles::Puzzles, room::Rooms, skill::Ratings,
    table::Tables,
};
pub use values::*;
