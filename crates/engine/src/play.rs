//! Playing a ply: the move, the carrots, finishing, and who rolls next.

use std::hint::select_unpredictable;

use crate::{Dice, Error, Move, Moves, Place, Ply, Position, Roll, Seat, ThauMa};

/// What happened in one ply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Who rolled.
    pub seat: Seat,
    /// What they rolled.
    pub roll: Roll,
    /// The move played, with its path and any kick.
    pub moved: Option<Move>,
    /// The move won *thầu mạ*.
    pub thau_ma: bool,
    /// The move fell into *sập hầm*, and each rival was paid.
    pub sap_ham: bool,
    /// The move brought the seat's last horse home.
    pub finished: bool,
    /// The same seat rolls again, once this turn is over.
    pub again: bool,
    /// It was the second move of its turn, so its roll is not a new one.
    pub is_second: bool,
    /// A second move follows.
    pub has_second: bool,
}

impl Position {
    /// The roll of the next ply: an [unfinished](Position::unfinished_roll) one, or a new one.
    #[inline(always)]
    pub fn next_roll(&self, dice: &mut Dice) -> Roll {
        self.unfinished_roll().unwrap_or_else(|| dice.roll())
    }

    /// Checks that the dice of this game can show `roll`, and returns whose turn it is.
    pub fn check_roll(&self, roll: Roll) -> Result<Seat, Error> {
        let seat = self.turn.ok_or(Error::GameOver)?;
        let (found, expected) = (roll.dice().len(), self.rules().dice.get());
        match found {
            0 if self.rules().spill => Ok(seat),
            0 => Err(Error::NoSpills),
            _ if found == usize::from(expected) => Ok(seat),
            _ => Err(Error::DiceCount { found, expected }),
        }
    }

    /// Plays a ply. One that the rules refuse leaves the position as it was.
    pub fn play(&mut self, ply: Ply) -> Result<Outcome, Error> {
        let seat = self.check_roll(ply.roll)?;
        if self.unfinished_roll().is_some_and(|roll| roll != ply.roll) {
            return Err(Error::MustMove(seat));
        }
        let mut moves = Moves::new();
        self.list_moves(ply.roll, &mut moves);
        let moved = match ply.leg {
            Some(leg) if leg.die.is_none() && self.rules().plays_apart() => {
                return Err(Error::DieNotNamed);
            }
            Some(leg) => {
                let legal = moves.iter().find(|legal| legal.leg() == leg);
                Some(*legal.ok_or(Error::IllegalMove { seat, leg })?)
            }
            None if moves.is_empty() => None,
            None => return Err(Error::MustMove(seat)),
        };
        Ok(self.play_unchecked(ply.roll, moved))
    }

    /// Plays one of [`Position::moves`] for `roll`, or `None` where there is none, on trust.
    ///
    /// This is for searches and simulations, which have the list already.
    ///
    /// # Panics
    ///
    /// If the game is over.
    #[inline]
    pub fn play_unchecked(&mut self, roll: Roll, moved: Option<Move>) -> Outcome {
        let seat = self.turn.expect("a turn is played only while the game is on");
        let again = self.rules().earns_another(roll);
        let is_second = self.left.take().is_some();
        let (thau_ma, sap_ham, finished, has_second) = Default::default();
        let mut outcome =
            Outcome { seat, roll, moved, thau_ma, sap_ham, finished, again, is_second, has_second };
        if let Some(moved) = moved {
            if let Some(victim) = moved.kicks {
                self.put(victim, Place::PADDOCK);
            }
            self.put(moved.horse, moved.to);
            if moved.to > Place::DOOR {
                self.arrive_in_stable(moved, &mut outcome);
            }
            if moved.die.is_some()
                && !is_second
                && !outcome.finished
                && self.keep_other_die(roll, moved)
            {
                return Outcome { has_second: true, ..outcome };
            }
        }
        if outcome.finished && self.is_decided() {
            self.settle();
        } else {
            self.turn = Some(select_unpredictable(outcome.again, seat, self.next_after(seat)));
        }
        outcome
    }

    /// Whether the table may [stop](Position::stop) here.
    pub fn can_stop(&self) -> bool {
        { *self }.stop().is_ok()
    }

    /// Ends the game once someone has finished. Those still racing share the next place.
    pub fn stop(&mut self) -> Result<(), Error> {
        if self.turn.is_none() {
            Err(Error::GameOver)
        } else if self.rules().teams {
            Err(Error::TeamsPlayOn)
        } else if self.finished().is_empty() {
            Err(Error::NobodyFinished)
        } else {
            self.settle();
            Ok(())
        }
    }

    /// Whether the game ended by [stopping](Position::stop), with places still open.
    pub fn is_stopped(&self) -> bool {
        self.turn.is_none() && !self.is_decided()
    }

    /// Whether a legal move brings its seat's last horse home.
    #[inline]
    pub(crate) fn finishes(&self, choice: &Move) -> bool {
        choice.to > Place::DOOR && {
            let mut next = *self;
            next.put(choice.horse, choice.to);
            next.has_finished(choice.horse.seat)
        }
    }

    #[inline]
    pub(crate) fn wins_thau_ma(&self, choice: &Move) -> bool {
        let is_unclaimed = self.rules().thau_ma != ThauMa::Off && self.thau_ma.is_none();
        is_unclaimed && choice.from == Place::DOOR && choice.to == Place::TOP
    }

    #[inline]
    pub(crate) fn falls_into_sap_ham(&self, choice: &Move) -> bool {
        self.rules().sap_ham && choice.to.step() == Some(1)
    }

    #[inline]
    fn arrive_in_stable(&mut self, moved: Move, outcome: &mut Outcome) {
        let (seat, rules) = (outcome.seat, *self.rules());
        outcome.thau_ma = self.wins_thau_ma(&moved);
        outcome.sap_ham = self.falls_into_sap_ham(&moved);
        if outcome.thau_ma {
            self.thau_ma = Some(seat);
        }
        if outcome.sap_ham {
            for rival in self.setup.seats().filter(|&other| rules.are_rivals(seat, other)) {
                self.pay(seat, rival, 1);
            }
        }
        if self.has_finished(seat) {
            self.record_finish(seat);
            outcome.finished = true;
            outcome.again = false;
        }
    }

    /// Leaves the die that `moved` did not spend to be played, and returns whether it can be.
    #[inline(never)]
    fn keep_other_die(&mut self, roll: Roll, moved: Move) -> bool {
        self.left = moved.die.and_then(|spent| Some((roll, roll.without(spent)?)));
        if self.moves(roll).is_empty() {
            self.left = None;
        }
        self.left.is_some()
    }

    #[inline]
    fn next_after(&self, from: Seat) -> Seat {
        let mut seat = from.next(self.setup.passes());
        while !self.setup.is_seated(seat) || self.has_finished(seat) {
            seat = seat.next(self.setup.passes());
        }
        seat
    }

    /// Ends the game: everyone collects from those placed below them.
    fn settle(&mut self) {
        (self.turn, self.left) = (None, None);
        for above in self.setup.seats() {
            for below in self.setup.seats() {
                if self.rank(above) < self.rank(below) {
                    self.pay(below, above, self.stake(above) as i8);
                }
            }
        }
    }

    /// What `seat` collects at the end from each player below it.
    pub(crate) fn stake(&self, seat: Seat) -> u8 {
        if self.thau_ma == Some(seat) { self.rules().thau_ma.get() } else { 1 }
    }

    fn pay(&mut self, from: Seat, to: Seat, carrots: i8) {
        self.carrots[from] -= carrots;
        self.carrots[to] += carrots;
    }
}
