//! The referee protocol: a question a line, an answer a line.

mod json;
mod question;

use std::collections::BTreeMap;
use std::io::{self, BufRead, Read, Write};

use anyhow::{Result, bail, ensure};
use cangua_engine::{Game, Level, Move, Place, Position, Roll, Seat};
use serde_json::{Value, json};

use question::Question;

/// The longest line, in bytes: room for some 200,000 turns, where a long game has 5,000.
const LINE_LIMIT: usize = 8 << 20;

/// Answers each line of `input` until it ends. A blank line gets an error, to keep the two in step.
pub fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut line = Vec::new();
    while input.by_ref().take(LINE_LIMIT as u64 + 1).read_until(b'\n', &mut line)? > 0 {
        let answer = answer(line.strip_suffix(b"\n").unwrap_or(&line))
            .unwrap_or_else(|cause| json!({ "error": shortened(&format!("{cause:#}")) }));
        writeln!(output, "{answer}")?;
        output.flush()?;
        if line.len() > LINE_LIMIT && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        line.clear();
    }
    Ok(())
}

fn answer(line: &[u8]) -> Result<Value> {
    match Question::read(json::parse(text(line)?)?)? {
        Question::Moves { position, roll, level } => Ok(moves(&position, roll, level)),
        Question::Standing(game) => Ok(standing(&game)),
    }
}

fn text(line: &[u8]) -> Result<&str> {
    ensure!(line.len() <= LINE_LIMIT, "the line is longer than {} MiB", LINE_LIMIT >> 20);
    ensure!(!line.contains(&0), "the line has a zero byte: send UTF-8, not UTF-16");
    let text = match str::from_utf8(line) {
        Ok(text) => text.trim_start_matches('\u{feff}'),
        Err(error) => bail!("the line is not UTF-8 at byte {}", error.valid_up_to() + 1),
    };
    ensure!(!text.trim().is_empty(), "the line is blank");
    Ok(text)
}

/// A cause may quote the question, which may be megabytes long.
fn shortened(cause: &str) -> String {
    match cause.char_indices().nth(400) {
        Some((end, _)) => format!("{}…", &cause[..end]),
        None => cause.to_owned(),
    }
}

fn moves(position: &Position, roll: Roll, level: Option<Level>) -> Value {
    let moves: Vec<_> = position.moves(roll).into_iter().map(describe).collect();
    let mut answer = json!({ "moves": moves, "again": position.rules().earns_another(roll) });
    if let Some(level) = level {
        answer["choice"] = level.choose(position, roll).map(describe).into();
    }
    answer
}

fn describe(legal: Move) -> Value {
    let mut description = json!(legal.leg());
    if let Some(victim) = legal.kicks {
        description["kicks"] = json!(victim.seat);
    }
    description
}

/// The question "what can be played?". It leaves out all that it can, as an earlier release
/// refuses keys that it does not know.
pub fn what_can_be_played(position: &Position, roll: Roll) -> Value {
    let seats = position.setup().seats();
    let horses: BTreeMap<_, _> = seats.map(|seat| (seat, sorted_horses(position, seat))).collect();
    let mut question = json!({
        "rules": position.rules().departures(),
        "passes": position.setup().passes(),
        "horses": horses,
        "turn": position.turn(),
        "roll": roll,
    });
    if let Some(holder) = position.thau_ma() {
        question["thau_ma"] = json!(holder);
    }
    if let Some(die) = position.die_left() {
        question["left"] = json!(die);
    }
    question
}

fn sorted_horses(position: &Position, seat: Seat) -> Vec<Place> {
    let mut places = position.horses(seat).to_vec();
    places.sort();
    places
}

/// The answer to "where does this game stand?".
pub fn standing(game: &Game) -> Value {
    let position = game.position();
    let (mut horses, mut carrots) = (BTreeMap::new(), BTreeMap::new());
    for seat in game.setup().seats() {
        horses.insert(seat, sorted_horses(position, seat));
        carrots.insert(seat, position.carrots(seat));
    }
    let (turn, finished) = (position.turn(), position.finished());
    json!({ "horses": horses, "turn": turn, "finished": finished, "carrots": carrots })
}
