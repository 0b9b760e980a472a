//! The way into a room: an invitation, names, a broker, and what to do with an earlier table.

use cangua_records::PlayerId;
use cangua_together::{Broker, Device, Invitation, Rider, Terms, Unreadable};

use super::State;
use crate::state::archive::{Extent, Naming, Request};
use crate::state::effect::{Alarm, Effect};
use crate::state::event::Event;
use crate::state::question::{Offer, Question};
use crate::state::room::Room;
use crate::state::route::Route;
use crate::state::settings::Preferences;
use crate::state::shared::{Entrance, Keepsake, Kit, Parting, Riders, RoomEvent};
use crate::words::together;

/// What a build may be given: a broker, and the address of its web version.
const BUILT_IN_BROKER: Option<&str> = option_env!("CANGUA_BROKER");
const BUILT_IN_SITE: Option<&str> = option_env!("CANGUA_SITE");
/// The one public broker that allows any application. It is used only once it has been picked.
const PUBLIC_BROKER: &str = "wss://test.mosquitto.org:8081/";

impl State {
    /// Who plays on this device: those of last time, or else its own player. All have names.
    pub fn riders(&self) -> Vec<PlayerId> {
        let (roster, mut riders) = (&self.archive.roster, Vec::new());
        let chosen =
            self.preferences.riders.into_iter().flatten().filter_map(|id| roster.player(id));
        for player in chosen.filter(|player| player.has_name()) {
            riders.extend((!riders.contains(&player.id)).then_some(player.id));
        }
        let own = roster.own().filter(|&id| riders.is_empty() && roster.name(id).is_some());
        riders.into_iter().chain(own).collect()
    }

    /// These riders, with `rider` in the place of the one at `slot`.
    pub fn riders_with(&self, slot: usize, rider: Option<PlayerId>) -> Riders {
        let now = self.riders();
        std::array::from_fn(|at| if at == slot { rider } else { now.get(at).copied() })
    }

    /// The broker for a table far apart, if one has been chosen or built in.
    pub fn broker(&self) -> Option<Broker> {
        self.archive.broker.as_deref().or(BUILT_IN_BROKER)?.parse().ok()
    }

    /// Whether Continue leads to the table across devices.
    pub fn continues_together(&self) -> bool {
        let latest = self.archive.latest().map(|game| game.last_played);
        self.archive.table.as_ref().is_some_and(|table| Some(table.played) >= latest)
    }

    /// Returns to the table that the app was at when it was last closed or killed.
    pub(super) fn resume_table(&mut self) {
        let can_tell = self.archive.extent > Extent::Nothing && self.system.has_weights;
        if can_tell && !std::mem::replace(&mut self.has_sought_table, true) {
            let is_open = self.archive.table.as_ref().is_some_and(|table| table.open);
            if is_open && matches!(self.route(), Route::Home) {
                self.enter(Entrance::Back);
            }
        }
    }

    /// `was_typed` into the field, which is then offered again if the text will not do.
    pub(super) fn invited(&mut self, text: String, was_typed: bool) {
        let invitation: Invitation = match text.parse() {
            Ok(invitation) => invitation,
            Err(error) if was_typed => {
                return self.ask(Question::name(
                    together::bad_invitation(error),
                    Naming::Invitation,
                    text,
                ));
            }
            Err(error) => return self.tell(together::bad_invitation(error), String::new()),
        };
        let is_refused = |room: &Room| room.outlook.refusal.is_some() && !room.is_playing();
        match (&self.room, &self.archive.table) {
            (Some(room), _) if room.id() == invitation.room() && !is_refused(room) => {}
            (None, Some(table)) if table.room == invitation.room() => self.enter(Entrance::Back),
            _ => self.jump(Route::Invitation(invitation)),
        }
    }

    pub(super) fn ask_broker(&mut self, then_host: bool) {
        let choose = |choice| RoomEvent::Broker { choice, then_host }.into();
        let typed = self.archive.broker.clone().filter(|broker| broker != PUBLIC_BROKER);
        let typing = Question::name(
            tr!("The server's address"),
            Naming::Broker { then_host },
            typed.clone().unwrap_or_default(),
        );
        let built_in = BUILT_IN_BROKER.map(|broker| Offer {
            chosen: self.archive.broker.is_none(),
            ..Offer::new("home", tr!("The game's own server"), broker.into(), choose(None))
        });
        let own = Offer {
            chosen: typed.is_some(),
            ..Offer::new(
                "edit",
                tr!("Type an address"),
                tr!("Any MQTT server that takes WebSockets."),
                Event::Ask(typing),
            )
        };
        let detail =
            tr!("test.mosquitto.org is free, and best effort: it may be slow or down at any time.");
        let public = Offer {
            chosen: self.archive.broker.as_deref() == Some(PUBLIC_BROKER),
            ..Offer::new(
                "globe",
                tr!("A public test server"),
                detail,
                choose(PUBLIC_BROKER.parse().ok()),
            )
        };
        let offers = built_in.into_iter().chain([public, own]);
        let body = tr!("It sees where devices connect from, but no names, moves or dice.");
        self.ask(Question {
            body,
            ..Question::pick(tr!("Which server carries the moves?"), offers)
        });
    }

