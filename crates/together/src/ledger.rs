//! The history that the devices agree on, and whose signatures make each entry final.

use cangua_engine::{BySeat, Game, Leg, Level, Place, Roll, Seat, Setup, Turn};
use serde::{Deserialize, Serialize};

use crate::hash::{Hash, encode, hash};
use crate::{Occupant, Offence, Plan};

/// One step of the history. A turn leaves its roll out, since each device works that out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum LedgerEntry {
    Pass,
    /// From and to, each as its [`Place::index`].
    Move(u8, u8),
    /// A move that was made after a hint.
    HintedMove(u8, u8),
    /// The computer stands in for this device, whose turn it was.
    Away(u8),
    Back(u8),
    Stop,
}

impl LedgerEntry {
    pub fn turn(leg: Option<Leg>, hinted: bool) -> LedgerEntry {
        let Some(leg) = leg else { return LedgerEntry::Pass };
        let entry = if hinted { LedgerEntry::HintedMove } else { LedgerEntry::Move };
        entry(leg.from.index() as u8, leg.to.index() as u8)
    }

    /// The hash of a history that ends with this entry at `index`, from the hash of the rest.
    pub fn head(self, before: &Hash, index: usize) -> Hash {
        hash("entry", &[before, &(index as u32).to_be_bytes(), &encode(&self)])
    }

    pub fn is_turn(self) -> bool {
        matches!(self, LedgerEntry::Pass | LedgerEntry::Move(..) | LedgerEntry::HintedMove(..))
    }

    pub fn is_away(self) -> bool {
        matches!(self, LedgerEntry::Away(_))
    }
}

/// Who chooses a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    /// Its person.
    Person,
    /// The computer that sits there.
    Computer(Level),
    /// The computer, while its person is away.
    StandIn,
}

/// The entries that are final, and the game that they make.
#[derive(Clone, Debug)]
pub struct Ledger {
    sitters: BySeat<Option<Occupant>>,
    allows_hints: bool,
    entries: Vec<LedgerEntry>,
    /// The hash of the plan and all the entries.
    head: Hash,
    game: Game,
    /// Whose turn it was at the latest entry.
    last_author: Option<u8>,
    /// For each device that is away, how long the history was once it said so.
    away: Vec<Option<usize>>,
    stood_in: Vec<usize>,
    hinted: BySeat<bool>,
}

impl Ledger {
    pub(crate) fn new(plan: &Plan, setup: Setup) -> Ledger {
        Ledger {
            sitters: plan.seats.clone(),
            allows_hints: plan.terms.hints,
            entries: Vec::new(),
            head: plan.game(),
            game: Game::new(setup),
            last_author: None,
            away: vec![None; plan.devices.len()],
            stood_in: Vec::new(),
            hinted: BySeat::default(),
        }
    }

    /// The turns so far, and where they lead.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the game has been played to its end, or stopped.
    pub fn is_over(&self) -> bool {
        self.game.position().turn().is_none()
    }

    /// Whether the computer stands in for a device.
    pub fn is_away(&self, device: u8) -> bool {
        self.away_since(device).is_some()
    }

    /// Whether the computer played a turn, counted from 0, for a person who was away.
    pub fn stood_in(&self, turn: usize) -> bool {
        self.stood_in.binary_search(&turn).is_ok()
    }

    /// Whether a seat has said that it took a hint.
    pub fn took_hints(&self, seat: Seat) -> bool {
        self.hinted[seat]
    }

    /// Who chooses a seat's moves now.
    pub fn player(&self, seat: Seat) -> Controller {
        match self.sitters[seat] {
            Some(Occupant::Computer(level)) => Controller::Computer(level),
            Some(Occupant::Person(device, _)) if !self.is_away(device) => Controller::Person,
            _ => Controller::StandIn,
        }
    }

    /// The device whose turn it is. The first that is present plays for the computer.
    pub fn author(&self) -> Option<u8> {
        match self.sitters[self.game.position().turn()?] {
            Some(Occupant::Person(device, _)) if !self.is_away(device) => Some(device),
            _ => self.present().next(),
        }
    }

    /// The devices that are not away.
    pub fn present(&self) -> impl Iterator<Item = u8> {
        (0..self.away.len() as u8).filter(|&device| !self.is_away(device))
    }

    /// Whether a person at this device has horses still to bring home.
    pub fn is_racing(&self, device: u8) -> bool {
        self.sitters.iter().any(|(seat, sitter)| {
            matches!(sitter, Some(Occupant::Person(at, _)) if *at == device)
                && !self.game.position().has_finished(seat)
        })
    }

