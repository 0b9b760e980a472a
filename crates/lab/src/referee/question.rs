//! From JSON to a question that the engine has found possible.

use anyhow::{Context, Result, bail, ensure};
use cangua_engine::{Game, Leg, Level, Place, Position, Roll, Rules, Seat, Setup, Turn};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::json::{Object, for_each, plain};
use crate::setup::word;

pub enum Question {
    /// What can be played?
    Moves { position: Position, roll: Roll, level: Option<Level> },
    /// Where does this game stand?
    Standing(Game),
}

impl Question {
    pub fn read(value: &RawValue) -> Result<Question> {
        let object = Object::new(value)?;
        let has_any = |keys: [&str; 2]| keys.iter().any(|&key| object.0.contains_key(key));
        if has_any(["seats", "turns"]) && !object.0.contains_key("horses") {
            standing(object.with_only(&["rules", "seats", "first", "passes", "turns", "stop"])?)
        } else if has_any(["horses", "roll"]) {
            let keys = ["rules", "horses", "turn", "roll", "passes", "level", "thau_ma", "left"];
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
    if let Some(die) = object.optional("left", plain)? {
        position = position.with_die_left(roll, die).context("left")?;
    }
    Ok(Question::Moves { position, roll, level: object.optional("level", plain)? })
}

fn standing(mut object: Object) -> Result<Question> {
    let rules = object.optional("rules", rules)?.unwrap_or_default();
    let seats: Vec<Seat> = object.required("seats", plain)?;
    let first = object.required("first", plain)?;
    let passes = object.optional("passes", plain)?.unwrap_or_default();
    let mut game = Game::new(Setup::new(rules, &seats, first, passes)?);
    let turns = object.required("turns", |turns| {
        ensure!(turns.get().starts_with('['), "expected a list");
        Ok(turns)
    })?;
    for_each(turns, |turn| {
        let number = game.turn_count() + 1;
        play(&mut game, turn).with_context(|| format!("turn {number}"))
    })?;
    if object.optional("stop", plain)? == Some(true) {
        game.stop().context("stop")?;
    }
    Ok(Question::Standing(game))
}

fn play(game: &mut Game, turn: &RawValue) -> Result<()> {
    let mut turn = Object::new(turn)?.with_only(&["roll", "move", "then"])?;
    let roll = turn.required("roll", roll)?;
    let (then, second_claim) = turn.optional("then", leg)?.unzip();
    let (leg, claim) = turn.optional("move", leg)?.unzip();
    let (first, second) = game.play_turn(Turn { roll, leg, then })?;
    for (outcome, claim) in [(Some(first), claim), (second, second_claim)] {
        let kicked = outcome.and_then(|outcome| outcome.moved?.victim());
        if let Some(claim) = claim.flatten() {
            ensure!(kicked == Some(claim), "the move does not kick {claim}");
        }
    }
    Ok(())
}

/// A move may come back as the referee gave it out, with whom it kicks.
fn leg(value: &RawValue) -> Result<(Leg, Option<Seat>)> {
    let mut object = Object::new(value)?.with_only(&["from", "to", "die", "kicks"])?;
    let (from, to) = (object.required("from", plain)?, object.required("to", plain)?);
    let leg = Leg { from, to, die: object.optional("die", plain)? };
    Ok((leg, object.optional("kicks", plain)?))
}

fn roll(value: &RawValue) -> Result<Roll> {
    let value: Value = plain(value)?;
    let is_face = |face: &Value| face.as_u64().is_some_and(|face| face <= u8::MAX.into());
    let is_list = value.as_array().is_some_and(|faces| faces.iter().all(is_face));
    ensure!(is_list, "expected a list of faces from 1 to 6, not {value}");
    Ok(serde_json::from_value(value)?)
}

fn rules(value: &RawValue) -> Result<Rules> {
    // One key at a time first, so that an error names its rule.
    for (key, value) in Object::new(value)?.0 {
        let alone = plain::<Value>(value).map(|value| json!({ &key: value }));
        (alone.and_then(|alone| Ok(serde_json::from_value::<Rules>(alone)?))).context(key)?;
    }
    Ok(serde_json::from_str(value.get())?)
}

fn horses(value: &RawValue) -> Result<Vec<(Seat, Vec<Place>)>> {
    let seats = Object::new(value)?.0.into_iter();
    seats.map(|(seat, places)| Ok((word(&seat)?, plain(places).context(seat)?))).collect()
}
