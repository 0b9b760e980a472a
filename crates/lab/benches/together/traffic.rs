//! The bytes of whole traditional games, counted on a simulated clock so that they need not take an hour.

use cangua_together::mqtt::Packet;
use cangua_together::{Device, GameOptions, Play};

use crate::table::{devices, gather, play_turn};

const GAMES: u64 = 20;
const SECONDS_A_ROLL: usize = 2;
/// What WebSocket and TLS add to a message at most.
const FRAMING: usize = 8 + 22;

#[derive(Clone, Copy, Default)]
struct Count {
    messages: usize,
    bytes: usize,
}

pub fn measure() {
    [0, 16].into_iter().for_each(measure_with);
}

fn measure_with(watchers: u64) {
    let mut games: Vec<(Count, usize)> = (0..GAMES).map(|seed| game(seed, watchers)).collect();
    games.sort_by_key(|(count, _)| count.bytes);
    for (name, (count, rolls)) in
        [("median", games[games.len() / 2]), ("longest", games[games.len() - 1])]
    {
        println!(
            "The {name} of {GAMES} traditional games of four devices and {watchers} watchers, {rolls} rolls: {:.2} MB in {} messages",
            count.bytes as f64 / 1e6,
            count.messages,
        );
    }
}

/// What the busiest device sends and receives until the last place is taken, and the rolls.
fn game(seed: u64, watchers: u64) -> (Count, usize) {
    let mut devices = devices("wss://broker", seed, GameOptions::default(), watchers);
    let mut counts = vec![Count::default(); devices.len()];
    for second in 0..100_000 {
        devices.iter_mut().for_each(Device::tick);
        gather(&mut devices[0]);
        for device in devices.iter_mut().filter(|device| device.task().is_some()) {
            let play = device.play().unwrap();
            let has_choice =
                play.ledger().unwrap().game().position().moves(play.roll().unwrap()).len() > 1;
            match second % SECONDS_A_ROLL {
                0 => play_turn(device),
                _ if has_choice => device.throw(),
                _ => {}
            }
        }
        while exchange(&mut devices, &mut counts) {}
        if let Some(ledger) =
            devices[0].play().and_then(Play::ledger).filter(|ledger| ledger.is_over())
        {
            return (
                counts.into_iter().max_by_key(|count| count.bytes).unwrap(),
                ledger.game().plies().len(),
            );
        }
    }
    panic!("the game does not end");
}

/// Returns whether anything was sent.
fn exchange(devices: &mut [Device], counts: &mut [Count]) -> bool {
    let mut was_sent = false;
    for from in 0..devices.len() {
        let mark = devices[from].mark();
        devices[from].saved(mark);
        for post in devices[from].posts() {
            was_sent = true;
            let bytes = Packet::Publish(post.clone()).encode().unwrap().len() + FRAMING;
            for (to, device) in devices.iter_mut().enumerate() {
                if to == from || device.topics().contains(&post.topic) {
                    device.receive(&post.payload);
                    counts[to] = Count {
                        messages: counts[to].messages + 1,
                        bytes: counts[to].bytes + bytes,
                    };
                }
            }
        }
    }
    was_sent
}
