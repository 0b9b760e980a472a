//! What play across devices asks of a system.

pub use cangua_together::{Broker, Socket, SocketCommand, SocketEvent};

/// Whether a device can host a table with no internet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hosting {
    /// It cannot, as in a page that came from the internet.
    No,
    /// It can, for others who have the app.
    WithoutSite,
    /// It can, and serves the web version too.
    WithSite,
}

/// Where a hub is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HubAddress {
    /// For the others: one on each network, the likeliest first.
    pub addresses: Vec<PublicAddress>,
    /// Its mailbox, for this device.
    pub own: Broker,
}

/// Where the devices of one network reach a hub.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicAddress {
    /// Its web page.
    pub site: String,
    /// Its mailbox.
    pub broker: Broker,
}

/// Why a hub does not open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HubError {
    /// The device is on no network that guests could join.
    NoNetwork,
    /// The system refuses, in these words.
    Refused(String),
}

/// What became of a text that was offered to other apps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareOutcome {
    /// The system has offered it.
    Offered,
    /// It is on the clipboard.
    Copied,
    /// There is no way to.
    Unavailable,
}

/// WebSockets, and perhaps a hub. Nothing is contacted, and nothing listens, until it is asked to.
pub trait Network {
    /// Says who hears news of the sockets. It is called once, before the first order.
    fn listen(&self, hear: Box<dyn Fn(Socket, SocketEvent)>);

    /// Does something with a socket.
    fn order(&self, order: SocketCommand);

    /// Whether there is a hub to open.
    fn hosting(&self) -> Hosting;

    /// Starts the hub, unless it is running.
    fn open_hub(&self) -> Result<HubAddress, HubError>;

    /// Stops it.
    fn close_hub(&self) {}

    /// The address of a web version that anyone can reach, for invitations to point to.
    fn site(&self) -> Option<String> {
        None
    }

    /// The broker that this site says its players use.
    fn site_broker(&self) -> Option<Broker> {
        None
    }
}
