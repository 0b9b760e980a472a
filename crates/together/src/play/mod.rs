//! A game in play on one device: its dice, its ledger and the signatures in hand.

mod absence;
#[cfg(feature = "forging")]
mod forging;
mod reading;
mod saving;
mod voting;
mod vouching;
mod watching;

use cangua_engine::{Game, Roll, Seat};
use serde::{Deserialize, Serialize};

use absence::Farewell;
pub(crate) use saving::SavedPlay;
pub(crate) use voting::Attendance;
pub(crate) use watching::WholePlay;

use crate::deal::Certificate;
use crate::hash::head;
use crate::keys::Signature;
use crate::ledger::LedgerEntry;
use crate::rolls::{Links, Rolls};
use crate::{Controller, GameSoFar, Ledger, Offence, Plan};

/// A device's signature on the entry that would come next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Vote {
    pub entry: LedgerEntry,
    pub signature: Signature,
}

/// The signatures that made the latest entry final. Their devices vouch for all before it too.
pub(crate) type Seal = Vec<(u8, Signature)>;

/// What a device stands for, beside the entries that it holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stance {
    pub vote: Option<Vote>,
    /// The devices that it agrees to mark away with the next entry.
    pub misses: Vec<u8>,
    pub would_stop: bool,
    /// Its own computer plays its seats.
    pub is_on_autopilot: bool,
}

/// What a device tells the others of its game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PlayNote {
    pub table: [u8; 8],
    /// How many entries every device is known to hold. The tail is the rest.
    pub common: u32,
    pub tail: Vec<LedgerEntry>,
    pub seal: Seal,
    pub stance: Stance,
    pub links: Links,
    pub farewells: Vec<Farewell>,
}

impl PlayNote {
    /// How many entries its sender holds.
    fn held(&self) -> usize {
        (self.common as usize).saturating_add(self.tail.len())
    }

    /// How many entries its sender stands by: those, and its vote.
    fn signed(&self) -> usize {
        self.held().saturating_add(self.stance.vote.iter().len())
    }

    /// Those of them that it spells out, which start at `common`.
    fn told(&self) -> impl Iterator<Item = LedgerEntry> {
        self.tail.iter().copied().chain(self.stance.vote.map(|vote| vote.entry))
    }
}

/// What is known of one device's part in the game.
#[derive(Clone, Default)]
struct Part {
    /// How many entries of the ledger it has shown that it holds.
    held: usize,
    stance: Stance,
    /// Its latest note, checked or not. This device's own is the last before it was restarted.
    note: Option<PlayNote>,
}

/// A ply that is this device's to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    /// Its number, from 0.
    pub ply: usize,
    /// Whose it is.
    pub seat: Seat,
    /// Who chooses the move.
    pub player: Controller,
    /// What is rolled.
    pub roll: Roll,
}

/// A game at one table.
pub struct Play {
    plan: Plan,
    table: [u8; 8],
    /// A watcher has no number.
    me: Option<u8>,
    certificate: Certificate,
    rolls: Rolls,
    /// There is none until it is known who starts.
    ledger: Option<Ledger>,
    seal: Seal,
    parts: Vec<Part>,
    farewells: Vec<Farewell>,
    /// The devices that someone has asked the computer to play for, while they stay silent.
    asked: Vec<u8>,
    /// The move that was chosen here, with its ply. It waits while another entry is being signed.
    chosen: Option<(usize, LedgerEntry)>,
}

impl Play {
    pub(crate) fn new(plan: Plan, me: Option<u8>, rolls: Rolls, certificate: Certificate) -> Play {
        let play = Play {
            table: head(&plan.game()),
            parts: vec![Part::default(); plan.devices.len()],
            plan,
            me,
            certificate,
            rolls,
            ledger: None,
            seal: Seal::new(),
            farewells: Vec::new(),
            asked: Vec::new(),
            chosen: None,
        };
        Play { ledger: play.replay(&[]).ok(), ..play }
    }