    pub(crate) fn away_since(&self, device: u8) -> Option<usize> {
        *self.away.get(usize::from(device))?
    }

    /// The devices whose signature the latest entry's author may be waiting for.
    pub(crate) fn witnesses(&self) -> impl Iterator<Item = u8> {
        self.present().filter(|&device| Some(device) != self.last_author)
    }

    pub(crate) fn entries(&self) -> &[LedgerEntry] {
        &self.entries
    }

    /// What a device signs to put `entry` next.
    pub(crate) fn head_after(&self, entry: LedgerEntry) -> Hash {
        entry.head(&self.head, self.entries.len())
    }

    /// Whether a device may be the first to sign `entry`.
    pub(crate) fn may_propose(&self, device: u8, entry: LedgerEntry) -> bool {
        match entry {
            LedgerEntry::Away(away) => device != away && !self.is_away(device),
            _ => self.author() == Some(device),
        }
    }

    /// The devices without whose signature `entry` cannot be final.
    pub(crate) fn must_sign(&self, entry: LedgerEntry) -> impl Iterator<Item = u8> {
        self.present().filter(move |&device| (self.author() == Some(device)) != entry.is_away())
    }

    /// Whether the signatures of `signers` make `entry` final.
    ///
    /// The author's entry takes one other device that is present, and marking the author away takes
    /// them all. A device signs only one, so the two can never both be final.
    pub(crate) fn is_quorum(&self, entry: LedgerEntry, signers: &[u8]) -> bool {
        let Some(author) = self.author() else { return false };
        let mut others = self.present().filter(|&device| device != author);
        match entry {
            LedgerEntry::Away(_) => others.all(|device| signers.contains(&device)),
            _ => signers.contains(&author) && others.any(|device| signers.contains(&device)),
        }
    }

    pub(crate) fn check(&self, entry: LedgerEntry, roll: Option<Roll>) -> Result<(), Offence> {
        self.turn_of(entry, roll).map(|_| ())
    }

    /// Adds an entry, with the roll of the turn in hand. One that is refused changes nothing.
    pub(crate) fn push(&mut self, entry: LedgerEntry, roll: Option<Roll>) -> Result<(), Offence> {
        let turn = self.turn_of(entry, roll)?;
        self.last_author = self.author();
        if let Some(turn) = turn {
            let seat = self.game.play(turn).expect("the turn was checked").seat;
            self.hinted[seat] |= matches!(entry, LedgerEntry::HintedMove(..));
            if self.player(seat) == Controller::StandIn {
                self.stood_in.push(self.game.turns().len() - 1);
            }
        }
        match entry {
            LedgerEntry::Away(device) => {
                self.away[usize::from(device)] = Some(self.entries.len() + 1)
            }
            LedgerEntry::Back(device) => self.away[usize::from(device)] = None,
            LedgerEntry::Stop => self.game.stop().expect("stopping was checked"),
            _ => {}
        }
        self.head = self.head_after(entry);
        self.entries.push(entry);
        Ok(())
    }

    /// Checks that `entry` can come next, and gives the turn that it is, if it is one.
    fn turn_of(&self, entry: LedgerEntry, roll: Option<Roll>) -> Result<Option<Turn>, Offence> {
        let allowed = |is_allowed: bool| match is_allowed && !self.is_over() {
            true => Ok(None),
            false => Err(Offence::IllegalMove),
        };
        let place = |index: u8| Place::all().nth(index.into()).ok_or(Offence::IllegalMove);
        let leg = match entry {
            LedgerEntry::Away(device) => {
                return allowed(self.author() == Some(device) && self.present().count() > 2);
            }
            LedgerEntry::Back(device) => return allowed(self.is_away(device)),
            LedgerEntry::Stop => return allowed(self.game.position().can_stop()),
            LedgerEntry::HintedMove(..) if !self.allows_hints => return allowed(false),
            LedgerEntry::Move(from, to) | LedgerEntry::HintedMove(from, to) => {
                Some(Leg { from: place(from)?, to: place(to)? })
            }
            LedgerEntry::Pass => None,
        };
        let turn = Turn { roll: roll.ok_or(Offence::FalseLink)?, leg };
        { *self.game.position() }.play(turn).map(|_| Some(turn)).map_err(|_| Offence::IllegalMove)
    }
}
