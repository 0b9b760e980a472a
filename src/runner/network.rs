//! The effects that reach other devices.

use crate::network::{HubError, SocketCommand, SocketEvent};
use crate::platform::Platform;
use crate::state::{News, RoomInputs};
use crate::view::EventSender;

pub fn prepare(opens_hub: bool, platform: &dyn Platform) -> News {
    let network = platform.network();
    let hub = opens_hub.then(|| network.ok_or(HubError::NoNetwork)?.open_hub());
    News::RoomPrepared(hub.transpose().map(|hub| {
        let mut secret = [0; 32];
        secret.as_chunks_mut().0.fill_with(|| platform.entropy().to_le_bytes());
        let site = network.and_then(|network| network.site());
        let (holder, now, can_ask_to_notify) =
            (platform.entropy(), platform.now(), platform.can_ask_to_notify());
        Box::new(RoomInputs { secret, holder, now, site, hub, can_ask_to_notify })
    }))
}

/// The socket's events are listened to from its first command on.
#[derive(Default)]
pub struct SocketListener {
    is_listening: bool,
}

impl SocketListener {
    pub fn order(
        &mut self,
        command: SocketCommand,
        platform: &dyn Platform,
        sender: &EventSender,
    ) -> Option<News> {
        let Some(network) = platform.network() else {
            let SocketCommand::Open(socket, _) = command else { return None };
            return Some(News::Socket(socket, SocketEvent::Closed(String::new())));
        };
        if !std::mem::replace(&mut self.is_listening, true) {
            let sender = sender.clone();
            network.listen(Box::new(move |socket, event| {
                sender.send(News::Socket(socket, event).into())
            }));
        }
        network.order(command);
        None
    }
}
