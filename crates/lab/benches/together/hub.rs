//! The hub's memory under crowds that stall, read slowly or only take up room.

use std::io::Write;
use std::net::TcpStream;
use std::process::Command;
use std::time::Duration;

use cangua_together::mqtt::Packet;
use cangua_together::{MAX_MESSAGE_BYTES, Post};

use crate::brokers::Broker;

/// As large as the web version's app.
const APP_BYTES: usize = 8 << 20;

pub fn measure() {
    type Load = fn(&str) -> Vec<TcpStream>;
    let loads: [(&str, Load); 3] = [
        ("250 browsers stall as they fetch the app", stalled_browsers),
        ("32 subscribers do not read", |address| slow_readers(address, 32)),
        ("one address has 256 connections that do not read", |address| slow_readers(address, 256)),
    ];
    for (name, load) in loads {
        let hub = Broker::start("ws", |folder, port| {
            std::fs::write(folder.join("index.html"), "<html>").unwrap();
            std::fs::write(folder.join("app.wasm"), vec![1; APP_BYTES]).unwrap();
            let mut hub = Command::new(env!("CARGO_BIN_EXE_cangua-lab"));
            hub.args(["hub", "--listen", &port.to_string(), "--site"]).arg(folder);
            hub
        });
        let (idle, _crowd) = (peak(&hub), load(hub.url.split('/').nth(2).unwrap()));
        std::thread::sleep(Duration::from_secs(2));
        println!(
            "When {name}, the hub takes at most {:.0} MB more than its idle {idle:.0}",
            peak(&hub) - idle
        );
    }
}

fn peak(hub: &Broker) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", hub.id())).unwrap();
    let line = status.lines().find(|line| line.starts_with("VmHWM")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}

fn request(address: &str, head: &str) -> TcpStream {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.write_all(format!("{head}Host: hub\r\n\r\n").as_bytes()).unwrap();
    stream
}

fn stalled_browsers(address: &str) -> Vec<TcpStream> {
    (0..250).map(|_| request(address, "GET /app.wasm HTTP/1.1\r\n")).collect()
}

/// Each sends itself the longest messages, far more than the system's own buffers hold.
fn slow_readers(address: &str, count: usize) -> Vec<TcpStream> {
    let upgrade = "GET / HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
                   Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";
    let mut clients: Vec<_> = (0..count).map(|_| request(address, upgrade)).collect();
    for round in 0..100 {
        for (number, client) in clients.iter_mut().enumerate() {
            let topic = format!("cangua/{number}/a");
            let packet = match round {
                0 => Packet::Connect("slow".into()),
                1 => Packet::Subscribe(1, vec![topic]),
                _ if number >= 32 => Packet::Ping,
                _ => Packet::Publish(Post {
                    topic,
                    payload: vec![1; MAX_MESSAGE_BYTES],
                    retain: true,
                }),
            };
            // A binary frame with a length of eight bytes, and a mask of zeros.
            let packet = packet.encode().unwrap();
            let frame = [&[0x82, 0xff], &(packet.len() as u64).to_be_bytes()[..], &[0; 4], &packet];
            // The hub may hang up on one whose queue is full.
            let _ = client.write_all(&frame.concat());
        }
    }
    clients
}