    /// The game that a plan has so far, with no dice. It goes on only at a new table.
    pub(crate) fn without_dice(mut plan: Plan, me: Option<u8>) -> Play {
        plan.terms.rolls = 0;
        let rolls = Rolls::new(plan.game(), &plan.terms, plan.given_rolls(), &[]);
        Play::new(plan, me, rolls, Certificate::default())
    }

    /// The links for a roll are shown only with a signature on all the history before it.
    pub(crate) fn note(&self) -> Option<PlayNote> {
        let stance = self.own()?.stance.clone();
        let ends_turn = |(vote, ledger): (Vote, &Ledger)| ledger.ends_turn(vote.entry, self.roll());
        let signed =
            self.turns() + usize::from(stance.vote.zip(self.ledger()).is_some_and(ends_turn));
        let common = self.common();
        self.plan.has_dice().then(|| PlayNote {
            table: self.table,
            common: common as u32,
            tail: self.entries()[common..].to_vec(),
            seal: self.seal.clone(),
            stance,
            links: self.rolls.reveal(self.me, signed + 1),
            farewells: self.farewells.clone(),
        })
    }

    /// The table as it was laid for this game.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// A number for this table, the same on each device.
    pub fn id(&self) -> u64 {
        u64::from_be_bytes(self.table)
    }

    /// This device's number in the plan, unless it only watches.
    pub fn me(&self) -> Option<u8> {
        self.me
    }

    /// What is final, once it is known who starts.
    pub fn ledger(&self) -> Option<&Ledger> {
        self.ledger.as_ref()
    }

    /// The faces that each seat threw, round by round, to find who starts.
    pub fn roll_off(&self) -> Vec<Vec<(Seat, u8)>> {
        let thrown =
            self.rolls.roll_off(&self.plan.seated()).filter(|_| self.plan.so_far.is_none());
        thrown.map(|(rounds, _)| rounds).unwrap_or_default()
    }

    /// The roll of the turn in hand, once the links for it have been shown.
    pub fn roll(&self) -> Option<Roll> {
        self.roll_of(self.turns()).filter(|_| !self.is_over())
    }

    /// Whether the game has been played to its end, or stopped.
    pub fn is_over(&self) -> bool {
        self.ledger.as_ref().is_some_and(Ledger::is_over)
    }

    /// Whether the game has outlasted the rolls that were dealt, or has no dice.
    pub fn is_out_of_rolls(&self) -> bool {
        !self.is_over() && (self.turns() >= self.rolls.limit() || !self.plan.has_dice())
    }

    /// Who chooses a seat's moves now.
    pub fn player(&self, seat: Seat) -> Option<Controller> {
        let is_handed_over = self.plan.device_of(seat).is_some_and(|at| self.is_on_autopilot(at));
        Some(if is_handed_over { Controller::StandIn } else { self.ledger()?.player(seat) })
    }

    /// The ply that this device is to play now, if there is one.
    pub(crate) fn task(&self) -> Option<Task> {
        let (ledger, ply) = (self.ledger.as_ref()?, self.plies());
        let seat = ledger.game().position().turn()?;
        let task = Task { ply, seat, player: self.player(seat)?, roll: self.roll()? };
        let is_open = !self.has_chosen() && self.forgotten().is_none() && self.plan.has_dice();
        (ledger.author() == Some(self.me?) && is_open).then_some(task)
    }

    /// Whether this device has played the ply in hand, and that is not final yet.
    pub fn has_chosen(&self) -> bool {
        self.choice().is_some()
    }

    /// Whether a device has asked to stop after the winner. It cannot take that back.
    pub fn would_stop(&self, device: u8) -> bool {
        self.parts[usize::from(device)].stance.would_stop
    }

    /// Whether a device's own computer plays its seats.
    pub fn is_on_autopilot(&self, device: u8) -> bool {
        self.parts[usize::from(device)].stance.is_on_autopilot
    }

    /// Whether a device has yet to show that it holds all that this one does.
    pub fn lags(&self, device: u8) -> bool {
        self.parts[usize::from(device)].held < self.entries().len()
    }

