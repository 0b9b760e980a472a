//! A device with its line to the broker. The app and the command line both drive one of these.

use crate::mqtt_session::MqttSession;
use crate::{Broker, ConnectionError, Device, Socket, SocketCommand, SocketEvent};

/// A longer gap between two ticks, in seconds, means that the program was suspended.
const MAX_GAP: u64 = 5;

/// A [`Device`] that talks MQTT. After any call, store what is unsaved and carry out the orders.
pub struct Client {
    /// The device.
    pub device: Device,
    link: MqttSession,
    last_tick: Option<i64>,
    is_closed: bool,
}

impl Client {
    /// Begins to connect. The host of a hub may reach it by another address than the invitation's.
    pub fn new(device: Device, broker: Broker) -> Client {
        // Late news of an earlier client's socket must not pass for this one's, so the sockets'
        // numbers start afresh too.
        let id = device.client_id();
        let link = MqttSession::open(broker, format!("cangua{id:016x}"), id as Socket);
        Client { device, link, last_tick: None, is_closed: false }
    }

    /// Whether it is at the broker.
    pub fn is_connected(&self) -> bool {
        self.link.is_up()
    }

    /// Why it is not, once an attempt has failed.
    pub fn trouble(&self) -> Option<&ConnectionError> {
        self.link.trouble.as_ref()
    }

    /// Whether the device has left, and the broker has its last messages.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Takes news of a socket.
    pub fn hear(&mut self, socket: Socket, news: SocketEvent) {
        for payload in self.tend(|link| link.hear(socket, news)) {
            self.device.receive(&payload);
        }
    }

    /// Hears that a second has passed, or a few. `now` is any clock in seconds that runs during sleep.
    pub fn tick(&mut self, now: i64) {
        let gap = self.last_tick.replace(now).map_or(1, |last| now.abs_diff(last));
        if gap > MAX_GAP {
            self.reconnect();
        }
        for _ in 0..if gap > MAX_GAP { 1 } else { gap.max(1) } {
            self.tend(MqttSession::tick);
            if self.link.is_up() {
                self.device.tick();
            }
        }
    }

    /// Whether a tick is late. A browser holds back the timers of a page that is hidden.
    pub fn is_tick_overdue(&self, now: i64) -> bool {
        self.last_tick.is_some_and(|last| now.abs_diff(last) > 1)
    }

    /// Closes the socket, and leaves the device as it is.
    pub fn close(&mut self) {
        self.link.close();
        self.is_closed = true;
    }

    /// Opens a new socket at once, since one that has slept can look open and be dead.
    pub fn reconnect(&mut self) {
        if !self.is_closed {
            self.tend(MqttSession::reopen);
        }
    }

    /// What is to be done with the socket now.
    pub fn orders(&mut self) -> Vec<SocketCommand> {
        if self.link.is_up() {
            self.link.listen(self.device.topics());
            self.device.posts().into_iter().for_each(|post| self.link.publish(post));
            if self.device.has_said_farewell() {
                self.close();
            }
        }
        std::mem::take(&mut self.link.orders)
    }

    /// Does something to the link, and tells the device if that has made or lost the connection.
    fn tend<T>(&mut self, change: impl FnOnce(&mut MqttSession) -> T) -> T {
        let was_up = self.link.is_up();
        let result = change(&mut self.link);
        match (was_up, self.link.is_up()) {
            (false, true) => self.device.connected(),
            (true, false) => self.device.disconnected(),
            _ => {}
        }
        result
    }
}
