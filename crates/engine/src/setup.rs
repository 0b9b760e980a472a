//! What the players agree before the first roll.

use serde::{Deserialize, Serialize};

use crate::{BySeat, Error, Passes, Rules, Seat};

/// The rules, the seats in play, who starts and which way the turn passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked", into = "Unchecked")]
pub struct Setup {
    rules: Rules,
    seated: BySeat<bool>,
    first: Seat,
    passes: Passes,
}

impl Setup {
    /// Checks that a game can be played so. The order of `seats` does not matter.
    pub fn new(rules: Rules, seats: &[Seat], first: Seat, passes: Passes) -> Result<Setup, Error> {
        let mut seated = BySeat::default();
        for &seat in seats {
            if std::mem::replace(&mut seated[seat], true) {
                return Err(Error::SeatedTwice(seat));
            }
        }
        if seats.len() < 2 {
            Err(Error::TooFewSeats)
        } else if rules.teams && seats.len() != 4 {
            Err(Error::TeamsNeedFour)
        } else if !seated[first] {
            Err(Error::NotSeated(first))
        } else {
            Ok(Setup { rules, seated, first, passes })
        }
    }

    /// The house rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The seats in play, from red to blue.
    #[inline]
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        let seated = self.seated;
        Seat::ALL.into_iter().filter(move |&seat| seated[seat])
    }

    /// Whether `seat` is in play.
    #[inline]
    pub fn is_seated(&self, seat: Seat) -> bool {
        self.seated[seat]
    }

    /// Who rolls first.
    pub fn first(&self) -> Seat {
        self.first
    }

    /// Which way the turn passes.
    #[inline]
    pub fn passes(&self) -> Passes {
        self.passes
    }
}

#[derive(Serialize, Deserialize)]
struct Unchecked {
    #[serde(default)]
    rules: Rules,
    seats: Vec<Seat>,
    first: Seat,
    #[serde(default)]
    passes: Passes,
}

impl TryFrom<Unchecked> for Setup {
    type Error = Error;

    fn try_from(setup: Unchecked) -> Result<Setup, Error> {
        Setup::new(setup.rules, &setup.seats, setup.first, setup.passes)
    }
}

impl From<Setup> for Unchecked {
    fn from(setup: Setup) -> Unchecked {
        let Setup { rules, first, passes, .. } = setup;
        Unchecked { rules, seats: setup.seats().collect(), first, passes }
    }
}
