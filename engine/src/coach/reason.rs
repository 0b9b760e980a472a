//! Why a move is good, in terms that can be checked on the board.

use serde::{Deserialize, Serialize};

use crate::{Gait, Move, Place, Seat};

/// Something true of a move. A seat names the rival concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// No other move is legal.
    OnlyMove,
    /// It brings the last horse home.
    Finishes,
    /// It wins *thầu mạ*.
    ThauMa,
    /// It kicks this rival's horse.
    Kicks(Seat),
    /// Another move would fall into *sập hầm*, and this one does not.
    AvoidsSapHam,
    /// It takes a horse from the door into the stable.
    EntersStable,
    /// It takes a horse up the stable.
    Climbs,
    /// This rival could kick the horse with one roll, and afterwards nobody can.
    Escapes(Seat),
    /// It brings a horse to its door.
    ReachesDoor,
    /// It brings a horse out of the paddock.
    Launches,
    /// The horse could then kick this rival with one roll, and before it could not.
    Threatens(Seat),
    /// It leaves this rival's horses fewer rolls to move with.
    Blocks(Seat),
    /// It gives the mover's other horses, or the partner's, more rolls to move with.
    Unblocks,
    /// Another move would put a horse within one roll of a kick, and this one does not.
    StaysSafe,
    /// It takes a horse forward.
    Advances,
}

impl Reason {
    pub(super) fn of(best: Move) -> Reason {
        match (best.kicks, best.gait) {
            (Some(victim), _) => Reason::Kicks(victim.seat),
            (_, Gait::Launch) => Reason::Launches,
            (_, Gait::Enter) => Reason::EntersStable,
            (_, Gait::Climb) => Reason::Climbs,
            _ if best.to == Place::DOOR => Reason::ReachesDoor,
            _ => Reason::Advances,
        }
    }
}
