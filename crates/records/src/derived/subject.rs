//! Whom statistics and achievements are about.

use std::collections::BTreeMap;

use crate::Roster;
use cangua_engine::{Level, Seat};

use crate::derived::digest::Digest;
use crate::derived::feats::Feats;
use crate::{PlayerId, Sitter, Summary};

/// One half of a partnership.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Partner {
    /// A player.
    Player(PlayerId),
    /// A person without a name, known by their colour.
    Guest(Seat),
    /// The computer.
    Computer(Level),
}

/// Whose figures or achievements these are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Subject {
    /// A player, in any seat.
    Player(PlayerId),
    /// A colour's team of horses, whoever sits there.
    Colour(Seat),
    /// Partners in team games, at least one a person. The lesser comes first.
    Partnership(Partner, Partner),
}

/// A subject in one game. A player who takes several seats still plays one game.
pub(crate) struct Side {
    pub subject: Subject,
    pub seats: Vec<Seat>,
}

impl Side {
    pub fn all(game: &Summary) -> Vec<Side> {
        let partner = |seat| match game.sitters[seat] {
            Sitter::Person(Some(id)) => Partner::Player(id),
            Sitter::Person(None) => Partner::Guest(seat),
            Sitter::Computer(level) => Partner::Computer(level),
        };
        let mut sides: Vec<Side> = Vec::new();
        let mut add = |subject, seat| match sides.iter_mut().find(|side| side.subject == subject) {
            Some(side) => side.seats.push(seat),
            None => sides.push(Side { subject, seats: vec![seat] }),
        };
        for seat in game.position.setup().seats() {
            if let Partner::Player(id) = partner(seat) {
                add(Subject::Player(id), seat);
            }
            add(Subject::Colour(seat), seat);
            let (a, b) = (partner(seat), partner(seat.opposite()));
            if game.position.rules().teams && !matches!(a.min(b), Partner::Computer(_)) {
                add(Subject::Partnership(a.min(b), a.max(b)), seat);
            }
        }
        sides
    }

    /// Its best place, in a game that has been played to the end.
    pub fn place(&self, game: &Summary) -> Option<u8> {
        let ranks = self.seats.iter().filter_map(|&seat| game.position.rank(seat));
        ranks.min().filter(|_| game.is_finished())
    }

    pub fn carrots(&self, game: &Summary) -> i32 {
        self.seats.iter().map(|&seat| game.position.carrots(seat)).sum()
    }

    pub fn used_hints(&self, game: &Summary) -> bool {
        self.seats.iter().any(|&seat| game.used_hints[seat])
    }

    pub fn used_undo(&self, game: &Summary) -> bool {
        self.seats.iter().any(|&seat| game.used_undo[seat])
    }

    pub fn had_help(&self, game: &Summary) -> bool {
        self.used_hints(game) || self.used_undo(game) || self.used_autopilot(game)
    }

    pub fn used_autopilot(&self, game: &Summary) -> bool {
        self.seats.iter().any(|&seat| game.used_autopilot[seat])
    }

    /// The other seats that play against it.
    pub fn rivals(&self, game: &Summary) -> impl Iterator<Item = Seat> {
        let rules = *game.position.rules();
        let seats = game.position.setup().seats();
        seats.filter(move |&other| self.seats.iter().all(|&seat| rules.are_rivals(seat, other)))
    }

    pub fn sum(&self, game: &Digest, count: impl Fn(&Feats) -> u32) -> u32 {
        self.seats.iter().map(|&seat| count(&game.feats[seat])).sum()
    }

    pub fn best(&self, game: &Digest, count: impl Fn(&Feats) -> u32) -> u32 {
        self.seats.iter().map(|&seat| count(&game.feats[seat])).max().unwrap_or(0)
    }
}

/// The ids that have been merged into another, so that figures are found under either.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Aliases(BTreeMap<PlayerId, PlayerId>);

impl Aliases {
    pub fn resolve(&self, subject: Subject) -> Subject {
        match subject {
            Subject::Player(id) => Subject::Player(*self.0.get(&id).unwrap_or(&id)),
            other => other,
        }
    }
}

impl Roster {
    pub(crate) fn aliases(&self) -> Aliases {
        Aliases(
            self.roots().iter().map(|(&id, &root)| (id, root)).filter(|(a, b)| a != b).collect(),
        )
    }
}
