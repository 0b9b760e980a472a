//! What the rivals could do next.

use super::chances;
use crate::search::after;
use crate::{Move, Position, Roll, Seat};

/// A move that a rival could make with its next roll.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    /// The move.
    pub legal: Move,
    /// The rolls that allow it.
    pub rolls: Vec<Roll>,
    /// What it takes from the chance of the seat that it answers, against an average roll, times
    /// the odds of those rolls.
    pub harm: f32,
}

/// Every move that a rival of `seat` could make next, were it that rival's turn. Kicks of `seat`'s
/// horses come first, and then whatever is likely to harm it most.
pub fn replies(position: &Position, seat: Seat) -> Vec<Reply> {
    let is_racing_rival = |&other: &Seat| {
        position.turn().is_some()
            && position.rules().are_rivals(seat, other)
            && !position.has_finished(other)
    };
    let mut replies: Vec<Reply> = Vec::new();
    for rival in position.setup().seats().filter(is_racing_rival) {
        let before = position.with_turn(rival);
        let usual = chances(&before)[seat];
        for (roll, odds) in position.rules().bowl().odds() {
            for legal in before.moves(roll) {
                let harm =
                    odds as f32 * (usual - chances(&after(&before, roll, Some(legal)))[seat]);
                match replies.iter_mut().find(|known| known.legal == legal) {
                    Some(known) => {
                        known.rolls.push(roll);
                        known.harm += harm;
                    }
                    None => replies.push(Reply { legal, rolls: vec![roll], harm }),
                }
            }
        }
    }
    let kicks = |reply: &Reply| reply.legal.victim() == Some(seat);
    replies.sort_by(|a, b| kicks(b).cmp(&kicks(a)).then(b.harm.total_cmp(&a.harm)));
    replies
}
