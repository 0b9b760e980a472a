//! What a stranger can do at a Mosquitto with the files in `hosting/`.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use cangua_net::Sockets;
use cangua_together::mqtt::{Packet, Reader};
use cangua_together::{Device, MAX_MESSAGE_BYTES, Post, SocketCommand, SocketEvent};

use crate::brokers::Broker;
use crate::seats::Seat;

const PATIENCE: Duration = Duration::from_secs(60);

struct Stranger {
    sockets: Sockets,
    news: Receiver<SocketEvent>,
}

impl Stranger {
    fn at(broker: &Broker, name: &str) -> Stranger {
        let (sender, news) = mpsc::channel();
        let sockets = Sockets::new(move |_, news| _ = sender.send(news));
        sockets.order(SocketCommand::Open(1, broker.url.parse().unwrap()));
        assert_eq!(news.recv_timeout(PATIENCE), Ok(SocketEvent::Opened));
        let stranger = Stranger { sockets, news };
        assert_eq!(stranger.ask(Packet::Connect(name.into())), [Packet::Welcome(true)]);
        stranger
    }

    /// All that the broker answers before a ping that follows, or before it hangs up.
    fn ask(&self, packet: Packet) -> Vec<Packet> {
        for packet in [packet, Packet::Ping] {
            self.sockets.order(SocketCommand::Send(1, packet.encode().unwrap()));
        }
        let (mut reader, mut answers) = (Reader::default(), Vec::new());
        while !answers.contains(&Packet::Pong)
            && let SocketEvent::Bytes(bytes) = self.news.recv_timeout(PATIENCE).unwrap()
        {
            answers.extend(reader.feed(&bytes).unwrap());
        }
        answers.retain(|answer| *answer != Packet::Pong);
        answers
    }

    fn subscribe(&self, filter: &str) -> Vec<Packet> {
        self.ask(Packet::Subscribe(1, vec![filter.into()]))
    }
}

/// A node of a cluster listens before it can take a client.
pub fn wait_until_it_serves(url: &str) {
    let device = Device::host([1; 32], url.parse().unwrap(), Default::default(), Vec::new());
    let mut connection = cangua_net::Connection::new(device, url.parse().unwrap());
    crate::brokers::wait_until("the broker takes a client", || {
        connection.flush(|_| Ok::<(), ()>(())).unwrap();
        connection.wait(None);
        connection.client.is_connected()
    });
}

fn retained(topic: &str, size: usize) -> Packet {
    Packet::Publish(Post { topic: topic.into(), payload: vec![1; size], retain: true })
}

fn granted(is_granted: bool) -> Packet {
    Packet::Subscribed(1, vec![is_granted])
}

#[test]
fn no_filter_finds_a_room_without_its_name_and_other_topics_are_shut() {
    let broker = Broker::mosquitto(false);
    let stranger = Stranger::at(&broker, "stranger");
    for topic in ["cangua/room/door", "cangua/room/device", "other/room/door"] {
        stranger.ask(retained(topic, 1));
    }
    // Every filter of up to four levels that names neither a room nor a device.
    let mut filters = vec![String::new(), "$share/group/".into()];
    for at in 0.. {
        let Some(start) = filters.get(at).cloned() else { break };
        for last in ["#", "+", "cangua", "door"] {
            let answers = stranger.subscribe(&format!("{start}{last}"));
            assert!(matches!(answers[..], [Packet::Subscribed(..)]), "{start}{last}: {answers:?}");
        }
        if start.trim_start_matches("$share/group/").matches('/').count() < 3 {
            filters.extend(["+", "cangua", "door"].map(|level| format!("{start}{level}/")));
        }
    }
    assert_eq!(
        stranger.ask(retained("cangua/room/door", 2)),
        [],
        "no later request to join is heard"
    );
    for filter in ["other/room/door", "$SYS/#", "$CONTROL/#"] {
        assert_eq!(stranger.subscribe(filter), [granted(false)]);
    }
    let known = "cangua/room/device";
    assert_eq!(stranger.subscribe(known), [granted(true), retained(known, 1)]);
}

#[test]
fn the_longest_message_is_carried_and_nothing_longer() {
    let broker = Broker::mosquitto(false);
    for (topic, extra) in [("cangua/room/fits", 0), ("cangua/room/over", 1)] {
        let message = retained(topic, MAX_MESSAGE_BYTES + extra);
        Stranger::at(&broker, "writer").ask(message.clone());
        let answers = Stranger::at(&broker, "reader").subscribe(topic);
        assert!(answers == [granted(true), message][..2 - extra], "{topic}");
    }
}

/// The first size is passed over. The second is more than a socket takes, and has to be cleared.
#[test]
fn a_game_is_played_where_a_broker_with_no_limit_retains_a_message_that_is_too_long() {
    for size in [2 * MAX_MESSAGE_BYTES, 24 * MAX_MESSAGE_BYTES] {
        let broker = Broker::mosquitto_with(false, "message_size_limit 0");
        let rules = r#"{"horses":1,"head_start":true}"#;
        let hosting = format!("host --broker {} --devices 2 --rules {rules}", broker.url);
        let mut host = Seat::take(&broker, "host", &hosting);
        let invitation = host.line();
        let saved = std::fs::read_to_string(host.state.join("device.txt")).unwrap();
        let topics = Device::restore(&saved).unwrap().topics();
        let door = topics.iter().find(|topic| topic.ends_with("/door")).unwrap();
        Stranger::at(&broker, "stranger").ask(retained(door, size));

        let mut host = host.kill_and_resume();
        assert_eq!(host.line(), invitation);
        let mut guest = Seat::take(&broker, "guest", &format!("join {invitation}"));
        assert_eq!(guest.result(), host.result());
    }
}
