//! One client of the mailbox. Whatever breaks the protocol ends its connection.

use std::collections::BTreeSet;

use cangua_together::mqtt::{Packet, Reader};
use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::Role;

use super::limits;
use super::mailbox::{Mailbox, Subscriber, is_topic};
use crate::sockets::socket_limits;

struct Session<'a> {
    mailbox: &'a Mailbox,
    subscriber: Subscriber,
    has_greeted: bool,
    topics: BTreeSet<String>,
}

pub async fn run(io: impl AsyncRead + AsyncWrite + Unpin, mailbox: &Mailbox) -> Option<()> {
    let socket = WebSocketStream::from_raw_socket(io, Role::Server, Some(socket_limits())).await;
    let ((mut sink, mut stream), (subscriber, mut queue)) =
        (socket.split(), mpsc::channel(limits::QUEUE));
    let mut session = Session { mailbox, subscriber, has_greeted: false, topics: BTreeSet::new() };
    let reading = async {
        let (mut reader, mut rate) = (Reader::default(), Rate::new());
        loop {
            let patience = if session.has_greeted { limits::SILENCE } else { limits::GREETING };
            let message = timeout(patience, stream.next()).await.ok()??.ok()?;
            rate.spend(1, message.len()).await;
            let Message::Binary(bytes) = message else { continue };
            for (number, packet) in reader.feed(&bytes).ok()?.into_iter().enumerate() {
                rate.spend(number.min(1), 0).await;
                session.take(packet)?;
            }
        }
    };
    let writing = async {
        loop {
            timeout(limits::SILENCE, sink.send(Message::Binary(queue.recv().await?)))
                .await
                .ok()?
                .ok()?;
        }
    };
    tokio::select! {
        ended = reading => ended,
        ended = writing => ended,
    }
}

impl Session<'_> {
    /// `None` ends the connection.
    fn take(&mut self, packet: Packet) -> Option<()> {
        match (std::mem::replace(&mut self.has_greeted, true), packet) {
            (false, Packet::Connect(_)) => self.say(&Packet::Welcome(true)),
            (true, Packet::Ping) => self.say(&Packet::Pong),
            (true, Packet::Publish(post)) if is_topic(&post.topic) => {
                self.mailbox.publish(&post);
                Some(())
            }
            (true, Packet::Subscribe(id, topics)) => {
                let granted: Vec<bool> = topics.iter().map(|topic| self.grant(topic)).collect();
                self.say(&Packet::Subscribed(id, granted.clone()))?;
                for (topic, _) in topics.iter().zip(granted).filter(|(_, is_granted)| *is_granted) {
                    self.mailbox.subscribe(topic, &self.subscriber);
                }
                Some(())
            }
            _ => None,
        }
    }

    fn grant(&mut self, topic: &str) -> bool {
        if is_topic(topic) && self.topics.len() < limits::SUBSCRIPTIONS {
            self.topics.insert(topic.to_owned());
        }
        self.topics.contains(topic)
    }

    fn say(&self, packet: &Packet) -> Option<()> {
        self.subscriber.try_send(packet.encode().ok()?.into()).ok()
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        self.mailbox.forget(&self.subscriber);
    }
}

/// What a client has sent in the window that ends at `until`.
struct Rate {
    until: Instant,
    messages: usize,
    bytes: usize,
}

impl Rate {
    fn new() -> Rate {
        Rate { until: Instant::now() + limits::WINDOW, messages: 0, bytes: 0 }
    }

    /// Waits until there is room for more.
    async fn spend(&mut self, messages: usize, bytes: usize) {
        if Instant::now() >= self.until {
            *self = Rate::new();
        }
        (self.messages, self.bytes) = (self.messages + messages, self.bytes + bytes);
        while self.messages > limits::MESSAGES || self.bytes > limits::BYTES {
            sleep_until(self.until).await;
            self.until += limits::WINDOW;
            self.messages = self.messages.saturating_sub(limits::MESSAGES);
            self.bytes = self.bytes.saturating_sub(limits::BYTES);
        }
    }
}
