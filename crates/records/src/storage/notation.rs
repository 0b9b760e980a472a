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
///
/// Statistics spend nearly all their time here.
pub(crate) fn read(
    setup: Setup,
    mut text: &str,
    mut visit: impl FnMut(&Outcome),
) -> Result<Position, Damage> {
    let mut position = Position::new(setup);
    let rolls = Rolls::new(setup.rules().dice);
    let mut turn = 0;
    while !text.is_empty() {
        turn += 1;
        match take_turn(&position, &rolls, &mut text) {
            Ok((roll, moved)) => visit(&position.play_unchecked(roll, moved)),
            Err(cause) => return Err(Damage::ImpossibleMove { turn, cause }),
        }
    }
    Ok(position)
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
    let moves = position.moves(roll);
    if behind == NO_MOVE {
        return match moves.is_empty() {
            true => Ok((roll, None)),
            false => Err(Error::MustMove(seat).to_string()),
        };
    }
    let to = take_destination(text)?;
    let mut fitting = moves.iter().filter(|legal| {
        horses_behind(position, legal) == behind && to.is_none_or(|to| to == legal.to)
    });
    match fitting.next() {
        Some(&moved) if fitting.next().is_none() => Ok((roll, Some(moved))),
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
