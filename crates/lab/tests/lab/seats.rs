//! A `host` or a `join`, as a process of its own.

use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::{ChildStdout, Command, Stdio};

use cangua_together::{Device, Ledger, Play};

use crate::brokers::{Broker, Process, wait_until};
use crate::command;

pub struct Seat {
    command: Command,
    pub state: PathBuf,
    process: Process,
    output: BufReader<ChildStdout>,
}

impl Seat {
    pub fn take(broker: &Broker, name: &str, arguments: &str) -> Seat {
        let (mut command, state) = (command(arguments), broker.folder.path().join(name));
        command.arg("--state").arg(&state).stdout(Stdio::piped());
        command.env("SSL_CERT_FILE", broker.folder.path().join("fullchain.pem"));
        Seat::run(command, state)
    }

    /// `watch` has no folder.
    pub fn watch(arguments: &str) -> Seat {
        let mut command = command(&format!("watch {arguments}"));
        command.stdout(Stdio::piped());
        Seat::run(command, PathBuf::new())
    }

    pub fn run(mut command: Command, state: PathBuf) -> Seat {
        let mut process = Process(command.spawn().unwrap());
        let output = BufReader::new(process.0.stdout.take().unwrap());
        Seat { command, state, process, output }
    }

    pub fn kill_and_resume(self) -> Seat {
        drop(self.process);
        Seat::run(self.command, self.state)
    }

    /// Holds it still, and the game with it, for as long as something slow takes.
    pub fn frozen_while(&self, work: impl FnOnce()) {
        let signal = |name| {
            let kill = format!("kill -{name} {}", self.process.0.id());
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        };
        signal("STOP");
        work();
        signal("CONT");
    }

    pub fn line(&mut self) -> String {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        line.trim_end().to_owned()
    }

    fn device(&self) -> Option<Device> {
        Device::restore(&std::fs::read_to_string(self.state.join("device.txt")).ok()?).ok()
    }

    pub fn turns(&self) -> usize {
        self.device().unwrap().play().unwrap().ledger().unwrap().game().plies().len()
    }

    pub fn wait_for_turns(&self, count: usize) {
        wait_until("more turns are played", || {
            let device = self.device();
            let ledger = device.as_ref().and_then(Device::play).and_then(Play::ledger);
            assert!(
                !ledger.is_some_and(Ledger::is_over),
                "the game has ended too soon to be disturbed"
            );
            ledger.is_some_and(|ledger| ledger.game().plies().len() >= count)
        });
    }

    /// All else that it prints, once it has exited with success.
    pub fn result(&mut self) -> String {
        wait_until("the game ends", || self.process.0.try_wait().unwrap().is_some());
        assert!(self.process.0.wait().unwrap().success());
        let mut rest = String::new();
        self.output.read_to_string(&mut rest).unwrap();
        rest
    }
}
