//! Play across devices: entering a room, staying in it, and leaving.

mod brokers;
mod calling;
mod connection;
mod entering;
mod farewells;
mod game;
mod holdup;
mod message;
mod notices;
mod recording;
mod view;

use cangua_together::RoomStatus;

use connection::Connection;
use entering::{Arrival, Entering};
use farewells::Farewells;
use message::Out;
pub use message::{RoomAction, RoomMessage};
pub use view::RoomView;

use crate::state::feature::{Context, Feature};
use crate::state::values::{
    Alarm, Effect, Go, HostedGame, News, Offer, Question, Remedy, Reply, Route, SharedText, Ticket,
};
use crate::words::together;

#[derive(Default)]
pub struct Rooms {
    /// It lasts until the home screen.
    connection: Option<Connection>,
    entering: Entering,
    farewells: Farewells,
    /// The game that goes on here alone, once it is stored.
    going_on: Option<Ticket>,
    /// What was last asked of the system.
    is_kept_connected: bool,
}

impl Rooms {
    /// The room that the app is in.
    pub fn view(&self) -> Option<&RoomView> {
        self.connection.as_ref().map(|room| &room.view)
    }

    /// Once its game is over, only a hub is still needed.
    fn stay_connected(&mut self, out: &mut Out) {
        let is_needed = self.view().is_some_and(|room| room.is_hub || !room.is_over);
        if std::mem::replace(&mut self.is_kept_connected, is_needed) != is_needed {
            out.effect(Effect::StayConnected(is_needed));
        }
    }

    /// Whatever room the app is in waits, in case the new one does not let it in.
    fn arrive(&mut self, arrival: Arrival, cx: &Context, out: &mut Out) {
        let parked = self.connection.take().map(|room| room.park(out));
        let held = parked.or_else(|| arrival.stored.clone()).or_else(|| cx.library.room.clone());
        match arrival.device(held.as_ref(), cx) {
            Ok(device) => {
                let replaced = held.filter(|_| arrival.stored.is_none());
                self.connection = Some(Connection::new(device, arrival.inputs, replaced, out));
                out.go(Go::Restart(Route::Lobby));
                out.publish(News::Activity);
            }
            Err(cause) => {
                out.go(Go::Home);
                out.tell(tr!("The table cannot be opened"), cause);
            }
        }
    }
}

impl Feature for Rooms {
    type Message = RoomMessage;

    fn handle(&mut self, message: RoomMessage, cx: &Context, out: &mut Out) {
        match (message, &mut self.connection) {
            (RoomMessage::Act(action), Some(room)) => room.act(action, out),
            (RoomMessage::Share, Some(room)) => {
                let text = together::invitation(&room.view.host_name, &room.view.link);
                out.publish(News::ShareText(invitation(text)));
            }
            (RoomMessage::Copy, Some(room)) => {
                out.publish(News::CopyText(invitation(room.view.link.clone())))
            }
            (RoomMessage::Remedy(remedy), Some(room)) => remedy_with(remedy, room, out),
            (RoomMessage::GoOnAlone, Some(_)) => {
                self.going_on = self.connection.take().and_then(|room| room.leave(out));
                out.go(Go::Home);
            }
            (RoomMessage::Rematch, Some(room)) => {
                room.rematch();
                out.go(Go::Restart(Route::Lobby));
                out.publish(News::Activity);
            }
            (RoomMessage::AskToLeave, Some(room))
                if room.view.is_member && room.view.refusal.is_none() =>
            {
                let body = match (room.view.is_playing, room.view.is_host) {
                    (true, _) => tr!(
                        "The computer plays on for you there. A copy of the game is kept under Games."
                    ),
                    (_, true) => tr!("It closes for everyone, and its invitation stops working."),
                    (_, false) => tr!("You give up your seat."),
                };
                let (title, accept) = (tr!("Leave this table?"), tr!("Leave the table"));
                out.ask(Question::confirm(title, body, accept, RoomMessage::Leave));
            }
            (RoomMessage::AskToLeave | RoomMessage::Leave, room) => {
                room.take().map(|room| room.leave(out));
                out.go(Go::Home);
            }
            (message, room) => {
                self.entering.handle(message, room.as_ref().map(|room| &room.view), cx, out)
            }
        }
        self.connection.iter_mut().for_each(|room| room.run(cx, out));
        self.stay_connected(out);
    }

    fn hear(&mut self, news: &News, cx: &Context, out: &mut Out) {
        match news {
            // Going home leaves a game for later, and anything else for good.
            News::WentHome => match self.connection.take() {
                Some(room) if room.view.is_playing => _ = room.park(out),
                room => _ = room.map(|room| room.leave(out)),
            },
            News::Stored(ticket, Reply::Game(Some(record)))
                if self.going_on == Some(*ticket) && !record.is_finished() =>
            {
                out.publish(News::GameOpened(record.clone()));
            }
            News::GameToHost(record) => {
                self.handle(RoomMessage::AskVenue(HostedGame::Local(record.clone())), cx, out)
            }
            News::Rang(Alarm::CloseHub) if !self.view().is_some_and(|room| room.is_hub) => {
                out.effect(Effect::CloseHub)
            }
            _ => {}
        }
        self.farewells.hear(news, cx, out);
        let arrival = self.entering.hear(news, cx, out);
        let is_new = arrival.map(|arrival| self.arrive(arrival, cx, out)).is_some();
        if let Some(room) = &mut self.connection
            && (room.hear(news, cx, out) || is_new)
            && !room.is_lost
        {
            room.run(cx, out);
        }
        if let Some(room) = self.connection.take_if(|room| room.is_lost) {
            room.close(out);
            out.go(Go::Home);
            out.tell(tr!("The table is open in another window"), tr!("Play on there."));
        }
        self.stay_connected(out);
    }
}

fn invitation(text: String) -> SharedText {
    let advice = tr!("Paste the invitation into a message to the others.");
    SharedText { text, title: tr!("Copy the invitation"), advice }
}

/// What cannot be taken back is asked about first.
fn remedy_with(remedy: Remedy, room: &mut Connection, out: &mut Out) {
    match remedy {
        Remedy::StandIn(device) => room.act(RoomAction::StandIn(device), out),
        Remedy::TakeOver => room.act(RoomAction::Autopilot(false), out),
        Remedy::Follow => room.act(RoomAction::Agree, out),
        Remedy::Call => {
            let nudge =
                Offer::new("cheer", tr!("Nudge"), tr!("Their device rings."), RoomAction::Nudge);
            let title = tr!("Let the computer play for them");
            let detail = tr!("Their device counts down first, and any touch there stops it.");
            let hand_over = Offer::new("computer", title, detail, RoomAction::Countdown);
            out.ask(Question::pick(tr!("Still waiting?"), [nudge, hand_over]));
        }
        Remedy::Reseat => {
            let is_here = room.view.is_connected && room.view.status != RoomStatus::Looking;
            let then = if is_here {
                RoomAction::Reseat.into()
            } else {
                RoomMessage::AskVenue(HostedGame::Stranded)
            };
            let (title, accept) = (tr!("Start a new table?"), tr!("Start a new table"));
            out.ask(Question::confirm(title, together::reseating(), accept, then));
        }
        Remedy::GoOnAlone => out.ask(whether_alone()),
    }
}

fn whether_alone() -> Question<RoomMessage> {
    let body = tr!(
        "You leave the table for good. A marked copy goes on here with this device's dice, and the computer plays for the others."
    );
    let title = tr!("Finish on this device?");
    Question::confirm(title, body, tr!("Finish here"), RoomMessage::GoOnAlone)
}
