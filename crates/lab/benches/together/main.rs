//! What play across devices costs: delay, traffic, and a broker's load. All of it is on loopback.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/lab/brokers.rs"]
mod brokers;
mod delay;
mod hub;
mod latecomers;
mod table;
mod traffic;

use std::time::{Duration, Instant};

use brokers::Broker;
use table::{Log, Table};

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let parts: [(&str, fn()); 7] = [
        ("traffic", traffic::measure),
        ("loopback", loopback),
        ("delay", far_apart),
        ("latecomers", latecomers::measure),
        ("hub", hub::measure),
        ("mosquitto", || load("One Mosquitto", &[Broker::mosquitto(false)])),
        ("cluster", || load("Three NATS nodes", &Broker::nats_cluster())),
    ];
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            part();
        }
    }
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |share: usize| times[(times.len() - 1) * share / 100].as_secs_f64() * 1000.0;
    format!("median {:.1} ms, 95% within {:.1} ms, of {}", at(50), at(95), times.len())
}

fn loopback() {
    let hub = Broker::hub(env!("CARGO_BIN_EXE_cangua-lab"));
    for (name, broker) in
        [("the hub", hub), ("Mosquitto", Broker::mosquitto(false)), ("NATS", Broker::nats())]
    {
        for (seed, watchers) in [(0, 0), (1, 16)] {
            let pace = Duration::from_millis(40);
            let table = Table { url: &broker.url, watchers, pace, saves: true, seed };
            let log = table.play(Instant::now() + Duration::from_secs(15));
            println!(
                "Through {name}, beside {watchers} watchers, a move arrives: {}",
                spread(log.arrivals())
            );
            if watchers > 0 {
                println!("  and at the watchers: {}", spread(log.sightings()));
            }
        }
    }
}

fn far_apart() {
    let hub = Broker::hub(env!("CARGO_BIN_EXE_cangua-lab"));
    let url = delay::in_front_of(&hub.url, 4 + 16, Duration::from_millis(150));
    let table =
        Table { url: &url, watchers: 16, pace: Duration::from_millis(500), saves: true, seed: 0 };
    let log = table.play(Instant::now() + Duration::from_secs(70));
    println!("With 150 ms each way to the broker, a move arrives: {}", spread(log.arrivals()));
    println!("  then a player's first roll waits: {}", spread(log.waits(false)));
    println!("  and a roll that was earned waits: {}", spread(log.waits(true)));
}

/// The tables are spread over the nodes, and each device of one table uses the same.
fn load(name: &str, nodes: &[Broker]) {
    const TABLES: u64 = 200;
    const SECONDS: u64 = 60;
    let from = Instant::now() + Duration::from_secs(30);
    let until = from + Duration::from_secs(SECONDS);
    let (logs, used) = std::thread::scope(|scope| {
        let tables: Vec<_> = (0..TABLES)
            .map(|seed| {
                std::thread::sleep(Duration::from_millis(50));
                let (url, pace) = (&nodes[seed as usize % nodes.len()].url, Duration::from_secs(2));
                let table = Table { url, watchers: 0, pace, saves: false, seed };
                scope.spawn(move || table.play(until))
            })
            .collect();
        let [before, after] = [from, until].map(|time| {
            std::thread::sleep(time.saturating_duration_since(Instant::now()));
            let each = nodes.iter().map(|node| usage(node.id()));
            each.fold((0.0, 0.0), |sum, node| (sum.0 + node.0, sum.1 + node.1))
        });
        let logs: Vec<Log> =
            tables.into_iter().map(|table| table.join().unwrap().since(from)).collect();
        (logs, (after.0 - before.0, after.1))
    });
    let moves: Vec<usize> = logs.iter().map(Log::moves).collect();
    println!(
        "{name}, {TABLES} tables of four for {SECONDS} s: {} rolls, the slowest table {}; \
         {:.1}% of a core, {:.0} MB",
        moves.iter().sum::<usize>(),
        moves.iter().min().unwrap(),
        used.0 / SECONDS as f64 * 100.0,
        used.1,
    );
    println!("  a move arrives: {}", spread(logs.iter().flat_map(Log::arrivals).collect()));
}

/// A process's seconds of processor time, and its megabytes of memory.
fn usage(id: u32) -> (f64, f64) {
    let stat = std::fs::read_to_string(format!("/proc/{id}/stat")).unwrap();
    let field = |at: usize| stat.split(' ').nth(at).unwrap().parse::<f64>().unwrap();
    ((field(13) + field(14)) / 100.0, field(23) * 4096.0 / 1e6)
}
