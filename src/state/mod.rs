//! The app's state: events go in, and effects come out. It holds no Slint type, storage, platform
//! or clock, so all of it can be tested with no window.

mod app;
mod archive;
mod banners;
mod chatter;
mod effect;
mod event;
mod grading;
mod knob;
mod lesson;
mod lineup;
mod notices;
mod outfit;
mod question;
mod quiz;
mod replay;
mod review;
mod room;
mod route;
mod session;
mod settings;
mod shared;
mod sounds;
mod story;
mod system;

pub use app::State;
pub use archive::{Archive, Edit, Extent, Importing, Naming, Purpose, Reply, Report, Request};
pub use chatter::Line;
pub use effect::{Alarm, Effect, Redraw, Sound};
pub use event::{Deal, Event};
pub use knob::{Control, Knob};
pub use lineup::Lineup;
pub use notices::Notice;
pub use outfit::{Hats, Outfit};
pub use question::{Form, Offer, Question, Response};
pub use quiz::{PuzzleEvent, Quiz};
pub use replay::{Replay, Wind};
pub use review::Review;
pub use room::Room;
pub use route::{Route, Tab};
pub use session::{Command, Match, Session};
pub use settings::{Group, Look, Settings};
pub use shared::{
    Entrance, Holdup, Hosted, Keepsake, Kit, Outlook, Parting, Remedy, RoomEvent, people,
};
pub use story::Story;
pub use system::System;
