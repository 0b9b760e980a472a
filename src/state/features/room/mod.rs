//! Play across devices: entering a room, staying in it, and leaving.

mod connection;
mod entering;
mod message;
mod recording;
mod view;

use connection::Connection;
use entering::Entering;
pub use entering::name_field;
use message::Out;
pub use message::{Entrance, HostAction, RoomMessage};
pub use view::RoomView;

use crate::state::feature::{Context, Feature};
use crate::state::values::effect::{Alarm, Effect, Ticket};
use crate::state::values::news::News;
use crate::state::values::question::Question;
use crate::state::values::route::{Go, Route};
use crate::state::values::storage::Reply;

#[derive(Default)]
pub struct Rooms {
    /// It lasts until the home screen.
    connection: Option<Connection>,
    entering: Entering,
    /// The game that goes on here alone, once it is stored.
    going_on: Option<Ticket>,
}

impl Rooms {
    /// The room that the app is in.
    pub fn view(&self) -> Option<&RoomView> {
        self.connection.as_ref().map(|room| &room.view)
    }
}

impl Feature for Rooms {
    type Message = RoomMessage;

    fn handle(&mut self, message: RoomMessage, cx: &Context, out: &mut Out) {
        match (message, &mut self.connection) {
            (RoomMessage::Host(action), Some(room)) => {
                room.host(action);
                out.publish(News::Activity);
            }
            (RoomMessage::Share, Some(room)) => out.publish(News::ShareText {
                text: room.view.link.clone(),
                title: tr!("Copy the invitation"),
                advice: tr!("Paste the invitation into a message to the others."),
            }),
            (RoomMessage::StandIn, Some(room)) => room.stand_in(),
            (RoomMessage::Cheer(call), Some(room)) => {
                room.cheer(call).into_iter().for_each(|cheer| out.publish(News::Cheered(cheer)));
            }
            (RoomMessage::OfferToGoOnAlone, Some(_)) => out.ask(Question::confirm(
                tr!("Finish on this device?"),
                tr!("You leave the table for good. A marked copy goes on here with this device's dice, and the computer plays for the others."),
                tr!("Finish here"),
                RoomMessage::GoOnAlone,
            )),
            (RoomMessage::GoOnAlone, Some(_)) => {
                self.going_on = self.connection.take().and_then(|room| room.leave(out));
                out.go(Go::Home);
            }
            (RoomMessage::Rematch, Some(room)) => {
                room.rematch();
                out.go(Go::Restart(Route::Lobby));
                out.publish(News::Activity);
            }
            (RoomMessage::AskToLeave, Some(room)) if room.view.me.is_some() && room.view.refusal.is_none() => {
                let body = match room.view.is_host {
                    true => tr!("It closes for everyone, and its invitation stops working."),
                    false => tr!("You give up your seat."),
                };
                out.ask(Question::confirm(tr!("Leave this table?"), body, tr!("Leave the table"), RoomMessage::Leave));
            }
            (RoomMessage::AskToLeave | RoomMessage::Leave, _) => out.go(Go::Home),
            (message, room) => {
                // A device that was turned away may follow the same invitation again.
                let is_in = room.as_ref().map(|room| {
                    |id| room.id() == id && (room.view.refusal.is_none() || room.is_playing())
                });
                self.entering.handle(message, is_in, cx, out);
            }
        }
        self.connection.iter_mut().for_each(|room| room.run(cx, out));
    }

    fn hear(&mut self, news: &News, cx: &Context, out: &mut Out) {
        match news {
            // Going home leaves a game for later, and anything else for good.
            News::WentHome => match self.connection.take() {
                Some(room) if room.is_playing() => room.park(out),
                room => _ = room.map(|room| room.leave(out)),
            },
            News::Stored(ticket, Reply::Game(Some(record)))
                if self.going_on == Some(*ticket) && !record.is_finished() =>
            {
                out.publish(News::GameOpened(record.clone()));
            }
            News::Rang(Alarm::CloseHub) if !self.view().is_some_and(|room| room.is_hub) => {
                out.effect(Effect::CloseHub)
            }
            _ => {}
        }
        let entered = self.entering.hear(news, cx, out).filter(|_| self.connection.is_none());
        let is_new = entered.is_some();
        if let Some((device, inputs)) = entered {
            out.go(Go::Restart(Route::Lobby));
            out.publish(News::Activity);
            self.connection = Some(Connection::new(device, inputs, out));
        }
        let Some(room) = &mut self.connection else { return };
        if (room.hear(news, cx, out) || is_new) && !room.is_lost {
            room.run(cx, out);
        }
        let is_at_results = cx.is_live && matches!(cx.route(), Route::Results(_));
        if is_at_results && let Some(name) = room.take_wish_for_rematch() {
            let title = tr!("{name} would like a rematch", name = name);
            out.ask(
                Question::confirm(title, String::new(), tr!("Rematch"), RoomMessage::Rematch)
                    .or(tr!("Not now")),
            );
        }
        if let Some(room) = self.connection.take_if(|room| room.is_lost) {
            room.close(out);
            out.go(Go::Home);
            out.tell(tr!("The table is open in another window"), tr!("Play on there."));
        }
    }
}
