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
    pub turn: usize,
    pub played: Played,
    pub before: f32,
    pub after: f32,
}

impl Story {
    pub fn new(game: Record) -> Story {
        let turns = Played::all(game.game());
        let count = |counts: fn(&Played) -> bool| {
            BySeat::from_fn(|seat| {
                turns.iter().filter(|turn| turn.outcome.seat == seat && counts(turn)).count() as u32
            })
        };
        Story {
            kicks: count(|turn| turn.outcome.moved.is_some_and(|moved| moved.kicks.is_some())),
            falls: count(|turn| turn.outcome.sap_ham),
            turning_point: turning_point(&game, &turns),
            game: Rc::new(game),
        }
    }
}

fn turning_point(game: &Record, turns: &[Played]) -> Option<TurningPoint> {
    let winner = game.game().position().winner()?;
    let race = turns.iter().enumerate().take_while(|(_, played)| played.after().winner().is_none());
    let swings =
        race.filter(|(_, played)| played.outcome.moved.is_some()).map(|(turn, &played)| {
            let [before, after] =
                [played.before, played.after()].map(|at| coach::chances(&at)[winner]);
            TurningPoint { turn, played, before, after }
        });
    swings.max_by(|a, b| (a.after - a.before).total_cmp(&(b.after - b.before)))
}
