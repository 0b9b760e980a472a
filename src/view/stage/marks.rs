//! The paths and targets that show where moves lead.

use cangua_engine::{Move, Place};
use cangua_ui::{Mark, MarkKind};

use crate::geometry::{Point, centre, spot};
use crate::table::Choice;

pub fn choice_marks(choice: &Choice) -> Vec<Mark> {
    let shown = choice.moves.iter().enumerate().filter(|&(index, _)| choice.shows(index));
    let marks = |(index, legal): (usize, &Move)| {
        move_marks(legal, &Choice::letter(index), choice.is_best(legal))
    };
    shown.flat_map(marks).collect()
}

/// A ring under the horse, a dot on each square that it passes, and `label` where it lands.
pub fn move_marks(legal: &Move, label: &str, best: bool) -> Vec<Mark> {
    let seat = legal.horse.seat;
    let mark = |kind, Point { x, y }| Mark {
        kind,
        x,
        y,
        seat: seat.index() as i32,
        label: label.into(),
        best,
    };
    let landing = if legal.kicks.is_some() { MarkKind::Kick } else { MarkKind::Target };
    let kind = |place: Place| if place == legal.to { landing } else { MarkKind::Path };
    let path = legal.path().map(|place| mark(kind(place), centre(seat, place)));
    path.chain([mark(MarkKind::Horse, spot(legal.horse, legal.from))]).collect()
}
