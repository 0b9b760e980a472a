//! The browser's side of the network seam.

use cangua::network::{Broker, Hosting, HubAddress, HubError, Network, Order, Socket, SocketNews};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use wasm_bindgen_futures::js_sys::{Array, Uint8Array};

use crate::host::Line;

impl Network for Line {
    fn listen(&self, hear: Box<dyn Fn(Socket, SocketNews)>) {
        let line = self.clone();
        // This fails only when the event loop has ended, and then nobody waits for news.
        let _ = slint::spawn_local(async move {
            while let Ok(pair) = JsFuture::from(line.next_news()).await {
                let pair: Array = pair.unchecked_into();
                let (socket, what) = (pair.get(0).as_f64().unwrap_or_default(), pair.get(1));
                let news = match (what.dyn_ref::<Uint8Array>(), what.as_string()) {
                    (Some(bytes), _) => SocketNews::Bytes(bytes.to_vec()),
                    (_, Some(cause)) => SocketNews::Closed(cause),
                    _ => SocketNews::Opened,
                };
                hear(socket as Socket, news);
            }
        });
    }

    fn order(&self, order: Order) {
        match order {
            Order::Open(socket, broker) => self.open(socket, broker.url()),
            Order::Send(bytes) => self.send(bytes),
            Order::Close => self.close(),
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
        Ok(HubAddress { site, own: broker.clone(), broker })
    }

    fn site(&self) -> Option<String> {
        (!self.is_from_hub()).then(|| self.address())
    }
}
