//! The table's own copy of a game across devices. It trails the ledger while turns are shown, and
//! leads it by at most one move: one that was made here and is not final yet.

use cangua_engine::{BySeat, Move, Outcome, Position, Roll, Seat};
use cangua_records::{PlayError, Record};
use cangua_together::{Device, Ledger, Plan, Play as Shared, Player};

use super::keepsake::record;
use crate::table::{Driver, Options, Phase, Play, Played, Table};

/// A table that is further behind than this many turns goes straight to the latest.
const MOST_BEHIND: usize = 16;

pub struct Mirror {
    pub record: Record,
    pub plan: Plan,
    /// The seats of this device's people.
    pub own: BySeat<bool>,
    /// The seats that the computer plays now.
    pub computers: BySeat<bool>,
    /// How many turns have been played, here or elsewhere.
    played: usize,
    is_decided: bool,
}

impl Mirror {
    /// The game as it stood after `turns` turns.
    pub fn new(shared: &Shared, turns: usize) -> Option<Mirror> {
        let plan = shared.plan().clone();
        let mut mirror = Mirror {
            record: record(shared, turns)?,
            own: BySeat::from_fn(|seat| plan.device_of(seat) == Some(shared.me())),
            plan,
            computers: BySeat::default(),
            played: 0,
            is_decided: false,
        };
        mirror.take_up(shared, shared.ledger()?);
        Some(mirror)
    }

    pub fn is_decided(&self) -> bool {
        self.is_decided
    }

    /// Tells the device what its people have done at the table.
    pub fn report(&self, device: &mut Device) {
        let task = device.play().and_then(Shared::task);
        let Some(task) = task.filter(|task| task.player == Player::Person) else { return };
        if let Some(turn) = self.record.game().turns().get(task.turn) {
            device.choose(turn.leg, self.record.used_hints(task.seat));
        } else if self.turns() == task.turn
            && self.record.pending().is_some()
            && !device.is_thrown()
        {
            device.throw();
        }
    }

    /// Brings the table up to date with the device. Only a table that `is_live` is shown new turns.
    pub fn follow(&mut self, table: &mut Table, device: &Device, options: Options, is_live: bool) {
        let Some((shared, ledger)) = device.play().and_then(|play| Some((play, play.ledger()?)))
        else {
            return;
        };
        let is_showing = is_live && matches!(table.phase(), Phase::Showing(_));
        if !is_showing
            && self.is_astray(ledger)
            && let Some(fresh) = Mirror::new(shared, usize::MAX)
        {
            *self = fresh;
            *table = Table::new(self, options, Vec::new());
        }
        let state = |mirror: &Mirror| {
            let driver = mirror.position().turn().map(|seat| mirror.driver(seat));
            (driver, mirror.computers, mirror.is_decided)
        };
        let before = state(self);
        self.take_up(shared, ledger);
        if state(self) != before && !matches!(table.phase(), Phase::Won) {
            table.reconsider(self, options);
        }
        while is_live
            && !self.has_parted(ledger)
            && self.feed(table, device, shared, ledger).is_some()
        {}
    }

    /// Gives the table the roll or the move that it waits for, if that has come.
    fn feed(
        &mut self,
        table: &mut Table,
        device: &Device,
        shared: &Shared,
        ledger: &Ledger,
    ) -> Option<()> {
        let known = ledger.game().turns().get(self.turns());
        if table.awaits_move() {
            table.thought(self, known?.leg).ok()?;
            table.advance(self, 0);
            return Some(());
        }
        let seat = self.position().turn().filter(|_| matches!(table.phase(), Phase::Throwing))?;
        let in_hand = shared.roll().filter(|_| self.turns() == ledger.game().turns().len());
        // Another's roll is shown before its move only while that player is choosing.
        let is_shown = |&roll: &Roll| match self.driver(seat) {
            Driver::Person => shared.task().is_some(),
            _ => device.is_thrown() && self.position().moves(roll).len() > 1,
        };
        let roll = known.map(|turn| turn.roll).or(in_hand.filter(is_shown))?;
        table.rolled(self, roll).ok()
    }

    fn take_up(&mut self, shared: &Shared, ledger: &Ledger) {
        self.computers = BySeat::from_fn(|seat| ledger.player(seat) != Player::Person);
        self.played = ledger.game().turns().len() + usize::from(shared.has_chosen());
        self.is_decided = ledger.is_over();
    }

    /// Whether the move made here lost to the computer's, as its player was thought to be away.
    fn has_parted(&self, ledger: &Ledger) -> bool {
        let (shown, settled) = (self.record.game().turns(), ledger.game().turns());
        let both = shown.len().min(settled.len());
        shown[..both].last() != settled[..both].last()
    }

    fn is_astray(&self, ledger: &Ledger) -> bool {
        let (settled, is_stopped) =
            (ledger.game().turns().len(), ledger.game().position().is_stopped());
        // A game that computers raced to its end is watched, or skipped, at the player's own pace.
        let is_behind = settled > self.turns() + MOST_BEHIND && !ledger.is_over();
        let must_stop = is_stopped && !self.record.game().position().is_stopped();
        self.has_parted(ledger) || is_behind || must_stop
    }

    fn turns(&self) -> usize {
        self.record.game().turns().len()
    }
}

impl Play for Mirror {
    fn position(&self) -> &Position {
        self.record.position()
    }

    fn past(&self) -> Vec<Played> {
        self.record.past()
    }

    fn pending(&self) -> Option<Roll> {
        self.record.pending()
    }

    fn receive(&mut self, roll: Roll) -> Result<(), PlayError> {
        self.record.receive(roll)
    }

    fn play(&mut self, choice: Option<Move>) -> Outcome {
        Play::play(&mut self.record, choice)
    }

    fn driver(&self, seat: Seat) -> Driver {
        let is_played = self.position().turn() == Some(seat) && self.turns() < self.played;
        match self.own[seat] && !self.computers[seat] && !is_played {
            true => Driver::Person,
            false => Driver::Elsewhere,
        }
    }

    fn only_computers_remain(&self) -> bool {
        self.is_decided && self.played > self.turns() + 1
    }
}
