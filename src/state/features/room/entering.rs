//! The way into a room: an invitation, names, a broker, and what to do with an earlier room.

use cangua_records::{SavedRoom, Sitter};
use cangua_together::{Broker, Device, GameOptions, Invitation, Rider, Unreadable, Wish};

use super::message::{Out, RoomMessage};
use super::view::RoomView;
use super::{brokers, recording};
use crate::network::Hosting;
use crate::state::feature::{Context, Output};
use crate::state::values::{
    Effect, Entrance, Extent, Go, HostedGame, NewPlayer, News, Offer, Preference, Question, Reply,
    Request, RoomInputs, Route, Venue,
};
use crate::words::together;

/// The address of its web version, which a build may be given.
const BUILT_IN_SITE: Option<&str> = option_env!("CANGUA_SITE");

#[derive(Default)]
pub struct Entering {
    /// The way in, while it waits for the library's view to have a new name or broker.
    after_loading: Option<Entrance>,
    /// The way in, while it waits for its inputs, with the stored room if it leads back there.
    preparing: Option<(Entrance, Option<SavedRoom>)>,
    has_looked_for_room: bool,
}

/// A way in that has all that it needs.
pub struct Arrival {
    entrance: Entrance,
    /// The stored room, if it leads back there.
    pub stored: Option<SavedRoom>,
    pub inputs: RoomInputs,
}

impl Entering {
    /// `room` is the one that the app is in. Nothing here disturbs that.
    pub fn handle(
        &mut self,
        message: RoomMessage,
        room: Option<&RoomView>,
        cx: &Context,
        out: &mut Out,
    ) {
        match message {
            RoomMessage::Invited(text, name) => match text.parse() {
                Ok(invitation) => self.follow(invitation, name, room, cx, out),
                Err(error) => out.tell(together::bad_invitation(error), String::new()),
            },
            RoomMessage::AskForInvitation => {
                out.ask(invitation_field(tr!("Paste the invitation"), String::new()))
            }
            RoomMessage::InvitationTyped(text) => match text.parse() {
                Ok(invitation) => self.follow(invitation, None, room, cx, out),
                Err(error) => out.ask(invitation_field(together::bad_invitation(error), text)),
            },
            RoomMessage::NameRider(rider, name) => out.publish(News::NameTyped(rider, name)),
            RoomMessage::AskBroker => out.ask(brokers::which(cx)),
            RoomMessage::TypeBroker => {
                let typed = brokers::typed(cx).unwrap_or_default().into();
                out.ask(brokers::field(tr!("The server's address"), typed));
            }
            RoomMessage::SetBroker { address, then } => self.set_broker(address, then, out),
            RoomMessage::AskVenue(hosted) => ask_venue(hosted, cx, out),
            RoomMessage::Enter(entrance) => self.check(entrance, room, cx, out),
            RoomMessage::EnterAnyway(entrance) => self.prepare(entrance, out),
            _ => {}
        }
    }

    /// Returns the way in, once it has come to its end.
    pub fn hear(&mut self, news: &News, cx: &Context, out: &mut Out) -> Option<Arrival> {
        match news {
            News::Stored(_, Reply::Room(Some(saved))) => {
                let (entrance, stored) = self.preparing.as_mut()?;
                let opens_hub = match entrance {
                    Entrance::Host(venue, _) => *venue == Venue::AtHome,
                    Entrance::Back(Some(invitation)) => saved.hub && !has_moved(saved, invitation),
                    _ => saved.hub,
                };
                *stored = Some(saved.clone());
                out.effect(Effect::PrepareRoom { opens_hub });
            }
            // Another window has left it meanwhile.
            News::Stored(_, Reply::Room(None)) => out.go(Go::Home),
            &News::PlayerAdded(NewPlayer::Rider(place, ref then), id) => {
                out.prefer(Preference::riders(&cx.riders(), place, Some(id)));
                self.await_loading(then.clone(), out);
            }
            News::Loaded | News::WeightsArrived => {
                if let Some(entrance) = self.after_loading.take() {
                    enter(entrance, out);
                }
                // It returns to the room that it was in when it was last closed or killed.
                let can_tell = cx.library.extent > Extent::Nothing && cx.system.has_weights;
                if can_tell && !std::mem::replace(&mut self.has_looked_for_room, true) {
                    let is_open = cx.library.room.as_ref().is_some_and(|saved| saved.open);
                    if is_open && matches!(cx.route(), Route::Home) {
                        enter(Entrance::Back(None), out);
                    }
                }
            }
            News::RoomPrepared(Err(error)) => {
                out.tell(tr!("The table cannot be opened"), together::no_hub(error))
            }
            News::RoomPrepared(Ok(inputs)) => {
                let (entrance, stored) = self.preparing.take()?;
                let site = inputs.site.clone().or(BUILT_IN_SITE.map(Into::into));
                let inputs = RoomInputs { site, ..(**inputs).clone() };
                return Some(Arrival { entrance, stored, inputs });
            }
            _ => {}
        }
        None
    }

