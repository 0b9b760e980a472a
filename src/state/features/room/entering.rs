//! The way into a room: an invitation, names, a broker, and what to do with an earlier room.

use cangua_records::{PlayerId, SavedRoom};
use cangua_together::{Broker, Device, GameOptions, Invitation, Rider, Unreadable};

use super::message::{Entrance, Out, RoomMessage};
use super::recording;
use crate::state::feature::{Context, Output, Pending};
use crate::state::values::effect::Effect;
use crate::state::values::news::{News, RoomInputs};
use crate::state::values::preferences::Preference;
use crate::state::values::question::{Offer, Question};
use crate::state::values::route::{Go, Route};
use crate::state::values::storage::{Extent, Reply, Request};
use crate::words::{changes, together};

/// The address of its web version, which a build may be given.
const BUILT_IN_SITE: Option<&str> = option_env!("CANGUA_SITE");
/// The one public broker that allows any application. It is used only once it has been picked.
const PUBLIC_BROKER: &str = "wss://test.mosquitto.org:8081/";

#[derive(Default)]
pub struct Entering {
    /// The rider whose name is being stored: their place, their name, and the way in that waits.
    naming: Pending<(usize, String, Option<Entrance>)>,
    /// The way in, while it waits for the library's view to have a new name or broker.
    after_loading: Option<Entrance>,
    /// The way in, while it waits for its inputs, with the stored room if it leads back there.
    preparing: Option<(Entrance, Option<SavedRoom>)>,
    has_looked_for_room: bool,
}

impl Entering {
    /// Takes the messages that need no room. `is_in` says whether the app is in a given room, and
    /// is none outside any.
    pub fn handle(
        &mut self,
        message: RoomMessage,
        is_in: Option<impl Fn(u64) -> bool>,
        cx: &Context,
        out: &mut Out,
    ) {
        let is_outside = is_in.is_none();
        let follow = |invitation: Invitation, out: &mut Out| match (&is_in, &cx.library.room) {
            (Some(is_in), _) if is_in(invitation.room()) => {}
            (None, Some(saved)) if saved.room == invitation.room() => enter(Entrance::Back, out),
            _ => [Go::Home, Go::Open(Route::Invitation(invitation))]
                .into_iter()
                .for_each(|go| out.go(go)),
        };
        match message {
            RoomMessage::Invited(text) => match text.parse() {
                Ok(invitation) => follow(invitation, out),
                Err(error) => out.tell(together::bad_invitation(error), String::new()),
            },
            RoomMessage::AskForInvitation => {
                out.ask(invitation_field(tr!("Paste the invitation"), String::new()))
            }
            RoomMessage::InvitationTyped(text) => match text.parse() {
                Ok(invitation) => follow(invitation, out),
                Err(error) => out.ask(invitation_field(together::bad_invitation(error), text)),
            },
            RoomMessage::NameRider { place, name, then } => {
                self.naming.add(out.store(Request::AddPlayer(name.clone())), (place, name, then));
            }
            RoomMessage::AskBroker { then_host } => out.ask(which_broker(then_host, cx)),
            RoomMessage::TypeBroker { then_host } => {
                let typed = typed_broker(cx).unwrap_or_default().into();
                out.ask(broker_field(tr!("The server's address"), typed, then_host));
            }
            RoomMessage::SetBroker { address, then_host } => {
                self.set_broker(address, then_host, out)
            }
            RoomMessage::Enter(entrance) if is_outside => self.check(entrance, cx, out),
            RoomMessage::Exchange(entrance) if is_outside => self.exchange(entrance, cx, out),
            _ => {}
        }
    }

