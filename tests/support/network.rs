//! A broker in memory, and each device's way to it. It runs on the hand-wound clock.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::{Rc, Weak};
use std::time::Duration;

use cangua::network::{Hosting, HubAddress, HubError, Network, Socket, SocketCommand, SocketEvent};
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
    socket: Cell<Option<Socket>>,
    topics: RefCell<Vec<String>>,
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
            socket: Cell::default(),
            topics: RefCell::default(),
            news: Rc::default(),
            delivery: OnceCell::new(),
        });
        broker.networks.borrow_mut().push(Rc::downgrade(&network));
        network
    }

    pub fn set_offline(&self, is_offline: bool) {
        self.is_offline.set(is_offline);
        if is_offline {
            self.tell(SocketEvent::Closed("no signal".into()));
            self.socket.take();
        }
    }

    fn tell(&self, news: SocketEvent) {
        self.news.borrow_mut().extend(self.socket.get().map(|socket| (socket, news)));
    }

    fn say(&self, packet: &Packet) {
        self.tell(SocketEvent::Bytes(packet.encode().unwrap()));
    }

    fn serve(&self, packet: &Packet) {
        let mut retained = self.broker.retained.borrow_mut();
        match packet {
            Packet::Connect(_) => self.say(&Packet::Welcome(true)),
            Packet::Ping => self.say(&Packet::Pong),
            Packet::Subscribe(id, topics) => {
                self.say(&Packet::Subscribed(*id, vec![true; topics.len()]));
                topics
                    .iter()
                    .filter_map(|topic| retained.get(topic))
                    .for_each(|kept| self.say(kept));
                self.topics.borrow_mut().extend(topics.clone());
            }
            Packet::Publish(post) => {
                let all: Vec<_> =
                    self.broker.networks.borrow().iter().filter_map(Weak::upgrade).collect();
                let listeners =
                    all.iter().filter(|other| other.topics.borrow().contains(&post.topic));
                listeners.for_each(|listener| listener.say(packet));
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
                self.topics.take();
                self.socket.set(Some(socket));
                self.set_offline(self.is_offline.get());
                self.tell(SocketEvent::Opened);
            }
            SocketCommand::Send(bytes) if self.socket.get().is_some() => {
                Reader::default()
                    .feed(&bytes)
                    .unwrap()
                    .iter()
                    .for_each(|packet| self.serve(packet));
            }
            SocketCommand::Send(_) => {}
            SocketCommand::Close => self.socket.set(None),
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
        let (broker, own) =
            ("ws://192.168.1.20:8377".parse().unwrap(), "ws://own".parse().unwrap());
        Ok(HubAddress { site: "http://192.168.1.20:8377/".into(), broker, own })
    }

    fn close_hub(&self) {
        self.is_hub_open.set(false);
    }
}
