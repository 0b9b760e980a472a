//! What every feature is told: the answers to effects, and what another feature has done.

use std::rc::Rc;

use cangua_engine::{Roll, Seat};
use cangua_records::{PlayerId, Record, Unlock};
use cangua_together::{Cheer, Socket, SocketEvent};

use super::effect::{Alarm, Ticket};
use super::new_player::NewPlayer;
use super::shared_game::{SharedAction, SharedProgress};
use super::storage::Reply;
use crate::network::{HubAddress, HubError, ShareOutcome};
use crate::work::JobOutput;

#[derive(Clone, Debug)]
pub enum News {
    // Answers to effects.
    /// This many milliseconds of an animation have passed.
    Tick(u32),
    Rang(Alarm),
    Clock(Ticket, Time),
    Stored(Ticket, Reply),
    Seeds(Seeds),
    Rolled(Ticket, Roll),
    Worked(Ticket, JobOutput),
    /// `Ok(false)` means that the person cancelled.
    FileSaved(Result<bool, String>),
    FileOpened(Result<Option<Vec<u8>>, String>),
    PictureShared(Result<bool, String>),
    TextShared(ShareOutcome),
    /// A person has been called, in a window that has the keyboard or not.
    Called {
        has_focus: bool,
    },
    RoomPrepared(Result<Box<RoomInputs>, HubError>),
    Socket(Socket, SocketEvent),

    // From the system.
    FirstFrame,
    /// The app has started, or is back on the screen.
    Resumed,
    /// It has left the screen, or is closing.
    Suspended,
    WeightsArrived,
    /// Whether a call or another app has the speaker.
    OtherAudio(bool),
    /// A restart would bring a newer version.
    UpdateReady,

    // From one part of the state to the others.
    /// Another screen or dialog is in view.
    Navigated,
    /// Every screen has been left, and with them any room.
    WentHome,
    /// The library's view has been read again.
    Loaded,
    SettingsChanged,
    LineupChanged,
    /// Someone is playing, so the screen must stay on.
    Activity,
    /// Someone is at the device.
    Touched,
    /// The whole history is wanted, once reading it will hold up no frame.
    HistoryWanted,
    Unlocked(Unlock),
    /// A name has been typed for a new player.
    NameTyped(NewPlayer, String),
    /// It has been stored, unless it was that of a player already.
    PlayerAdded(NewPlayer, PlayerId),
    /// A text is to be offered to other apps.
    ShareText(SharedText),
    CopyText(SharedText),
    /// Something has happened to a seat, and is told in passing.
    Notice(Seat, String),
    /// A game on this device is to be played across devices.
    GameToHost(Box<Record>),
    /// A game on this device is to be played at the table.
    GameOpened(Box<Record>),
    /// So is a room's, after this many turns and these throws for who starts.
    SharedGameOpened(Rc<SharedProgress>, usize, Vec<Vec<(Seat, u8)>>),
    SharedGameChanged(Rc<SharedProgress>),
    SharedAction(SharedAction),
    Cheered(Cheer),
}

#[derive(Clone, Debug)]
pub struct SharedText {
    pub text: String,
    /// Of the dialog that shows it where it cannot be shared.
    pub title: String,
    /// What is said once it is copied.
    pub advice: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Time {
    /// Seconds since the Unix epoch.
    pub now: i64,
    /// Seconds by which local time is ahead of UTC.
    pub utc_offset: i32,
}

/// What a new game needs from outside.
#[derive(Clone, Copy, Debug)]
pub struct Seeds {
    /// The throws for who starts have dice of their own, so that the game's rolls do not depend
    /// on who is seated.
    pub roll_off: u64,
    pub game: u64,
    pub now: i64,
}

/// What entering a room needs from outside.
#[derive(Clone, Debug)]
pub struct RoomInputs {
    pub secret: [u8; 32],
    pub holder: u64,
    pub now: i64,
    /// Where links lead, if there is a web version for them to open.
    pub site: Option<String>,
    pub hub: Option<HubAddress>,
    pub can_ask_to_notify: bool,
}
