//! The state of a game between two plies.

use crate::place::{QUARTER, TRACK};
use crate::{BySeat, Die, Error, Horse, Passes, Place, Roll, Rules, Seat, Setup, ThauMa};

/// The bits of a [`Position::occupied`] set that are track squares.
pub(crate) const TRACK_BITS: u64 = ((1 << TRACK) - 1) << 1;

/// The track squares among `places`, as counted from a start that many `quarters` further back.
#[inline(always)]
pub(crate) fn turned(places: u64, quarters: u8) -> u64 {
    let (track, ahead) = (places & TRACK_BITS, QUARTER * quarters);
    (track << ahead | track >> (TRACK - ahead)) & TRACK_BITS
}

/// Tries all four, because where a search would stop is a branch that cannot be predicted.
#[inline(always)]
fn first_of_four(test: impl Fn(usize) -> bool) -> Option<usize> {
    let passed = (0..4).fold(0u8, |passed, index| passed | u8::from(test(index)) << index);
    (passed != 0).then_some(passed.trailing_zeros() as usize % 4)
}

/// Where every horse stands, whose turn it is, who has finished and the carrots so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) setup: Setup,
    pub(crate) horses: BySeat<[Place; 4]>,
    /// The same horses as bits, by [`Place::index`]. The paddock has none.
    pub(crate) occupied: BySeat<u64>,
    pub(crate) turn: Option<Seat>,
    /// Between the two moves of a turn: its roll, and the die that is still to be played.
    pub(crate) left: Option<(Roll, Die)>,
    pub(crate) finish_order: [Seat; 4],
    pub(crate) finish_count: u8,
    pub(crate) carrots: BySeat<i8>,
    pub(crate) thau_ma: Option<Seat>,
}

impl Position {
    /// The position before the first roll.
    pub fn new(setup: Setup) -> Position {
        let mut position = Position::all_waiting(setup);
        if setup.rules().head_start {
            for seat in setup.seats() {
                position.put(Horse { seat, number: 0 }, Place::START);
            }
        }
        position
    }

    /// A position given by its horses, with `turn` to roll.
    ///
    /// Seats that are already home count as having finished in the order given.
    pub fn arranged(
        rules: Rules,
        horses: &[(Seat, &[Place])],
        turn: Seat,
        passes: Passes,
    ) -> Result<Position, Error> {
        let seats: Vec<Seat> = horses.iter().map(|&(seat, _)| seat).collect();
        let mut position = Position::all_waiting(Setup::new(rules, &seats, turn, passes)?);
        let expected = rules.horses.get();
        for &(seat, places) in horses {
            if places.len() != usize::from(expected) {
                return Err(Error::HorseCount { seat, found: places.len(), expected });
            }
            for (number, &place) in (0..).zip(places) {
                if position.horse_at(seat, place).is_some() {
                    return Err(Error::SharedSquare { seat, place });
                }
                position.put(Horse { seat, number }, place);
            }
            if position.has_finished(seat) {
                position.record_finish(seat);
            }
        }
        if position.has_finished(turn) {
            Err(Error::AlreadyFinished(turn))
        } else if position.is_decided() {
            Err(Error::GameOver)
        } else {
            Ok(position)
        }
    }

    /// An [arranged](Position::arranged) position in which `seat` has already won *thầu mạ*.
    pub fn with_thau_ma(self, seat: Seat) -> Result<Position, Error> {
        if self.rules().thau_ma == ThauMa::Off || !self.horses(seat).contains(&Place::TOP) {
            return Err(Error::CannotHoldThauMa(seat));
        }
        Ok(Position { thau_ma: Some(seat), ..self })
    }

    /// An [arranged](Position::arranged) position in which all of `roll` but `die` has been played.
    pub fn with_die_left(self, roll: Roll, die: Die) -> Result<Position, Error> {
        if !self.rules().plays_apart() {
            return Err(Error::NotApart);
        }
        roll.without(die).ok_or(Error::NoSuchDie(die))?;
        Ok(Position { left: Some((roll, die)), ..self })
    }

    /// The same horses, with `seat` about to roll.
    pub(crate) fn with_turn(&self, seat: Seat) -> Position {
        Position { turn: Some(seat), left: None, ..*self }
    }

    fn all_waiting(setup: Setup) -> Position {
        Position {
            setup,
            horses: BySeat::from_fn(|_| [Place::PADDOCK; 4]),
            occupied: BySeat::default(),
            turn: Some(setup.first()),
            left: None,
            finish_order: Seat::ALL,
            finish_count: 0,
            carrots: BySeat::default(),
            thau_ma: None,
        }
    }

