//! The browser's side of the network seam.

use cangua::network::{
    Broker, Hosting, HubAddress, HubError, Network, PublicAddress, Socket, SocketCommand,
    SocketEvent,
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use wasm_bindgen_futures::js_sys::{Array, Uint8Array};

use crate::host::WebSocketLink;

impl Network for WebSocketLink {
    fn listen(&self, hear: Box<dyn Fn(Socket, SocketEvent)>) {
        let socket = self.clone();
        // This fails only when the event loop has ended, and then nobody waits for news.
        let _ = slint::spawn_local(async move {
            while let Ok(pair) = JsFuture::from(socket.next_news()).await {
                let pair: Array = pair.unchecked_into();
                let (socket, what) = (pair.get(0).as_f64().unwrap_or_default(), pair.get(1));
                let news = match (what.dyn_ref::<Uint8Array>(), what.as_string()) {
                    (Some(bytes), _) => SocketEvent::Bytes(bytes.to_vec()),
                    (_, Some(cause)) => SocketEvent::Closed(cause),
                    _ if what.is_truthy() => SocketEvent::Opened,
                    _ => SocketEvent::Full,
                };
                hear(socket as Socket, news);
            }
        });
    }

    fn order(&self, order: SocketCommand) {
        match order {
            SocketCommand::Open(socket, broker) => self.open(socket, broker.url()),
            SocketCommand::Send(socket, bytes) => self.send(socket, bytes),
            SocketCommand::Close(socket) => self.close(socket),
        }
    }

    fn hosting(&self) -> Hosting {
        if self.is_from_hub() { Hosting::WithSite } else { Hosting::No }
    }

    // A page cannot listen, but one that a hub served can play through that hub.
    fn open_hub(&self) -> Result<HubAddress, HubError> {
        let site = self.address();
        let broker = site.replacen("http", "ws", 1).parse::<Broker>();
        let broker = broker.map_err(|error| HubError::Refused(error.to_string()))?;
        Ok(HubAddress { own: broker.clone(), addresses: vec![PublicAddress { site, broker }] })
    }

    fn site(&self) -> Option<String> {
        (!self.is_from_hub()).then(|| self.address())
    }

    fn site_broker(&self) -> Option<Broker> {
        self.marked_broker()?.parse().ok()
    }
}
