//! Which moves a roll allows, and why a horse has none.
//!
//! Sets of places are bits by [`Place::index`], counted from the mover's own start.

use std::hint::select_unpredictable;

use crate::place::{QUARTER, STEPS};
use crate::position::{TRACK_BITS, turned};
use crate::{
    Blocking, Climb, Die, Gait, Hindrance, Horse, Move, Moves, Passes, Place, Position, Roll,
    Rules, Seat,
};

/// The board as the player to move sees it.
pub(crate) struct View {
    /// Horses that cannot be landed on.
    pub friends: u64,
    /// Horses that can be kicked.
    pub rivals: u64,
    /// Horses that cannot be passed.
    pub walls: u64,
}

impl View {
    #[inline(always)]
    pub fn new(position: &Position, seat: Seat) -> View {
        let seen = |other, quarters| turned(position.occupied[other], quarters);
        let (own, across) = (position.occupied[seat], seen(seat.opposite(), 2));
        let beside = seen(seat.next(Passes::Right), 1) | seen(seat.next(Passes::Left), 3);
        let (friends, rivals) =
            if position.rules().teams { (own | across, beside) } else { (own, beside | across) };
        let stable = friends & !TRACK_BITS;
        let walls = match position.rules().blocking {
            Blocking::All => friends | rivals,
            Blocking::Rivals => stable | rivals,
            Blocking::None => stable,
        };
        View { friends, rivals, walls }
    }

    /// The horses that forbid going from one place to the other.
    #[inline]
    fn obstacles(&self, from: Place, to: Place) -> u64 {
        let (low, high) = (from.min(to).index(), from.max(to).index());
        let between = (1 << high) - (2 << low);
        self.walls & between | self.friends & 1 << to.index()
    }

    #[inline]
    fn has_rival(&self, place: Place) -> bool {
        self.rivals >> place.index() & 1 != 0
    }
}

/// Calls `visit` once for each place that the roll would take a horse to on an empty board.
#[inline(always)]
fn destinations(rules: &Rules, from: Place, roll: Roll, mut visit: impl FnMut(Gait, Place)) {
    if from == Place::PADDOCK {
        if rules.is_lucky(roll) {
            visit(Gait::Launch, Place::START);
        }
        return;
    }
    let total = roll.total();
    if from < Place::DOOR {
        let to_door = (Place::DOOR.index() - from.index()) as u8;
        let runs = total <= to_door;
        let reaches_door = roll.numbers() >> to_door & 1 != 0;
        if runs {
            visit(Gait::Run, from.shifted(total as i8));
        } else if rules.run_in && total <= to_door + STEPS {
            visit(Gait::Enter, from.shifted(total as i8));
        }
        if reaches_door && to_door != total {
            visit(Gait::Run, Place::DOOR);
        }
        if rules.fly && roll.dice().contains(&1) {
            let flight = (to_door - 1) % QUARTER + 1;
            if flight != total && !(reaches_door && flight == to_door) {
                visit(Gait::Fly, from.shifted(flight as i8));
            }
        }
    } else {
        let gait = if from == Place::DOOR { Gait::Enter } else { Gait::Climb };
        let (lowest, highest) = steps_in_reach(rules, from);
        let numbers = match (gait, rules.climb) {
            (Gait::Climb, Climb::Lucky) if rules.is_lucky(roll) => u64::MAX,
            (Gait::Climb, Climb::Lucky) => 0,
            _ => roll.numbers(),
        };
        let mut steps = numbers & ((2 << highest) - (1 << lowest));
        while steps != 0 {
            visit(gait, Place::DOOR.shifted(steps.trailing_zeros() as i8));
            steps &= steps - 1;
        }
    }
    if rules.back_kick && from.distance().is_some_and(|distance| distance >= total) {
        visit(Gait::Back, from.shifted(-(total as i8)));
    }
}