    /// Returns the device to connect with, once the way in has come to its end.
    pub fn hear(
        &mut self,
        news: &News,
        cx: &Context,
        out: &mut Out,
    ) -> Option<(Device, RoomInputs)> {
        match news {
            News::Stored(_, Reply::Room(Some(saved))) => {
                out.effect(Effect::PrepareRoom { opens_hub: saved.hub });
                self.preparing = Some((Entrance::Back, Some(saved.clone())));
            }
            // Another window has left it meanwhile.
            News::Stored(_, Reply::Room(None)) => out.go(Go::Home),
            News::Stored(ticket, reply) => {
                let (place, name, then) = self.naming.take(*ticket)?;
                match reply {
                    &Reply::Player(id) => self.rider_named(id, place, name, then, cx, out),
                    Reply::Refused(error) => {
                        out.ask(name_field(changes::refusal(error), name, place, then))
                    }
                    _ => {}
                }
            }
            News::Loaded | News::WeightsArrived => {
                self.after_loading.take().into_iter().for_each(|entrance| enter(entrance, out));
                // It returns to the room that it was in when it was last closed or killed.
                let can_tell = cx.library.extent > Extent::Nothing && cx.system.has_weights;
                if can_tell && !std::mem::replace(&mut self.has_looked_for_room, true) {
                    let is_open = cx.library.room.as_ref().is_some_and(|saved| saved.open);
                    if is_open && matches!(cx.route(), Route::Home) {
                        enter(Entrance::Back, out);
                    }
                }
            }
            News::RoomPrepared(Err(error)) => {
                out.tell(tr!("The table cannot be opened"), together::no_hub(error))
            }
            News::RoomPrepared(Ok(inputs)) => match device(self.preparing.take()?, inputs, cx)? {
                Ok(device) => {
                    let site = inputs.site.clone().or(BUILT_IN_SITE.map(Into::into));
                    return Some((device, RoomInputs { site, ..(**inputs).clone() }));
                }
                Err(error) => out.tell(tr!("The table cannot be opened"), unreadable(error)),
            },
            _ => {}
        }
        None
    }

    /// Asks for whatever the way in still lacks.
    fn check(&mut self, entrance: Entrance, cx: &Context, out: &mut Out) {
        if entrance == Entrance::Back {
            out.store(Request::Room);
        } else if cx.riders().is_empty() {
            out.ask(name_field(tr!("Your name"), String::new(), 0, Some(entrance)));
        } else if entrance == Entrance::FarApart && cx.broker().is_none() {
            out.ask(which_broker(true, cx));
        } else if cx.library.room.as_ref().is_some_and(|saved| saved.playing) {
            out.ask(Question::confirm(
                tr!("Leave your other table?"),
                tr!(
                    "Its game is not over. It is kept under Games, to finish on this device alone."
                ),
                tr!("Leave the table"),
                RoomMessage::Exchange(entrance),
            ));
        } else {
            self.exchange(entrance, cx, out);
        }
    }

    /// Gives up any stored room, keeping its game, and enters another.
    fn exchange(&mut self, entrance: Entrance, cx: &Context, out: &mut Out) {
        if let Some(saved) = &cx.library.room {
            let device = Device::restore(&saved.device).ok();
            device.and_then(|device| recording::record(device.play()?, out));
            out.store(Request::LeaveRoom(saved.holder));
        }
        out.effect(Effect::PrepareRoom { opens_hub: entrance == Entrance::AtHome });
        self.preparing = Some((entrance, None));
    }

    fn set_broker(&mut self, address: String, then_host: bool, out: &mut Out) {
        let choice = Some(&address).filter(|address| !address.trim().is_empty());
        match choice.map(|address| address.parse::<Broker>()).transpose() {
            Ok(broker) => {
                let has_one = broker.is_some() || Context::BUILT_IN_BROKER.is_some();
                out.store(Request::SetBroker(broker.map(|broker| broker.to_string())));
                self.after_loading = (then_host && has_one).then_some(Entrance::FarApart);
            }
            Err(error) => out.ask(broker_field(together::bad_broker(error), address, then_host)),
        }
    }

