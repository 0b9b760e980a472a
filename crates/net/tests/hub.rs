//! A hub on loopback, as its clients meet it.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use cangua_net::{Hub, Site, Sockets, limits};
use cangua_together::mqtt::{MAX_PACKET_BYTES, Packet, Reader};
use cangua_together::{Post, SocketCommand, SocketEvent};

const PATIENCE: Duration = Duration::from_secs(20);

fn hub(site: Option<Site>) -> Hub {
    Hub::start("127.0.0.1:0".parse().unwrap(), site).unwrap()
}

struct Visitor {
    sockets: Sockets,
    news: Receiver<SocketEvent>,
}

impl Visitor {
    fn at(hub: &Hub) -> Visitor {
        let (sender, news) = mpsc::channel();
        let sockets = Sockets::new(move |_, news| _ = sender.send(news));
        sockets.order(SocketCommand::Open(1, format!("ws://{}", hub.address()).parse().unwrap()));
        assert_eq!(news.recv_timeout(PATIENCE), Ok(SocketEvent::Opened));
        Visitor { sockets, news }
    }

    fn greeted(hub: &Hub) -> Visitor {
        let visitor = Visitor::at(hub);
        visitor.say(Packet::Connect("visitor".into()));
        assert_eq!(visitor.hear(), Some(Packet::Welcome(true)));
        visitor
    }

    fn say(&self, packet: Packet) {
        self.sockets.order(SocketCommand::Send(1, packet.encode().unwrap()));
    }

    /// `None` once the hub has hung up.
    fn hear(&self) -> Option<Packet> {
        match self.news.recv_timeout(PATIENCE).unwrap() {
            SocketEvent::Bytes(bytes) => Reader::default().feed(&bytes).unwrap().pop(),
            _ => None,
        }
    }

    /// All that has come before the answer to a ping.
    fn drain(&self) -> Vec<Packet> {
        self.say(Packet::Ping);
        std::iter::from_fn(|| Some(self.hear().unwrap()).filter(|p| *p != Packet::Pong)).collect()
    }

    fn subscribe(&self, topics: &[&str]) -> Vec<Packet> {
        self.say(Packet::Subscribe(1, topics.iter().map(|&topic| topic.into()).collect()));
        self.drain()
    }
}

fn post(topic: &str, payload: &[u8], retain: bool) -> Packet {
    Packet::Publish(Post { topic: topic.into(), payload: payload.into(), retain })
}

fn fetch(hub: &Hub, request: &str) -> String {
    let mut stream = TcpStream::connect(hub.address()).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let mut answer = String::new();
    // A hub that hangs up gives an empty answer.
    let _ = write!(stream, "{request} HTTP/1.1\r\nHost: hub\r\nConnection: close\r\n\r\n");
    let _ = stream.read_to_string(&mut answer);
    answer
}

#[test]
fn a_late_subscriber_gets_the_latest_retained_message_until_it_is_cleared() {
    let (hub, topic) = (hub(None), "cangua/room/a");
    let [sender, late, later] = [(); 3].map(|()| Visitor::greeted(&hub));
    for (payload, retain) in [("old", true), ("new", true), ("passing", false)] {
        sender.say(post(topic, payload.as_bytes(), retain));
    }
    sender.drain();
    assert_eq!(late.subscribe(&[topic])[1..], [post(topic, b"new", true)]);
    sender.say(post(topic, b"", true));
    sender.say(post("cangua/room/b", b"other", false));
    sender.drain();
    assert_eq!(late.drain(), [post(topic, b"", false)]);
    assert_eq!(later.subscribe(&[topic])[1..], []);
}

#[test]
fn nobody_can_list_the_rooms() {
    let hub = hub(None);
    let [sender, snoop] = [(); 2].map(|()| Visitor::greeted(&hub));
    sender.say(post("cangua/room/a", b"kept", true));
    sender.drain();
    let wildcards = ["#", "cangua/#", "cangua/+/a", "+/+/+", "$SYS/#"];
    assert_eq!(snoop.subscribe(&wildcards), [Packet::Subscribed(1, vec![false; 5])]);
    sender.say(post("cangua/room/a", b"live", false));
    sender.drain();
    assert_eq!(snoop.drain(), []);
}

#[test]
fn whatever_breaks_the_protocol_ends_only_that_connection() {
    let hub = hub(None);
    let bystander = Visitor::greeted(&hub);
    bystander.subscribe(&["cangua/room/a"]);
    let oversized = post("cangua/room/a", &vec![1; MAX_PACKET_BYTES], true).encode().unwrap();
    let again = Packet::Connect("again".into()).encode().unwrap();
    for bytes in [oversized, again, post("elsewhere", b"x", true).encode().unwrap(), vec![0xff; 9]]
    {
        let visitor = Visitor::greeted(&hub);
        visitor.sockets.order(SocketCommand::Send(1, bytes));
        assert_eq!(visitor.hear(), None);
    }
    let rude = Visitor::at(&hub);
    rude.say(post("cangua/room/a", b"x", true));
    assert_eq!(rude.hear(), None);
    assert_eq!(bystander.drain(), []);
}

