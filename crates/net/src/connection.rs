//! A client for a program with no event loop of its own.

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant, SystemTime};

use cangua_together::{Broker, Client, Device, Socket, SocketEvent};

use crate::Sockets;

const TICK: Duration = Duration::from_secs(1);

/// A [`Client`] with its socket and its clock.
pub struct Connection {
    /// The client.
    pub client: Client,
    sockets: Sockets,
    news: Receiver<(Socket, SocketEvent)>,
    next_tick: Instant,
}

impl Connection {
    /// Nothing is contacted until the first [flush](Connection::flush).
    pub fn new(device: Device, broker: Broker) -> Connection {
        let (sender, news) = mpsc::channel();
        // Once the connection is dropped, nobody wants the news.
        let sockets = Sockets::new(move |socket, news| _ = sender.send((socket, news)));
        let client = Client::new(device, broker);
        Connection { client, sockets, news, next_tick: Instant::now() + TICK }
    }

    /// Seconds since the Unix epoch.
    pub fn now() -> i64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64)
    }

    /// Stores what is unsaved and sends what is due.
    pub fn flush<E>(&mut self, save: impl FnOnce(&str) -> Result<(), E>) -> Result<(), E> {
        if let Some(unsaved) = self.client.device.unsaved() {
            save(&unsaved.text)?;
            self.client.device.saved(unsaved.mark);
        }
        self.client.orders().into_iter().for_each(|order| self.sockets.order(order));
        Ok(())
    }

    /// Waits for news, for the next second, or until `deadline`.
    pub fn wait(&mut self, deadline: Option<Instant>) {
        let until = deadline.map_or(self.next_tick, |deadline| deadline.min(self.next_tick));
        let first = self.news.recv_timeout(until.saturating_duration_since(Instant::now()));
        for (socket, news) in first.into_iter().chain(self.news.try_iter().take(64)) {
            self.client.hear(socket, news);
        }
        if Instant::now() >= self.next_tick {
            self.next_tick = Instant::now() + TICK;
            self.client.tick(Connection::now());
        }
    }
}