    /// A link to the device's own room leads back there. Any other only opens a page over whatever
    /// is in view, unless its page has already taken a `name`.
    fn follow(
        &mut self,
        invitation: Invitation,
        name: Option<String>,
        room: Option<&RoomView>,
        cx: &Context,
        out: &mut Out,
    ) {
        self.has_looked_for_room = true;
        let is_stored =
            cx.library.room.as_ref().is_some_and(|saved| saved.room == invitation.room());
        let own = room.filter(|room| room.invitation.room() == invitation.room());
        // A device that was turned away may ask again, as another.
        let is_in = own.map_or(is_stored, |room| room.refusal.is_none() || room.is_playing);
        match (own, name) {
            (Some(room), _) if is_in && (room.invitation == invitation || !room.is_stored) => {}
            _ if is_in => enter(Entrance::Back(Some(invitation)), out),
            (_, Some(name)) => {
                let then = Some(Entrance::Invited(invitation, Wish::Play));
                out.publish(News::NameTyped(NewPlayer::Rider(0, then), name));
            }
            _ if matches!(cx.route(), Route::Invitation(_)) => {
                out.go(Go::Replace(Route::Invitation(invitation)))
            }
            _ => out.go(Go::Open(Route::Invitation(invitation))),
        }
    }

    /// Asks for whatever the way in still lacks.
    fn check(&mut self, entrance: Entrance, room: Option<&RoomView>, cx: &Context, out: &mut Out) {
        let needs_name = matches!(
            entrance,
            Entrance::Host(_, HostedGame::New) | Entrance::Invited(_, Wish::Play)
        );
        let holds_game = cx.library.room.as_ref().is_some_and(|saved| saved.playing);
        let holds_seat =
            room.is_some_and(|room| room.is_playing || room.is_member && !room.is_over);
        if needs_name && cx.riders().is_empty() {
            let rider = NewPlayer::Rider(0, Some(entrance));
            out.ask(rider.field(tr!("Your name"), String::new(), RoomMessage::NameRider));
        } else if matches!(entrance, Entrance::Host(Venue::FarApart, _)) && cx.broker().is_none() {
            out.ask(brokers::whether_public(entrance));
        } else if (holds_game || holds_seat) && !leads_back(&entrance) {
            out.ask(Question::confirm(
                tr!("Leave your other table?"),
                tr!("You leave it once you have a seat at the new one. A game that is not over is kept under Games."),
                tr!("Go on"),
                RoomMessage::EnterAnyway(entrance),
            ));
        } else {
            self.prepare(entrance, out);
        }
    }

    fn prepare(&mut self, entrance: Entrance, out: &mut Out) {
        match entrance {
            _ if leads_back(&entrance) => _ = out.store(Request::Room),
            Entrance::Host(Venue::AtHome, _) => out.effect(Effect::PrepareRoom { opens_hub: true }),
            _ => out.effect(Effect::PrepareRoom { opens_hub: false }),
        }
        self.preparing = Some((entrance, None));
    }

    fn set_broker(&mut self, address: String, then: Option<Entrance>, out: &mut Out) {
        let choice = Some(&address).filter(|address| !address.trim().is_empty());
        match choice.map(|address| address.parse::<Broker>()).transpose() {
            Ok(broker) => {
                out.store(Request::SetBroker(broker.map(|broker| broker.to_string())));
                self.await_loading(then, out);
            }
            Err(error) => out.ask(brokers::field(together::bad_broker(error), address)),
        }
    }

    /// The screen in view may be one that reads nothing, and would not have the view loaded.
    fn await_loading(&mut self, entrance: Option<Entrance>, out: &mut Out) {
        if entrance.is_some() {
            out.store(Request::Load(Extent::InProgress));
        }
        self.after_loading = entrance;
    }
}

