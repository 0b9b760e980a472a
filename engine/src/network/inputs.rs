//! What the network is told about one seat. A few dozen of the inputs are on at a time.
//!
//! Everything is counted from that seat's own start. Any change here calls for new weights.

use arrayvec::ArrayVec;

use crate::movegen::{View, steps_in_reach};
use crate::place::{QUARTER, STEPS, TRACK};
use crate::position::TRACK_BITS;
use crate::{Blocking, Climb, DiceCount, Lucky, Passes, Place, Position, Rules, Seat};

/// A table of inputs with `N` dimensions.
struct Block<const N: usize> {
    start: usize,
    shape: [usize; N],
}

impl<const N: usize> Block<N> {
    const fn end(&self) -> usize {
        let (mut size, mut axis) = (1, 0);
        while axis < N {
            size *= self.shape[axis];
            axis += 1;
        }
        self.start + size
    }

    #[inline(always)]
    fn at(&self, index: [usize; N]) -> u16 {
        debug_assert!(index.iter().zip(self.shape).all(|(&index, size)| index < size));
        let offset = index.iter().zip(self.shape).fold(0, |sum, (index, size)| sum * size + index);
        (self.start + offset) as u16
    }
}

/// Lays blocks end to end.
macro_rules! blocks {
    ($start:expr;) => { pub(super) const INPUTS: usize = $start; };
    ($start:expr; $(#[$doc:meta])* $name:ident $shape:expr; $($rest:tt)*) => {
        $(#[$doc])*
        const $name: Block<{ $shape.len() }> = Block { start: $start, shape: $shape };
        blocks!($name.end(); $($rest)*);
    };
}

const SQUARES: usize = TRACK as usize;
const SIDE: usize = QUARTER as usize;
/// The ways to fill a stable.
const FILLINGS: usize = 1 << STEPS;
/// How far back a chaser is noticed.
const REAR_VIEW: usize = 18;
/// The longest run of one roll.
const REACH: usize = 12;
/// The value of an input that seldom matters much. It learns more slowly, and so adds less noise.
const FAINT: f32 = 0.35;

blocks! { 0;
    /// Each house rule that changes the race, when it is on.
    RULE [8];
    /// Which other seats are racing, which seat rolls, and the way the turn passes.
    TABLE [8, 4, 2];
    /// Horses to a player, and how many of them wait.
    WAITING [4, 5];
    /// Horses to a player, and the steps taken.
    STABLE [4, FILLINGS];
    /// The steps taken, with two dice, with jumps, and with both.
    STABLE_BY_RULE [3, FILLINGS];
    /// The steps taken, when a horse is at the door.
    STABLE_FROM_DOOR [FILLINGS];
    /// A horse's rank from the front, and its progress, shared between the two nearest corners.
    PROGRESS [4, 5];
    /// A horse's exact square: under any rules, with two dice, and with flying.
    SQUARE [3, SQUARES];
    /// Sums over the track: progress, rivals still to get past, and their waiting horses.
    TOTAL [3];
    /// A rival that can reach a horse: dice, own turn, at the door, shielded, and distance.
    CHASER [2, 2, 2, 2, REAR_VIEW];
    /// Own turn, and the distance from a start behind where a rival can launch.
    START_BEHIND [2, SIDE];
    /// The distance to a start ahead where a rival can launch.
    START_AHEAD [SIDE];
    /// Own turn, and a rival that can kick by flying, or backwards with one die or two.
    AMBUSH [2, 3];
    /// The next horse ahead: dice, whether the leader meets it, its kind, and distance.
    OBSTACLE [2, 2, 4, REACH];
    /// With one die, the faces that move something.
    USEFUL_FACES [64];
    /// How many numbers move something with two dice, and how many offer a choice.
    USEFUL_COUNT [2, REACH + 1];
    /// For the seat on the right, across, on the left, or the partner: two sums of its progress.
    OTHER_PROGRESS [4, 2];
    /// For the same four: horses waiting, and horses on the track.
    OTHER_HORSES [4, 5, 5];
    /// For the same four: steps still to climb.
    OTHER_CLIMB [4];
}

/// The inputs that are not zero.
pub(super) struct Inputs(ArrayVec<(u16, f32), 96>);

impl Inputs {
    /// Inlined into its callers, whose instruction set then counts its bits.
    #[inline(always)]
    pub fn new(position: &Position, seat: Seat) -> Inputs {
        let mut inputs = Inputs(ArrayVec::new());
        let view = View::new(position, seat);
        inputs.describe_rules(position);
        let field = inputs.describe_others(position, seat);
        inputs.describe_stable(position, seat);
        inputs.describe_track(position, seat, &view, &field);
        inputs.describe_mobility(position, seat, &view);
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
            // The horses show these.
            horses: _,
            head_start: _,
            // The search allows for these.
            spill: _,
            thau_ma: _,
            sap_ham: _,
            again: _,
            any_six: _,
            run_in: _,
        } = *position.rules();
        let changes = [
            dice == DiceCount::Two,
            dice == DiceCount::One && lucky == Lucky::Six,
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
        let pace = usize::from(rules.dice.get() - 1) + 2 * usize::from(rules.climb == Climb::Jump);
        if pace > 0 {
            self.on(STABLE_BY_RULE.at([pace - 1, herd.stable]));
        }
        if herd.track >> (SQUARES - 1) != 0 {
            self.on(STABLE_FROM_DOOR.at([herd.stable]));
        }
    }

    #[inline(always)]
    fn describe_track(&mut self, position: &Position, seat: Seat, view: &View, field: &Field) {
        let rules = position.rules();
        let mut totals = [0.0; 3];
        for (rank, square) in squares(Herd::new(position, seat).track).enumerate() {
            let (side, along) = (square / SIDE, (square % SIDE) as f32 / SIDE as f32);
            self.set(PROGRESS.at([rank, side]), 1.0 - along);
            self.set(PROGRESS.at([rank, side + 1]), along);
            let weight = if square >= SQUARES - 7 { 1.0 } else { FAINT };
            for (rule, on) in
                [true, rules.dice == DiceCount::Two, rules.fly].into_iter().enumerate()
            {
                if on {
                    self.set(SQUARE.at([rule, square]), weight);
                }
            }
            let runner = Runner {
                square,
                // A kick costs the ground covered, and a new launch.
                stake: (square + SIDE) as f32 / SQUARES as f32,
                leads: rank == 0,
                own_turn: position.turn() == Some(seat),
            };
            self.describe_chasers(position, view, field, &runner);
            self.describe_starts(field, &runner);
            self.describe_obstacle(position, view, field, &runner);
            totals[0] += runner.stake;
            totals[1] += (view.rivals >> (square + 2)).count_ones() as f32 / 8.0;
            totals[2] += field.waiting[square / SIDE + 1..].iter().sum::<usize>() as f32 / 12.0;
        }
        for (total, value) in totals.into_iter().enumerate() {
            self.set(TOTAL.at([total]), value);
        }
    }

    #[inline(always)]
    fn describe_chasers(&mut self, position: &Position, view: &View, field: &Field, at: &Runner) {
        let rules = position.rules();
        let dice = usize::from(rules.dice.get() - 1);
        let (mut chasers, mut backers) = (0, 0);
        for side in 1..4 {
            // A rival reaches this square only from between its own start and its own door.
            let as_theirs = (at.square + SQUARES - side * SIDE) % SQUARES;
            let rivals = around(field.rivals[side], at.square);
            chasers |= rivals >> (SQUARES - as_theirs) << (SQUARES - as_theirs);
            backers |= rivals & ((1 << (SQUARES - as_theirs)) - 1);
        }
        let everyone = around((view.friends | view.rivals) >> 1 & TRACK_BITS >> 1, at.square);
        let shields = if rules.blocking == Blocking::None { 0 } else { everyone };
        let (own_turn, at_door) = (at.own_turn.into(), (at.square == SQUARES - 1).into());
        let mut can_fly = rules.fly && at.square % SIDE == SIDE - 1;
        for bit in squares(chasers).take(2).take_while(|bit| SQUARES - bit <= REAR_VIEW) {
            let (distance, shielded) = (SQUARES - bit, shields >> (bit + 1) != 0);
            let input = CHASER.at([dice, own_turn, at_door, shielded.into(), distance - 1]);
            self.set(input, at.stake * nearness(position, distance));
            if std::mem::take(&mut can_fly) && !shielded && distance <= SIDE {
                self.set(AMBUSH.at([own_turn, 0]), at.stake);
            }
        }
        if rules.back_kick {
            let nearest_shield = (shields & !1).trailing_zeros() as usize;
            let reach = nearest_shield.min(6 * (dice + 1));
            let threats = (backers & ((2 << reach) - 1)).count_ones();
            self.set(AMBUSH.at([own_turn, 1 + dice]), at.stake * threats as f32);
        }
    }

    #[inline(always)]
    fn describe_starts(&mut self, field: &Field, at: &Runner) {
        let (side, beyond) = (at.square / SIDE, at.square % SIDE);
        if field.waiting[side] > 0 {
            let weight = if beyond == 0 { 1.0 } else { FAINT };
            self.set(START_BEHIND.at([at.own_turn.into(), beyond]), at.stake * weight);
        }
        if field.waiting.get(side + 1).is_some_and(|&waiting| waiting > 0) {
            self.set(START_AHEAD.at([SIDE - 1 - beyond]), at.stake * FAINT);
        }
    }

    #[inline(always)]
    fn describe_obstacle(&mut self, position: &Position, view: &View, field: &Field, at: &Runner) {
        let ahead = ((view.walls | view.rivals) & TRACK_BITS) >> (at.square + 2);
        let gap = ahead.trailing_zeros() as usize;
        if gap >= REACH {
            return;
        }
        let square = at.square + 1 + gap;
        let is_set = |places: u64| places >> (square + 1) & 1 != 0;
        let on_own_door =
            square % SIDE == SIDE - 1 && field.rivals[(square / SIDE + 1) % 4] >> square & 1 != 0;
        let kind = match (is_set(view.rivals), is_set(view.walls)) {
            (false, _) => 0,
            (true, false) => 1,
            (true, true) => 2 + usize::from(on_own_door),
        };
        let dice = usize::from(position.rules().dice.get() - 1);
        self.set(OBSTACLE.at([dice, at.leads.into(), kind, gap]), nearness(position, gap + 1));
    }

    #[inline(always)]
    fn describe_mobility(&mut self, position: &Position, seat: Seat, view: &View) {
        let rules = position.rules();
        let one_die = rules.dice == DiceCount::One;
        // Sets of numbers: bit 0 stands for a 1.
        let (mut useful, mut twice) = (0, 0);
        let mut note = |numbers: u64| {
            let numbers = numbers & if one_die { 0b11_1111 } else { (1 << REACH) - 1 };
            twice |= useful & numbers;
            useful |= numbers;
        };
        if Herd::new(position, seat).waiting > 0 && view.friends >> Place::START.index() & 1 == 0 {
            note(0b10_0000 | u64::from(!one_die || rules.lucky == Lucky::OneOrSix));
        }
        for index in squares(position.occupied[seat]) {
            let walls = view.walls >> (index + 1);
            let open = (walls ^ walls.wrapping_sub(1)) & !(view.friends >> (index + 1));
            match index.checked_sub(Place::DOOR.index()) {
                None => note(open & TRACK_BITS >> (index + 1)),
                Some(step) => {
                    let (_, highest) = steps_in_reach(rules, Place::DOOR.shifted(step as i8));
                    note(open << step & ((1 << highest) - 1));
                }
            }
        }
        let input = match one_die {
            true => USEFUL_FACES.at([useful as usize]),
            false => USEFUL_COUNT.at([0, useful.count_ones() as usize]),
        };
        self.set(input, FAINT);
        self.set(USEFUL_COUNT.at([1, twice.count_ones() as usize]), FAINT);
    }
}

/// The rivals, by how many sides to the right they sit.
struct Field {
    /// Their horses, as bits by the rated seat's distances.
    rivals: [u64; 4],
    waiting: [usize; 4],
}

/// One of the rated seat's horses on the track.
struct Runner {
    square: usize,
    stake: f32,
    leads: bool,
    own_turn: bool,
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

    #[inline(always)]
    fn steps_to_climb(&self) -> usize {
        let goals = (0..usize::from(STEPS)).rev();
        squares(self.stable as u64).zip(goals).map(|(step, goal)| goal - step).sum()
    }
}

/// Full weight within one roll, and little beyond it.
#[inline(always)]
fn nearness(position: &Position, distance: usize) -> f32 {
    if distance <= 6 * usize::from(position.rules().dice.get()) { 1.0 } else { FAINT }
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

/// The track turned so that `square` is bit 0, the square ahead bit 1 and the one behind bit 55.
#[inline(always)]
fn around(track: u64, square: usize) -> u64 {
    (track >> square | track << (SQUARES - square)) & TRACK_BITS >> 1
}
