//! What a person can ask of the table.

use cangua_engine::Seat;
use cangua_engine::journey::StageId;
use cangua_records::GameId;

use crate::state::feature::Outbox;
use crate::state::values::Lineup;
use crate::table::Intent;

pub type Out = Outbox<TableMessage>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TableMessage {
    Start(Lineup),
    StartStage(StageId),
    Continue(GameId),
    TakeLesson,
    /// The lesson has no pause, and asks whether to leave.
    Pause,
    Leave,
    Command(Command),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Act(Intent),
    Hint,
    /// It asks first, if the move is not that of the person who acted last, or a place would be lost.
    Undo,
    UndoConfirmed,
    /// Ends the game where it stands, once someone has finished.
    Stop,
    /// Hands a person's seat to the computer, or gives it back.
    HandOver(Seat, bool),
}
