//! The help that each seat had in a game.

use std::collections::BTreeSet;

use cangua_engine::{BySeat, Game, Seat};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Help {
    pub hinted: BySeat<bool>,
    pub undid: BySeat<bool>,
    pub autopiloted: BySeat<bool>,
    /// The plies, counted from 0, in which the computer moved for the seat's person.
    pub stood_in: BySeat<BTreeSet<usize>>,
}

/// A first and a last ply, between which the computer played every move of one seat.
pub(crate) type Span = [usize; 2];

impl Help {
    /// Help that was taken in either version of a game was taken.
    pub fn absorb(&mut self, other: &Help) {
        for seat in Seat::ALL {
            self.hinted[seat] |= other.hinted[seat];
            self.undid[seat] |= other.undid[seat];
            self.autopiloted[seat] |= other.autopiloted[seat];
            self.stood_in[seat].extend(&other.stood_in[seat]);
        }
    }

    /// Forgets who played the plies that are taken back. The seats stay marked.
    pub fn forget_from(&mut self, ply: usize) {
        for seat in Seat::ALL {
            self.stood_in[seat].split_off(&ply);
        }
    }

    /// The computer's moves for `seat`, in the short form that is stored.
    pub fn spans(&self, seat: Seat, game: &Game) -> Vec<Span> {
        let plies = &self.stood_in[seat];
        if plies.is_empty() {
            return Vec::new();
        }
        let moves: Vec<usize> = (game.history().enumerate())
            .filter(|(_, (_, outcome))| outcome.seat == seat && outcome.moved.is_some())
            .map(|(ply, _)| ply)
            .collect();
        let runs = moves.split(|ply| !plies.contains(ply));
        runs.filter_map(|run| Some([*run.first()?, *run.last()?])).collect()
    }
}

/// Whether one of `spans`, which are in order, holds `ply`.
pub(crate) fn covers(spans: &[Span], ply: usize) -> bool {
    let next = spans.partition_point(|&[_, last]| last < ply);
    spans.get(next).is_some_and(|&[first, _]| first <= ply)
}
