//! A game as it is being set up, which need not be playable yet.

use cangua_engine::{BySeat, Error, Level, Passes, Rules, Seat, Setup};
use cangua_records::{Record, Roster, Sitter};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lineup {
    pub seats: BySeat<Option<Sitter>>,
    pub rules: Rules,
    /// `None` leaves it to the highest roll.
    pub first: Option<Seat>,
    pub passes: Passes,
    pub undo: bool,
}

impl Default for Lineup {
    fn default() -> Lineup {
        let sitter = |seat| match seat {
            Seat::Red => Sitter::Person(None),
            _ => Sitter::Computer(Level::Normal),
        };
        Lineup {
            seats: BySeat::from_fn(|seat| Some(sitter(seat))),
            rules: Rules::TRADITIONAL,
            first: None,
            passes: Passes::Right,
            undo: false,
        }
    }
}

impl Lineup {
    /// The same table again, starting the way `self` does.
    pub fn rematch(&self, record: &Record, roster: &Roster) -> Lineup {
        let (setup, sitters) = (record.game().setup(), roster.sitters(record));
        Lineup {
            seats: BySeat::from_fn(|seat| setup.is_seated(seat).then(|| sitters[seat])),
            rules: *setup.rules(),
            first: self.first.map(|_| setup.first()),
            passes: setup.passes(),
            undo: record.undo_allowed(),
        }
    }

    /// With each player under the id that they are listed by, so that a game stays with the one who
    /// was shown. A guest takes the seat of a deleted player, and the second of one who sits twice.
    pub fn known_to(mut self, roster: &Roster) -> Lineup {
        let mut seated = Vec::new();
        for seat in Seat::ALL {
            if let Some(Sitter::Person(player)) = &mut self.seats[seat] {
                let listed = player.and_then(|id| roster.player(id)).map(|listed| listed.id);
                *player = listed.filter(|id| !seated.contains(id));
                seated.extend(*player);
            }
        }
        self
    }

    /// The first person's seat, if all the people are guests.
    pub fn first_of_guests(&self) -> Option<Seat> {
        let is_named = |seat: &Seat| matches!(self.seats[*seat], Some(Sitter::Person(Some(_))));
        let guest =
            Seat::ALL.into_iter().find(|&seat| self.seats[seat] == Some(Sitter::Person(None)));
        guest.filter(|_| !Seat::ALL.iter().any(is_named))
    }

    pub fn seated(&self) -> Vec<Seat> {
        Seat::ALL.into_iter().filter(|&seat| self.seats[seat].is_some()).collect()
    }

    pub fn sitters(&self) -> BySeat<Sitter> {
        BySeat::from_fn(|seat| self.seats[seat].unwrap_or_default())
    }

    /// A named player who sits elsewhere swaps seats, since nobody can sit twice.
    pub fn seating(mut self, seat: Seat, sitter: Option<Sitter>) -> Lineup {
        if matches!(sitter, Some(Sitter::Person(Some(_))))
            && let Some(old) = Seat::ALL.into_iter().find(|&other| self.seats[other] == sitter)
        {
            self.seats[old] = self.seats[seat];
        }
        self.seats[seat] = sitter;
        self.first = self.first.filter(|&first| self.seats[first].is_some());
        self
    }

    /// Until the highest roll is known, any seat stands in for the first.
    pub fn setup(&self) -> Result<Setup, Error> {
        let seated = self.seated();
        let first = self.first.or(seated.first().copied()).unwrap_or(Seat::Red);
        Setup::new(self.rules, &seated, first, self.passes)
    }
}
