//! Another program as a player. It is asked for its moves through the referee protocol.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::Mutex;

use anyhow::{Context, Result, bail, ensure};
use cangua_engine::{Leg, Move, Position, Roll};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::referee;

/// Far more than any list of moves.
const LINE_LIMIT: u64 = 64 << 10;

pub struct Program {
    level: String,
    command: String,
    /// The running copies that no thread is asking.
    idle: Mutex<Vec<Running>>,
}

struct Running {
    process: Child,
    questions: ChildStdin,
    answers: BufReader<ChildStdout>,
}

#[derive(Deserialize)]
struct Answer {
    choice: Option<Leg>,
    error: Option<String>,
}

impl Program {
    /// Reads `LEVEL:COMMAND`.
    pub fn new(description: &str) -> Result<Program> {
        let (level, command) = description.split_once(':').unwrap_or_default();
        ensure!(!command.trim().is_empty(), "a program is named as referee:LEVEL:COMMAND");
        Ok(Program { level: level.into(), command: command.into(), idle: Mutex::default() })
    }

    /// It is asked only where there is a choice.
    pub fn choose(&self, position: &Position, roll: Roll) -> Result<Option<Move>> {
        let moves = position.moves(roll);
        if moves.len() < 2 {
            return Ok(moves.first().copied());
        }
        let mut question = referee::what_can_be_played(position, roll);
        question["level"] = json!(self.level);
        let legal = self.ask(&question).and_then(|leg| {
            let legal = moves.into_iter().find(|legal| legal.leg() == leg);
            legal.with_context(|| format!("{} to {} is not a legal move", leg.from, leg.to))
        });
        legal.map(Some).with_context(|| format!("`{}`, asked {question}", self.command))
    }

    fn ask(&self, question: &Value) -> Result<Leg> {
        let idle = || self.idle.lock().expect("nothing panics while it holds the lock");
        let spare = idle().pop();
        let mut running = spare.map_or_else(|| self.start(), Ok)?;
        let mut line = String::new();
        // A program that has ended shows as an empty answer.
        let _ = running.questions.write_all(format!("{question}\n").as_bytes());
        running.answers.by_ref().take(LINE_LIMIT).read_line(&mut line)?;
        ensure!(!line.is_empty(), "it ended without an answer");
        idle().push(running);
        match serde_json::from_str(&line).context("its answer is not a referee's")? {
            Answer { error: Some(error), .. } => bail!("it refused: {error}"),
            Answer { choice, .. } => choice.context("its answer has no choice"),
        }
    }

    fn start(&self) -> Result<Running> {
        let mut words = self.command.split_whitespace();
        let mut command = Command::new(words.next().unwrap_or_default());
        let started = command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = started.context("it cannot be started")?;
        let (questions, answers) =
            process.stdin.take().zip(process.stdout.take()).expect("both are piped");
        Ok(Running { process, questions, answers: BufReader::new(answers) })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
