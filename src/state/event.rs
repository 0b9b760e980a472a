//! All that can happen to the app.

use std::convert::Infallible;

use cangua_records::Change;

use super::features::cups::CupMessage;
use super::features::editing::EditMessage;
use super::features::exchange::ExchangeMessage;
use super::features::puzzles::PuzzleMessage;
use super::features::room::{RoomAction, RoomMessage};
use super::features::table::{Command, TableMessage};
use super::features::updates::TakeUpdate;
use super::features::viewer::{Replay, ReplayControl, ViewerMessage};
use super::values::{
    CupDraft, Go, Lineup, News, Preference, Question, Report, Response, Route, Settings, System,
    Ticket,
};

#[derive(Clone)]
pub enum Event {
    // From a person.
    /// Any button went down and up. What it stands for follows as an event of its own.
    Pressed,
    Scrolled(f32),
    /// Closes a dialog, else pauses, else leaves.
    Back,
    Go(Go),
    Ask(Question<Event>),
    Respond(Response),
    Prefer(Preference),
    ReadLicences,
    Table(TableMessage),
    Room(RoomMessage),
    Puzzle(PuzzleMessage),
    Cup(CupMessage),
    Viewer(ViewerMessage),
    Edit(EditMessage),
    Exchange(ExchangeMessage),
    Update(TakeUpdate),

    // From the system, or in answer to an effect.
    /// The app has started, or is back on the screen.
    Resumed(System),
    Stored(Ticket, Report),
    /// What was typed in the system's field. `None` means that the system has no field.
    Typed(Option<String>),
    Weights(Result<(), String>),
    Licences(Result<String, String>),
    News(News),
}

impl Event {
    /// Whether it shows that someone is at the device.
    pub(super) fn is_touch(&self) -> bool {
        matches!(self, Event::Pressed | Event::Back | Event::Table(TableMessage::Command(_)))
    }

    /// Whether it needs the coach, a computer player or the puzzles.
    pub(super) fn needs_weights(&self) -> bool {
        matches!(
            self,
            Event::Table(
                TableMessage::Start(_) | TableMessage::StartStage(_) | TableMessage::Continue(_)
            ) | Event::Cup(CupMessage::Play(..) | CupMessage::Host(_))
                | Event::Viewer(
                    ViewerMessage::OpenResults(_)
                        | ViewerMessage::OpenReplay(_)
                        | ViewerMessage::OpenDice(_)
                )
                | Event::Puzzle(PuzzleMessage::Today)
                | Event::Room(RoomMessage::Enter(_))
                | Event::Go(Go::Open(Route::Skill(_)))
        )
    }
}

impl<M: 'static> From<Question<M>> for Event
where
    Event: From<M>,
{
    fn from(question: Question<M>) -> Event {
        Event::Ask(question.widen())
    }
}

macro_rules! wraps {
    ($($type:ty => $wrap:expr,)+) => {$(
        impl From<$type> for Event {
            fn from(inner: $type) -> Event {
                $wrap(inner)
            }
        }
    )+};
}

wraps! {
    Go => Event::Go,
    Route => |route| Event::Go(Go::Open(route)),
    Preference => Event::Prefer,
    Settings => |settings| Event::Prefer(Preference::Settings(settings)),
    Lineup => |lineup| Event::Prefer(Preference::Lineup(lineup)),
    Change => |change| Event::Edit(EditMessage::Propose(change)),
    TableMessage => Event::Table,
    Command => |command| Event::Table(TableMessage::Command(command)),
    RoomMessage => Event::Room,
    RoomAction => |action| Event::Room(RoomMessage::Act(action)),
    PuzzleMessage => Event::Puzzle,
    CupMessage => Event::Cup,
    CupDraft => |draft| Event::Cup(CupMessage::Draft(draft)),
    ViewerMessage => Event::Viewer,
    ReplayControl => |control| Event::Viewer(ViewerMessage::Control(control)),
    Replay => |replay| Event::Viewer(ViewerMessage::Replay(Box::new(replay))),
    EditMessage => Event::Edit,
    ExchangeMessage => Event::Exchange,
    TakeUpdate => Event::Update,
    News => Event::News,
    Infallible => |never: Infallible| -> Event { match never {} },
}
