//! The letters, paths and hoofprints on the board. A move's letter is on its horse, on where it
//! lands and on its button.

use cangua_engine::coach::Reply;
use cangua_engine::{Move, Place, Position};
use cangua_ui::{Mark, MarkKind};

use crate::geometry::{Orientation, Point};
use crate::table::Choice;

/// A move, its letter, and whether it is the coach's choice.
pub type Lettered<'a> = (&'a Move, String, bool);

pub fn choice_marks(choice: &Choice, board: Orientation) -> Vec<Mark> {
    let lettered = |index: usize| {
        let legal = &choice.moves[index];
        Some((legal, Choice::letter(choice.button_of(index)?), choice.is_best(legal)))
    };
    let all = 0..choice.moves.len();
    let shown: Vec<_> =
        all.clone().filter(|&index| choice.shows(index)).filter_map(lettered).collect();
    let Some(only) = choice.only_horse() else {
        return move_marks(&all.filter_map(lettered).collect::<Vec<_>>(), &shown, board);
    };
    let (Point { x, y }, seat) =
        (board.spot(only.horse, only.from), only.horse.seat.index() as i32);
    let ring = Mark { kind: MarkKind::Ring, x, y, seat, ..Mark::default() };
    move_marks(&[], &shown, board).into_iter().chain([ring]).collect()
}

/// Letters on the horses of `movable`, and the paths and destinations of `shown`.
pub fn move_marks(
    movable: &[Lettered<'_>],
    shown: &[Lettered<'_>],
    board: Orientation,
) -> Vec<Mark> {
    let mut marks: Vec<Mark> = Vec::new();
    // Moves that share a horse or a destination share a mark, so that none hides another.
    let mut add = |(legal, letter, best): &Lettered<'_>, kind, Point { x, y }, left| {
        let label = if kind == MarkKind::Path { "" } else { letter };
        match marks.iter_mut().find(|mark| (mark.kind, mark.x, mark.y) == (kind, x, y)) {
            Some(mark) => {
                mark.label += if mark.label.contains(label) { "" } else { label };
                mark.best |= *best;
            }
            None => {
                let seat = legal.horse.seat.index() as i32;
                marks.push(Mark { kind, x, y, seat, label: label.into(), best: *best, left });
            }
        }
    };
    for lettered @ (legal, ..) in shown {
        let seat = legal.horse.seat;
        // Dots keep off the squares that have a sign on them, and off a board that is full of moves.
        let is_plain = |place: Place| place.distance().is_some_and(|at| matches!(at % 14, 1..=12));
        let has_dot = |&place: &Place| place != legal.to && is_plain(place) && shown.len() <= 5;
        for place in legal.path().filter(has_dot) {
            add(lettered, MarkKind::Path, board.centre(seat, place), false);
        }
        let landing = if legal.kicks.is_some() { MarkKind::Kick } else { MarkKind::Target };
        add(lettered, landing, board.centre(seat, legal.to), !board.faces_left(seat, legal.to));
    }
    for lettered @ (legal, ..) in movable {
        let is_behind_left = !board.faces_left(legal.horse.seat, legal.from);
        add(lettered, MarkKind::Horse, board.spot(legal.horse, legal.from), is_behind_left);
    }
    marks
}

/// A rival's replies to a move: their paths, where they end, and `odds` beside the first's horse.
pub fn reply_marks(replies: &[Reply], odds: String, best: bool, board: Orientation) -> Vec<Mark> {
    let Some(first) = replies.first().map(|reply| reply.legal) else { return Vec::new() };
    let seat = first.horse.seat;
    let mark = |kind, Point { x, y }| Mark {
        kind,
        x,
        y,
        seat: seat.index() as i32,
        best,
        ..Mark::default()
    };
    let path = |&Reply { legal, .. }: &Reply| {
        let kicks_at = legal.kicks.map(|_| legal.to);
        let kind =
            move |place| if Some(place) == kicks_at { MarkKind::Ring } else { MarkKind::Path };
        legal.path().map(move |place| mark(kind(place), board.centre(seat, place)))
    };
    let odds =
        Mark { label: odds.into(), ..mark(MarkKind::Odds, board.spot(first.horse, first.from)) };
    replies.iter().flat_map(path).chain([odds]).collect()
}

/// One where each kick landed, and one on the horse that was sent back.
pub fn hoofprints(kicks: &[Move], position: &Position, board: Orientation) -> Vec<Mark> {
    let print = |kind, Point { x, y }| Mark { kind, x, y, ..Mark::default() };
    let prints = kicks.iter().flat_map(|kick| {
        let is_covered = position.place_of(kick.horse) == kick.to;
        let kind = if is_covered { MarkKind::Bruise } else { MarkKind::Hoofprint };
        let victim =
            kick.kicks.map(|victim| print(MarkKind::Bruise, board.spot(victim, Place::PADDOCK)));
        victim.into_iter().chain([print(kind, board.centre(kick.horse.seat, kick.to))])
    });
    prints.collect()
}
