//! The letters, paths and hoofprints on the board. A move's letter is on its horse, on where it
//! lands and on its button.

use cangua_engine::{Move, Place, Position};
use cangua_ui::{Mark, MarkKind};

use crate::geometry::{Orientation, Point};
use crate::table::Choice;

/// A move, its letter, and whether it is the coach's choice.
pub type Lettered<'a> = (&'a Move, String, bool);

pub fn choice_marks(choice: &Choice, board: Orientation) -> Vec<Mark> {
    let lettered = |(index, legal)| (legal, Choice::letter(index), choice.is_best(legal));
    let all = choice.moves.iter().enumerate();
    let shown: Vec<_> =
        all.clone().filter(|&(index, _)| choice.shows(index)).map(lettered).collect();
    move_marks(&all.map(lettered).collect::<Vec<_>>(), &shown, board)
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
                (mark.label, mark.best) = (mark.label.clone() + label, mark.best || *best)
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
