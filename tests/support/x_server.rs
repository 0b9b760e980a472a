//! An X server of one's own, for the real binary.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

/// A process that ends with its owner, however that ends.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct XServer {
    pub process: Process,
    /// The value of `DISPLAY` that reaches it.
    pub display: String,
}

impl XServer {
    pub fn start((width, height): (u32, u32), arguments: &[&str]) -> XServer {
        let mut command = Command::new("Xvfb");
        command.args("-displayfd 1 -nolisten tcp -noreset -screen 0".split(' '));
        command.arg(format!("{width}x{height}x24")).args(arguments);
        let server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut process = Process(server.expect("Xvfb is missing: scripts/test installs it"));
        let mut number = String::new();
        BufReader::new(process.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        XServer { process, display: format!(":{}", number.trim()) }
    }
}