#[test]
fn subscriptions_and_retained_messages_are_limited() {
    let hub = hub(None);
    let visitor = Visitor::greeted(&hub);
    let topics: Vec<String> = (0..=limits::RETAINED).map(|n| format!("cangua/room/{n}")).collect();
    topics.iter().for_each(|topic| visitor.say(post(topic, b"x", true)));
    let asked: Vec<&str> = topics[..=limits::SUBSCRIPTIONS].iter().map(String::as_str).collect();
    let answers = visitor.subscribe(&asked);
    let granted = (0..asked.len()).map(|n| n < limits::SUBSCRIPTIONS).collect();
    assert_eq!(answers[..2], [Packet::Subscribed(1, granted), post(&topics[1], b"x", true)]);
}

/// A slow machine can only make it take longer.
#[test]
fn a_client_that_floods_is_made_to_wait() {
    let hub = hub(None);
    for (count, size) in [(5 * limits::MESSAGES, 1), (5, limits::BYTES)] {
        let began = Instant::now();
        let visitor = Visitor::greeted(&hub);
        (0..count).for_each(|_| visitor.say(post("cangua/room/a", &vec![0; size], false)));
        visitor.drain();
        assert!(began.elapsed() >= 4 * limits::WINDOW);
    }
}

#[test]
fn idle_connections_keep_nobody_out() {
    let hub = hub(None);
    let held: Vec<_> = (0..limits::CONNECTIONS).map(|_| Visitor::greeted(&hub)).collect();
    assert_eq!(Visitor::greeted(&hub).subscribe(&["cangua/room/a"]).len(), 1);
    assert_eq!(held[0].news.recv_timeout(PATIENCE), Ok(SocketEvent::Full));
    assert!(fetch(&hub, "GET /").contains("This hub has no web version"));
}

#[test]
fn a_seated_player_gets_back_into_a_full_hub_and_a_newcomer_is_told_that_it_is_full() {
    let hub = hub(None);
    let enter = |room: &str| {
        let visitor = Visitor::greeted(&hub);
        visitor.say(Packet::Subscribe(1, vec![format!("cangua/{room}/a")]));
        visitor
    };
    let player = enter("family");
    player.say(post("cangua/family/b", b"snapshot", true));
    player.drain();
    drop(player);
    let crowd: Vec<_> = (0..limits::CONNECTIONS).map(|room| enter(&room.to_string())).collect();
    crowd.iter().for_each(|visitor| _ = visitor.drain());

    let is_told = |visitor: &Visitor| {
        (0..3).any(|_| visitor.news.recv_timeout(PATIENCE) == Ok(SocketEvent::Full))
    };
    assert!(is_told(&enter("late")));
    let player = enter("family");
    assert_eq!(
        player.subscribe(&["cangua/family/b"])[2..],
        [post("cangua/family/b", b"snapshot", true)]
    );
    assert!(is_told(&crowd[limits::CONNECTIONS - 1]));
}

#[test]
fn those_who_fetch_one_file_at_once_share_one_copy_of_it() {
    let reads = Arc::new(AtomicUsize::new(0));
    let counted = reads.clone();
    let hub = hub(Site::new(move |path| {
        counted.fetch_add(usize::from(path == "app"), Ordering::Relaxed);
        Some(vec![0; 32 << 20])
    }));
    let stall = |_| {
        let mut stream = TcpStream::connect(hub.address()).unwrap();
        write!(stream, "GET /app HTTP/1.1\r\nHost: hub\r\n\r\n").unwrap();
        stream.read_exact(&mut [0; 12]).unwrap();
        stream
    };
    let stalled: Vec<_> = (0..20).map(stall).collect();
    assert_eq!((stalled.len(), reads.load(Ordering::Relaxed)), (20, 1));
}

#[test]
fn it_serves_its_own_files_and_no_others() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    std::fs::create_dir_all(site.join("build")).unwrap();
    assert!(Site::folder(&site).is_none());
    let files = [
        ("index.html", "<html lang=\"vi\">"),
        ("build/a.wasm", "wasm"),
        (".git", "secret"),
        ("../out", "secret"),
    ];
    files.iter().for_each(|(name, text)| std::fs::write(site.join(name), text).unwrap());
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path().join("out"), site.join("link")).unwrap();

    let hub = hub(Site::folder(&site));
    assert!(fetch(&hub, "GET /?from=chat").ends_with("<html data-hub lang=\"vi\">"));
    assert!(fetch(&hub, "GET /build/a.wasm").contains("content-type: application/wasm"));
    let absolute = format!("/{}", folder.path().join("out").display());
    for path in [
        "/../out",
        "/build/../../out",
        "/%2e%2e/out",
        "/..\\out",
        "/.git",
        "/link",
        "/build",
        "/build/",
        &absolute,
    ] {
        let answer = fetch(&hub, &format!("GET {path}"));
        assert!(
            answer.starts_with("HTTP/1.1 40") && !answer.contains("secret"),
            "{path}: {answer}"
        );
    }
    assert!(fetch(&hub, "PUT /index.html").starts_with("HTTP/1.1 405"));
}

#[test]
fn a_hub_that_is_dropped_hangs_up_and_frees_its_port() {
    let hub = hub(None);
    let (visitor, address) = (Visitor::greeted(&hub), hub.address());
    assert!(Hub::start(address, None).is_err());
    drop(hub);
    assert_eq!(visitor.hear(), None);
    Hub::start(address, None).unwrap();
}
