//! What the network is told about one seat. A few dozen of the inputs are on at a time.
//!
//! Everything is counted from that seat's own start. Any change here calls for new weights.

mod layout;
mod mobility;
mod track;

use arrayvec::ArrayVec;

use crate::place::STEPS;
use crate::position::TRACK_BITS;
use crate::{Again, Blocking, Climb, DiceCount, Lucky, Passes, Place, Position, Rules, Seat};
use layout::*;
pub(super) use layout::{FIRST_INPUTS, INPUTS, SECOND_INPUTS};
use mobility::Mobility;

/// The inputs that are not zero.
pub(super) struct Inputs(ArrayVec<(u16, f32), 192>);

impl Inputs {
    /// Inlined into its callers, whose instruction set then counts its bits.
    #[inline(always)]
    pub fn new(position: &Position, seat: Seat) -> Inputs {
        let mut inputs = Inputs(ArrayVec::new());
        let mobility = Mobility::new(position, seat);
        inputs.describe_rules(position);
        let field = inputs.describe_others(position, seat);
        inputs.describe_stable(position, seat);
        inputs.describe_track(position, seat, &mobility, &field);
        inputs.describe_mobility(position, &mobility);
        if position.rules().plays_apart() {
            inputs.describe_dice_apart(position, seat);
        }
        if position.rules().climb == Climb::Lucky {
            inputs.describe_lucky_climbing(position, seat);
        }
        inputs
    }

    #[inline(always)]
    pub fn active(&self) -> &[(u16, f32)] {
        &self.0
    }

    #[inline(always)]
    fn on(&mut self, input: u16) {
        self.0.push((input, 1.0));
    }

    #[inline(always)]
    fn set(&mut self, input: u16, value: f32) {
        if value != 0.0 {
            self.0.push((input, value));
        }
    }

    #[inline(always)]
    fn describe_rules(&mut self, position: &Position) {
        // No `..`, so that a new rule does not compile until it is described or passed over.
        let Rules {
            dice,
            lucky,
            blocking,
            climb,
            fly,
            back_kick,
            teams,
            again,
            any_six,
            run_in,
            // It has inputs of its own, and otherwise looks like a game with one die.
            apart: _,
            // The horses show these.
            horses: _,
            head_start: _,
            // The search allows for these.
            spill: _,
            thau_ma: _,
            sap_ham: _,
        } = *position.rules();
        let in_a_move = position.rules().dice_in_a_move();
        let changes = [
            in_a_move == DiceCount::Two,
            in_a_move == DiceCount::One && lucky == Lucky::Six,
            blocking == Blocking::Rivals,
            blocking == Blocking::None,
            climb == Climb::Jump,
            fly,
            back_kick,
            teams,
        ];
        for (rule, on) in changes.into_iter().enumerate() {
            if on {
                self.on(RULE.at([rule]));
            }
        }
        let two_dice = dice == DiceCount::Two;
        let fewer_rolls = again == Again::SixOrDouble && (two_dice || lucky == Lucky::OneOrSix);
        for (rule, on) in [fewer_rolls, any_six && two_dice, run_in].into_iter().enumerate() {
            if on {
                self.on(PACE_RULE.at([rule]));
            }
        }
    }

    #[inline(always)]
    fn describe_others(&mut self, position: &Position, seat: Seat) -> Field {
        let mut field = Field { rivals: [0; 4], waiting: [0; 4] };
        let (mut racing, mut other) = (0, seat);
        for side in 1..4 {
            other = other.next(Passes::Right);
            // A seat that has finished is as good as empty.
            if !position.setup().is_seated(other) || position.has_finished(other) {
                continue;
            }
            racing |= 1 << (side - 1);
            let herd = Herd::new(position, other);
            let is_rival = position.rules().are_rivals(seat, other);
            let relation = if is_rival { side - 1 } else { 3 };
            let progress = squares(herd.track).map(|square| square as f32 / SQUARES as f32);
            let (sum, squared) = progress.fold((0.0, 0.0), |sums, x| (sums.0 + x, sums.1 + x * x));
            self.set(OTHER_PROGRESS.at([relation, 0]), sum);
            self.set(OTHER_PROGRESS.at([relation, 1]), squared);
            self.on(OTHER_HORSES.at([relation, herd.waiting, herd.track.count_ones() as usize]));
            self.set(OTHER_CLIMB.at([relation]), herd.steps_to_climb() as f32 / 6.0);
            for square in squares(herd.track) {
                self.set(OTHER_SQUARE.at([relation, square]), FAINT);
            }
            if is_rival {
                field.rivals[side] = position.seen_by(seat, other) >> 1;
                field.waiting[side] = herd.waiting;
            }
        }
        let roller = position.turn().map_or(0, |turn| (turn.index() + 4 - seat.index()) % 4);
        let passes_left = racing & (racing - 1) != 0 && position.setup().passes() == Passes::Left;
        self.on(TABLE.at([racing, roller, passes_left.into()]));
        field
    }

