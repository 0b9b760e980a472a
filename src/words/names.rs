//! What seats, horses and players are called.

use std::ops::Index;

use cangua_engine::{BySeat, Level, Passes, Position, Seat};
use cangua_records::{
    Partner, Player, PlayerId, Record, Roster, Sitter, Subject, Unlock, name_from_elsewhere,
};
use cangua_together::Plan;

use super::short::shorten;

/// What each seat is called at one table: its player's name, or else its horse's. The device's own
/// player is "You" until they take a name, here as everywhere. Indexing gives a short form, which
/// no other seat shares.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Names {
    full: BySeat<String>,
    short: BySeat<String>,
    you: Option<Seat>,
}

impl Names {
    pub fn new(roster: &Roster, sitters: &BySeat<Sitter>) -> Names {
        let is_own = |&seat: &Seat| match sitters[seat] {
            Sitter::Person(Some(id)) => roster
                .own()
                .is_some_and(|own| roster.player(id).is_some_and(|player| player.id == own)),
            _ => false,
        };
        Names::with_own(roster, sitters, Seat::ALL.into_iter().find(is_own))
    }

    /// The names of a game in which the device's own player is to have the seat `own`.
    pub fn with_own(roster: &Roster, sitters: &BySeat<Sitter>, own: Option<Seat>) -> Names {
        let you = own.filter(|_| roster.own().and_then(|id| roster.name(id)).is_none());
        let player = |seat| match sitters[seat] {
            _ if you == Some(seat) => Some(tr!("You")),
            Sitter::Person(Some(id)) => roster.name(id).map(str::to_owned),
            _ => None,
        };
        Names { you, ..Names::given(player) }
    }

    /// The names at a table across devices, as each device gave them.
    pub fn planned(plan: &Plan) -> Names {
        Names::given(|seat| name_from_elsewhere(&plan.seats[seat].as_ref()?.rider()?.name))
    }

    /// For a board that has no names on it.
    pub fn colours() -> Names {
        // Vietnamese needs a noun before the colour.
        let full = BySeat::from_fn(|seat| tr!("{colour}", colour = colour(seat)));
        Names { short: full.clone(), full, you: None }
    }

    fn given(player: impl Fn(Seat) -> Option<String>) -> Names {
        let full = BySeat::from_fn(|seat| player(seat).unwrap_or_else(|| horse(seat)));
        Names { short: shorten(&full, colour), full, you: None }
    }

    pub fn full(&self, seat: Seat) -> &str {
        &self.full[seat]
    }

    /// Whether a seat is called "You", which English has other verbs for.
    pub fn is_you(&self, seat: Seat) -> bool {
        self.you == Some(seat)
    }

    /// Whether a seat goes by its horse's name.
    pub fn is_horse(&self, seat: Seat) -> bool {
        self.full[seat] == horse(seat)
    }

    /// A seat's name as the owner of something.
    pub fn whose(&self, seat: Seat) -> String {
        if self.is_you(seat) { tr!("your") } else { tr!("{name}'s", name = self[seat]) }
    }

    pub fn join(&self, seats: impl IntoIterator<Item = Seat>) -> String {
        seats.into_iter().map(|seat| self[seat].as_str()).collect::<Vec<_>>().join(", ")
    }

    /// The names of a game's seats, as its players are known today.
    pub fn of(record: &Record, roster: &Roster) -> Names {
        Names::new(roster, &roster.sitters(record))
    }

    /// Who plays: each seat, or in teams each pair.
    pub fn rivals(&self, position: &Position) -> String {
        match position.rules().teams {
            true => tr!(
                "{name} against {other}",
                name = self.partners(Seat::Red),
                other = self.partners(Seat::Green)
            ),
            false => self.join(position.setup().seats()),
        }
    }

    fn partners(&self, seat: Seat) -> String {
        tr!("{one} and {other}", one = self[seat], other = self[seat.opposite()])
    }

