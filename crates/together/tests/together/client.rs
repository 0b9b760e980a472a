//! The line to the broker.

use cangua_together::mqtt::{BadPacket, MAX_PACKET_BYTES, Packet, Reader};
use cangua_together::{
    Client, ConnectionError, Device, GameOptions, Post, Socket, SocketCommand, SocketEvent,
};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::room::riders;

fn opened(orders: &[SocketCommand]) -> Option<Socket> {
    orders.iter().find_map(|order| match order {
        SocketCommand::Open(socket, _) => Some(*socket),
        _ => None,
    })
}

fn sent(client: &mut Client) -> Vec<Packet> {
    let packets = client.orders().into_iter().flat_map(|order| match order {
        SocketCommand::Send(_, bytes) => Reader::default().feed(&bytes).unwrap(),
        _ => Vec::new(),
    });
    packets.collect()
}

fn says(packet: Packet) -> SocketEvent {
    SocketEvent::Bytes(packet.encode().unwrap())
}

/// A client that the broker has let in, with nothing saved yet.
fn welcomed() -> (Client, Socket) {
    let broker = "ws://broker".parse().unwrap();
    let device = Device::host([1; 32], broker, GameOptions::default(), riders(1));
    let broker = device.invitation().broker().clone();
    let mut client = Client::new(device, broker);
    let socket = opened(&client.orders()).unwrap();
    client.hear(socket, SocketEvent::Opened);
    assert!(matches!(sent(&mut client)[..], [Packet::Connect(_)]));
    client.hear(socket, says(Packet::Welcome(true)));
    (client, socket)
}

#[test]
fn nothing_is_published_until_it_has_been_saved() {
    let (mut client, _) = welcomed();
    assert!(matches!(sent(&mut client)[..], [Packet::Subscribe(..)]));
    client.device.saved(client.device.mark());
    assert!(matches!(sent(&mut client)[..], [Packet::Publish(Post { retain: true, .. })]));
}

#[test]
fn a_socket_that_only_looks_open_is_replaced() {
    let (mut client, old) = welcomed();
    (0..4).for_each(|now| client.tick(now));
    assert!(sent(&mut client).contains(&Packet::Ping));
    (4..11).for_each(|now| client.tick(now));
    assert_eq!(client.trouble(), Some(&ConnectionError::Silent));
    assert!(opened(&client.orders()).is_some_and(|new| new != old));
    client.hear(old, says(Packet::Welcome(true)));
    assert!(!client.is_connected(), "news of the old socket is dropped");
}

#[test]
fn a_jump_in_the_clock_reconnects_at_once() {
    let (mut client, _) = welcomed();
    client.tick(100);
    client.tick(101);
    assert_eq!(opened(&client.orders()), None);
    client.tick(160);
    assert!(opened(&client.orders()).is_some());
}

#[test]
fn an_unreachable_broker_is_tried_less_and_less_often() {
    let (mut client, mut socket) = welcomed();
    let mut attempts = Vec::new();
    for now in 1..=31 {
        client.hear(socket, SocketEvent::Closed("refused".into()));
        client.tick(now);
        if let Some(next) = opened(&client.orders()) {
            socket = next;
            attempts.push(now);
        }
    }
    assert_eq!(attempts, [1, 3, 7, 15, 23, 31]);
    assert_eq!(client.trouble(), Some(&ConnectionError::Unreachable("refused".into())));
}

#[test]
fn each_address_of_a_cluster_is_tried_before_the_wait_grows() {
    let device = Device::host(
        [1; 32],
        "ws://a,ws://b,ws://c".parse().unwrap(),
        Default::default(),
        riders(1),
    );
    let broker = device.invitation().broker().clone();
    let (mut client, mut attempts) = (Client::new(device, broker), Vec::new());
    for now in 0..=7 {
        for order in client.orders() {
            if let SocketCommand::Open(socket, address) = order {
                attempts.push(format!("{now} {address}"));
                client.hear(socket, SocketEvent::Closed("refused".into()));
            }
        }
        client.tick(now);
    }
    assert_eq!(
        attempts,
        ["0 ws://a/", "1 ws://b/", "2 ws://c/", "3 ws://a/", "5 ws://b/", "7 ws://c/"]
    );
}

