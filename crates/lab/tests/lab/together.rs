//! `hub`, `host` and `join`, each a process of its own.

use serde_json::Value;

use crate::brokers::{Broker, free_port};
use crate::seats::Seat;
use crate::{command, printed, refused};

pub fn hub() -> Broker {
    Broker::hub(env!("CARGO_BIN_EXE_cangua-lab"))
}

/// Three devices play. The broker is killed in mid-game, then a guest, and then the host.
fn survives_everything(mut broker: Broker) {
    let hosting = format!("host --broker {} --devices 3 --rules short --pace 30", broker.url);
    let mut host = Seat::take(&broker, "host", &hosting);
    let invitation = host.line();
    let [mut first, second] = ["first", "second"]
        .map(|name| Seat::take(&broker, name, &format!("join {invitation} --pace 30")));
    host.wait_for_turns(10);
    broker.restart();
    host.wait_for_turns(30);
    let mut second = second.kill_and_resume();
    second.wait_for_turns(45);
    let mut host = host.kill_and_resume();
    assert_eq!(host.line(), invitation);

    let result = host.result();
    assert_eq!([first.result(), second.result()], [result.clone(), result.clone()]);
    let standing: Value = serde_json::from_str(&result).unwrap();
    assert_eq!((result.lines().count(), &standing["turn"]), (1, &Value::Null));
    assert_eq!(standing["horses"].as_object().unwrap().len(), 3);

    broker.restart();
    assert_eq!(first.kill_and_resume().result(), result, "a finished game is printed again");
}

#[test]
fn a_game_survives_on_the_hub() {
    survives_everything(hub());
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_survives_on_mosquitto() {
    survives_everything(Broker::mosquitto(false));
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_survives_on_mosquitto_over_tls() {
    survives_everything(Broker::mosquitto(true));
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_survives_on_nats() {
    survives_everything(Broker::nats());
}

#[cfg(target_os = "linux")]
#[test]
fn three_nats_nodes_carry_a_game_while_each_is_killed_in_turn() {
    let mut nodes = Broker::nats_cluster();
    let addresses = nodes.each_ref().map(|node| format!("--broker {}", node.url)).join(" ");
    nodes.iter().for_each(|node| crate::hosting::wait_until_it_serves(&node.url));
    let hosting = format!("host {addresses} --devices 2 --pace 30");
    let mut host = Seat::take(&nodes[0], "host", &hosting);
    let mut guest = Seat::take(&nodes[0], "guest", &format!("join {} --pace 30", host.line()));
    host.wait_for_turns(5);
    for node in &mut nodes {
        node.kill();
        host.wait_for_turns(host.turns() + 10);
        // A node can take longer to come back than a whole game does.
        guest.frozen_while(|| {
            node.resume();
            crate::hosting::wait_until_it_serves(&node.url);
        });
        assert!(guest.turns() > 10);
    }
    assert_eq!(guest.result(), host.result());
}

#[cfg(target_os = "linux")]
#[test]
fn a_certificate_that_nobody_vouches_for_is_refused() {
    let broker = Broker::mosquitto(true);
    let mut host = command(&format!("host --broker {} --devices 2", broker.url));
    let output =
        host.arg("--state").arg(broker.folder.path()).env_remove("SSL_CERT_FILE").output().unwrap();
    assert!(
        !output.status.success() && String::from_utf8_lossy(&output.stderr).contains("certificate")
    );
}

#[test]
fn computers_fill_up_the_teams_of_two_devices() {
    let broker = hub();
    let rules = r#"{"teams":true,"horses":1,"head_start":true}"#;
    let mut host = Seat::take(
        &broker,
        "host",
        &format!("host --broker {} --devices 2 --rules {rules}", broker.url),
    );
    let mut guest = Seat::take(&broker, "guest", &format!("join {}", host.line()));
    let result = host.result();
    assert_eq!(guest.result(), result);
    assert_eq!(
        serde_json::from_str::<Value>(&result).unwrap()["horses"].as_object().unwrap().len(),
        4
    );
}

#[test]
fn each_failure_to_join_names_its_cause() {
    let mut broker = hub();
    let mut host = Seat::take(
        &broker,
        "host",
        &format!("host --broker {} --devices 2 --pace 60000", broker.url),
    );
    let (invitation, folder) = (host.line(), broker.folder.path().to_owned());
    let join = |text: &str, name: &str| {
        command("join").arg(text).arg("--state").arg(folder.join(name)).output().unwrap()
    };
    refused(join("hello", "a"), "not an invitation");
    refused(join(&invitation[..70], "a"), "cut short");

    let guest = Seat::take(&broker, "guest", &format!("join {invitation} --pace 60000"));
    guest.wait_for_turns(0);
    refused(join(&invitation, "late"), "started without you");
    refused(join(&invitation, "guest"), "is using the data folder");
    drop((host, guest));
    refused(join(&invitation, "host"), "holds a host's seat");
    std::fs::write(folder.join("guest/device.txt"), "AAAA").unwrap();
    refused(join(&invitation, "guest"), "damaged");
    broker.restart();
    refused(join(&invitation, "later"), "the invitation is old");
}

#[test]
fn an_unreachable_broker_and_bad_options_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let host = |arguments: &str| {
        command(&format!("host {arguments} --state")).arg(folder.path()).output().unwrap()
    };
    refused(host("--broker mqtt://127.0.0.1 --devices 2"), "starts with wss:// or ws://");
    refused(host("--broker ws://127.0.0.1 --devices 5"), "2..=4");
    let url = format!("ws://127.0.0.1:{}/", free_port());
    let output = host(&format!("--broker {url} --devices 2"));
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains(&format!("cannot reach {url}")));

    refused(command("hub --listen nowhere").output().unwrap(), "an address is like");
    refused(
        command("hub --listen 0 --site").arg(folder.path()).output().unwrap(),
        "has no index.html",
    );
    assert!(printed(command("hub --help").output().unwrap()).contains("[default: 127.0.0.1:8000]"));
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_a_seat_even_one_that_an_earlier_release_left_open() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    let broker = hub();
    let hosting = format!("host --broker {} --devices 2", broker.url);
    let mut host = Seat::take(&broker, "host", &hosting);
    let (invitation, state) = (host.line(), host.state.clone());
    drop(host);
    let (seat, draft) = (state.join("device.txt"), state.join("draft.tmp"));
    let mode = || fs::metadata(&seat).unwrap().permissions().mode() & 0o777;
    assert_eq!(mode(), 0o600);

    fs::set_permissions(&seat, fs::Permissions::from_mode(0o644)).unwrap();
    fs::copy(&seat, &draft).unwrap();
    let mut host = Seat::take(&broker, "host", &hosting);
    assert_eq!(host.line(), invitation);
    crate::brokers::wait_until("the seat is private again", || mode() == 0o600);
}
