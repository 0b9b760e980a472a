//! The public server that `scripts/server` sets up, moved to loopback, with Caddy's own authority.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::brokers::{Process, free_port, wait_until};
use crate::{command, printed};

const AUTHORITY: &str = "caddy/pki/authorities/local/root.crt";

struct Server {
    _programs: [Process; 3],
    folder: TempDir,
    host: String,
    /// HAProxy's, to which a test can say where it comes from, as Caddy does.
    limits_port: u16,
}

impl Server {
    fn start() -> Server {
        let folder = tempfile::tempdir().unwrap();
        let (root, [port, limits_port, mailbox_port]) =
            (folder.path(), [(); 3].map(|()| free_port()));
        let host = format!("127.0.0.1:{port}");
        fs::create_dir(root.join("web")).unwrap();
        fs::write(root.join("web/index.html"), include_str!("../../../../web/page/index.html"))
            .unwrap();
        let mut script =
            Command::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../scripts/server"));
        printed(
            script
                .env("CANGUA_WEB", root.join("web"))
                .arg("--root")
                .arg(root)
                .arg(&host)
                .output()
                .unwrap(),
        );

        let run = |program: &str, config: &str, first_lines: &str| {
            let moved = (fs::read_to_string(root.join(config)).unwrap())
                .replace(" /run/mosquitto", " /srv")
                .replace(" /srv", &format!(" {}/srv", root.display()))
                .replace(" /etc", &format!(" {}/etc", root.display()))
                .replace("user haproxy", "")
                .replace("8883", &limits_port.to_string())
                .replace("8884", &mailbox_port.to_string());
            fs::write(root.join(config), format!("{first_lines}\n{moved}")).unwrap();
            let mut words = program.split(' ');
            let mut command = Command::new(words.next().unwrap());
            command.args(words).arg(root.join(config)).stdout(Stdio::null()).stderr(Stdio::null());
            Process(
                command.env("XDG_DATA_HOME", root).env("XDG_CONFIG_HOME", root).spawn().unwrap(),
            )
        };
        let local = "{\nadmin off\nlocal_certs\nskip_install_trust\ndefault_bind 127.0.0.1\n\
                     auto_https disable_redirects\n}";
        let _programs = [
            run("mosquitto -c", "etc/mosquitto/mosquitto.conf", "user root"),
            run("haproxy -db -f", "etc/haproxy/haproxy.cfg", ""),
            run("caddy run --config", "etc/caddy/Caddyfile", local),
        ];
        let server = Server { _programs, folder, host, limits_port };
        wait_until("the server answers", || {
            let listens = |port| TcpStream::connect(("127.0.0.1", port)).is_ok();
            listens(limits_port)
                && listens(mailbox_port)
                && server.fetch("/", &[]).contains("<html")
        });
        server
    }

    fn fetch(&self, path: &str, options: &[&str]) -> String {
        let mut curl = Command::new("curl");
        curl.args(["--silent", "--noproxy", "*", "--max-time", "10", "--cacert"]);
        curl.arg(self.folder.path().join(AUTHORITY))
            .args(options)
            .arg(format!("https://{}{path}", self.host));
        String::from_utf8(curl.output().unwrap().stdout).unwrap()
    }

    /// Opens WebSockets from an address, all at once, and checks the status that each gets.
    #[track_caller]
    fn open_from(&self, address: &str, count: usize, status: &str) -> Vec<TcpStream> {
        let request = format!(
            "GET /mqtt HTTP/1.1\r\nHost: h\r\nX-Forwarded-For: {address}\r\nConnection: Upgrade\r\n\
             Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Protocol: mqtt\r\n\
             Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        );
        let ask = |_| {
            let mut stream = TcpStream::connect(("127.0.0.1", self.limits_port)).unwrap();
            stream.write_all(request.as_bytes()).unwrap();
            stream
        };
        let streams: Vec<TcpStream> = (0..count).map(ask).collect();
        for mut stream in &streams {
            let mut start = [0; 12];
            stream.read_exact(&mut start).unwrap();
            assert_eq!(String::from_utf8_lossy(&start[9..]), status);
        }
        streams
    }
}

#[test]
fn its_page_names_its_mailbox_and_a_game_is_played_through_that() {
    let server = Server::start();
    let page = server.fetch("/", &["--compressed"]);
    assert!(page.contains(r#"<html data-broker="/mqtt""#));
    assert!(page.contains(&format!(r#"content="https://{}/icon-512.png""#, server.host)));

    let sit = |name: &str, arguments: &str| {
        let mut seat = command(arguments);
        seat.arg("--state").arg(server.folder.path().join(name)).stdout(Stdio::piped());
        seat.env("SSL_CERT_FILE", server.folder.path().join(AUTHORITY));
        crate::seats::Seat::run(seat, server.folder.path().join(name))
    };
    let mut host =
        sit("host", &format!("host --broker {}/mqtt --devices 2 --rules quick", server.host));
    let invitation = host.line();
    assert!(invitation.starts_with(&format!("https://{}/#table-", server.host)));
    assert_eq!(sit("guest", &format!("join {invitation}")).result(), host.result());
}

#[test]
fn one_address_has_64_connections_and_opens_300_a_minute() {
    let server = Server::start();
    let _held = server.open_from("127.0.0.1", 64, "101");
    server.open_from("127.0.0.1", 1, "429");
    let disguised = ["--header", "X-Forwarded-For: 10.9.9.9", "--write-out", "%{http_code}"];
    assert!(server.fetch("/mqtt", &disguised).ends_with("429"));

    for _ in 0..20 {
        server.open_from("10.1.1.1", 15, "101");
    }
    server.open_from("10.1.1.1", 1, "429");
}

#[test]
fn all_addresses_together_have_1000_connections() {
    let server = Server::start();
    let _held: Vec<_> =
        (0..20).map(|n| server.open_from(&format!("10.0.0.{n}"), 50, "101")).collect();
    server.open_from("10.0.1.1", 1, "503");
}
