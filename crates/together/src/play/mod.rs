//! A game in play on one device: its dice, its ledger and the signatures in hand.

#[cfg(feature = "forging")]
mod forging;
mod reading;
mod voting;
mod vouching;

use cangua_engine::{Roll, Seat};
use serde::{Deserialize, Serialize};

use crate::hash::head;
use crate::keys::Signature;
use crate::ledger::LedgerEntry;
use crate::rolls::{Known, Links, Rolls};
use crate::{Controller, Ledger, Offence, Plan};

/// A device's signature on the entry that would come next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Vote {
    pub entry: LedgerEntry,
    pub signature: Signature,
}

/// The signatures that made the latest entry final. Their devices vouch for all before it too.
pub(crate) type Seal = Vec<(u8, Signature)>;

/// What a device tells the others of its game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PlayNote {
    pub table: [u8; 8],
    /// How many entries every device is known to hold. The tail is the rest.
    pub common: u32,
    pub tail: Vec<LedgerEntry>,
    pub seal: Seal,
    pub vote: Option<Vote>,
    pub links: Links,
    pub would_stop: bool,
}

impl PlayNote {
    /// How many entries its sender holds.
    fn held(&self) -> usize {
        (self.common as usize).saturating_add(self.tail.len())
    }

    /// How many entries its sender stands by: those, and its vote.
    fn signed(&self) -> usize {
        self.held().saturating_add(self.vote.iter().len())
    }

    /// Those of them that it spells out, which start at `common`.
    fn told(&self) -> impl Iterator<Item = LedgerEntry> {
        self.tail.iter().copied().chain(self.vote.map(|vote| vote.entry))
    }
}

/// What is saved of a game.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedPlay {
    plan: Plan,
    me: u8,
    known: Known,
    entries: Vec<LedgerEntry>,
    seal: Seal,
    vote: Option<Vote>,
    would_stop: bool,
}

/// What is known of one device's part in the game.
#[derive(Clone, Default)]
struct Part {
    /// How many entries of the ledger it has shown that it holds.
    held: usize,
    vote: Option<Vote>,
    would_stop: bool,
    /// Its latest note, checked or not. This device's own is the last before it was restarted.
    note: Option<PlayNote>,
}

/// A turn that is this device's to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    /// Its number, from 0.
    pub turn: usize,
    /// Whose it is.
    pub seat: Seat,
    /// Who chooses the move.
    pub player: Controller,
    /// What is rolled.
    pub roll: Roll,
}

/// A game whose dice have been dealt.
pub struct Play {
    plan: Plan,
    table: [u8; 8],
    me: u8,
    rolls: Rolls,
    /// There is none until the first link shows who starts.
    ledger: Option<Ledger>,
    seal: Seal,
    parts: Vec<Part>,
    /// The move that was chosen here, with its turn. It waits while another entry is being signed.
    chosen: Option<(usize, LedgerEntry)>,
}

impl Play {
    pub(crate) fn new(plan: Plan, me: u8, rolls: Rolls) -> Play {
        let (table, parts) = (head(&plan.game()), vec![Part::default(); plan.devices.len()]);
        let mut play =
            Play { plan, table, me, rolls, ledger: None, seal: Seal::new(), parts, chosen: None };
        play.ledger = play.replay(&[]).ok();
        play
    }

    pub(crate) fn restore(saved: SavedPlay) -> Option<Play> {
        let SavedPlay { plan, me, known, entries, seal, vote, would_stop } = saved;
        let fits = plan.is_sound()
            && me < plan.device_count()
            && known.ends.len() == plan.devices.len()
            && known.reach <= plan.terms.rolls;
        let rolls = fits.then(|| Rolls::new(plan.game(), &plan.terms, me, known))?;
        let mut play = Play { seal, ..Play::new(plan, me, rolls) };
        if !entries.is_empty() {
            play.ledger = Some(play.replay(&entries).ok()?);
        }
        *play.own_part() = Part { held: entries.len(), vote, would_stop, note: None };
        Some(play)
    }

    pub(crate) fn save(&self) -> SavedPlay {
        let Part { vote, would_stop, .. } = self.parts[usize::from(self.me)];
        SavedPlay {
            plan: self.plan.clone(),
            me: self.me,
            known: self.rolls.known().clone(),
            entries: self.entries().to_vec(),
            seal: self.seal.clone(),
            vote,
            would_stop,
        }
    }