    /// What was agreed before the game.
    #[inline]
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The house rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.setup.rules()
    }

    /// Who plays next, or `None` once the game is over.
    #[inline]
    pub fn turn(&self) -> Option<Seat> {
        self.turn
    }

    /// The die that is still to be played, between the two moves of a turn.
    #[inline]
    pub fn die_left(&self) -> Option<Die> {
        self.left.map(|(_, die)| die)
    }

    /// The roll that the [die left](Position::die_left) belongs to.
    #[inline]
    pub fn unfinished_roll(&self) -> Option<Roll> {
        self.left.map(|(roll, _)| roll)
    }

    /// A seat's horses by their numbers. An empty seat has none.
    #[inline]
    pub fn horses(&self, seat: Seat) -> &[Place] {
        let count = if self.setup.is_seated(seat) { self.rules().horses.get() } else { 0 };
        &self.horses[seat][..usize::from(count)]
    }

    /// Where one horse stands.
    #[inline]
    pub fn place_of(&self, horse: Horse) -> Place {
        self.horses[horse.seat][usize::from(horse.number)]
    }

    /// The seats with all their horses home, in the order they got there.
    #[inline]
    pub fn finished(&self) -> &[Seat] {
        &self.finish_order[..usize::from(self.finish_count)]
    }

    /// Who took first place, once someone has. In a team game, the partner who finished last.
    #[inline]
    pub fn winner(&self) -> Option<Seat> {
        match self.rules().teams {
            true => self.finished().last().copied().filter(|_| self.turn.is_none()),
            false => self.finished().first().copied(),
        }
    }

    /// Whether all of a seat's horses stand on the top steps.
    #[inline]
    pub fn has_finished(&self, seat: Seat) -> bool {
        let count = self.rules().horses.get();
        self.occupied[seat] == ((1 << count) - 1) << (Place::TOP.index() as u8 + 1 - count)
    }

    /// A seat's place in the result, from 1, once that is settled. Partners share theirs, and so
    /// do those who were still racing when the table stopped.
    pub fn rank(&self, seat: Seat) -> Option<u8> {
        let over = self.turn.is_none();
        if !self.setup.is_seated(seat) {
            None
        } else if self.rules().teams {
            over.then(|| if self.team_has_finished(seat) { 1 } else { 2 })
        } else {
            let earlier = self.finished().iter().position(|&other| other == seat);
            earlier.map(|count| count as u8 + 1).or(over.then_some(self.finish_count + 1))
        }
    }

    /// A seat's carrots: what *sập hầm* has cost or brought it, and at the end its winnings.
    #[inline]
    pub fn carrots(&self, seat: Seat) -> i32 {
        self.carrots[seat].into()
    }

    /// Who holds *thầu mạ*, where that rule is on.
    #[inline]
    pub fn thau_ma(&self) -> Option<Seat> {
        self.thau_ma
    }

    /// The horse on the square or step that `seat` calls `place`.
    pub(crate) fn horse_at(&self, seat: Seat, place: Place) -> Option<Horse> {
        let bit = 1 << place.index();
        let owner = Seat::ALL[first_of_four(|k| self.seen_by(seat, Seat::ALL[k]) & bit != 0)?];
        let as_owner_counts = match place.square(seat) {
            Some(square) => {
                Place::on_track((square + TRACK - QUARTER * owner.index() as u8) % TRACK)?
            }
            None => place,
        };
        let number = first_of_four(|number| self.horses[owner][number] == as_owner_counts)? as u8;
        Some(Horse { seat: owner, number })
    }

    /// The places, as `viewer` counts them, where it can meet a horse of `owner`.
    #[inline]
    pub(crate) fn seen_by(&self, viewer: Seat, owner: Seat) -> u64 {
        if viewer == owner {
            return self.occupied[owner];
        }
        turned(self.occupied[owner], ((owner.index() + 4 - viewer.index()) % 4) as u8)
    }

    #[inline]
    pub(crate) fn put(&mut self, horse: Horse, to: Place) {
        let from = std::mem::replace(&mut self.horses[horse.seat][usize::from(horse.number)], to);
        let occupied = &mut self.occupied[horse.seat];
        *occupied = (*occupied & !(1 << from.index()) | 1 << to.index()) & !1;
    }

    pub(crate) fn record_finish(&mut self, seat: Seat) {
        self.finish_order[usize::from(self.finish_count)] = seat;
        self.finish_count += 1;
    }

    pub(crate) fn is_decided(&self) -> bool {
        if self.rules().teams {
            self.team_has_finished(Seat::Red) || self.team_has_finished(Seat::Green)
        } else {
            self.finished().len() + 1 >= self.setup.seats().count()
        }
    }

    fn team_has_finished(&self, seat: Seat) -> bool {
        self.has_finished(seat) && self.has_finished(seat.opposite())
    }
}
