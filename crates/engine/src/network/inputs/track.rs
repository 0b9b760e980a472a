//! What the network is told about each of a seat's horses on the track.
//!
//! The first layer adds up all the horses, and then cannot tell whose chaser is whose. So facts
//! that matter together for one horse share an input.

use std::num::NonZeroU64;

use super::layout::*;
use super::mobility::Mobility;
use super::{Field, Herd, Inputs, squares};
use crate::movegen::View;
use crate::position::TRACK_BITS;
use crate::{Blocking, Climb, DiceCount, Position, Seat};

/// One of the rated seat's horses on the track.
struct Runner {
    square: usize,
    stake: f32,
    leads: bool,
    own_turn: bool,
}

impl Runner {
    #[inline(always)]
    fn zone(&self) -> usize {
        self.square / (SQUARES / ZONES)
    }
}

/// The next horse that a runner cannot pass, or can kick.
struct Obstacle {
    /// Empty squares before it.
    gap: usize,
    /// How many sides to the right its owner sits, if that is a rival.
    side: Option<usize>,
}

impl Inputs {
    #[inline(always)]
    pub(super) fn describe_track(
        &mut self,
        position: &Position,
        seat: Seat,
        mobility: &Mobility,
        field: &Field,
    ) {
        let (rules, view, herd) = (position.rules(), &mobility.view, Herd::new(position, seat));
        let mut totals = [0.0; 3];
        for (rank, square) in squares(herd.track).enumerate() {
            let (side, along) = (square / SIDE, (square % SIDE) as f32 / SIDE as f32);
            self.set(PROGRESS.at([rank, side]), 1.0 - along);
            self.set(PROGRESS.at([rank, side + 1]), along);
            let weight = if square >= SQUARES - 7 { 1.0 } else { FAINT };
            for (rule, on) in
                [true, rules.dice_in_a_move() == DiceCount::Two, rules.fly].into_iter().enumerate()
            {
                if on {
                    self.set(SQUARE.at([rule, square]), weight);
                }
            }
            let runner = Runner {
                square,
                stake: stake(square),
                leads: rank == 0,
                own_turn: position.turn() == Some(seat),
            };
            let behind = self.describe_chasers(position, view, field, &runner);
            self.describe_starts(field, &runner);
            let ahead = self.describe_obstacle(position, view, field, &runner);
            self.describe_approach(position, &herd, &runner);
            self.describe_room(position, mobility, &runner, behind, ahead.as_ref());
            if let Some(obstacle) = &ahead {
                self.describe_hold_up(position, seat, &runner, obstacle);
            }
            if rules.fly {
                self.describe_flights(view, &runner, behind);
            }
            totals[0] += runner.stake;
            totals[1] += (view.rivals >> (square + 2)).count_ones() as f32 / 8.0;
            totals[2] += field.waiting[square / SIDE + 1..].iter().sum::<usize>() as f32 / 12.0;
        }
        for (total, value) in totals.into_iter().enumerate() {
            self.set(TOTAL.at([total]), value);
        }
    }

