//! The computer players. Each sees a position and a roll, and never the dice.

use serde::{Deserialize, Serialize};

use crate::habits::Habits;
use crate::network::Network;
use crate::search::{Search, after};
use crate::{Blocking, DiceCount, Move, Position, Roll};

/// The loss that Hard notices. It puts Hard halfway between Normal and Master.
const CLEAR_MISTAKE: f32 = 0.02;

/// How well a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// A beginner, who sees no danger.
    Easy,
    /// A casual player with sound habits.
    Normal,
    /// The same habits, with an eye for clear mistakes.
    Hard,
    /// A trained network that looks ahead over the dice.
    Master,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: [Level; 4] = [Level::Easy, Level::Normal, Level::Hard, Level::Master];

    /// The move that this level plays, or `None` where nothing can move.
    pub fn choose(self, position: &Position, roll: Roll) -> Option<Move> {
        // Nothing is better than bringing the last horse home, whatever habits or a network say.
        let finishing = position.moves(roll).into_iter().find(|legal| position.finishes(legal));
        finishing.or_else(|| match self {
            Level::Easy => Habits::BEGINNER.choose(position, &position.moves(roll)),
            Level::Normal => Habits::CASUAL.choose(position, &position.moves(roll)),
            Level::Hard => careful_habit(position, roll),
            Level::Master => look_ahead(position, roll),
        })
    }
}

/// Searches as deep as the rules allow in about the same time.
fn look_ahead(position: &Position, roll: Roll) -> Option<Move> {
    let rules = position.rules();
    let depth = match rules.dice {
        DiceCount::Two => 2,
        // These make many more ways for a roll to go.
        DiceCount::One if rules.blocking != Blocking::All || rules.back_kick || rules.spill => 3,
        DiceCount::One => 4,
    };
    Search::new(Network::shipped(), position).choose(roll, depth)
}

/// Normal's move, unless a glance from the network shows it to be a clear mistake.
fn careful_habit(position: &Position, roll: Roll) -> Option<Move> {
    let moves = position.moves(roll);
    let habit = Habits::CASUAL.choose(position, &moves)?;
    if moves.len() == 1 {
        return Some(habit);
    }
    let search = Search::new(Network::shipped(), position);
    let best = search.choose(roll, 0)?;
    let worth =
        |choice| search.evaluation(&after(position, roll, Some(choice)), 0).worth[habit.horse.seat];
    Some(if worth(habit) >= worth(best) - CLEAR_MISTAKE { habit } else { best })
}