    /// The links for a roll are shown only with a signature on all the history before it.
    pub(crate) fn note(&self) -> PlayNote {
        let Part { vote, would_stop, .. } = self.parts[usize::from(self.me)];
        let signed = self.turns() + usize::from(vote.is_some_and(|vote| vote.entry.is_turn()));
        let common = self.common();
        PlayNote {
            table: self.table,
            common: common as u32,
            tail: self.entries()[common..].to_vec(),
            seal: self.seal.clone(),
            vote,
            links: self.rolls.reveal(signed + 1),
            would_stop,
        }
    }

    /// The table as it was laid for this game.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// A number for this game, the same on each device.
    pub fn id(&self) -> u64 {
        u64::from_be_bytes(self.table)
    }

    /// This device's number in the plan.
    pub fn me(&self) -> u8 {
        self.me
    }

    /// What is final, once it is known who starts.
    pub fn ledger(&self) -> Option<&Ledger> {
        self.ledger.as_ref()
    }

    /// The faces that each seat threw, round by round, to find who starts.
    pub fn roll_off(&self) -> Vec<Vec<(Seat, u8)>> {
        self.rolls.roll_off(&self.plan.seated()).map(|(rounds, _)| rounds).unwrap_or_default()
    }

    /// The roll of the turn in hand, once another device has shown its links for it.
    pub fn roll(&self) -> Option<Roll> {
        self.rolls.get(self.turns()).filter(|_| !self.is_over())
    }

    /// Whether the game has been played to its end, or stopped.
    pub fn is_over(&self) -> bool {
        self.ledger.as_ref().is_some_and(Ledger::is_over)
    }

    /// Whether the game has outlasted the rolls that were dealt.
    pub fn is_out_of_rolls(&self) -> bool {
        !self.is_over() && self.turns() >= self.plan.terms.rolls as usize
    }

    /// The turn that this device is to play now, if there is one.
    pub fn task(&self) -> Option<Task> {
        let (ledger, turn) = (self.ledger.as_ref()?, self.turns());
        let seat = ledger.game().position().turn()?;
        let task = Task { turn, seat, player: ledger.player(seat), roll: self.roll()? };
        let is_open = !self.has_chosen() && self.forgotten().is_none();
        (ledger.author() == Some(self.me) && is_open).then_some(task)
    }

    /// Whether this device has played the turn in hand, and that is not final yet.
    pub fn has_chosen(&self) -> bool {
        self.chosen.is_some_and(|(turn, _)| turn == self.turns())
            || self.vote_of(self.me).is_some_and(|entry| entry.is_turn())
    }

    /// Whether a device has asked to stop after the winner. It cannot take that back.
    pub fn would_stop(&self, device: u8) -> bool {
        self.parts[usize::from(device)].would_stop
    }

    /// Whether a device has yet to show that it holds all that this one does.
    pub fn lags(&self, device: u8) -> bool {
        self.parts[usize::from(device)].held < self.entries().len()
    }

    pub(crate) fn is_about(&self, note: &PlayNote) -> bool {
        note.table == self.table
    }

    /// How many entries every device is known to hold.
    pub(crate) fn common(&self) -> usize {
        self.parts.iter().map(|part| part.held).min().unwrap_or(0)
    }

    pub(crate) fn turns(&self) -> usize {
        self.ledger.as_ref().map_or(0, |ledger| ledger.game().turns().len())
    }

    pub(crate) fn entries(&self) -> &[LedgerEntry] {
        self.ledger.as_ref().map_or(&[], Ledger::entries)
    }

    pub(crate) fn vote_of(&self, device: u8) -> Option<LedgerEntry> {
        self.parts[usize::from(device)].vote.map(|vote| vote.entry)
    }

    fn own_part(&mut self) -> &mut Part {
        &mut self.parts[usize::from(self.me)]
    }

    /// The ledger that `entries` make from the start.
    fn replay(&self, entries: &[LedgerEntry]) -> Result<Ledger, Offence> {
        let (_, first) = self.rolls.roll_off(&self.plan.seated()).ok_or(Offence::FalseLink)?;
        let setup = self.plan.setup(first).map_err(|_| Offence::IllegalMove)?;
        let mut ledger = Ledger::new(&self.plan, setup);
        entries.iter().try_for_each(|&entry| self.extend(&mut ledger, entry))?;
        Ok(ledger)
    }

    fn extend(&self, ledger: &mut Ledger, entry: LedgerEntry) -> Result<(), Offence> {
        ledger.push(entry, self.rolls.get(ledger.game().turns().len()))
    }

    /// Takes a longer ledger as final. Votes for what it has settled are dropped.
    fn adopt(&mut self, ledger: Ledger, seal: Seal) {
        self.parts.iter_mut().for_each(|part| part.vote = None);
        self.own_part().held = ledger.entries().len();
        (self.ledger, self.seal) = (Some(ledger), seal);
    }
}
