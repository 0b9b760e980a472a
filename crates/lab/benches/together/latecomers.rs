//! How long a watcher takes to catch up with a long game, and a table to be reseated.

use std::time::{Duration, Instant};

use cangua_net::Connection;
use cangua_records::{Files, Storage};
use cangua_together::{Device, GameOptions};

use crate::brokers::Broker;
use crate::spread;
use crate::table::{devices, gather, play_turn};

const TURNS: usize = 1000;

fn turns(device: &Device) -> Option<usize> {
    Some(device.play()?.ledger()?.game().plies().len())
}

/// The devices share one thread, and each saves to disk before it sends.
fn run_until(table: &mut [Connection], mut is_done: impl FnMut(&mut Device) -> bool) -> Duration {
    let (began, folder) = (Instant::now(), tempfile::tempdir().unwrap());
    loop {
        let mut are_done = true;
        for connection in table.iter_mut() {
            connection
                .flush(|text| Files::new(folder.path()).write("seat", text.as_bytes()))
                .unwrap();
            connection.wait(Some(Instant::now()));
            are_done &= is_done(&mut connection.client.device);
        }
        if are_done {
            return began.elapsed();
        }
        assert!(began.elapsed() < Duration::from_secs(120), "the table is stuck");
    }
}

pub fn measure() {
    let hub = Broker::hub(env!("CARGO_BIN_EXE_cangua-lab"));
    let connect = |device| Connection::new(device, hub.url.parse().unwrap());
    let mut seated = devices(&hub.url, 0, GameOptions::default(), 16);
    let watchers = seated.split_off(4);
    let mut table: Vec<Connection> = seated.into_iter().map(connect).collect();
    run_until(&mut table, |device| {
        gather(device);
        if device.task().is_some_and(|task| task.ply < TURNS) {
            play_turn(device);
        }
        turns(device) == Some(TURNS)
    });
    let arrive = |watcher| {
        table.push(connect(watcher));
        run_until(&mut table, |device| turns(device) == Some(TURNS))
    };
    let arrivals: Vec<_> = watchers.into_iter().map(arrive).collect();
    println!("A watcher is up to date with {TURNS} turns: {}", spread(arrivals));

    let reseat = |round: u32| {
        let began = Instant::now();
        table[round as usize % 4].client.device.reseat();
        run_until(&mut table, |device| {
            if device.is_host() && (0..4).all(|guest| device.is_ready(guest)) {
                device.start(0);
            }
            device.me().is_none() || device.play().is_some_and(|play| play.plan().round == round)
        });
        began.elapsed()
    };
    println!(
        "Four devices and 16 watchers are reseated: {}",
        spread((1..=9).map(reseat).collect())
    );
}