    #[inline(always)]
    fn describe_stable(&mut self, position: &Position, seat: Seat) {
        let (rules, herd) = (position.rules(), Herd::new(position, seat));
        let size = usize::from(rules.horses.get() - 1);
        self.on(WAITING.at([size, herd.waiting]));
        self.on(STABLE.at([size, herd.stable]));
        let pace = usize::from(rules.dice_in_a_move().get() - 1)
            + 2 * usize::from(rules.climb == Climb::Jump);
        if pace > 0 {
            self.on(STABLE_BY_RULE.at([pace - 1, herd.stable]));
        }
        if herd.track >> (SQUARES - 1) != 0 {
            self.on(STABLE_FROM_DOOR.at([herd.stable]));
        }
    }

    #[inline(always)]
    fn describe_dice_apart(&mut self, position: &Position, seat: Seat) {
        let herd = Herd::new(position, seat);
        let values = [
            1.0,
            f32::from(position.turn() == Some(seat)),
            herd.waiting as f32 / 2.0,
            herd.progress(),
            herd.steps_to_climb() as f32 / 4.0,
            herd.stable.count_ones() as f32 / 2.0,
        ];
        for (input, value) in values.into_iter().enumerate() {
            self.set(APART.at([input]), value);
        }
    }

    #[inline(always)]
    fn describe_lucky_climbing(&mut self, position: &Position, seat: Seat) {
        let herd = Herd::new(position, seat);
        let (steps, stabled) =
            (herd.steps_to_climb() as f32 / 4.0, herd.stable.count_ones() as f32);
        let values = [1.0, steps, steps * steps / 2.0, stabled / 2.0, herd.progress()];
        for (input, value) in values.into_iter().enumerate() {
            self.set(LUCKY_CLIMB.at([input]), value);
        }
        for step in squares(herd.stable as u64) {
            self.on(LUCKY_STEP.at([step]));
        }
        if herd.stable != 0 && (herd.waiting > 0 || herd.track != 0) {
            self.on(LUCKY_ROOM.at([herd.stable.trailing_zeros() as usize]));
        }
    }

    #[inline(always)]
    fn describe_mobility(&mut self, position: &Position, mobility: &Mobility) {
        let input = match position.rules().dice_in_a_move() {
            DiceCount::One => USEFUL_FACES.at([mobility.useful as usize]),
            DiceCount::Two => USEFUL_COUNT.at([0, mobility.useful.count_ones() as usize]),
        };
        self.set(input, FAINT);
        self.set(USEFUL_COUNT.at([1, mobility.twice.count_ones() as usize]), FAINT);
    }
}

/// The rivals, by how many sides to the right they sit.
struct Field {
    /// Their horses, as bits by the rated seat's distances.
    rivals: [u64; 4],
    waiting: [usize; 4],
}

/// One seat's horses.
struct Herd {
    waiting: usize,
    /// Bits by distance from the start.
    track: u64,
    /// Bits from step 1.
    stable: usize,
}

impl Herd {
    #[inline(always)]
    fn new(position: &Position, seat: Seat) -> Herd {
        let out = position.occupied[seat];
        Herd {
            waiting: usize::from(position.rules().horses.get()) - out.count_ones() as usize,
            track: (out & TRACK_BITS) >> 1,
            stable: (out >> (Place::DOOR.index() + 1)) as usize,
        }
    }

    /// The laps that its horses on the track have run between them.
    #[inline(always)]
    fn progress(&self) -> f32 {
        squares(self.track).sum::<usize>() as f32 / SQUARES as f32
    }

    #[inline(always)]
    fn steps_to_climb(&self) -> usize {
        let goals = (0..usize::from(STEPS)).rev();
        squares(self.stable as u64).zip(goals).map(|(step, goal)| goal - step).sum()
    }
}

/// The set bits, highest first.
#[inline(always)]
fn squares(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let highest = bits.checked_ilog2()?;
        bits ^= 1 << highest;
        Some(highest as usize)
    })
}
