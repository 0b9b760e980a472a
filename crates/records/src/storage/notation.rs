//! Turns as text, at about one character a die, so that a browser can hold thousands of games.
//!
//! `docs/format.md` describes the notation.

use cangua_engine::{
    DiceCount, Die, Error, Game, Leg, Move, Outcome, Place, Ply, Position, Roll, Seat,
};

use crate::Damage;

const SPILL: u8 = b'0';
/// Before a turn with the dice apart whose second die was played first, and then its first.
const SWAPPED: char = '~';

pub(crate) fn write(game: &Game) -> String {
    let mut text = String::with_capacity(game.plies().len() * 2);
    let mut position = *game.start();
    let mut plies = game.plies().iter();
    while let Some(&Ply { roll, leg }) = plies.next() {
        let first = play(&mut position, roll, leg);
        let then = position.die_left().and_then(|_| plies.next());
        let second = then.and_then(|then| play(&mut position, roll, then.leg));
        let (mut moves, faces) = ([second, first], roll.dice());
        // So far the move stands with the last die, as it does where they are added up.
        if first.and_then(|first| first.die).is_some_and(|die| die.face() == faces[0]) {
            moves.reverse();
        } else if second.is_some() {
            text.push(SWAPPED);
        }
        if roll.is_spilled() {
            text.push(SPILL.into());
        }
        for (&face, &moved) in faces.iter().zip(&moves[2 - faces.len()..]) {
            write_die(&mut text, face, moved);
        }
    }
    text
}

/// A move as it is written.
#[derive(Clone, Copy)]
struct Named {
    die: Option<Die>,
    horses_behind: u8,
    /// Only where the horse has several moves.
    to: Option<Place>,
}

fn play(position: &mut Position, roll: Roll, leg: Option<Leg>) -> Option<Named> {
    let moves = position.moves(roll);
    let moved = moves.iter().copied().find(|legal| Some(legal.leg()) == leg);
    let named = moved.map(|moved| {
        let is_alike = |legal: &&Move| (legal.from, legal.die) == (moved.from, moved.die);
        let to = (moves.iter().filter(is_alike).count() > 1).then_some(moved.to);
        Named { die: moved.die, horses_behind: horses_behind(position, &moved), to }
    });
    position.play_unchecked(roll, moved);
    named
}

fn write_die(text: &mut String, face: u8, moved: Option<Named>) {
    let Some(moved) = moved else { return text.push((b'0' + face).into()) };
    text.push((b'a' + 6 * moved.horses_behind + face - 1).into());
    if let Some(to) = moved.to {
        text.push_str(&format!("({to})"));
    }
}

/// Plays the turns in `text`, showing each ply to `visit`, and returns where they lead.
///
/// Statistics spend nearly all their time here.
pub(crate) fn read(
    mut position: Position,
    mut text: &str,
    mut visit: impl FnMut(&Outcome),
) -> Result<Position, Damage> {
    let setup = *position.setup();
    let rolls = Rolls::new(setup.rules().dice);
    let mut turn = 0;
    while !text.is_empty() {
        turn += 1;
        let played = match setup.rules().plays_apart() && text.as_bytes()[0] != SPILL {
            true => play_turn_apart(&mut position, &mut text, &mut visit),
            false => take_turn(&position, &rolls, &mut text)
                .map(|(roll, moved)| visit(&position.play_unchecked(roll, moved))),
        };
        played.map_err(|cause| Damage::ImpossibleMove { turn, cause })?;
    }
    Ok(position)
}

/// Only the last turn of a game may lack a second move that it has.
#[inline(never)]
fn play_turn_apart(
    position: &mut Position,
    text: &mut &str,
    visit: &mut impl FnMut(&Outcome),
) -> Result<(), String> {
    let is_swapped = text.strip_prefix(SWAPPED).inspect(|rest| *text = rest).is_some();
    let whole = *text;
    let mut take_die = || {
        let die = text.bytes().next().and_then(|letter| LAST_DIE[usize::from(letter)]);
        let (face, behind) = die.ok_or_else(|| not_a_roll(whole, 2))?;
        *text = &text[1..];
        let to = if behind == NO_MOVE { None } else { take_destination(text)? };
        Ok::<_, String>((face + 1, behind, to))
    };
    let mut dice = [take_die()?, take_die()?];
    let roll = Roll::new(&dice.map(|(face, ..)| face)).map_err(|error| error.to_string())?;
    if is_swapped {
        dice.reverse();
    }
    let seat = position.check_roll(roll).map_err(|error| error.to_string())?;
    let mut moves = dice.into_iter().filter(|&(_, behind, _)| behind != NO_MOVE);
    let (face, behind, to) = moves.next().unwrap_or((0, NO_MOVE, None));
    let moved = find(position, seat, roll, Some(face), behind, to)?;
    visit(&position.play_unchecked(roll, moved));
    match (moves.next(), position.die_left()) {
        (Some((face, behind, to)), Some(_)) => {
            let moved = find(position, seat, roll, Some(face), behind, to)?;
            visit(&position.play_unchecked(roll, moved));
        }
        (Some(_), None) => return Err(Error::NoSecondMove(seat).to_string()),
        (None, Some(_)) if !text.is_empty() => return Err(Error::MustMove(seat).to_string()),
        (None, _) => {}
    }
    Ok(())
}

