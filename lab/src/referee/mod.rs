//! The referee protocol: a question a line, an answer a line.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, BufRead, Write};

use cangua_engine::{Game, Move, Passes, Place, Position, Roll, Rules, Seat, Setup, Turn};
use serde::Deserialize;
use serde_json::{Value, json};

/// What can be played?
#[derive(Deserialize)]
struct MovesQuestion {
    #[serde(default)]
    rules: Rules,
    horses: BTreeMap<Seat, Vec<Place>>,
    turn: Seat,
    roll: Roll,
    #[serde(default)]
    passes: Passes,
}

/// Where does this game stand?
#[derive(Deserialize)]
struct GameQuestion {
    #[serde(flatten)]
    setup: Setup,
    turns: Vec<Turn>,
}

/// Answers each line of `input` until it ends.
pub fn serve(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    for line in input.split(b'\n') {
        let answer = answer(&line?).unwrap_or_else(|cause| json!({ "error": cause.to_string() }));
        writeln!(output, "{answer}")?;
        output.flush()?;
    }
    Ok(())
}

fn answer(line: &[u8]) -> Result<Value, Box<dyn Error>> {
    let question: Value = serde_json::from_slice(line)?;
    if question.get("horses").is_some() {
        moves(serde_json::from_value(question)?)
    } else {
        standing(serde_json::from_value(question)?)
    }
}

fn moves(question: MovesQuestion) -> Result<Value, Box<dyn Error>> {
    let MovesQuestion { rules, horses, turn, roll, passes } = question;
    let horses: Vec<_> = horses.iter().map(|(&seat, places)| (seat, &places[..])).collect();
    let position = Position::arranged(rules, &horses, turn, passes)?;
    position.check_roll(roll)?;
    let moves: Vec<_> = position.moves(roll).iter().map(describe).collect();
    Ok(json!({ "moves": moves, "again": rules.is_lucky(roll) }))
}

fn describe(legal: &Move) -> Value {
    let mut description = json!(legal.leg());
    if let Some(victim) = legal.kicks {
        description["kicks"] = json!(victim.seat);
    }
    description
}

fn standing(question: GameQuestion) -> Result<Value, Box<dyn Error>> {
    let game = Game::replay(question.setup, question.turns)?;
    let position = game.position();
    let (mut horses, mut carrots) = (BTreeMap::new(), BTreeMap::new());
    for seat in game.setup().seats() {
        let mut places = position.horses(seat).to_vec();
        places.sort();
        horses.insert(seat, places);
        carrots.insert(seat, position.carrots(seat));
    }
    let (turn, finished) = (position.turn(), position.finished());
    Ok(json!({ "horses": horses, "turn": turn, "finished": finished, "carrots": carrots }))
}
