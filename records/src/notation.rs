//! Turns as text, at about one character a die, so that a browser can hold thousands of games.
//!
//! `docs/format.md` describes the notation.

use cangua_engine::{DiceCount, Error, Game, Move, Outcome, Place, Position, Roll, Seat, Setup};

use crate::Damage;

const SPILL: u8 = b'0';

pub(crate) fn write(game: &Game) -> String {
    let mut text = String::with_capacity(game.turns().len() * 2);
    let mut position = Position::new(*game.setup());
    for turn in game.turns() {
        let moves = position.moves(turn.roll);
        let moved = moves.iter().copied().find(|legal| Some(legal.leg()) == turn.leg);
        let Some((&last, others)) = turn.roll.dice().split_last() else {
            text.push(SPILL.into());
            position.play_unchecked(turn.roll, None);
            continue;
        };
        text.extend(others.iter().map(|&face| char::from(b'0' + face)));
        match moved {
            None => text.push((b'0' + last).into()),
            Some(moved) => {
                text.push((b'a' + 6 * horses_behind(&position, &moved) + last - 1).into());
                if moves.iter().filter(|legal| legal.from == moved.from).count() > 1 {
                    text.push_str(&format!("({})", moved.to));
                }
            }
        }
        position.play_unchecked(turn.roll, moved);
    }
    text
}

/// Plays the turns in `text`, showing each to `visit`, and returns where they lead.
pub(crate) fn read(
    setup: Setup,
    mut text: &str,
    mut visit: impl FnMut(&Outcome),
) -> Result<Position, Damage> {
    let mut position = Position::new(setup);
    let mut turn = 0;
    while !text.is_empty() {
        turn += 1;
        match play_next(&mut position, &mut text) {
            Ok(outcome) => visit(&outcome),
            Err(cause) => return Err(Damage::ImpossibleMove { turn, cause }),
        }
    }
    Ok(position)
}

/// Names a horse by its order of progress, which owes nothing to the engine's numbering.
fn horses_behind(position: &Position, moved: &Move) -> u8 {
    position.horses(moved.horse.seat).iter().filter(|&&place| place < moved.from).count() as u8
}

#[inline]
fn play_next(position: &mut Position, text: &mut &str) -> Result<Outcome, String> {
    let (roll, behind) = take_roll(position.rules().dice, text)?;
    let seat = position.check_roll(roll).map_err(|error| error.to_string())?;
    let moves = position.moves(roll);
    let Some(behind) = behind else {
        return match moves.is_empty() {
            true => Ok(position.play_unchecked(roll, None)),
            false => Err(Error::MustMove(seat).to_string()),
        };
    };
    let to = take_destination(text)?;
    let mut fitting = moves.iter().filter(|legal| {
        horses_behind(position, legal) == behind && to.is_none_or(|to| to == legal.to)
    });
    match (fitting.next(), fitting.next()) {
        (Some(&moved), None) => Ok(position.play_unchecked(roll, Some(moved))),
        (Some(moved), Some(_)) => {
            Err(format!("{seat}'s horse on {} has several moves, and none is named", moved.from))
        }
        (None, _) => Err(no_such_move(position, seat, behind, to, roll)),
    }
}

/// Reads a roll, and how many horses are behind the one that moved, if one did.
#[inline]
fn take_roll(dice: DiceCount, text: &mut &str) -> Result<(Roll, Option<u8>), String> {
    let count = usize::from(dice.get());
    let (first, last) = match (dice, text.as_bytes()) {
        (_, [SPILL, ..]) => {
            *text = &text[1..];
            return Ok((Roll::SPILLED, None));
        }
        (DiceCount::One, &[last, ..]) => (0, last),
        (DiceCount::Two, &[first @ b'1'..=b'6', last, ..]) => (first - b'0', last),
        _ => return Err(not_a_roll(text, count)),
    };
    let (last, behind) = match last {
        b'1'..=b'6' => (last - b'0', None),
        b'a'..=b'x' => ((last - b'a') % 6 + 1, Some((last - b'a') / 6)),
        _ => return Err(not_a_roll(text, count)),
    };
    *text = &text[count..];
    let roll = Roll::new(&[first, last][2 - count..]).map_err(|error| error.to_string())?;
    Ok((roll, behind))
}

#[inline]
fn take_destination(text: &mut &str) -> Result<Option<Place>, String> {
    let Some(rest) = text.strip_prefix('(') else { return Ok(None) };
    let (place, rest) = rest.split_once(')').ok_or("a bracket is not closed")?;
    *text = rest;
    place.parse().map(Some).map_err(|error: Error| error.to_string())
}

#[cold]
fn not_a_roll(text: &str, length: usize) -> String {
    format!("{:?} is not a roll", text.chars().take(length).collect::<String>())
}

#[cold]
fn no_such_move(at: &Position, seat: Seat, behind: u8, to: Option<Place>, roll: Roll) -> String {
    let mut horses = at.horses(seat).to_vec();
    horses.sort();
    let action = to.map_or("move".to_owned(), |to| format!("go to {to}"));
    match horses.get(usize::from(behind)) {
        Some(from) => format!("{seat}'s horse on {from} cannot {action} with a roll of {roll:?}"),
        None => format!("{seat} has no horse number {}", behind + 1),
    }
}
