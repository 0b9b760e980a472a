//! What the state asks of the outside world.

use std::time::Duration;

use cangua_records::{Exported, Record};
use cangua_together::Order;

use super::archive::{Naming, Request};
use super::lineup::Lineup;
use super::settings::Look;
use super::shared::Entrance;
use crate::words::Language;
use crate::work::Job;

#[derive(Clone, Debug)]
pub enum Effect {
    /// Answered by `Event::Stored`.
    Store(Request),
    /// Asks for a new game's seeds and the time. Answered by `Event::Dealt`.
    Deal(Lineup),
    /// Asks for this game's next roll. Answered by `Event::Rolled`.
    Roll(Ticket, Box<Record>),
    /// Answered by `Event::Answered`.
    Work(Ticket, Job),
    /// Answered by `Event::FileSaved`.
    SaveFile(Vec<u8>, Box<Exported>),
    /// Answered by `Event::Shared`.
    Share(Vec<u8>),
    /// Answered by `Event::Handed`.
    ShareText(String),
    /// Draws a secret, and opens the hub if that is the way in. Answered by `RoomEvent::Prepared`.
    Prepare(Entrance),
    /// Answered by `RoomEvent::Socket`, any number of times.
    Wire(Order),
    /// Answered by `RoomEvent::Ticked`.
    ReadClock,
    CloseHub,
    /// Answered by `Event::FileOpened`.
    OpenFile,
    /// Answered by `Event::Weights`.
    FetchWeights,
    /// Answered by `Event::Notices`.
    FetchNotices,
    /// Finds letters for these names, in whatever script they are.
    Spell(Vec<String>),
    /// Asks in the system's own field. Answered by `Event::Edit`, by `Event::NoField`, or not at all.
    AskName {
        naming: Naming,
        title: String,
        text: String,
    },
    /// Sets an alarm, or sets it afresh. Answered by `Event::Rang`.
    Set(Alarm),
    /// Starts or stops `Event::Tick`.
    Frames(bool),
    Sound(Sound),
    Vibrate,
    KeepScreenOn(bool),
    /// Says something through the screen reader, if one is listening.
    Announce(String),
    Dress(Language, Look),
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
    /// Until it rings, a finger is still drumming on the table.
    Lull,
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
    CloseHub,
}

impl Alarm {
    pub fn delay(self) -> Duration {
        Duration::from_millis(match self {
            Alarm::Settled => 250,
            Alarm::Lull => 900,
            Alarm::Idle => 3 * 60_000,
            Alarm::Toast => 2800,
            Alarm::Retry => 5000,
            Alarm::ReadAhead => 8,
            Alarm::Upgrade => 200,
            Alarm::Drawn => 0,
            Alarm::Decorate => 60,
            Alarm::Second | Alarm::CloseHub => 1000,
        })
    }
}

/// Ties an answer to its question, so that a late answer to an older one is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u64);

/// The effects of the event in hand.
#[derive(Default)]
pub struct Outbox {
    effects: Vec<Effect>,
    tickets: u64,
}

impl Outbox {
    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn store(&mut self, request: Request) {
        self.push(Effect::Store(request));
    }

    pub fn play(&mut self, sound: cangua_sound::Effect) {
        self.push(Effect::Sound(Sound::Play(sound)));
    }

    /// Asks something whose answer will carry the ticket returned.
    pub fn ask(&mut self, question: impl FnOnce(Ticket) -> Effect) -> Ticket {
        self.tickets += 1;
        self.push(question(Ticket(self.tickets)));
        Ticket(self.tickets)
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