#[test]
fn a_broker_that_refuses_or_is_none_is_told_apart() {
    for (news, trouble) in [
        (says(Packet::Welcome(false)), ConnectionError::Refused),
        (says(Packet::Subscribed(2, vec![false])), ConnectionError::Refused),
        (SocketEvent::Full, ConnectionError::Full),
        (SocketEvent::Bytes(vec![0xff; 8]), ConnectionError::Garbled),
    ] {
        let (mut client, socket) = welcomed();
        client.hear(socket, news);
        assert_eq!((client.is_connected(), client.trouble()), (false, Some(&trouble)));
    }
}

#[test]
fn packets_survive_any_cutting_and_no_mangling_panics() {
    let post = |size| Post { topic: "cangua/a/b".into(), payload: vec![7; size], retain: true };
    let packets = vec![
        Packet::Connect("name".into()),
        Packet::Welcome(true),
        Packet::Subscribe(3, vec!["a".into(), "b/c".into()]),
        Packet::Subscribed(3, vec![true, false]),
        Packet::Publish(post(200)),
        Packet::Publish(post(0)),
        Packet::Ping,
        Packet::Pong,
        Packet::Disconnect,
    ];
    let stream: Vec<u8> = packets.iter().flat_map(|packet| packet.encode().unwrap()).collect();
    for size in 1..20 {
        let mut reader = Reader::default();
        let read: Vec<_> =
            stream.chunks(size).flat_map(|chunk| reader.feed(chunk).unwrap()).collect();
        assert_eq!(read, packets);
    }
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let refused = (0..20_000).filter(|_| {
        let mut mangled = stream.clone();
        (0..3).for_each(|_| mangled[rng.random_range(0..stream.len())] = rng.random());
        Reader::default().feed(&mangled).is_err()
    });
    assert!(refused.count() > 1000);
    let oversized = Packet::Publish(post(MAX_PACKET_BYTES)).encode().unwrap();
    assert_eq!(Reader::default().feed(&oversized[..5]), Err(BadPacket));
}

#[test]
fn a_message_that_is_too_long_is_passed_over_however_the_stream_is_cut() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..40 {
        let (mut client, socket) = welcomed();
        let mut guest = Device::join(rng.random(), client.device.invitation().clone(), riders(1));
        guest.saved(guest.mark());
        let request = guest.posts().remove(0);
        let payload = vec![rng.random(); rng.random_range(MAX_PACKET_BYTES..20 * MAX_PACKET_BYTES)];
        let long = Post { payload, ..request.clone() };
        let packets = [long.clone(), long, request].map(Packet::Publish);
        let stream: Vec<u8> = packets.iter().flat_map(|packet| packet.encode().unwrap()).collect();
        let mut rest = &stream[..];
        while !rest.is_empty() {
            let size = if rng.random_bool(0.8) { 1 } else { rng.random_range(1..=rest.len()) };
            client.hear(socket, SocketEvent::Bytes(rest.split_off(..size).unwrap().into()));
        }
        client.device.saved(client.device.mark());
        client.device.posts().iter().for_each(|post| guest.receive(&post.payload));
        guest.saved(guest.mark());
        client.hear(socket, says(Packet::Publish(guest.posts().remove(0))));
        assert_eq!((client.trouble(), client.device.join_requests().len()), (None, 1));
    }
}

#[test]
fn a_clients_id_is_new_at_each_start_and_does_not_follow_from_its_topic() {
    let device =
        Device::host([1; 32], "ws://broker".parse().unwrap(), GameOptions::default(), riders(1));
    let (tag, mut saved) = (serde_json::json!(device.tag()), device.unsaved().unwrap().text);
    let tag = u64::from_be_bytes(serde_json::from_value(tag).unwrap());
    let mut ids = vec![tag];
    for _ in 0..8 {
        let device = Device::restore(&saved).unwrap();
        saved = device.unsaved().unwrap().text;
        let mut client = Client::new(device, "ws://broker".parse().unwrap());
        let socket = opened(&client.orders()).unwrap();
        client.hear(socket, SocketEvent::Opened);
        let [Packet::Connect(name)] = &sent(&mut client)[..] else { panic!("no greeting") };
        let id = u64::from_str_radix(name.strip_prefix("cangua").unwrap(), 16).unwrap();
        assert!(ids.iter().all(|other| (other ^ id).count_ones() > 16), "{id:x} in {ids:x?}");
        ids.push(id);
    }
}
