//! Choosing the broker for playing far apart, where neither the build nor its site has one.

use super::message::RoomMessage;
use crate::state::feature::Context;
use crate::state::values::{Entrance, Offer, Question};

/// The one public broker that allows any application. It is used only once it has been picked.
const PUBLIC_BROKER: &str = "wss://test.mosquitto.org:8081/";

/// All that a host is asked.
pub fn whether_public(then: Entrance) -> Question<RoomMessage> {
    Question::confirm(
        tr!("Play through a free public server?"),
        tr!("It cannot read your names or moves, but it may be slow or down at any time."),
        tr!("Use it"),
        RoomMessage::SetBroker { address: PUBLIC_BROKER.into(), then: Some(then) },
    )
}

/// The choice under Settings.
pub fn which(cx: &Context) -> Question<RoomMessage> {
    let choose = |address: &str| RoomMessage::SetBroker { address: address.into(), then: None };
    let chosen = cx.library.broker.as_deref();
    let own = cx.own_broker().map(|broker| Offer {
        chosen: chosen.is_none(),
        ..Offer::new("home", tr!("The game's own server"), broker.authority().into(), choose(""))
    });
    let detail =
        tr!("test.mosquitto.org is free, and best effort: it may be slow or down at any time.");
    let public = Offer {
        chosen: chosen == Some(PUBLIC_BROKER),
        ..Offer::new("globe", tr!("A public test server"), detail, choose(PUBLIC_BROKER))
    };
    let detail = tr!("Any MQTT server that takes WebSockets.");
    let other = Offer {
        chosen: typed(cx).is_some(),
        ..Offer::new("edit", tr!("Type an address"), detail, RoomMessage::TypeBroker)
    };
    let body = tr!("It sees where devices connect from, but no names, moves or dice.");
    let offers = own.into_iter().chain([public, other]);
    Question { body, ..Question::pick(tr!("Which server carries the moves?"), offers) }
}

pub fn field(title: String, text: String) -> Question<RoomMessage> {
    Question::text(title, text, tr!("Save"), |address| RoomMessage::SetBroker {
        address,
        then: None,
    })
    .of_address()
}

pub fn typed<'a>(cx: &Context<'a>) -> Option<&'a str> {
    cx.library.broker.as_deref().filter(|&broker| broker != PUBLIC_BROKER)
}
