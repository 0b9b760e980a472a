//! Brokers that a test starts on loopback, kills, and starts again with nothing in them.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(180);

/// A process that is killed when this is dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

pub struct Broker {
    pub url: String,
    pub folder: TempDir,
    port: u16,
    command: Command,
    process: Option<Process>,
}

impl Broker {
    pub fn start(scheme: &str, command: impl FnOnce(&Path, u16) -> Command) -> Broker {
        let (folder, port) = (tempfile::tempdir().unwrap(), free_port());
        let mut command = command(folder.path(), port);
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let url = format!("{scheme}://127.0.0.1:{port}/mqtt");
        let mut broker = Broker { url, folder, port, command, process: None };
        broker.restart();
        broker
    }

    pub fn hub(lab: &str) -> Broker {
        Broker::start("ws", |_, port| {
            let mut hub = Command::new(lab);
            hub.args(["hub", "--listen", &port.to_string()]);
            hub
        })
    }

    /// Runs the configuration that is shipped, moved to loopback and to a folder of its own.
    pub fn mosquitto(has_tls: bool) -> Broker {
        Broker::mosquitto_with(has_tls, "")
    }

    /// The same, with a line of configuration that overrides the shipped ones.
    pub fn mosquitto_with(has_tls: bool, line: &str) -> Broker {
        Broker::start(if has_tls { "wss" } else { "ws" }, |folder, port| {
            let shipped = include_str!("../../../../hosting/mosquitto.conf");
            let moved = (shipped.replace("/etc/mosquitto/certs", "/etc/mosquitto"))
                .replace("/run/mosquitto", "/etc/mosquitto")
                .replace("/etc/mosquitto", folder.to_str().unwrap())
                .replace(
                    "listener 8884",
                    &format!("listener {port} 127.0.0.1\nsocket_domain ipv4"),
                );
            let lines = moved.lines().filter(|line| has_tls || !line.ends_with(".pem"));
            // Started as root, it would turn into a user who cannot read the folder.
            let config: Vec<&str> = lines.chain(["user root", line]).collect();
            fs::write(folder.join("config"), config.join("\n")).unwrap();
            fs::write(
                folder.join("mosquitto.acl"),
                include_str!("../../../../hosting/mosquitto.acl"),
            )
            .unwrap();
            if has_tls {
                certify(folder);
            }
            let mut mosquitto = Command::new("mosquitto");
            mosquitto.arg("-c").arg(folder.join("config"));
            mosquitto
        })
    }

    pub fn nats() -> Broker {
        Broker::nats_with("")
    }

    /// Three nodes that carry each other's messages.
    pub fn nats_cluster() -> [Broker; 3] {
        let ports = [(); 3].map(|()| free_port());
        let routes = ports.map(|port| format!("nats://127.0.0.1:{port}")).join(", ");
        ports.map(|port| {
            Broker::nats_with(&format!(
                "cluster {{ name: c, listen: 127.0.0.1:{port}, routes: [{routes}] }}"
            ))
        })
    }

    fn nats_with(line: &str) -> Broker {
        Broker::start("ws", |folder, port| {
            let config = format!(
                "{line}\nserver_name: n{port}\nlisten: 127.0.0.1:-1\njetstream {{ store_dir: {:?} }}\n\
                 mqtt {{ listen: 127.0.0.1:-1 }}\nwebsocket {{ listen: 127.0.0.1:{port}, no_tls: true }}",
                folder.join("store")
            );
            fs::write(folder.join("config"), config).unwrap();
            let mut nats = Command::new("nats-server");
            nats.arg("-c").arg(folder.join("config"));
            nats
        })
    }

    pub fn id(&self) -> u32 {
        self.process.as_ref().unwrap().0.id()
    }

    pub fn kill(&mut self) {
        self.process = None;
    }

    pub fn restart(&mut self) {
        self.kill();
        let _ = fs::remove_dir_all(self.folder.path().join("store"));
        self.resume();
    }

    /// Starts it with whatever it has written down.
    pub fn resume(&mut self) {
        let program = self.command.get_program().to_owned();
        let started = self.command.spawn().unwrap_or_else(|error| panic!("{program:?}: {error}"));
        let process = self.process.insert(Process(started));
        wait_until("the broker listens", || {
            assert!(process.0.try_wait().unwrap().is_none(), "{program:?} has stopped");
            TcpStream::connect(("127.0.0.1", self.port)).is_ok()
        });
    }
}

/// Makes a certificate for 127.0.0.1 that is its own authority.
fn certify(folder: &Path) {
    let arguments = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 \
                     -subj /CN=test -addext subjectAltName=IP:127.0.0.1 \
                     -addext basicConstraints=critical,CA:FALSE -keyout privkey.pem -out fullchain.pem";
    let made =
        Command::new("openssl").args(arguments.split_whitespace()).current_dir(folder).output();
    assert!(made.unwrap().status.success());
}
