//! What a puzzle is about, told by what sets its answer apart on the board.

use strum::VariantArray;

use super::Puzzle;
use crate::coach::{options, threat};
use crate::search::after;
use crate::{Move, Place, Position, Seat};

/// The thought that finds a puzzle's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Idea {
    /// The answer leaves the rivals fewer kicks.
    RunFromDanger,
    /// It leaves them fewer moves.
    Block,
    /// It kicks, or leaves more kicks to come.
    Ambush,
    /// It is about getting on, and none of the others.
    Race,
    /// It moves in the stable, or waits to.
    StableOrder,
    /// It passes up a kick.
    SpareTheKick,
}

impl Idea {
    /// Every idea.
    pub const ALL: &[Idea] = Idea::VARIANTS;
}

impl Puzzle {
    /// What sets the answer apart from the obvious move, or from all the others where it is that.
    pub fn idea(&self) -> Idea {
        let (best, obvious, moves) = (self.best, self.obvious(), self.position.moves(self.roll));
        let next = |choice: Move| after(&self.position, self.roll, Some(choice));
        let leaves_fewer = |count: fn(&Position) -> i32| {
            let is_foil =
                |other: &&Move| if best == obvious { **other != best } else { **other == obvious };
            moves.iter().filter(is_foil).all(|&foil| count(&next(best)) < count(&next(foil)))
        };
        let escapes = threat(&self.position, best.horse).is_some()
            && threat(&next(best), best.horse).is_none();
        if best.kicks.is_some() {
            Idea::Ambush
        } else if moves.iter().any(|legal| legal.kicks.is_some()) {
            Idea::SpareTheKick
        } else if escapes
            || leaves_fewer(|position| rivals_moves(position).filter(kicks_red).count() as i32)
        {
            Idea::RunFromDanger
        } else if leaves_fewer(|position| rivals_moves(position).count() as i32) {
            Idea::Block
        } else if best.to > Place::DOOR || obvious.to > Place::DOOR {
            Idea::StableOrder
        } else if leaves_fewer(|position| -(kicks_for_red(position) as i32)) {
            Idea::Ambush
        } else {
            Idea::Race
        }
    }
}

fn rivals_moves(position: &Position) -> impl Iterator<Item = Move> {
    let rivals = position.setup().seats().filter(|&seat| seat != Seat::Red);
    rivals.flat_map(|rival| options(position, rival))
}

fn kicks_red(legal: &Move) -> bool {
    legal.victim() == Some(Seat::Red)
}

fn kicks_for_red(position: &Position) -> usize {
    options(position, Seat::Red).filter(|legal| legal.kicks.is_some()).count()
}
