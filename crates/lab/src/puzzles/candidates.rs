//! Positions from games between casual players in which one move looks clearly best.

use std::ops::{Range, RangeInclusive};

use cangua_engine::{Dice, Level, Move, Passes, Position, Puzzle, Roll, Rules, Seat, Setup, coach};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::balance::Kind;

/// With two moves, "anything but the obvious one" would be right two times in three. A stored
/// answer has letters for four.
const MOVES: RangeInclusive<usize> = 3..=4;
/// The share of games that have a house rule. It matters in few of their positions.
const WITH_HOUSE_RULE: f64 = 0.25;

/// What one of a day's puzzles is like.
struct Difficulty {
    seats: usize,
    /// By how much the best move's chance exceeds the next one's.
    lead: Range<f32>,
}

/// The lead shrinks, and then the board fills up too.
const DAY: [Difficulty; Puzzle::A_DAY] = [
    Difficulty { seats: 2, lead: 0.058..1.0 },
    Difficulty { seats: 2, lead: 0.047..0.058 },
    Difficulty { seats: 2, lead: 0.040..0.047 },
    Difficulty { seats: 3, lead: 0.033..0.040 },
    Difficulty { seats: 4, lead: 0.028..0.033 },
];
/// How far a glance may be from the coach's lead, as a rule.
const GLANCE_ERROR: f32 = 0.004;

/// The candidates in one game of so many `seats`, each with its number in a day, from 0. The coach,
/// whose chances the app shows, is asked only about those that are wanted under some number.
///
/// The positions of one game are much alike, so no two that it gives are of one kind.
pub fn find(
    seats: usize,
    is_wanted: impl Fn(usize, Kind) -> bool,
    rng: &mut impl Rng,
) -> Vec<(usize, Puzzle)> {
    let numbers = |lead: f32, error: f32| {
        (0..Puzzle::A_DAY).filter(move |&number| {
            let Difficulty { seats: own, lead: Range { start, end } } = DAY[number];
            own == seats && (start - error..end + error).contains(&lead)
        })
    };
    let mut found: Vec<(usize, Puzzle)> = Vec::new();
    for (position, roll) in reds_choices(seats, rng) {
        let (best, lead) = glance(&position, roll);
        let (puzzle, mut likely) =
            (Puzzle::new(position, roll, best), numbers(lead, GLANCE_ERROR).peekable());
        let Some(kind) = likely.peek().map(|_| Kind::of(&puzzle)) else { continue };
        if likely.any(|number| is_wanted(number, kind))
            && found.iter().all(|(_, earlier)| Kind::of(earlier) != kind)
            && rules_matter(&puzzle)
            && let Some(number) = coachs_lead(&puzzle).and_then(|lead| numbers(lead, 0.0).next())
        {
            found.push((number, puzzle));
        }
    }
    found
}

/// The answer's lead, if the coach agrees with it.
fn coachs_lead(puzzle: &Puzzle) -> Option<f32> {
    let advice = coach::advise(puzzle.position(), puzzle.roll())?;
    let [(best, chance), (_, next), ..] = advice.choices[..] else { return None };
    (best == puzzle.best().leg()).then_some(chance - next)
}

/// Red's choices in one game, in no order.
fn reds_choices(seats: usize, rng: &mut impl Rng) -> Vec<(Position, Roll)> {
    let seats: Vec<Seat> =
        Seat::ALL[1..].sample(rng, seats - 1).copied().chain([Seat::Red]).collect();
    let rule = Puzzle::HOUSE_RULES.choose(rng).filter(|_| rng.random_bool(WITH_HOUSE_RULE));
    let rules = rule.map_or(Rules::TRADITIONAL, |&rule| Rules::TRADITIONAL.with(rule));
    let setup = Setup::new(rules, &seats, Seat::Red, Passes::Right);
    let mut position = Position::new(setup.expect("the seats differ"));
    let mut dice = Dice::new(rng.random(), rules.bowl());
    let mut choices = Vec::new();
    while position.winner().is_none() {
        let roll = position.next_roll(&mut dice);
        if position.turn() == Some(Seat::Red) && MOVES.contains(&position.moves(roll).len()) {
            choices.push((position, roll));
        }
        position.play_unchecked(roll, Level::Normal.choose(&position, roll));
    }
    choices.shuffle(rng);
    choices
}

/// The best of two or more moves with no search, and its lead.
fn glance(position: &Position, roll: Roll) -> (Move, f32) {
    let judged = |choice| {
        let mut next = *position;
        next.play_unchecked(roll, Some(choice));
        (choice, coach::chances(&next)[Seat::Red])
    };
    let mut moves: Vec<_> = position.moves(roll).into_iter().map(judged).collect();
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    (moves[0].0, moves[0].1 - moves[1].1)
}

/// A house rule is worth its line only where it changes the moves on offer, or the answer.
fn rules_matter(puzzle: &Puzzle) -> bool {
    let (position, roll) = (puzzle.position(), puzzle.roll());
    let horses: Vec<_> =
        position.setup().seats().map(|seat| (seat, position.horses(seat))).collect();
    let plain = Position::arranged(Rules::TRADITIONAL, &horses, Seat::Red, Passes::Right);
    let plain = plain.expect("no house rule of a puzzle changes where horses may stand");
    puzzle.house_rule().is_none()
        || plain.moves(roll) != position.moves(roll)
        || glance(&plain, roll).0 != puzzle.best()
}
