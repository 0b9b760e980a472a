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
pub use features::cups::{CupMessage, Devices, Newcomer, ShownCup};
pub use features::editing::EditMessage;
pub use features::exchange::ExchangeMessage;
pub use features::puzzles::{PuzzleMessage, Quiz};
pub use features::room::{Entrance, Hosted, RoomAction, RoomMessage, RoomView, Venue, name_field};
pub use features::table::{Command, Quip, Session, Source, TableMessage};
pub use features::toasts::Toast;
pub use features::viewer::{Replay, ReplayControl, Review, ViewerMessage};
#[cfg(test)]
pub use features::{
    display::Display, editing::Editing, puzzles::Puzzles, room::Rooms, skill::Ratings,
    table::Tables,
};
pub use values::cup_draft::CupDraft;
pub use values::effect::{Alarm, Effect, Redraw, Sound, Ticket};
pub use values::licences::Licence;
pub use values::lineup::Lineup;
pub use values::news::{News, RoomInputs, Seeds, Time};
pub use values::option_control::{Control, OptionControl};
pub use values::outfit::{Hats, Outfit};
#[cfg(test)]
pub use values::preferences::Preferences;
pub use values::preferences::{Group, Look, MAX_RIDERS, Preference, Settings};
pub use values::question::{Form, Offer, Question, Response};
pub use values::route::{Go, Route, Tab};
pub use values::shared_game::{Holdup, Remedy, Weight, people};
pub use values::storage::{Extent, LibraryView, Reply, Report, Request};
pub use values::story::Story;
pub use values::system::System;
