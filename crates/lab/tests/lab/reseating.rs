//! `watch`, `--record`, `--stand-in` and `--reseat`, each device a process of its own.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::brokers::Broker;
use crate::seats::Seat;
use crate::together::hub;
use crate::{command, printed, refused};

fn record(broker: &Broker, name: &str) -> PathBuf {
    broker.folder.path().join(format!("{name}.json"))
}

fn turns(record: &Path) -> Vec<Value> {
    let mut question: Value = serde_json::from_slice(&fs::read(record).unwrap()).unwrap();
    serde_json::from_value(question["turns"].take()).unwrap()
}

fn sit(broker: &Broker, name: &str, arguments: &str) -> Seat {
    Seat::take(broker, name, &format!("{arguments} --record {}", record(broker, name).display()))
}

/// Three devices in mid-game, and their invitation.
fn three(broker: &Broker, options: &str) -> ([Seat; 3], String) {
    let hosting = format!("host --broker {} --devices 3 --rules short {options}", broker.url);
    let mut host = sit(broker, "host", &hosting);
    let invitation = host.line();
    let [first, second] =
        ["first", "second"].map(|name| sit(broker, name, &format!("join {invitation} {options}")));
    [&host, &first, &second].iter().for_each(|seat| seat.wait_for_turns(10));
    ([host, first, second], invitation)
}

#[test]
fn two_go_on_for_a_silent_host_and_a_watcher_records_the_same_game() {
    let broker = hub();
    let ([host, mut first, mut second], invitation) = three(&broker, "--pace 20 --stand-in 1");
    drop(host);
    let watched = record(&broker, "watcher");
    let mut watcher = Seat::watch(&format!("{invitation} --record {}", watched.display()));
    let result = first.result();
    assert_eq!([second.result(), watcher.result()], [result.clone(), result.clone()]);
    assert_eq!(fs::read(&watched).unwrap(), fs::read(record(&broker, "first")).unwrap());
    let answer = command("referee").stdin(fs::File::open(watched).unwrap()).output().unwrap();
    assert_eq!(printed(answer), result);
}

#[test]
fn a_guest_reseats_at_another_broker_with_an_old_seat_and_a_new_device() {
    let old = hub();
    drop(three(&old, "--pace 20"));
    let before = ["host", "first"].map(|name| turns(&record(&old, name)));

    let new = hub();
    let mut first = sit(&old, "first", &format!("host --reseat --broker {} --devices 3", new.url));
    let invitation = first.line();
    let mut first = first.kill_and_resume();
    assert_eq!(first.line(), invitation);
    let [mut newcomer, mut host] =
        ["newcomer", "host"].map(|name| sit(&old, name, &format!("join {invitation}")));
    let result = first.result();
    assert_eq!([newcomer.result(), host.result()], [result.clone(), result]);
    let after = turns(&record(&old, "newcomer"));
    assert!(before.iter().all(|before| before.len() >= 9 && after.starts_with(before)));

    drop(first);
    for name in ["first", "empty"] {
        let mut again = command(&format!("host --reseat --broker {} --devices 2 --state", new.url));
        refused(
            again.arg(old.folder.path().join(name)).output().unwrap(),
            "holds no unfinished game",
        );
    }
}

#[test]
fn two_seats_of_the_first_protocol_keep_their_turns_and_go_on() {
    let broker = hub();
    let saved = include_str!("../../../together/tests/together/format-1.txt").lines();
    for (name, text) in ["host", "guest"].into_iter().zip(saved) {
        fs::create_dir(broker.folder.path().join(name)).unwrap();
        fs::write(broker.folder.path().join(name).join("device.txt"), text).unwrap();
    }
    let mut host =
        sit(&broker, "host", &format!("host --reseat --broker {} --devices 2", broker.url));
    let invitation = host.line();
    crate::brokers::wait_until("the record is written", || record(&broker, "host").exists());
    let before = turns(&record(&broker, "host"));
    let mut guest = sit(&broker, "guest", &format!("join {invitation}"));
    assert_eq!(guest.result(), host.result());
    assert!(before.len() == 12 && turns(&record(&broker, "guest")).starts_with(&before));
}

#[test]
fn a_record_that_cannot_be_written_is_refused_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = command("host --broker ws://127.0.0.1:1 --devices 2 --state");
    host.arg(folder.path()).arg("--record").arg(folder.path().join("no/such/folder"));
    refused(host.output().unwrap(), "cannot write");
}