    /// Returns the empty squares back to the nearest rival that can come this far.
    #[inline(always)]
    fn describe_chasers(
        &mut self,
        position: &Position,
        view: &View,
        field: &Field,
        at: &Runner,
    ) -> Option<usize> {
        let rules = position.rules();
        let dice = usize::from(rules.dice_in_a_move().get() - 1);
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
            if rules.plays_apart() && distance <= REACH && !shielded {
                self.set(CHASER_APART.at([own_turn, distance - 1]), at.stake);
            }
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
        let gap = SQUARES - 1 - squares(chasers).next()?;
        let hunters = chasers.count_ones().min(4) as usize;
        self.set(HUNTERS.at([at.zone(), hunters - 1]), FAINT);
        self.set(CHASER_BY_ZONE.at([at.zone(), span(gap)]), FAINT);
        Some(gap)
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
    fn describe_obstacle(
        &mut self,
        position: &Position,
        view: &View,
        field: &Field,
        at: &Runner,
    ) -> Option<Obstacle> {
        let ahead = ((view.walls | view.rivals) & TRACK_BITS) >> (at.square + 2);
        let gap = NonZeroU64::new(ahead)?.trailing_zeros() as usize;
        let square = at.square + 1 + gap;
        let is_set = |places: u64| places >> (square + 1) & 1 != 0;
        let on_own_door =
            square % SIDE == SIDE - 1 && field.rivals[(square / SIDE + 1) % 4] >> square & 1 != 0;
        let kind = match (is_set(view.rivals), is_set(view.walls)) {
            (false, _) => 0,
            (true, false) => 1,
            (true, true) => 2 + usize::from(on_own_door),
        };
        let dice = usize::from(position.rules().dice_in_a_move().get() - 1);
        if gap < REACH {
            self.set(OBSTACLE.at([dice, at.leads.into(), kind, gap]), nearness(position, gap + 1));
        }
        let side = (1..4).find(|&side| field.rivals[side] >> square & 1 != 0);
        self.set(OBSTACLE_BY_ZONE.at([at.zone(), side.is_some().into(), span(gap)]), FAINT);
        Some(Obstacle { gap, side })
    }

    /// Whether a horse can get away from its chaser, and whether it can stay in its way.
    #[inline(always)]
    fn describe_room(
        &mut self,
        position: &Position,
        mobility: &Mobility,
        at: &Runner,
        behind: Option<usize>,
        ahead: Option<&Obstacle>,
    ) {
        let freedom = mobility.freedom(position.rules(), at.square);
        self.set(FREEDOM.at([freedom.free, freedom.forced]), FAINT);
        let Some(behind) = behind.map(span) else { return };
        let room = ahead.map_or(SQUARES - 1 - at.square, |obstacle| obstacle.gap);
        self.set(SQUEEZE.at([span(room), behind]), at.stake * FAINT);
        if behind < NEAR_SPANS {
            self.set(HOLDING.at([behind, freedom.forced]), FAINT);
        }
    }

    #[inline(always)]
    fn describe_approach(&mut self, position: &Position, herd: &Herd, at: &Runner) {
        let (rules, distance) = (position.rules(), SQUARES - 1 - at.square);
        if distance <= 6 && at.leads {
            let free_steps = (herd.stable | 1 << 6).trailing_zeros() as usize;
            self.on(APPROACH.at([(rules.climb == Climb::Jump).into(), distance, free_steps]));
        }
        if distance <= 6 && rules.run_in {
            self.on(RUNNING_IN.at([distance]));
        }
    }

    /// How long the horse ahead is likely to stay, and what kicking it would be worth.
    #[inline(always)]
    fn describe_hold_up(&mut self, position: &Position, seat: Seat, at: &Runner, by: &Obstacle) {
        let Some(side) = by.side.filter(|_| by.gap < REACH) else { return };
        let as_theirs = (at.square + 1 + by.gap + SQUARES - side * SIDE) % SQUARES;
        let owner = Seat::ALL[(seat.index() + side) % 4];
        let freedom = Mobility::new(position, owner).freedom(position.rules(), as_theirs);
        self.set(OBSTACLE_FREE.at([span(by.gap), freedom.free]), FAINT);
        self.set(OBSTACLE_FORCED.at([span(by.gap), freedom.forced]), FAINT);
        self.set(PREY.at([at.own_turn.into(), by.gap]), stake(as_theirs) * FAINT);
    }

    #[inline(always)]
    fn describe_flights(&mut self, view: &View, at: &Runner, behind: Option<usize>) {
        // Counted so that a door begins a side.
        let (side, along) = ((at.square + 1) / SIDE, (at.square + 1) % SIDE);
        if let Some(doors) = behind.map(|gap| (gap + SIDE - along) / SIDE).filter(|&n| n < 3) {
            self.set(FLYING_CHASER.at([doors, along]), at.stake);
        }
        if side < 4 {
            let door = 1 << ((side + 1) * SIDE);
            let between = door - (4 << at.square);
            let is_clear = view.walls & between | view.friends & door == 0;
            let kind = usize::from(is_clear) + usize::from(is_clear && view.rivals & door != 0);
            self.on(FLIGHT.at([side, kind]));
        }
    }
}

/// A kick costs the ground covered, and a new launch.
#[inline(always)]
fn stake(square: usize) -> f32 {
    (square + SIDE) as f32 / SQUARES as f32
}

/// Full weight within one roll, and little beyond it.
#[inline(always)]
fn nearness(position: &Position, distance: usize) -> f32 {
    if distance <= 6 * usize::from(position.rules().dice_in_a_move().get()) { 1.0 } else { FAINT }
}

/// The track turned so that `square` is bit 0, the square ahead bit 1 and the one behind bit 55.
#[inline(always)]
fn around(track: u64, square: usize) -> u64 {
    (track >> square | track << (SQUARES - square)) & TRACK_BITS >> 1
}
