//! A broker in memory, and each device's way to it. It runs on the hand-wound clock.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::{Rc, Weak};
use std::time::Duration;

use cangua::network::{
    Hosting, HubAddress, HubError, Network, PublicAddress, Socket, SocketCommand, SocketEvent,
};
use cangua_together::mqtt::{Packet, Reader};
use slint::{Timer, TimerMode};

#[derive(Default)]
pub struct FakeBroker {
    pub retained: RefCell<BTreeMap<String, Packet>>,
    networks: RefCell<Vec<Weak<FakeNetwork>>>,
}

pub struct FakeNetwork {
    broker: Rc<FakeBroker>,
    pub hosting: Cell<Hosting>,
    pub is_hub_open: Cell<bool>,
    /// Every address that it was told to open.
    pub contacted: RefCell<Vec<String>>,
    is_offline: Cell<bool>,
    /// Where its hub is, on each network.
    pub addresses: RefCell<Vec<&'static str>>,
    /// The topics of each socket that is open.
    sockets: RefCell<BTreeMap<Socket, Vec<String>>>,
    news: Rc<RefCell<VecDeque<(Socket, SocketEvent)>>>,
    delivery: OnceCell<Timer>,
}

impl FakeNetwork {
    pub fn new(broker: &Rc<FakeBroker>) -> Rc<FakeNetwork> {
        let network = Rc::new(FakeNetwork {
            broker: broker.clone(),
            hosting: Cell::new(Hosting::WithSite),
            is_hub_open: Cell::default(),
            contacted: RefCell::default(),
            is_offline: Cell::default(),
            addresses: RefCell::new(vec!["192.168.1.20:8377"]),
            sockets: RefCell::default(),
            news: Rc::default(),
            delivery: OnceCell::new(),
        });
        broker.networks.borrow_mut().push(Rc::downgrade(&network));
        network
    }

    pub fn set_offline(&self, is_offline: bool) {
        self.is_offline.set(is_offline);
        if is_offline {
            let closed = |socket| (socket, SocketEvent::Closed("no signal".into()));
            self.news.borrow_mut().extend(self.sockets.take().into_keys().map(closed));
        }
    }

    fn say(&self, socket: Socket, packet: &Packet) {
        self.news.borrow_mut().push_back((socket, SocketEvent::Bytes(packet.encode().unwrap())));
    }

    fn serve(&self, socket: Socket, packet: &Packet) {
        let mut retained = self.broker.retained.borrow_mut();
        match packet {
            Packet::Connect(_) => self.say(socket, &Packet::Welcome(true)),
            Packet::Ping => self.say(socket, &Packet::Pong),
            Packet::Subscribe(id, topics) => {
                self.say(socket, &Packet::Subscribed(*id, vec![true; topics.len()]));
                let kept = topics.iter().filter_map(|topic| retained.get(topic));
                kept.for_each(|kept| self.say(socket, kept));
                self.sockets.borrow_mut().entry(socket).or_default().extend(topics.clone());
            }
            Packet::Publish(post) => {
                for network in self.broker.networks.borrow().iter().filter_map(Weak::upgrade) {
                    let sockets = network.sockets.borrow();
                    let listeners =
                        sockets.iter().filter(|(_, topics)| topics.contains(&post.topic));
                    listeners.for_each(|(&listener, _)| network.say(listener, packet));
                }
                match (post.retain, post.payload.is_empty()) {
                    (true, true) => _ = retained.remove(&post.topic),
                    (true, false) => _ = retained.insert(post.topic.clone(), packet.clone()),
                    (false, _) => {}
                }
            }
            _ => {}
        }
    }
}

impl Network for FakeNetwork {
    fn listen(&self, hear: Box<dyn Fn(Socket, SocketEvent)>) {
        let news = self.news.clone();
        self.delivery.get_or_init(Timer::default).start(
            TimerMode::Repeated,
            Duration::from_millis(16),
            move || {
                news.take().into_iter().for_each(|(socket, news)| hear(socket, news));
            },
        );
    }

    fn order(&self, order: SocketCommand) {
        match order {
            SocketCommand::Open(socket, broker) => {
                self.contacted.borrow_mut().push(broker.to_string());
                self.sockets.borrow_mut().insert(socket, Vec::new());
                self.set_offline(self.is_offline.get());
                self.news.borrow_mut().push_back((socket, SocketEvent::Opened));
            }
            SocketCommand::Send(socket, bytes) if self.sockets.borrow().contains_key(&socket) => {
                let packets = Reader::default().feed(&bytes).unwrap();
                packets.iter().for_each(|packet| self.serve(socket, packet));
            }
            SocketCommand::Send(..) => {}
            SocketCommand::Close(socket) => _ = self.sockets.borrow_mut().remove(&socket),
        }
    }

    fn hosting(&self) -> Hosting {
        self.hosting.get()
    }

    fn open_hub(&self) -> Result<HubAddress, HubError> {
        if self.is_offline.get() {
            return Err(HubError::NoNetwork);
        }
        self.is_hub_open.set(true);
        let address = |at| PublicAddress {
            site: format!("http://{at}/"),
            broker: format!("ws://{at}").parse().unwrap(),
        };
        Ok(HubAddress {
            addresses: self.addresses.borrow().iter().map(address).collect(),
            own: "ws://own".parse().unwrap(),
        })
    }

    fn close_hub(&self) {
        self.is_hub_open.set(false);
    }
}
