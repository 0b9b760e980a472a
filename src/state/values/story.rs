//! What is worth telling of a finished game.

use std::rc::Rc;

use cangua_engine::{BySeat, coach};
use cangua_records::Record;

use crate::table::Played;

#[derive(Clone, Debug)]
pub struct Story {
    pub game: Rc<Record>,
    pub kicks: BySeat<u32>,
    /// How often each seat fell into sập hầm.
    pub falls: BySeat<u32>,
    pub turning_point: Option<TurningPoint>,
}

/// The move that raised the winner's chance the most, short of the one that won.
#[derive(Clone, Copy, Debug)]
pub struct TurningPoint {
    pub ply: usize,
    pub played: Played,
    pub before: f32,
    pub after: f32,
}

impl Story {
    pub fn new(game: Record) -> Story {
        let plies = Played::all(game.game());
        let count = |counts: fn(&Played) -> bool| {
            BySeat::from_fn(|seat| {
                plies.iter().filter(|ply| ply.outcome.seat == seat && counts(ply)).count() as u32
            })
        };
        Story {
            kicks: count(|ply| ply.outcome.moved.is_some_and(|moved| moved.kicks.is_some())),
            falls: count(|ply| ply.outcome.sap_ham),
            turning_point: turning_point(&game, &plies),
            game: Rc::new(game),
        }
    }
}

fn turning_point(game: &Record, plies: &[Played]) -> Option<TurningPoint> {
    let winner = game.game().position().winner()?;
    let race = plies.iter().enumerate().take_while(|(_, played)| played.after().winner().is_none());
    let swings = race.filter(|(_, played)| played.outcome.moved.is_some()).map(|(ply, &played)| {
        let [before, after] = [played.before, played.after()].map(|at| coach::chances(&at)[winner]);
        TurningPoint { ply, played, before, after }
    });
    swings.max_by(|a, b| (a.after - a.before).total_cmp(&(b.after - b.before)))
}
