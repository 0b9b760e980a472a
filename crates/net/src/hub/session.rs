//! One client of the mailbox. Whatever breaks the protocol ends its connection.

use std::collections::BTreeSet;
use std::time::Duration;

use cangua_together::mqtt::{Packet, Reader};
use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role};

use super::admission::Place;
use super::mailbox::{Mailbox, is_topic};
use super::queue::Subscriber;
use super::{Shared, limits};
use crate::sockets::socket_limits;

/// The socket keeps a copy of each frame that it writes, so a long packet goes in several.
const FRAME_BYTES: usize = 8 * 1024;
/// How long a client that has to make way is given to hear of that.
const PARTING: Duration = Duration::from_secs(1);

struct Session<'a> {
    mailbox: &'a Mailbox,
    place: &'a Place,
    subscriber: Subscriber,
    has_greeted: bool,
    topics: BTreeSet<String>,
}

pub async fn run(
    io: impl AsyncRead + AsyncWrite + Unpin,
    hub: &Shared,
    place: &Place,
) -> Option<()> {
    let socket = WebSocketStream::from_raw_socket(io, Role::Server, Some(socket_limits(1))).await;
    let ((mut sink, mut stream), (subscriber, mut queue)) =
        (socket.split(), Subscriber::new(hub.queue_budget.clone()));
    let mailbox = &hub.mailbox;
    let mut session =
        Session { mailbox, place, subscriber, has_greeted: false, topics: BTreeSet::new() };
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
            let (mut packet, _budget) = queue.recv().await?;
            while !packet.is_empty() {
                let frame = Message::Binary(packet.split_to(packet.len().min(FRAME_BYTES)));
                timeout(limits::SILENCE, sink.send(frame)).await.ok()?.ok()?;
            }
        }
    };
    tokio::select! {
        biased;
        () = place.evicted() => {}
        ended = reading => return ended,
        ended = writing => return ended,
    }
    drop((session, queue));
    let full = CloseFrame { code: CloseCode::Again, reason: "the hub is full".into() };
    let parting = async {
        sink.send(Message::Close(Some(full))).await.ok()?;
        // Closing a socket with something unread resets it, and that may lose what was last sent.
        while stream.next().await?.is_ok() {}
        None
    };
    timeout(PARTING, parting).await.ok()?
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
                    self.place.enter(self.mailbox.subscribe(topic, &self.subscriber));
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
        self.subscriber.send(packet.encode().ok()?.into())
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
