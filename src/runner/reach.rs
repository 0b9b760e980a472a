//! The effects that reach other devices.

use cangua_records::Library;

use crate::network::{HubError, Order, SocketNews};
use crate::platform::Platform;
use crate::state::{Entrance, Event, Kit, RoomEvent};
use crate::view::Wire;

pub fn prepare(entrance: Entrance, library: &Library, platform: &dyn Platform) -> Event {
    let (network, stored) = (platform.network(), library.shared_table());
    let is_hub = match entrance {
        Entrance::Back => stored.as_ref().is_some_and(|table| table.hub),
        _ => entrance == Entrance::AtHome,
    };
    let hub = is_hub.then(|| network.ok_or(HubError::NoNetwork)?.open_hub());
    let kit = hub.transpose().map(|hub| {
        let mut secret = [0; 32];
        secret.as_chunks_mut().0.fill_with(|| platform.entropy().to_le_bytes());
        let site = network.and_then(|network| network.site());
        Box::new(Kit { secret, holder: platform.entropy(), now: platform.now(), site, hub, stored })
    });
    RoomEvent::Prepared(entrance, kit).into()
}

/// The socket's news is listened to from its first order on.
#[derive(Default)]
pub struct Line {
    is_listening: bool,
}

impl Line {
    pub fn order(&mut self, order: Order, platform: &dyn Platform, wire: &Wire) -> Option<Event> {
        let Some(network) = platform.network() else {
            let Order::Open(socket, _) = order else { return None };
            return Some(RoomEvent::Socket(socket, SocketNews::Closed(String::new())).into());
        };
        if !std::mem::replace(&mut self.is_listening, true) {
            let wire = wire.clone();
            network.listen(Box::new(move |socket, news| {
                wire.send(RoomEvent::Socket(socket, news).into())
            }));
        }
        network.order(order);
        None
    }
}
