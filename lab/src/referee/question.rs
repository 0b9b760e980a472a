//! From JSON to a question that the engine has found possible.

use anyhow::{Context, Result, bail, ensure};
use cangua_engine::{Game, Leg, Level, Place, Position, Roll, Rules, Seat, Setup, Turn};
use serde_json::{Value, json};

use super::json::{Object, plain};

pub enum Question {
    /// What can be played?
    Moves { position: Position, roll: Roll, level: Option<Level> },
    /// Where does this game stand?
    Standing(Game),
}

impl Question {
    pub fn read(value: Value) -> Result<Question> {
        let object = Object::new(value)?;
        let has_any = |keys: [&str; 2]| keys.iter().any(|&key| object.0.contains_key(key));
        if has_any(["seats", "turns"]) && !object.0.contains_key("horses") {
            standing(object.with_only(&["rules", "seats", "first", "passes", "turns"])?)
        } else if has_any(["horses", "roll"]) {
            let keys = ["rules", "horses", "turn", "roll", "passes", "level", "thau_ma"];
            moves(object.with_only(&keys)?)
        } else {
            bail!("a question has horses, turn and roll, or seats, first and turns")
        }
    }
}

fn moves(mut object: Object) -> Result<Question> {
    let rules = object.optional("rules", rules)?.unwrap_or_default();
    let horses = object.required("horses", horses)?;
    let horses: Vec<_> = horses.iter().map(|(seat, places)| (*seat, &places[..])).collect();
    let turn = object.required("turn", plain)?;
    let passes = object.optional("passes", plain)?.unwrap_or_default();
    let mut position = Position::arranged(rules, &horses, turn, passes)?;
    if let Some(holder) = object.optional("thau_ma", plain)? {
        position = position.with_thau_ma(holder)?;
    }
    let roll = object.required("roll", roll)?;
    position.check_roll(roll)?;
    Ok(Question::Moves { position, roll, level: object.optional("level", plain)? })
}

fn standing(mut object: Object) -> Result<Question> {
    let rules = object.optional("rules", rules)?.unwrap_or_default();
    let seats: Vec<Seat> = object.required("seats", plain)?;
    let first = object.required("first", plain)?;
    let passes = object.optional("passes", plain)?.unwrap_or_default();
    let mut game = Game::new(Setup::new(rules, &seats, first, passes)?);
    let turns: Vec<Value> = object.required("turns", |turns| Ok(serde_json::from_value(turns)?))?;
    for (number, turn) in (1..).zip(turns) {
        play(&mut game, turn).with_context(|| format!("turn {number}"))?;
    }
    Ok(Question::Standing(game))
}

fn play(game: &mut Game, turn: Value) -> Result<()> {
    let mut turn = Object::new(turn)?.with_only(&["roll", "move"])?;
    let roll = turn.required("roll", roll)?;
    let (leg, claim) = turn.optional("move", leg)?.unzip();
    let kicked = game.play(Turn { roll, leg })?.moved.and_then(|moved| moved.kicks);
    if let Some(claim) = claim.flatten() {
        ensure!(kicked.is_some_and(|horse| horse.seat == claim), "the move does not kick {claim}");
    }
    Ok(())
}

/// A move may come back as the referee gave it out, with whom it kicks.
fn leg(value: Value) -> Result<(Leg, Option<Seat>)> {
    let mut object = Object::new(value)?.with_only(&["from", "to", "kicks"])?;
    let leg = Leg { from: object.required("from", plain)?, to: object.required("to", plain)? };
    Ok((leg, object.optional("kicks", plain)?))
}

fn roll(value: Value) -> Result<Roll> {
    let is_face = |face: &Value| face.as_u64().is_some_and(|face| face <= u8::MAX.into());
    let is_list = value.as_array().is_some_and(|faces| faces.iter().all(is_face));
    ensure!(is_list, "expected a list of faces from 1 to 6, not {value}");
    plain(value)
}

fn rules(value: Value) -> Result<Rules> {
    let object = Object::new(value)?;
    // One key at a time first, so that an error names its rule.
    for (key, value) in &object.0 {
        let alone = plain::<Value>(value.clone()).map(|value| json!({ key: value }));
        (alone.and_then(|alone| Ok(serde_json::from_value::<Rules>(alone)?)))
            .with_context(|| key.clone())?;
    }
    Ok(serde_json::from_value(Value::Object(object.0))?)
}

fn horses(value: Value) -> Result<Vec<(Seat, Vec<Place>)>> {
    let seats = Object::new(value)?.0.into_iter();
    seats
        .map(|(seat, places)| Ok((plain(seat.as_str().into())?, plain(places).context(seat)?)))
        .collect()
}
