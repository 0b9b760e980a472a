//! A room's game. Its copy here trails the room's while plies are shown, and leads it by at most one
//! move: one that was made here and is not final yet.

use std::rc::Rc;

use cangua_engine::{BySeat, Game, Move, Outcome, Position, Roll, Seat};
use cangua_records::{PlayError, Record, Roster};
use cangua_together::Controller;

use super::message::{Command, Out};
use super::source::{Ending, Source, Step};
use crate::state::values::{Holdup, News, Settings, SharedAction, SharedProgress, Urgency, people};
use crate::table::{Driver, Phase, Play, Played, Table};
use crate::words::{Names, together};

/// A table that is further behind than this many plies goes straight to the latest.
const MOST_BEHIND: usize = 16;

pub struct SharedGame {
    record: Record,
    progress: Rc<SharedProgress>,
    have_seats_changed: bool,
    has_told_of_wish: bool,
}

impl SharedGame {
    /// The game as it stood after `plies` plies.
    pub fn new(progress: Rc<SharedProgress>, plies: usize) -> SharedGame {
        let record = progress.record(plies);
        SharedGame { record, progress, have_seats_changed: false, has_told_of_wish: false }
    }

    /// The plies that are final.
    fn settled(&self) -> &Game {
        self.progress.ledger.game()
    }

    fn shown(&self) -> usize {
        self.record.game().plies().len()
    }

    /// How many plies have been played, here or elsewhere.
    fn played(&self) -> usize {
        self.settled().plies().len() + usize::from(self.progress.status.has_chosen)
    }

    /// Whether the move made here lost to the computer's, as its player was thought to be away.
    fn has_parted(&self) -> bool {
        let (shown, settled) = (self.record.game().plies(), self.settled().plies());
        let both = shown.len().min(settled.len());
        shown[..both].last() != settled[..both].last()
    }

    fn must_catch_up(&self) -> bool {
        // A game that computers raced to its end is watched, or skipped, at the player's own pace.
        let is_behind =
            self.settled().plies().len() > self.shown() + MOST_BEHIND && !self.is_decided();
        let must_stop = self.settled().position().is_stopped() && !self.position().is_stopped();
        self.has_parted() || is_behind || must_stop
    }

    fn next_roll(&self) -> Option<Roll> {
        let (seat, status) = (self.position().turn()?, &self.progress.status);
        let in_hand = status.roll.filter(|_| self.shown() == self.settled().plies().len());
        // Another's roll is shown before its move only while that player is choosing.
        let is_shown = |&roll: &Roll| match self.driver(seat) {
            Driver::Person => status.task.is_some(),
            Driver::Source => status.is_thrown && self.position().moves(roll).len() > 1,
        };
        self.settled().plies().get(self.shown()).map(|ply| ply.roll).or(in_hand.filter(is_shown))
    }
}

impl Source for SharedGame {
    fn next(&mut self, table: &Table, is_live: bool, _: &mut Out) -> Option<Step> {
        let is_showing = is_live && matches!(table.phase(), Phase::Showing(_));
        if !is_showing && self.must_catch_up() {
            self.record = self.progress.record(usize::MAX);
            return Some(Step::CaughtUp);
        }
        match table.phase() {
            _ if std::mem::take(&mut self.have_seats_changed) => Some(Step::SeatsChanged),
            _ if !is_live || self.has_parted() => None,
            _ if table.awaits_move() => {
                Some(Step::Moved(self.settled().plies().get(self.shown())?.leg))
            }
            Phase::Throwing => self.next_roll().map(Step::Rolled),
            _ => None,
        }
    }

    fn hear(&mut self, news: &News, out: &mut Out) {
        let News::SharedGameChanged(progress) = news else { return };
        let seats = |game: &SharedGame| {
            let driver = game.position().turn().map(|seat| game.driver(seat));
            (driver, BySeat::from_fn(|seat| game.is_computer(seat)), game.is_decided())
        };
        if progress.id == self.progress.id {
            let before = seats(self);
            self.progress = progress.clone();
            self.have_seats_changed |= seats(self) != before;
            self.save(out);
        }
    }

