//! All that can happen to the app.

use cangua_engine::Roll;
use cangua_records::{Change, Exported, GameId, PlayerId};

use super::archive::{Edit, Importing, Purpose, Report};
use super::effect::{Alarm, Ticket};
use super::lineup::Lineup;
use super::outfit::Outfit;
use super::question::{Question, Response};
use super::quiz::PuzzleEvent;
use super::replay::Wind;
use super::route::Route;
use super::session::Command;
use super::settings::Settings;
use super::shared::RoomEvent;
use super::system::System;
use crate::network::Handed;
use crate::work::Answer;

#[derive(Clone, Debug)]
pub enum Event {
    // From a person.
    /// Any button went down and up. What it stands for follows as an event of its own.
    Pressed,
    Open(Route),
    /// Changes the state of the screen in view.
    Replace(Route),
    Scrolled(f32),
    /// Closes a dialog, else pauses, else leaves.
    Back,
    /// Returns to the screen that this one was opened from.
    Close,
    Home,
    Ask(Question<Event>),
    Respond(Response),
    Settings(Settings),
    Lineup(Lineup),
    Edit(Edit),
    /// Says what a change would do, and asks.
    Propose(Change),
    /// Asks whom to merge this player into, or first whom to merge.
    Merging(Option<PlayerId>),
    Export,
    /// Goes on with an export that the person was asked about.
    SaveExport(Box<Exported>),
    Import,
    Importing(Importing),
    /// A picture, as a PNG.
    Share(Vec<u8>),
    ReadNotices,
    Fetch(GameId, Purpose),
    Start(Lineup),
    Teach,
    Table(Command),
    Replay(Wind),
    Room(RoomEvent),
    Puzzle(PuzzleEvent),
    Wear(Outfit),

    // From the system.
    /// The app has started, or is back on the screen.
    Resumed(System),
    Suspended,
    Closed,
    FirstFrame,

    // In answer to an effect.
    /// This many milliseconds have passed.
    Tick(u32),
    Rang(Alarm),
    Stored(Report),
    /// The system has no field of its own to ask this in.
    NoField(Question<Event>),
    Dealt(Lineup, Deal),
    Rolled(Ticket, Roll),
    Answered(Ticket, Answer),
    /// `Ok(false)` means that the person cancelled.
    FileSaved(Box<Exported>, Result<bool, String>),
    Shared(Result<bool, String>),
    Handed(String, Handed),
    FileOpened(Result<Option<Vec<u8>>, String>),
    Weights(Result<(), String>),
    Notices(Result<String, String>),
}

impl From<RoomEvent> for Event {
    fn from(event: RoomEvent) -> Event {
        Event::Room(event)
    }
}

impl From<PuzzleEvent> for Event {
    fn from(event: PuzzleEvent) -> Event {
        Event::Puzzle(event)
    }
}

/// What a new game needs from outside.
#[derive(Clone, Copy, Debug)]
pub struct Deal {
    /// The throws for who starts have dice of their own, so that the game's rolls do not depend
    /// on who is seated.
    pub roll_off_seed: u64,
    pub seed: u64,
    pub now: i64,
}
