//! The history that the devices agree on, and whose signatures make each entry final.

use cangua_engine::{BySeat, Die, Game, Leg, Level, Place, Ply, Roll, Seat};
use serde::{Deserialize, Serialize};

use crate::hash::{Hash, encode, hash};
use crate::{GameSoFar, Occupant, Offence, Plan};

/// A [`Leg`] in three bytes: from and to, each as its [`Place::index`], and the die's face or 0.
pub(crate) type PackedLeg = [u8; 3];

/// One step of the history. A ply leaves its roll out, since each device works that out. Saved
/// games rely on the order of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum LedgerEntry {
    Pass,
    Move(PackedLeg),
    /// A move that was made after a hint.
    HintedMove(PackedLeg),
    /// The others say that this device, whose turn it was, is away.
    AuthorAway(u8),
    Back(u8),
    Stop,
    /// The author says that another device is away.
    Away(u8),
    /// A move that the computer made for a person.
    ComputerMove(PackedLeg),
}

impl LedgerEntry {
    pub fn ply(leg: Option<Leg>, kind: fn(PackedLeg) -> LedgerEntry) -> LedgerEntry {
        leg.map_or(LedgerEntry::Pass, |Leg { from, to, die }| {
            kind([from.index() as u8, to.index() as u8, die.map_or(0, Die::face)])
        })
    }

    /// What a ply does with its roll. Any other entry gives nothing, and so does a place or a face
    /// that there is not.
    pub fn leg(self) -> Option<Option<Leg>> {
        let place = |index: u8| Place::all().nth(index.into());
        match self {
            LedgerEntry::Pass => Some(None),
            LedgerEntry::Move([from, to, face])
            | LedgerEntry::HintedMove([from, to, face])
            | LedgerEntry::ComputerMove([from, to, face]) => {
                let die = (face != 0).then(|| Die::try_from(face)).transpose().ok()?;
                Some(Some(Leg { from: place(from)?, to: place(to)?, die }))
            }
            _ => None,
        }
    }

    /// The hash of a history that ends with this entry at `index`, from the hash of the rest.
    pub fn head(self, before: &Hash, index: usize) -> Hash {
        hash("entry", &[before, &(index as u32).to_be_bytes(), &encode(&self)])
    }

    pub fn is_ply(self) -> bool {
        self.leg().is_some()
    }

    /// Of the two candidates for a place in the history, one is the author's.
    pub fn is_authors(self) -> bool {
        !matches!(self, LedgerEntry::AuthorAway(_))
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
    pub(crate) fn new(plan: &Plan, game: Game) -> Ledger {
        let so_far = plan.so_far.as_ref();
        Ledger {
            sitters: plan.seats.clone(),
            allows_hints: plan.terms.hints,
            entries: Vec::new(),
            head: plan.game(),
            game,
            last_author: None,
            away: vec![None; plan.devices.len()],
            stood_in: so_far.map(GameSoFar::stood_in).unwrap_or_default(),
            hinted: so_far.map(|so_far| so_far.hinted).unwrap_or_default(),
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

    /// Whether the computer moved for a person in a ply, counted from 0.
    pub fn stood_in(&self, ply: usize) -> bool {
        self.stood_in.binary_search(&ply).is_ok()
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

    /// A table stops between turns, so that its record is whole.
    pub(crate) fn can_stop(&self) -> bool {
        self.game.position().can_stop() && self.game.position().die_left().is_none()
    }

    /// Whether a legal entry, on the `roll` in hand, would be the last ply of a turn.
    pub(crate) fn ends_turn(&self, entry: LedgerEntry, roll: Option<Roll>) -> bool {
        let played = |ply| { *self.game.position() }.play(ply).ok();
        let outcome = self.ply_of(entry, roll).ok().flatten().and_then(played);
        outcome.is_some_and(|outcome| !outcome.has_second)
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
            LedgerEntry::AuthorAway(away) => device != away && !self.is_away(device),
            _ => self.author() == Some(device),
        }
    }

    /// The devices without whose signature `entry` cannot be final. Those that have `left` have
    /// promised to sign nothing here.
    pub(crate) fn must_sign(&self, entry: LedgerEntry, left: &[u8]) -> Vec<u8> {
        let Some(author) = self.author() else { return Vec::new() };
        match entry.is_authors() {
            true => vec![author],
            false if left.contains(&author) => Vec::new(),
            false => self.present().filter(|d| *d != author && !left.contains(d)).collect(),
        }
    }

    /// Whether the signatures of `signers` make `entry` final.
    ///
    /// The author's entry takes one other device that is present. Marking the author away takes
    /// all that could be that one. A device signs only one, so the two can never both be final.
    pub(crate) fn is_quorum(&self, entry: LedgerEntry, signers: &[u8], left: &[u8]) -> bool {
        let counts = |device: &u8| entry.is_authors() || self.author() != Some(*device);
        self.present().filter(counts).filter(|device| signers.contains(device)).count() >= 2
            && self.must_sign(entry, left).iter().all(|device| signers.contains(device))
    }

    pub(crate) fn check(&self, entry: LedgerEntry, roll: Option<Roll>) -> Result<(), Offence> {
        self.ply_of(entry, roll).map(|_| ())
    }

    /// Adds an entry, with the roll of the turn in hand. One that is refused changes nothing.
    pub(crate) fn push(&mut self, entry: LedgerEntry, roll: Option<Roll>) -> Result<(), Offence> {
        let ply = self.ply_of(entry, roll)?;
        self.last_author = self.author();
        if let Some(ply) = ply {
            let seat = self.game.play(ply).expect("the ply was checked").seat;
            self.hinted[seat] |= matches!(entry, LedgerEntry::HintedMove(..));
            let is_stand_in = self.player(seat) == Controller::StandIn;
            if ply.leg.is_some() && (is_stand_in || matches!(entry, LedgerEntry::ComputerMove(..)))
            {
                self.stood_in.push(self.game.plies().len() - 1);
            }
        }
        match entry {
            LedgerEntry::Away(device) | LedgerEntry::AuthorAway(device) => {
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

    /// Checks that `entry` can come next, and gives the ply that it is, if it is one.
    fn ply_of(&self, entry: LedgerEntry, roll: Option<Roll>) -> Result<Option<Ply>, Offence> {
        let allowed = |is_allowed: bool| match is_allowed && !self.is_over() {
            true => Ok(None),
            false => Err(Offence::IllegalMove),
        };
        let can_spare =
            |device| self.present().count() > 2 && self.present().any(|other| other == device);
        let leg = match entry {
            LedgerEntry::AuthorAway(device) | LedgerEntry::Away(device) => {
                let is_author = self.author() == Some(device);
                return allowed(can_spare(device) && is_author != entry.is_authors());
            }
            LedgerEntry::Back(device) => return allowed(self.is_away(device)),
            LedgerEntry::Stop => return allowed(self.can_stop()),
            LedgerEntry::HintedMove(..) if !self.allows_hints => return allowed(false),
            _ => entry.leg().ok_or(Offence::IllegalMove)?,
        };
        let ply = Ply { roll: roll.ok_or(Offence::FalseLink)?, leg };
        { *self.game.position() }.play(ply).map(|_| Some(ply)).map_err(|_| Offence::IllegalMove)
    }
}