    /// The room saves a move before it sends it.
    fn save(&mut self, out: &mut Out) {
        let status = &self.progress.status;
        let Some(task) = status.task.filter(|task| task.player == Controller::Person) else {
            return;
        };
        if let Some(played) = self.record.game().plies().get(task.ply) {
            let is_hinted = self.record.used_hints(task.seat);
            let action = SharedAction::Play { ply: task.ply, leg: played.leg, is_hinted };
            out.publish(News::SharedAction(action));
        } else if self.shown() == task.ply && self.pending().is_some() && !status.is_thrown {
            out.publish(News::SharedAction(SharedAction::Throw));
        }
    }

    fn obey(&mut self, command: Command, out: &mut Out) {
        if command == Command::Stop {
            out.publish(News::SharedAction(SharedAction::AskToStop));
        }
    }

    fn mark_hint(&mut self, seat: Seat, _: &mut Out) {
        self.record.mark_hint(seat);
    }

    fn record(&self) -> Option<&Record> {
        Some(&self.record)
    }

    fn ending(&self) -> Ending {
        self.progress.recorded.clone().map_or(Ending::Unconfirmed, Ending::Results)
    }

    fn names(&self, _: &Roster) -> Names {
        Names::planned(&self.progress.plan)
    }

    /// Hints are the host's to allow.
    fn settings(&self, own: Settings) -> Settings {
        Settings { hints: self.progress.plan.terms.hints, ..own }
    }

    fn is_own(&self, seat: Seat) -> bool {
        self.progress.is_own(seat)
    }

    fn is_kept(&self) -> bool {
        self.progress.seats.iter().any(|(_, is_own)| *is_own)
    }

    fn is_absent(&self, seat: Seat) -> bool {
        self.progress.status.absent[seat]
    }

    /// Only their own devices know what is new to the others.
    fn tells_badges_of(&self, seat: Seat) -> bool {
        self.is_own(seat)
    }

    fn is_decided(&self) -> bool {
        self.progress.ledger.is_over()
    }

    fn can_cheer(&self) -> bool {
        true
    }

    fn invitation(&self) -> Option<&str> {
        self.progress.status.code.as_deref()
    }

    fn holdup(&self) -> Option<&Holdup> {
        self.progress.status.holdup.as_ref()
    }

    fn take_wish_to_stop(&mut self) -> Option<String> {
        let asker = self.progress.status.stop_asked_by?;
        let is_new = !std::mem::replace(&mut self.has_told_of_wish, true);
        is_new.then(|| people(&self.progress.plan, &[asker]))
    }

    fn stopping(&self, winner: Seat, names: &Names) -> String {
        together::stopping(winner, names)
    }
}

impl Play for SharedGame {
    fn position(&self) -> &Position {
        self.record.game().position()
    }

    fn past(&self) -> Vec<Played> {
        Played::all(self.record.game())
    }

    fn pending(&self) -> Option<Roll> {
        self.record.pending()
    }

    fn receive(&mut self, roll: Roll) -> Result<(), PlayError> {
        self.record.receive(roll)
    }

    fn play(&mut self, choice: Option<Move>) -> Outcome {
        self.record.play(choice).expect("the table plays only moves that the engine listed")
    }

    fn driver(&self, seat: Seat) -> Driver {
        let is_played = self.position().turn() == Some(seat) && self.shown() < self.played();
        let is_halted = self.holdup().is_some_and(|holdup| holdup.urgency == Urgency::Halts);
        match self.is_own(seat) && !self.is_computer(seat) && !is_played && !is_halted {
            true => Driver::Person,
            false => Driver::Source,
        }
    }

    fn is_computer(&self, seat: Seat) -> bool {
        self.progress.status.computers[seat]
    }

    fn only_computers_remain(&self) -> bool {
        self.is_decided() && self.played() > self.shown() + 1
    }
}