/// The lowest and highest step that a horse at the door or in the stable may take next.
#[inline]
pub(crate) fn steps_in_reach(rules: &Rules, from: Place) -> (u8, u8) {
    match (from.step(), rules.climb) {
        (None, _) => (1, STEPS),
        (Some(step), Climb::Jump) => (step + 1, STEPS),
        (Some(step), Climb::Step | Climb::Lucky) => (step + 1, STEPS.min(step + 1)),
    }
}

/// Whether [`Position::add_plain_moves`] knows all that `rules` let a single die do.
#[inline(always)]
fn is_plain(rules: &Rules) -> bool {
    // No `..`, so that a new rule does not compile until it is put on one side or the other.
    let Rules {
        fly,
        back_kick,
        run_in,
        climb,
        apart: _,
        again: _,
        any_six: _,
        dice: _,
        horses: _,
        head_start: _,
        lucky: _,
        blocking: _,
        spill: _,
        thau_ma: _,
        sap_ham: _,
        teams: _,
    } = *rules;
    !fly && !back_kick && !run_in && climb != Climb::Lucky
}

impl Position {
    /// The legal moves of the player whose turn it is. Several waiting horses are one launch.
    ///
    /// Between the two moves of a turn, they are those of the [die left](Position::die_left).
    pub fn moves(&self, roll: Roll) -> Moves {
        let mut moves = Moves::new();
        self.list_moves(roll, &mut moves);
        moves
    }

    /// [`Position::moves`] for tight loops, where handing the list back costs a fifth of a turn.
    #[inline(always)]
    pub(crate) fn list_moves(&self, roll: Roll, moves: &mut Moves) {
        match (self.turn, roll.dice()) {
            (None, _) | (_, []) => {}
            (Some(seat), [_]) if is_plain(self.rules()) => self.add_plain_moves(seat, roll, moves),
            (Some(seat), [_, _]) if self.rules().apart => self.add_moves_apart(seat, roll, moves),
            (Some(seat), _) => self.add_moves(seat, roll, moves),
        }
    }

    /// The dice of `roll` that a move may still spend, where they play apart.
    #[inline]
    fn dice_to_play(&self, roll: Roll) -> impl Iterator<Item = Die> {
        self.die_left().map_or(roll, Die::alone).distinct_dice()
    }

    fn add_moves_apart(&self, seat: Seat, roll: Roll, moves: &mut Moves) {
        for die in self.dice_to_play(roll) {
            let first = moves.len();
            match is_plain(self.rules()) {
                true => self.add_plain_moves(seat, die.alone(), moves),
                false => self.add_moves(seat, die.alone(), moves),
            }
            moves[first..].iter_mut().for_each(|legal| legal.die = Some(die));
        }
    }

    /// [`Position::add_moves`] for the usual game, where one die gives a horse one move at most.
    /// It tries all the horses at once, since a branch for each is one that no processor predicts.
    #[inline(always)]
    fn add_plain_moves(&self, seat: Seat, roll: Roll, moves: &mut Moves) {
        let (rules, view, die) = (self.rules(), View::new(self, seat), roll.total());
        let own = self.occupied[seat];
        let when = |condition: bool, bits: u64| bits * u64::from(condition);

        let walled = (1..6).fold(0, |walled, gap| walled | when(gap < die, view.walls >> gap));
        let runners = own & (TRACK_BITS & !view.friends) >> die & !walled;

        // Only the nearest horse below a step can take it.
        let step = Place::DOOR.shifted(die as i8);
        let nearest = 1 << (own & ((2 << step.index()) - 1) | 1).ilog2();
        let (door, goal) = (1 << Place::DOOR.index(), 1 << step.index());
        let in_reach = if rules.climb == Climb::Jump { goal - door } else { door | goal >> 1 };
        let movers = runners | nearest & in_reach;

        let (mut numbers, mut waiting) = (0, 0);
        for (number, place) in self.horses[seat].iter().enumerate() {
            numbers |= (movers >> place.index() & 1) << number;
            waiting |= u64::from(*place == Place::PADDOCK) << number;
        }
        waiting &= (1 << rules.horses.get()) - 1;
        let may_launch = rules.is_lucky(roll) & (view.friends >> Place::START.index() & 1 == 0);
        numbers |= when(may_launch, waiting & waiting.wrapping_neg());

        while numbers != 0 {
            let horse = Horse { seat, number: numbers.trailing_zeros() as u8 % 4 };
            numbers &= numbers - 1;
            let from = self.place_of(horse);
            let outside = select_unpredictable(from == Place::PADDOCK, Gait::Launch, Gait::Run);
            let inside = select_unpredictable(from == Place::DOOR, Gait::Enter, Gait::Climb);
            let gait = select_unpredictable(from < Place::DOOR, outside, inside);
            let ahead = from.min(Place::DOOR).shifted(die as i8);
            let to = select_unpredictable(from == Place::PADDOCK, Place::START, ahead);
            let kicks = if view.has_rival(to) { self.horse_at(seat, to) } else { None };
            moves.push(Move { horse, from, to, gait, kicks, die: None });
        }
    }

