//! The [`Network`] of every system that has sockets of its own.

use std::cell::{OnceCell, RefCell};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

pub use cangua_net::Site;
use cangua_net::{Hub, Sockets, home_addresses};

use super::threads::on_ui_thread;
use crate::network::{
    Broker, Hosting, HubAddress, HubError, Network, PublicAddress, Socket, SocketCommand,
    SocketEvent,
};

/// The port never changes, since a guest's browser keeps its games under the page's address.
pub const EVERY_NETWORK: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 8377);

/// A socket and a hub, each started when it is first wanted.
pub struct Native {
    listen: SocketAddr,
    site: Option<Site>,
    sockets: OnceCell<Sockets>,
    hub: RefCell<Option<Hub>>,
}

impl Native {
    /// While a table is hosted, its hub listens at `listen` and serves `site`.
    pub fn new(listen: SocketAddr, site: Option<Site>) -> Native {
        Native { listen, site, sockets: OnceCell::new(), hub: RefCell::default() }
    }
}

impl Network for Native {
    fn listen(&self, hear: Box<dyn Fn(Socket, SocketEvent)>) {
        // A flood cannot fill the memory: what does not fit is lost, and is asked for again.
        let (sender, news) = async_channel::bounded(1024);
        self.sockets
            .get_or_init(|| Sockets::new(move |socket, news| _ = sender.try_send((socket, news))));
        on_ui_thread(async move {
            while let Ok((socket, news)) = news.recv().await {
                hear(socket, news);
            }
        });
    }

    fn order(&self, order: SocketCommand) {
        self.sockets.get().expect("someone listens before the first order").order(order);
    }

    fn hosting(&self) -> Hosting {
        if self.site.is_some() { Hosting::WithSite } else { Hosting::WithoutSite }
    }

    fn open_hub(&self) -> Result<HubAddress, HubError> {
        let (public, own) = match self.listen.ip() {
            any if any.is_unspecified() => {
                (home_addresses().into_iter().map(IpAddr::V4).collect(), Ipv4Addr::LOCALHOST.into())
            }
            one => (vec![one], one),
        };
        public.first().ok_or(HubError::NoNetwork)?;
        let mut hub = self.hub.borrow_mut();
        let running = hub.take().map_or_else(|| Hub::start(self.listen, self.site.clone()), Ok);
        let running =
            running.map_err(|error| HubError::Refused(format!("{}: {error}", self.listen)))?;
        let port = hub.insert(running).address().port();
        let at = |ip: IpAddr| SocketAddr::new(ip, port);
        let broker =
            |ip| format!("ws://{}/", at(ip)).parse::<Broker>().expect("an address is a host");
        let address =
            |ip| PublicAddress { site: format!("http://{}/", at(ip)), broker: broker(ip) };
        Ok(HubAddress { addresses: public.into_iter().map(address).collect(), own: broker(own) })
    }

    fn close_hub(&self) {
        self.hub.take();
    }
}
