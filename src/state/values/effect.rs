//! What the state asks of the outside world. The runner answers with [`News`](super::news::News).

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use cangua_records::Record;
use cangua_together::SocketCommand;

use super::preferences::Look;
use super::storage::Request;
use crate::words::Language;
use crate::work::Job;

#[derive(Clone, Debug)]
pub enum Effect {
    Store(Ticket, Request),
    /// Asks for a new game's seeds.
    DrawSeeds,
    /// Asks for this game's next roll.
    Roll(Ticket, Box<Record>),
    Work(Ticket, Job),
    ReadClock(Ticket),
    SaveFile(Vec<u8>),
    OpenFile,
    /// Offers a PNG to other apps.
    SharePicture(Vec<u8>),
    ShareText(String),
    CopyText(String),
    /// Calls a person to their turn in these words, if they are elsewhere, or ends the call.
    Call(Option<String>),
    AskToNotify,
    /// Whether others need this device while it is out of sight.
    StayConnected(bool),
    /// Starts the newer version.
    Restart,
    /// Tells the system that a game's results are on show.
    GameEnded,
    /// Asks for what entering a room needs.
    PrepareRoom {
        opens_hub: bool,
    },
    Socket(SocketCommand),
    CloseHub,
    FetchWeights,
    FetchLicences,
    /// Finds letters for these names, in whatever script they are.
    LoadFonts(Vec<String>),
    /// Asks in the system's own field, if it has one.
    AskText {
        title: String,
        text: String,
        accept: String,
        is_address: bool,
    },
    /// Sets an alarm, or sets it afresh.
    SetAlarm(Alarm, Duration),
    /// Starts or stops the frames of an animation.
    Frames(bool),
    Sound(Sound),
    Vibrate,
    KeepScreenOn(bool),
    /// Says something through the screen reader, if one is listening.
    Announce(String),
    SetLocaleAndTheme(Language, Look),
    /// Happens last, once every event that is waiting has been handled.
    Draw(Redraw),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Redraw {
    /// Only what an animation moves.
    Motion,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Play(cangua_sound::Effect),
    /// A person has done something, which is when a browser allows sound.
    Wake,
    /// In tenths.
    Volumes {
        music: u8,
        effects: u8,
    },
    Suspend,
    Resume,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Alarm {
    /// Until it rings, a tap was meant for whatever was under the finger before.
    Settled,
    /// Until it rings, a finger is still tapping through a celebration.
    TapsStopped,
    /// Nothing has been touched or moved for a while, so the screen may sleep.
    Idle,
    Toast,
    Retry,
    ReadAhead,
    Upgrade,
    /// Rings as soon as the first frame has been drawn, however long that takes.
    Drawn,
    /// Gives the first frame time to reach the screen: a window draws it before it appears.
    Decorate,
    /// A room's clock.
    Second,
    /// The clock of the farewells.
    Farewell,
    /// A call has rung for long enough.
    HangUp,
    CloseHub,
    Midnight,
}

/// Ties an answer to its question, so that only the asker takes it, and a late one is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u64);

impl Ticket {
    pub fn unique() -> Ticket {
        static ISSUED: AtomicU64 = AtomicU64::new(0);
        Ticket(ISSUED.fetch_add(1, Ordering::Relaxed))
    }
}