    /// Who has won: one seat, or two partners.
    pub fn winners(&self, position: &Position) -> String {
        let won = |&seat: &Seat| position.rank(seat) == Some(1);
        match position.setup().seats().filter(won).collect::<Vec<_>>()[..] {
            [one, other] => tr!("{one} and {other} win!", one = self[one], other = self[other]),
            [seat] if self.is_you(seat) => tr!("You win!"),
            [seat] => tr!("{name} wins!", name = self[seat]),
            _ => String::new(),
        }
    }
}

impl Index<Seat> for Names {
    type Output = String;

    fn index(&self, seat: Seat) -> &String {
        &self.short[seat]
    }
}

pub fn horse(seat: Seat) -> String {
    match seat {
        Seat::Red => tr!("Dandy"),
        Seat::Green => tr!("Munch"),
        Seat::Yellow => tr!("Snooze"),
        Seat::Blue => tr!("Jitters"),
    }
}

pub fn personality(seat: Seat) -> String {
    match seat {
        Seat::Red => tr!("The show-off. Never passes a puddle without checking his mane."),
        Seat::Green => tr!("The glutton. Joined the race because somebody mentioned carrots."),
        Seat::Yellow => tr!("The sleepyhead. Runs only because her bed is in the stable."),
        Seat::Blue => tr!("The worrier. Has counted every horse behind him. Twice."),
    }
}

pub fn colour(seat: Seat) -> String {
    match seat {
        Seat::Red => tr!("Red"),
        Seat::Green => tr!("Green"),
        Seat::Yellow => tr!("Yellow"),
        Seat::Blue => tr!("Blue"),
    }
}

pub fn passes(passes: Passes) -> String {
    match passes {
        Passes::Left => tr!("To the left"),
        Passes::Right => tr!("To the right"),
    }
}

pub fn level(level: Level) -> String {
    match level {
        Level::Easy => tr!("Easy computer"),
        Level::Normal => tr!("Normal computer"),
        Level::Hard => tr!("Hard computer"),
        Level::Master => tr!("Master computer"),
    }
}

/// Where it is plain that the computer is meant.
pub fn level_alone(level: Level) -> String {
    match level {
        Level::Easy => tr!("Easy"),
        Level::Normal => tr!("Normal"),
        Level::Hard => tr!("Hard"),
        Level::Master => tr!("Master"),
    }
}

pub fn sitter(sitter: Sitter) -> String {
    match sitter {
        Sitter::Person(_) => tr!("Person"),
        Sitter::Computer(strength) => level(strength),
    }
}

pub fn player(player: &Player, roster: &Roster) -> String {
    match player.has_name() {
        true => player.name.clone(),
        false if roster.own() == Some(player.id) => tr!("You"),
        false => tr!("Player with no name"),
    }
}

pub fn player_by_id(id: PlayerId, roster: &Roster) -> String {
    roster.player(id).map_or_else(|| tr!("Guest"), |known| player(known, roster))
}

/// Who has earned a badge, by the name that they had at that table.
pub fn earner(roster: &Roster, unlock: &Unlock) -> String {
    let names = Names::new(roster, &unlock.sitters);
    match unlock.subject {
        Subject::Partnership(..) => names.partners(unlock.seat),
        Subject::Player(_) | Subject::Colour(_) => names[unlock.seat].clone(),
    }
}

pub fn subject(roster: &Roster, subject: Subject) -> String {
    let player = |id| player_by_id(id, roster);
    let partner = |partner| match partner {
        Partner::Player(id) => player(id),
        Partner::Guest(seat) => horse(seat),
        Partner::Computer(strength) => level(strength),
    };
    match subject {
        Subject::Player(id) => player(id),
        Subject::Colour(seat) => horse(seat),
        Subject::Partnership(one, other) => {
            tr!("{one} and {other}", one = partner(one), other = partner(other))
        }
    }
}