impl Arrival {
    /// `held` is this device's room as it was last saved. An error is in the player's words.
    pub fn device(&self, held: Option<&SavedRoom>, cx: &Context) -> Result<Device, String> {
        let name = |id| cx.library.roster.name(id).unwrap_or_default().into();
        let mut ids = cx.riders();
        if let Entrance::Host(_, HostedGame::Local(record)) = &self.entrance
            && ids.is_empty()
        {
            let mut players = record.sitters().iter().filter_map(|(_, &sitter)| match sitter {
                Sitter::Person(id) => id,
                Sitter::Computer(_) => None,
            });
            ids.extend(players.find(|&id| cx.library.roster.name(id).is_some()));
        }
        let named = ids.into_iter().map(|id| Rider { name: name(id), id: Some(id.into()) });
        let mut riders: Vec<Rider> = named.collect();
        riders.extend(riders.is_empty().then(Rider::default));
        let (secret, lineup) = (self.inputs.secret, cx.lineup());
        let at_home = self.inputs.hub.as_ref().and_then(|hub| hub.addresses.first());
        let broker = at_home.map(|address| address.broker.clone()).or_else(|| cx.broker());
        let restored = || Device::restore(held.map_or("", |held| &held.device)).map_err(unreadable);
        let options = |rules, passes| GameOptions { rules, passes, ..GameOptions::default() };
        Ok(match (&self.entrance, broker) {
            (Entrance::Invited(invitation, wish), _) => {
                let mut device = Device::join(secret, invitation.clone(), riders);
                device.set_wish(wish.clone());
                device
            }
            (Entrance::Back(invitation), _) => {
                let mut device = restored()?;
                invitation.iter().for_each(|invitation| _ = device.follow_invitation(invitation));
                device
            }
            (Entrance::Host(_, HostedGame::New), Some(broker)) => {
                Device::host(secret, broker, options(lineup.rules, lineup.passes), riders)
            }
            (Entrance::Host(_, HostedGame::Local(record)), Some(broker)) => {
                let setup = record.game().setup();
                let options = options(*setup.rules(), setup.passes());
                let game = recording::so_far(record, &cx.library.roster);
                Device::host_game(secret, broker, options, riders, game)
                    .ok_or_else(|| tr!("The game is too long to be sent to other devices."))?
            }
            (Entrance::Host(_, HostedGame::Stranded), Some(broker)) => {
                let mut device = restored()?;
                device.set_broker(broker);
                device.reseat();
                device
            }
            (Entrance::Host(..), None) => return Err(tr!("Choose one again in Settings.")),
        })
    }
}

fn leads_back(entrance: &Entrance) -> bool {
    matches!(entrance, Entrance::Back(_) | Entrance::Host(_, HostedGame::Stranded))
}

/// Whether an invitation takes a stored room to another broker.
fn has_moved(saved: &SavedRoom, invitation: &Invitation) -> bool {
    Device::restore(&saved.device).is_ok_and(|mut device| device.follow_invitation(invitation))
}

fn enter(entrance: Entrance, out: &mut Out) {
    out.push(Output::Send(RoomMessage::Enter(entrance)));
}

fn ask_venue(hosted: HostedGame, cx: &Context, out: &mut Out) {
    if cx.system.hosting == Hosting::No {
        return enter(Entrance::Host(Venue::FarApart, hosted), out);
    }
    let offer = |icon, title, detail, venue| {
        Offer::new(icon, title, detail, RoomMessage::Enter(Entrance::Host(venue, hosted.clone())))
    };
    let detail = tr!("On one Wi-Fi or hotspot, with no internet.");
    let at_home = offer("wifi", tr!("At home"), detail, Venue::AtHome);
    let apart = offer("globe", tr!("Far apart"), tr!("Send the others a link."), Venue::FarApart);
    out.ask(Question::pick(tr!("Where are the others?"), [at_home, apart]));
}

fn invitation_field(title: String, text: String) -> Question<RoomMessage> {
    Question::text(title, text, tr!("Go on"), RoomMessage::InvitationTyped).of_address()
}

fn unreadable(error: Unreadable) -> String {
    match error {
        Unreadable::Damaged => tr!("What was saved of it is damaged."),
        Unreadable::Newer => tr!("A newer version of the game saved it. Update the game."),
    }
}