    fn add_moves(&self, seat: Seat, roll: Roll, moves: &mut Moves) {
        let view = View::new(self, seat);
        let mut launch_seen = false;
        for (number, &from) in (0..).zip(self.horses(seat)) {
            if from == Place::PADDOCK && std::mem::replace(&mut launch_seen, true) {
                continue;
            }
            destinations(self.rules(), from, roll, |gait, to| {
                let kicks = view.has_rival(to);
                if view.obstacles(from, to) == 0 && (kicks || gait != Gait::Back) {
                    let kicks = if kicks { self.horse_at(seat, to) } else { None };
                    moves.push(Move {
                        horse: Horse { seat, number },
                        from,
                        to,
                        gait,
                        kicks,
                        die: None,
                    });
                }
            });
        }
    }

    /// Why `horse` could not move if its owner threw `roll` now, or `None` if it could.
    pub fn hindrance(&self, horse: Horse, roll: Roll) -> Option<Hindrance> {
        if roll.is_spilled() {
            return Some(Hindrance::Spilled);
        }
        let from = self.place_of(horse);
        let own_turn =
            if self.turn == Some(horse.seat) { *self } else { self.with_turn(horse.seat) };
        if own_turn.moves(roll).iter().any(|legal| legal.from == from) {
            return None;
        }
        let view = View::new(self, horse.seat);
        let above = (2 << Place::TOP.index()) - (2 << from.index());
        if from > Place::DOOR && view.friends & above == above {
            return Some(Hindrance::Home);
        }
        let mut obstacles = 0;
        let mut meet = |roll| {
            destinations(self.rules(), from, roll, |gait, to| {
                if gait != Gait::Back {
                    obstacles |= view.obstacles(from, to);
                }
            });
        };
        match self.rules().plays_apart() {
            true => own_turn.dice_to_play(roll).map(Die::alone).for_each(meet),
            false => meet(roll),
        }
        if obstacles == 0 && from >= Place::DOOR {
            // No number helps a horse with another right above it.
            obstacles = view.obstacles(from, from.shifted(1));
        }
        Some(if obstacles != 0 {
            let at = Place::PADDOCK.shifted(obstacles.trailing_zeros() as i8);
            Hindrance::Blocked { by: self.horse_at(horse.seat, at)?, at }
        } else if from == Place::PADDOCK {
            Hindrance::NeedsLuckyRoll
        } else if from < Place::DOOR && self.rules().run_in {
            Hindrance::PastTop
        } else if from < Place::DOOR {
            Hindrance::PastDoor { distance: (Place::DOOR.index() - from.index()) as u8 }
        } else if from > Place::DOOR && self.rules().climb == Climb::Lucky {
            Hindrance::NeedsLuckyClimb
        } else {
            let (lowest, reach) = steps_in_reach(self.rules(), from);
            let is_free = |&step: &u8| view.obstacles(from, Place::DOOR.shifted(step as i8)) == 0;
            Hindrance::NeedsStep { lowest, highest: (lowest..=reach).rfind(is_free)? }
        })
    }
}
