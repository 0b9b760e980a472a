//! Rules of thumb, as people play by: what the lower levels like in a move, with no look ahead.

use crate::place::TRACK;
use crate::{Gait, Move, Place, Position, Seat};

/// How much a player likes each thing that a move can do, beside 1 for each place from the paddock.
pub(crate) struct Habits {
    kick: i32,
    launch: i32,
    stable: i32,
    /// For getting out of the partner's way, and against getting into it.
    courtesy: i32,
}

/// Enough to outweigh any habit.
const SIDE_BET: i32 = 2000;

impl Habits {
    /// Brings out every horse, chases kicks, and forgets the stable while anything else can run.
    pub const BEGINNER: Habits = Habits { kick: 200, launch: 400, stable: -100, courtesy: 40 };

    /// Gets horses home and kicks when it can, but does not look behind.
    pub const CASUAL: Habits = Habits { kick: 200, launch: 100, stable: 400, courtesy: 40 };

    /// The favourite among `moves`.
    #[inline]
    pub fn choose(&self, position: &Position, moves: &[Move]) -> Option<Move> {
        if moves.len() < 2 {
            return moves.first().copied();
        }
        moves
            .iter()
            .copied()
            .max_by_key(|choice| (self.liking(position, choice), choice.precedence()))
    }

    fn liking(&self, position: &Position, choice: &Move) -> i32 {
        let mut liking = choice.to.index() as i32
            + self.kick * i32::from(choice.kicks.is_some())
            + self.launch * i32::from(choice.gait == Gait::Launch)
            + self.stable * i32::from(choice.to > Place::DOOR)
            + SIDE_BET * i32::from(position.wins_thau_ma(choice))
            - SIDE_BET * i32::from(position.falls_into_sap_ham(choice));
        if position.rules().teams {
            let hinders = |place| partners_behind(position, choice.horse.seat, place) as i32;
            liking += self.courtesy * (hinders(choice.from) - hinders(choice.to));
        }
        liking
    }
}

/// How many of the partner's horses are within a die's throw behind `seat`'s `place`.
fn partners_behind(position: &Position, seat: Seat, place: Place) -> usize {
    let Some(distance) = place.distance() else { return 0 };
    let as_partner_counts = (distance + TRACK / 2) % TRACK;
    let partners = position.horses(seat.opposite()).iter().filter_map(|at| at.distance());
    partners.filter(|&at| at < as_partner_counts && as_partner_counts - at <= 6).count()
}
