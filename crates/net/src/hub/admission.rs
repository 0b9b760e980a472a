//! Which connection makes way when the hub is full. A newcomer is always heard, so that a player
//! who comes back can show which room is theirs.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use super::limits;

#[derive(Default)]
pub struct Admission(Mutex<Clients>);

#[derive(Default)]
struct Clients {
    arrivals: u64,
    /// By the order of their arrival.
    all: BTreeMap<u64, Client>,
}

struct Client {
    address: IpAddr,
    /// Once it has subscribed: how many rooms the hub had seen before that one.
    room: Option<u64>,
    evicted: Arc<Notify>,
}

/// One connection's place, until it is dropped.
pub struct Place {
    admission: Arc<Admission>,
    number: u64,
    evicted: Arc<Notify>,
}

impl Admission {
    /// Of those that are in no room, the longest there makes way.
    pub fn admit(self: &Arc<Admission>, address: IpAddr) -> Place {
        let (mut clients, evicted) = (self.clients(), Arc::new(Notify::new()));
        clients.arrivals += 1;
        let number = clients.arrivals;
        clients.all.insert(number, Client { address, room: None, evicted: evicted.clone() });
        clients.evict_one(false, |number, _| Reverse(number));
        Place { admission: self.clone(), number, evicted }
    }

    fn clients(&self) -> MutexGuard<'_, Clients> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Clients {
    /// If too many are in rooms, or too many in none, evicts the one of them with the highest rank.
    /// An address that has more than its share comes first.
    fn evict_one<R: Ord>(&mut self, in_rooms: bool, rank: impl Fn(u64, &Client) -> R) {
        let alike = || self.all.iter().filter(|(_, client)| client.room.is_some() == in_rooms);
        if alike().count() <= limits::CONNECTIONS {
            return;
        }
        let mut shares = HashMap::<IpAddr, usize>::new();
        alike().for_each(|(_, client)| *shares.entry(client.address).or_default() += 1);
        let worst = alike().max_by_key(|&(&number, client)| {
            (shares[&client.address] > limits::FAIR_SHARE, rank(number, client))
        });
        if let Some(client) = worst.map(|(&number, _)| number).and_then(|n| self.all.remove(&n)) {
            client.evicted.notify_one();
        }
    }
}

impl Place {
    /// Of those that are in rooms, the last to come to the youngest makes way. That may be this one.
    pub fn enter(&self, room: u64) {
        let mut clients = self.admission.clients();
        clients.all.entry(self.number).and_modify(|client| _ = client.room.get_or_insert(room));
        clients.evict_one(true, |number, client| (client.room, number));
    }

    pub async fn evicted(&self) {
        self.evicted.notified().await;
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.admission.clients().all.remove(&self.number);
    }
}
