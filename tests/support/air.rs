//! A broker in memory, and each device's way to it. It runs on the hand-wound clock.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::{Rc, Weak};
use std::time::Duration;

use cangua::network::{Hosting, HubAddress, HubError, Network, Order, Socket, SocketNews};
use cangua_together::mqtt::{Packet, Reader};
use slint::{Timer, TimerMode};

#[derive(Default)]
pub struct Air {
    pub retained: RefCell<BTreeMap<String, Packet>>,
    antennas: RefCell<Vec<Weak<Antenna>>>,
}

pub struct Antenna {
    air: Rc<Air>,
    pub hosting: Cell<Hosting>,
    pub is_hub_open: Cell<bool>,
    /// Every address that it was told to open.
    pub contacted: RefCell<Vec<String>>,
    is_offline: Cell<bool>,
    socket: Cell<Option<Socket>>,
    topics: RefCell<Vec<String>>,
    news: Rc<RefCell<VecDeque<(Socket, SocketNews)>>>,
    delivery: OnceCell<Timer>,
}

impl Antenna {
    pub fn new(air: &Rc<Air>) -> Rc<Antenna> {
        let antenna = Rc::new(Antenna {
            air: air.clone(),
            hosting: Cell::new(Hosting::WithSite),
            is_hub_open: Cell::default(),
            contacted: RefCell::default(),
            is_offline: Cell::default(),
            socket: Cell::default(),
            topics: RefCell::default(),
            news: Rc::default(),
            delivery: OnceCell::new(),
        });
        air.antennas.borrow_mut().push(Rc::downgrade(&antenna));
        antenna
    }

    pub fn set_offline(&self, is_offline: bool) {
        self.is_offline.set(is_offline);
        if is_offline {
            self.tell(SocketNews::Closed("no signal".into()));
            self.socket.take();
        }
    }

    fn tell(&self, news: SocketNews) {
        self.news.borrow_mut().extend(self.socket.get().map(|socket| (socket, news)));
    }

    fn say(&self, packet: &Packet) {
        self.tell(SocketNews::Bytes(packet.encode().unwrap()));
    }

    fn serve(&self, packet: &Packet) {
        let mut retained = self.air.retained.borrow_mut();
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
                    self.air.antennas.borrow().iter().filter_map(Weak::upgrade).collect();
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

impl Network for Antenna {
    fn listen(&self, hear: Box<dyn Fn(Socket, SocketNews)>) {
        let news = self.news.clone();
        self.delivery.get_or_init(Timer::default).start(
            TimerMode::Repeated,
            Duration::from_millis(16),
            move || {
                news.take().into_iter().for_each(|(socket, news)| hear(socket, news));
            },
        );
    }

    fn order(&self, order: Order) {
        match order {
            Order::Open(socket, broker) => {
                self.contacted.borrow_mut().push(broker.to_string());
                self.topics.take();
                self.socket.set(Some(socket));
                self.set_offline(self.is_offline.get());
                self.tell(SocketNews::Opened);
            }
            Order::Send(bytes) if self.socket.get().is_some() => {
                Reader::default()
                    .feed(&bytes)
                    .unwrap()
                    .iter()
                    .for_each(|packet| self.serve(packet));
            }
            Order::Send(_) => {}
            Order::Close => self.socket.set(None),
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
