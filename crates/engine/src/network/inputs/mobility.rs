//! Which numbers move which of a seat's horses. In a set of numbers, bit 0 stands for a 1.

use super::layout::REACH;
use super::{Herd, squares};
use crate::movegen::{View, steps_in_reach};
use crate::position::TRACK_BITS;
use crate::{Climb, DiceCount, Lucky, Place, Position, Rules, Seat};

pub struct Mobility {
    pub view: View,
    /// The numbers that move something.
    pub useful: u64,
    /// The numbers that offer a choice.
    pub twice: u64,
}

/// For one horse, on the scale of one die's faces.
pub struct Freedom {
    /// How many can move it.
    pub free: usize,
    /// How many move nothing else.
    pub forced: usize,
}

impl Mobility {
    #[inline(always)]
    pub fn new(position: &Position, seat: Seat) -> Mobility {
        let (rules, view) = (position.rules(), View::new(position, seat));
        let (mut useful, mut twice) = (0, 0);
        if Herd::new(position, seat).waiting > 0 && view.friends >> Place::START.index() & 1 == 0 {
            useful = lucky_numbers(rules);
        }
        for index in squares(position.occupied[seat]) {
            let numbers = numbers(rules, &view, index);
            twice |= useful & numbers;
            useful |= numbers;
        }
        Mobility { view, useful, twice }
    }

    /// For the horse on the seat's own `square` of the track.
    #[inline(always)]
    pub fn freedom(&self, rules: &Rules, square: usize) -> Freedom {
        let numbers = numbers(rules, &self.view, square + 1);
        let count = |numbers: u64| {
            numbers.count_ones().div_ceil(rules.dice_in_a_move().get().into()) as usize
        };
        Freedom { free: count(numbers), forced: count(numbers & !self.twice) }
    }
}

/// The numbers that stand for a lucky roll.
#[inline(always)]
fn lucky_numbers(rules: &Rules) -> u64 {
    let has_one = rules.dice_in_a_move() == DiceCount::Two || rules.lucky == Lucky::OneOrSix;
    0b10_0000 | u64::from(has_one)
}

/// The numbers that move the horse at a [`Place::index`].
#[inline(always)]
fn numbers(rules: &Rules, view: &View, index: usize) -> u64 {
    let walls = view.walls >> (index + 1);
    let open = (walls ^ walls.wrapping_sub(1)) & !(view.friends >> (index + 1));
    let numbers = match index.checked_sub(Place::DOOR.index()) {
        None => open & TRACK_BITS >> (index + 1),
        Some(1..6) if rules.climb == Climb::Lucky => (open & 1) * lucky_numbers(rules),
        Some(step) => {
            let (_, highest) = steps_in_reach(rules, Place::DOOR.shifted(step as i8));
            open << step & ((1 << highest) - 1)
        }
    };
    numbers & if rules.dice_in_a_move() == DiceCount::One { 0b11_1111 } else { (1 << REACH) - 1 }
}
