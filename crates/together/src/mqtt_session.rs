//! Keeping a line to the broker open: greeting, subscribing, heartbeats and trying again.

use std::collections::VecDeque;

use crate::mqtt::{Packet, Reader};
use crate::{Broker, Post};

/// The quiet ticks after which the broker is asked for a sign of life.
const PING_AFTER: u32 = 4;
/// The quiet ticks after which a socket is given up, though it may look open.
const GIVE_UP_AFTER: u32 = 10;
/// The most ticks between two attempts.
const MAX_WAIT: u32 = 8;

/// Numbers a client's sockets, so that news of one that it has given up is dropped.
pub type Socket = u32;

/// What is to be done with a WebSocket. A client has one at a time, and an app may have several clients.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketCommand {
    /// Open it to one address, with the subprotocol `mqtt`.
    Open(Socket, Broker),
    /// Send a binary message.
    Send(Socket, Vec<u8>),
    /// Close it, once what has been sent has gone.
    Close(Socket),
}

/// What a WebSocket has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    /// It is open.
    Opened,
    /// A binary message has come.
    Bytes(Vec<u8>),
    /// It has closed, or never opened. The cause is in the system's words, if it gives any.
    Closed(String),
    /// It has closed on a message that is too long for it even to pass over.
    TooLong,
    /// The server has closed it with the code for "try again later".
    Full,
}

/// Why there is no line to the broker.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConnectionError {
    /// The socket closed, or never opened.
    #[error("{0}")]
    Unreachable(String),
    /// Nothing came for too long.
    #[error("it does not answer")]
    Silent,
    /// It wants a password, or does not allow the room's topics.
    #[error("it does not let this game in")]
    Refused,
    /// It has no room for another client.
    #[error("it is full")]
    Full,
    /// What it sent is not MQTT.
    #[error("it does not answer as an MQTT broker does")]
    Garbled,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// The ticks until the next attempt.
    Down(u32),
    Opening,
    Up,
}

pub(crate) struct MqttSession {
    /// The one to try comes first.
    addresses: VecDeque<Broker>,
    /// How many attempts in a row have failed.
    failures: usize,
    name: String,
    socket: Socket,
    state: State,
    reader: Reader,
    quiet_for: u32,
    topics: Vec<String>,
    /// The topics of a socket that closed on a message that was too long. One of them may retain it.
    to_clear: Vec<String>,
    pub trouble: Option<ConnectionError>,
    pub orders: Vec<SocketCommand>,
}

impl MqttSession {
    pub fn open(broker: Broker, name: String, socket: Socket) -> MqttSession {
        let mut link = MqttSession {
            addresses: broker.addresses().collect(),
            failures: 0,
            name,
            socket,
            state: State::Opening,
            reader: Reader::skipping_long_messages(),
            quiet_for: 0,
            topics: Vec::new(),
            to_clear: Vec::new(),
            trouble: None,
            orders: Vec::new(),
        };
        link.orders.push(SocketCommand::Open(socket, link.addresses[0].clone()));
        link
    }

    pub fn is_up(&self) -> bool {
        self.state == State::Up
    }

    pub fn reopen(&mut self) {
        self.orders.push(SocketCommand::Close(self.socket));
        self.socket = self.socket.wrapping_add(1);
        (self.state, self.reader, self.quiet_for) =
            (State::Opening, Reader::skipping_long_messages(), 0);
        self.topics.clear();
        self.orders.push(SocketCommand::Open(self.socket, self.addresses[0].clone()));
    }

    pub fn close(&mut self) {
        if self.is_up() {
            self.send(&Packet::Disconnect);
        }
        self.state = State::Down(u32::MAX);
        self.orders.push(SocketCommand::Close(self.socket));
    }

    pub fn tick(&mut self) {
        self.quiet_for = self.quiet_for.saturating_add(1);
        match self.state {
            State::Down(..=1) => self.reopen(),
            State::Down(wait) => self.state = State::Down(wait - 1),
            _ if self.quiet_for >= GIVE_UP_AFTER => self.fail(ConnectionError::Silent),
            State::Up if self.quiet_for.is_multiple_of(PING_AFTER) => self.send(&Packet::Ping),
            _ => {}
        }
    }

    /// Returns the payloads that have come.
    pub fn hear(&mut self, socket: Socket, news: SocketEvent) -> Vec<Vec<u8>> {
        let mut payloads = Vec::new();
        if socket != self.socket || matches!(self.state, State::Down(_)) {
            return payloads;
        }
        self.quiet_for = 0;
        match news {
            SocketEvent::Opened => self.send(&Packet::Connect(self.name.clone())),
            SocketEvent::Closed(cause) => self.fail(ConnectionError::Unreachable(cause)),
            SocketEvent::Full => self.fail(ConnectionError::Full),
            SocketEvent::TooLong => {
                self.to_clear.clone_from(&self.topics);
                self.fail(ConnectionError::Unreachable(
                    "it sent a message that is too long".into(),
                ));
            }
            SocketEvent::Bytes(bytes) => {
                let packets = self.reader.feed(&bytes).map_err(|_| ConnectionError::Garbled);
                let taken = packets.and_then(|packets| {
                    packets.into_iter().try_for_each(|packet| self.take(packet, &mut payloads))
                });
                if let Err(trouble) = taken {
                    self.fail(trouble);
                }
            }
        }
        payloads
    }

    /// Subscribes to those of `topics` that are new.
    pub fn listen(&mut self, mut topics: Vec<String>) {
        // Devices send their snapshots again, as they do after a broker has lost them.
        for topic in std::mem::take(&mut self.to_clear) {
            self.publish(Post { topic, payload: Vec::new(), retain: true });
        }
        topics.retain(|topic| !self.topics.contains(topic));
        if !topics.is_empty() {
            self.topics.extend(topics.iter().cloned());
            self.send(&Packet::Subscribe(1 + self.topics.len() as u16 % 0x7fff, topics));
        }
    }

    pub fn publish(&mut self, post: Post) {
        self.send(&Packet::Publish(post));
    }

    fn take(&mut self, packet: Packet, payloads: &mut Vec<Vec<u8>>) -> Result<(), ConnectionError> {
        match packet {
            Packet::Welcome(true) => self.state = State::Up,
            // Only now is the line of use, so one that fails sooner is tried less and less often.
            Packet::Subscribed(_, granted) if !granted.contains(&false) => {
                (self.trouble, self.failures) = (None, 0);
            }
            Packet::Welcome(_) | Packet::Subscribed(..) => return Err(ConnectionError::Refused),
            Packet::Publish(post) => payloads.push(post.payload),
            Packet::Pong => {}
            _ => return Err(ConnectionError::Garbled),
        }
        Ok(())
    }

    fn fail(&mut self, trouble: ConnectionError) {
        // The wait doubles each time that every address has been tried.
        let rounds = (self.failures / self.addresses.len()).min(MAX_WAIT.ilog2() as usize);
        (self.state, self.failures) = (State::Down(1 << rounds), self.failures + 1);
        self.addresses.rotate_left(1);
        self.trouble = Some(trouble);
        self.orders.push(SocketCommand::Close(self.socket));
    }

    fn send(&mut self, packet: &Packet) {
        self.orders.push(SocketCommand::Send(
            self.socket,
            packet.encode().expect("a client's topics and name are short"),
        ));
    }
}