/// Names a horse by its order of progress, which owes nothing to the engine's numbering.
#[inline]
fn horses_behind(position: &Position, moved: &Move) -> u8 {
    position.horses(moved.horse.seat).iter().filter(|&&place| place < moved.from).count() as u8
}

/// Reads one turn, and finds it among the legal ones.
#[inline(always)]
fn take_turn(
    position: &Position,
    rolls: &Rolls,
    text: &mut &str,
) -> Result<(Roll, Option<Move>), String> {
    let (roll, behind) = rolls.take(text)?;
    let seat = match position.turn() {
        Some(seat) if !roll.is_spilled() => seat,
        _ => position.check_roll(roll).map_err(|error| error.to_string())?,
    };
    let to = if behind == NO_MOVE { None } else { take_destination(text)? };
    Ok((roll, find(position, seat, roll, None, behind, to)?))
}

/// The legal move that is named by its die's `face`, where they play apart, its horse and its end.
#[inline(always)]
fn find(
    position: &Position,
    seat: Seat,
    roll: Roll,
    face: Option<u8>,
    behind: u8,
    to: Option<Place>,
) -> Result<Option<Move>, String> {
    let moves = position.moves(roll);
    if behind == NO_MOVE {
        return if moves.is_empty() { Ok(None) } else { Err(Error::MustMove(seat).to_string()) };
    }
    let mut fitting = moves.iter().filter(|legal| {
        horses_behind(position, legal) == behind
            && legal.die.map(Die::face) == face
            && to.is_none_or(|to| to == legal.to)
    });
    match fitting.next() {
        Some(&moved) if fitting.next().is_none() => Ok(Some(moved)),
        Some(moved) => {
            Err(format!("{seat}'s horse on {} has several moves, and none is named", moved.from))
        }
        None => Err(no_such_move(position, seat, behind, to, roll)),
    }
}

/// Stands where the count of horses behind the mover would.
const NO_MOVE: u8 = u8::MAX;

/// For each character that can end a roll, its face less one and the horses behind the mover.
const LAST_DIE: [Option<(u8, u8)>; 256] = {
    let mut table = [None; 256];
    let mut at = 0;
    while at < 24 {
        table[(b'1' + at % 6) as usize] = Some((at % 6, NO_MOVE));
        table[(b'a' + at) as usize] = Some((at % 6, at / 6));
        at += 1;
    }
    table
};

/// Every roll of a game's dice, by first and last face. One die has no first.
struct Rolls {
    count: usize,
    by_faces: [[Roll; 6]; 6],
}

impl Rolls {
    fn new(dice: DiceCount) -> Rolls {
        const FACES: [u8; 6] = [1, 2, 3, 4, 5, 6];
        let count = usize::from(dice.get());
        let roll = |first, last| Roll::new(&[first, last][2 - count..]).expect("these are faces");
        Rolls { count, by_faces: FACES.map(|first| FACES.map(|last| roll(first, last))) }
    }

    /// Reads a roll, and how many horses are behind the one that moved.
    #[inline(always)]
    fn take(&self, text: &mut &str) -> Result<(Roll, u8), String> {
        let (first, last) = match (self.count, text.as_bytes()) {
            (_, [SPILL, ..]) => {
                *text = &text[1..];
                return Ok((Roll::SPILLED, NO_MOVE));
            }
            (1, &[last, ..]) => (0, last),
            (2, &[first @ b'1'..=b'6', last, ..]) => (first - b'1', last),
            _ => return Err(not_a_roll(text, self.count)),
        };
        let (last, behind) =
            LAST_DIE[usize::from(last)].ok_or_else(|| not_a_roll(text, self.count))?;
        *text = &text[self.count..];
        Ok((self.by_faces[usize::from(first)][usize::from(last)], behind))
    }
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