    /// The game as it would be carried to a new table.
    pub fn so_far(&self) -> Option<GameSoFar> {
        let (plan, ledger) = (&self.plan, self.ledger()?);
        let stood_in = |ply| ledger.stood_in(ply);
        let mut so_far =
            GameSoFar::new(plan.game_key(), plan.began(), ledger.game(), self.roll(), stood_in);
        so_far.hinted = cangua_engine::BySeat::from_fn(|seat| ledger.took_hints(seat));
        so_far.undid = plan.so_far.as_ref().map(|earlier| earlier.undid).unwrap_or_default();
        Some(so_far)
    }

    pub(crate) fn roll_of(&self, turn: usize) -> Option<Roll> {
        self.rolls.get(turn)
    }

    /// What this device has played or signed for the ply in hand.
    pub(crate) fn choice(&self) -> Option<LedgerEntry> {
        let chosen = self.chosen.filter(|(ply, _)| *ply == self.plies()).map(|(_, entry)| entry);
        chosen.or(self.vote_of(self.me?).filter(|entry| entry.is_ply()))
    }

    pub(crate) fn is_about(&self, note: &PlayNote) -> bool {
        note.table == self.table && self.plan.has_dice()
    }

    /// How many entries every device is known to hold, but for those that have left.
    pub(crate) fn common(&self) -> usize {
        let staying = (0..).zip(&self.parts).filter(|(device, _)| !self.has_left(*device));
        staying.map(|(_, part)| part.held).min().unwrap_or(0).min(self.entries().len())
    }

    /// How many turns are over.
    pub(crate) fn turns(&self) -> usize {
        self.ledger.as_ref().map_or(0, |ledger| ledger.game().turn_count())
    }

    pub(crate) fn plies(&self) -> usize {
        self.ledger.as_ref().map_or(0, |ledger| ledger.game().plies().len())
    }

    pub(crate) fn entries(&self) -> &[LedgerEntry] {
        self.ledger.as_ref().map_or(&[], Ledger::entries)
    }

    /// All that is saved and sent of the game changes with this.
    pub(crate) fn summary(&self) -> (usize, Option<Stance>, usize) {
        (self.entries().len(), self.own().map(|own| own.stance.clone()), self.farewells.len())
    }

    /// Whether this device has a vote or an absence for the others to answer.
    pub(crate) fn asks_something(&self) -> bool {
        self.own().is_some_and(|own| own.stance.vote.is_some() || !own.stance.misses.is_empty())
    }

    pub(crate) fn vote_of(&self, device: u8) -> Option<LedgerEntry> {
        self.parts[usize::from(device)].stance.vote.map(|vote| vote.entry)
    }

    fn own(&self) -> Option<&Part> {
        self.parts.get(usize::from(self.me?))
    }

    /// Changes this device's own part, if it has one.
    fn change_own(&mut self, change: impl FnOnce(&mut Part)) {
        self.me.and_then(|me| self.parts.get_mut(usize::from(me))).map(change);
    }

    /// The ledger that `entries` make from the start of this table.
    fn replay(&self, entries: &[LedgerEntry]) -> Result<Ledger, Offence> {
        let game = match &self.plan.so_far {
            Some(so_far) => so_far.game(&self.plan),
            None => {
                let (_, first) =
                    self.rolls.roll_off(&self.plan.seated()).ok_or(Offence::FalseLink)?;
                self.plan.setup(first).ok().map(Game::new)
            }
        };
        let mut ledger = Ledger::new(&self.plan, game.ok_or(Offence::IllegalMove)?);
        entries.iter().try_for_each(|&entry| self.extend(&mut ledger, entry))?;
        Ok(ledger)
    }

    fn extend(&self, ledger: &mut Ledger, entry: LedgerEntry) -> Result<(), Offence> {
        ledger.push(entry, self.rolls.get(ledger.game().turn_count()))
    }

    /// Takes a longer ledger as final. What was said for the places that it has settled is dropped.
    fn adopt(&mut self, ledger: Ledger, seal: Seal) {
        for Part { stance, .. } in &mut self.parts {
            (stance.vote, stance.misses) = (None, Vec::new());
        }
        self.change_own(|own| own.held = ledger.entries().len());
        (self.ledger, self.seal) = (Some(ledger), seal);
    }
}