    pub(super) fn broker_typed(&mut self, text: String, then_host: bool) {
        match text.parse() {
            _ if text.trim().is_empty() => self.choose_broker(None, false),
            Ok(broker) => self.choose_broker(Some(broker), then_host),
            Err(error) => self.ask(Question::name(
                together::bad_broker(error),
                Naming::Broker { then_host },
                text,
            )),
        }
    }

    pub(super) fn choose_broker(&mut self, choice: Option<Broker>, then_host: bool) {
        self.archive.broker = choice.map(|broker| broker.to_string());
        self.outbox.store(Request::SetBroker(self.archive.broker.clone()));
        if then_host {
            self.enter(Entrance::FarApart);
        }
    }

    pub(super) fn rider_named(&mut self, id: PlayerId, name: &str, slot: Option<usize>) {
        if self.archive.roster.player(id).is_none() {
            self.player_named(id, name, None);
        }
        let riders = self.riders_with(slot.unwrap_or(0), Some(id));
        self.prefer(Preferences { riders, ..self.preferences });
        // The way in goes on once the roster has the new name.
        self.after_loading = self.awaiting_name.take().filter(|_| slot.is_none());
    }

    pub(super) fn enter(&mut self, entrance: Entrance) {
        let is_new = entrance != Entrance::Back;
        if !self.system.has_weights {
            self.await_weights(RoomEvent::Enter(entrance).into());
        } else if is_new && self.riders().is_empty() {
            self.awaiting_name = Some(entrance);
            self.ask(Question::name(tr!("Your name"), Naming::Rider(None), String::new()));
        } else if entrance == Entrance::FarApart && self.broker().is_none() {
            self.ask_broker(true);
        } else if is_new && self.archive.table.as_ref().is_some_and(|table| table.playing) {
            self.ask(Question::confirm(
                tr!("Leave your other table?"),
                tr!(
                    "Its game is not over. It is kept under Games, to finish on this device alone."
                ),
                tr!("Leave the table"),
                RoomEvent::Exchange(entrance).into(),
            ));
        } else if is_new {
            self.exchange_table(entrance);
        } else {
            self.outbox.push(Effect::Prepare(entrance));
        }
    }

    /// Gives up any stored table, keeping its game, and enters another.
    pub(super) fn exchange_table(&mut self, entrance: Entrance) {
        if let Some(table) = self.archive.table.take() {
            let device = Device::restore(&table.device).ok();
            if let Some(keepsake) =
                device.and_then(|device| Keepsake::of(device.play()?, Parting::Aside))
            {
                self.outbox.store(Request::Keep(Box::new(keepsake)));
            }
            self.outbox.store(Request::LeaveTable(table.holder));
        }
        self.outbox.push(Effect::Prepare(entrance));
    }

    pub(super) fn prepared(&mut self, entrance: Entrance, mut kit: Kit) {
        let rider = |id: PlayerId| Rider {
            name: self.archive.roster.name(id).unwrap_or_default().into(),
            id: Some(id.into()),
        };
        let (riders, lineup) = (self.riders().into_iter().map(rider).collect(), self.lineup());
        let terms = Terms { rules: lineup.rules, passes: lineup.passes, ..Terms::default() };
        let broker = kit.hub.as_ref().map(|hub| hub.broker.clone()).or_else(|| self.broker());
        let device = match (entrance, broker, &kit.stored) {
            (Entrance::Invited(invitation), ..) => Device::join(kit.secret, invitation, riders),
            (Entrance::AtHome | Entrance::FarApart, Some(broker), _) => {
                Device::host(kit.secret, broker, terms, riders)
            }
            (Entrance::Back, _, Some(table)) => match Device::restore(&table.device) {
                Ok(device) => device,
                Err(error) => {
                    return self.tell(tr!("The table cannot be opened"), unreadable(error));
                }
            },
            // Another window has left it meanwhile.
            _ => return self.go_home(),
        };
        kit.site = kit.site.or(BUILT_IN_SITE.map(Into::into));
        self.jump(Route::Lobby);
        self.room = Some(Room::new(device, kit));
        self.outbox.push(Effect::Set(Alarm::Second));
        self.stay_awake();
    }
}

fn unreadable(error: Unreadable) -> String {
    match error {
        Unreadable::Damaged => tr!("What was saved of it is damaged."),
        Unreadable::Newer => tr!("A newer version of the game saved it. Update the game."),
    }
}
