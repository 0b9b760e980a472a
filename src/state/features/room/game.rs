//! The room's game: playing its computers, recording it, and telling the table how far it has come.

use std::rc::Rc;

use cangua_engine::BySeat;
use cangua_records::Record;
use cangua_together::{Controller, Device, RoomStatus};

use super::message::Out;
use super::recording;
use super::view::RoomView;
use crate::state::feature::{Context, Output};
use crate::state::features::computer::{ComputerMove, STAND_IN};
use crate::state::values::{
    Go, News, Reply, Route, SharedAction, SharedProgress, SharedStatus, Ticket,
};

/// A game that is met within this many turns of its start is shown from there.
const JUST_BEGUN: usize = 8;

#[derive(Default)]
pub struct RoomGame {
    /// What the table was last told.
    told: Option<Rc<SharedProgress>>,
    /// Whether the table has been left for a lobby since.
    is_in_lobby: bool,
    computer: ComputerMove,
    is_ended: bool,
    recording: Option<Ticket>,
    /// The finished game, as it stands in the history if it is kept there.
    recorded: Option<Box<Record>>,
}

impl RoomGame {
    /// Returns whether the news was of any concern to it.
    pub fn hear(&mut self, news: &News, device: &mut Device) -> bool {
        let due = device.task().map(|task| task.ply);
        match *news {
            News::Stored(ticket, Reply::Game(ref record)) if self.recording == Some(ticket) => {
                self.recorded.clone_from(record);
            }
            News::Worked(..) => self.computer.hear(news),
            News::SharedAction(SharedAction::Throw) => device.throw(),
            News::SharedAction(SharedAction::Play { ply, leg, is_hinted }) if due == Some(ply) => {
                device.choose(leg, is_hinted);
            }
            News::SharedAction(SharedAction::AskToStop) => device.wish_to_stop(),
            _ => return false,
        }
        true
    }

    pub fn play_for_computer(&mut self, device: &mut Device, out: &mut Out) {
        while let Some((task, ledger)) =
            device.task().zip(device.play().and_then(|play| play.ledger()))
        {
            let level = match task.player {
                Controller::Person => return self.computer = ComputerMove::default(),
                Controller::Computer(level) => level,
                Controller::StandIn => STAND_IN,
            };
            let Some(leg) = self.computer.take(ledger.game(), level, task.roll, out) else {
                return;
            };
            device.choose(leg, false);
        }
    }

    /// Keeps the game, unless that has been done. Returns the ticket under which it is being kept.
    pub fn record(&self, device: &Device, out: &mut Out) -> Option<Ticket> {
        recording::record(&recording::progress(device).filter(|_| !self.is_ended)?, out)
    }

    /// Tells the table what has changed. `was_playing` is whether the room had a game before this.
    pub fn update(
        &mut self,
        device: &Device,
        view: &RoomView,
        was_playing: bool,
        cx: &Context,
        out: &mut Out,
    ) {
        let Some((play, ledger)) = device.play().and_then(|play| Some((play, play.ledger()?)))
        else {
            return;
        };
        let is_playing = view.status == RoomStatus::Playing;

        if !is_playing && !play.is_over() {
            if !std::mem::replace(&mut self.is_in_lobby, true) && cx.is_at_table() {
                out.push(Output::WithdrawQuestions);
                out.go(Go::Restart(Route::Lobby));
            }
            return;
        }
        let is_other = self.told.as_ref().is_none_or(|told| told.id != play.id());
        let is_new = is_playing && (is_other || self.is_in_lobby);
        if is_new {
            let dropped = std::mem::take(self).told.filter(|told| !told.ledger.is_over());
            // The others have gone on to another game, and this one would be lost.
            let lost = dropped.filter(|told| told.plan.game_key() != play.plan().game_key());
            lost.iter().for_each(|told| _ = recording::record(told, out));
        }
        if play.is_over() && device.is_saved() && !self.is_ended {
            (self.recording, self.is_ended) = (self.record(device, out), true);
            let watched = recording::progress(device).filter(|_| self.recording.is_none());
            self.recorded = watched.map(|watched| Box::new(watched.record(usize::MAX)));
        }
        let has_a_say = play.me().is_some_and(|me| ledger.is_racing(me) && !play.would_stop(me));
        let status = SharedStatus {
            mark: device.mark(),
            is_recorded: self.recorded.is_some(),
            roll: play.roll(),
            task: device.task(),
            has_chosen: play.has_chosen(),
            is_thrown: device.is_thrown(),
            stop_asked_by: (0..play.plan().device_count())
                .find(|&other| has_a_say && !play.is_over() && play.would_stop(other)),
            holdup: view.holdup.clone(),
            absent: view.absent,
            computers: BySeat::from_fn(|seat| play.player(seat) != Some(Controller::Person)),
            code: (view.is_host && view.me.is_none()).then(|| view.link.clone()),
        };
        if self.told.as_ref().is_none_or(|told| told.status != status)
            && let Some(progress) = recording::progress(device)
        {
            let progress =
                Rc::new(SharedProgress { status, recorded: self.recorded.clone(), ..progress });
            let is_fresh = !was_playing
                && play.plan().so_far.is_none()
                && ledger.game().turn_count() < JUST_BEGUN;
            out.publish(match (is_new, is_fresh) {
                (true, true) => News::SharedGameOpened(progress.clone(), 0, play.roll_off()),
                (true, false) => News::SharedGameOpened(progress.clone(), usize::MAX, Vec::new()),
                (false, _) => News::SharedGameChanged(progress.clone()),
            });
            self.told = Some(progress);
        }
    }
}