    fn rider_named(
        &mut self,
        id: PlayerId,
        place: usize,
        name: String,
        then: Option<Entrance>,
        cx: &Context,
        out: &mut Out,
    ) {
        if cx.library.roster.player(id).is_none() {
            out.publish(News::PlayerAdded(id, name));
        }
        out.prefer(Preference::riders(&cx.riders(), place, Some(id)));
        self.after_loading = then;
    }
}

fn enter(entrance: Entrance, out: &mut Out) {
    out.push(Output::Send(RoomMessage::Enter(entrance)));
}

fn device(
    way: (Entrance, Option<SavedRoom>),
    inputs: &RoomInputs,
    cx: &Context,
) -> Option<Result<Device, Unreadable>> {
    let name = |id| cx.library.roster.name(id).unwrap_or_default().into();
    let riders = cx.riders().into_iter().map(|id| Rider { name: name(id), id: Some(id.into()) });
    let (riders, lineup) = (riders.collect(), cx.lineup());
    let options =
        GameOptions { rules: lineup.rules, passes: lineup.passes, ..GameOptions::default() };
    let broker = inputs.hub.as_ref().map(|hub| hub.broker.clone()).or_else(|| cx.broker());
    Some(match way {
        (_, Some(saved)) => Device::restore(&saved.device),
        (Entrance::Invited(invitation), _) => Ok(Device::join(inputs.secret, invitation, riders)),
        _ => Ok(Device::host(inputs.secret, broker?, options, riders)),
    })
}

fn invitation_field(title: String, text: String) -> Question<RoomMessage> {
    Question::text(title, text, tr!("Go on"), RoomMessage::InvitationTyped)
}

pub fn name_field(
    title: String,
    text: String,
    place: usize,
    then: Option<Entrance>,
) -> Question<RoomMessage> {
    let accept = if then.is_some() { tr!("Go on") } else { tr!("Save") };
    Question::text(title, text, accept, move |name| RoomMessage::NameRider {
        place,
        name,
        then: then.clone(),
    })
}

fn broker_field(title: String, text: String, then_host: bool) -> Question<RoomMessage> {
    Question::text(title, text, tr!("Save"), move |address| RoomMessage::SetBroker {
        address,
        then_host,
    })
}

fn typed_broker<'a>(cx: &Context<'a>) -> Option<&'a str> {
    cx.library.broker.as_deref().filter(|&broker| broker != PUBLIC_BROKER)
}

fn which_broker(then_host: bool, cx: &Context) -> Question<RoomMessage> {
    let choose = |address: &str| RoomMessage::SetBroker { address: address.into(), then_host };
    let chosen = cx.library.broker.as_deref();
    let built_in = Context::BUILT_IN_BROKER.map(|broker| Offer {
        chosen: chosen.is_none(),
        ..Offer::new("home", tr!("The game's own server"), broker.into(), choose(""))
    });
    let detail =
        tr!("test.mosquitto.org is free, and best effort: it may be slow or down at any time.");
    let public = Offer {
        chosen: chosen == Some(PUBLIC_BROKER),
        ..Offer::new("globe", tr!("A public test server"), detail, choose(PUBLIC_BROKER))
    };
    let detail = tr!("Any MQTT server that takes WebSockets.");
    let own = Offer {
        chosen: typed_broker(cx).is_some(),
        ..Offer::new("edit", tr!("Type an address"), detail, RoomMessage::TypeBroker { then_host })
    };
    let body = tr!("It sees where devices connect from, but no names, moves or dice.");
    let offers = built_in.into_iter().chain([public, own]);
    Question { body, ..Question::pick(tr!("Which server carries the moves?"), offers) }
}

fn unreadable(error: Unreadable) -> String {
    match error {
        Unreadable::Damaged => tr!("What was saved of it is damaged."),
        Unreadable::Newer => tr!("A newer version of the game saved it. Update the game."),
    }
}
