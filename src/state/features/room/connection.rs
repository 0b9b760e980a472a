//! This device's stay in a room. It alone drives the protocol's client, and saves before it sends.

use std::rc::Rc;

use cangua_engine::Seat;
use cangua_records::{Record, SavedRoom, StorageError};
use cangua_together::{
    Cheer, Client, Controller, Device, GameOptions, Mark, Play, SocketCommand, Stage,
};

use super::message::{HostAction, Out};
use super::recording;
use super::view::RoomView;
use crate::state::feature::{Context, Pending};
use crate::state::features::computer::{ComputerMove, STAND_IN};
use crate::state::values::effect::{Alarm, Effect, Ticket};
use crate::state::values::news::{News, RoomInputs};
use crate::state::values::shared_game::{SharedAction, SharedProgress, SharedStatus};
use crate::state::values::storage::{Reply, Request};
use crate::words::together;

/// The seconds at a broker after which a device that has not been heard is missed.
const LISTEN_FOR: u32 = 3;

pub struct Connection {
    pub view: RoomView,
    /// Another window has taken the room over.
    pub is_lost: bool,
    client: Client,
    game: GameProgress,
    /// As it was last handed to storage.
    saved: SavedRoom,
    /// The latest state that storage was asked to keep, and those that it has yet to answer for.
    asked: Option<Mark>,
    saving: Pending<Mark>,
    has_arrived: bool,
    unsaved: Option<StorageError>,
    clock: Option<Ticket>,
    connected_for: u32,
    is_asleep: bool,
}

/// What has been done about the game in hand.
#[derive(Default)]
struct GameProgress {
    id: Option<u64>,
    /// What the table was last told.
    status: SharedStatus,
    computer: ComputerMove,
    recording: Option<Ticket>,
    /// As it stands in the history.
    recorded: Option<Box<Record>>,
    has_offered_rematch: bool,
}

impl Connection {
    pub fn new(device: Device, inputs: RoomInputs, out: &mut Out) -> Connection {
        let (invitation, hub) = (device.invitation().clone(), inputs.hub.as_ref());
        let site = hub.map(|hub| hub.site.clone()).or(inputs.site);
        let client = Client::new(device, hub.map_or(invitation.broker(), |hub| &hub.own).clone());
        out.set_alarm(Alarm::Second, 1000);
        Connection {
            view: RoomView::new(&client, site, hub.is_some()),
            is_lost: false,
            client,
            game: GameProgress::default(),
            saved: SavedRoom {
                room: invitation.room(),
                holder: inputs.holder,
                device: String::new(),
                hub: hub.is_some(),
                open: true,
                playing: false,
                played: inputs.now,
            },
            asked: None,
            saving: Pending::default(),
            has_arrived: false,
            unsaved: None,
            clock: None,
            connected_for: 0,
            is_asleep: false,
        }
    }

    pub fn id(&self) -> u64 {
        self.saved.room
    }

    /// Whether leaving for good would lose a game.
    pub fn is_playing(&self) -> bool {
        self.play().is_some_and(|play| play.ledger().is_some() && !play.is_over())
    }

    pub fn host(&mut self, action: HostAction) {
        let device = &mut self.client.device;
        match action {
            HostAction::Admit(id) => device.admit(id),
            HostAction::Decline(id) => device.decline(id),
            HostAction::Dismiss(guest) => device.dismiss(guest),
            HostAction::Computer(seat, level) => device.set_computer(seat, level),
            HostAction::Swap(one, other) => device.swap(one, other),
            HostAction::Hints(hints) => self.change_options(|old| GameOptions { hints, ..old }),
            HostAction::Start => device.start(self.saved.played),
            HostAction::Reopen => device.reopen(),
        }
    }

    pub fn stand_in(&mut self) {
        self.client.device.stand_in();
    }

    pub fn rematch(&mut self) {
        self.client.device.rematch();
    }

    /// Who would like a rematch. It is given once for each game.
    pub fn take_wish_for_rematch(&mut self) -> Option<String> {
        let name = self.view.rematch_asked_by.clone()?;
        (!std::mem::replace(&mut self.game.has_offered_rematch, true)).then_some(name)
    }

    /// The horse that calls is the one in turn, if it is this device's.
    pub fn cheer(&mut self, call: u8) -> Option<Cheer> {
        let play = self.play()?;
        let mut seats = play.ledger()?.game().position().turn().into_iter().chain(Seat::ALL);
        let cheer = Cheer {
            seat: seats.find(|&seat| play.plan().device_of(seat) == Some(play.me()))?,
            call,
        };
        self.client.device.cheer(cheer);
        Some(cheer)
    }

    /// Returns whether the news was of any concern to it.
    pub fn hear(&mut self, news: &News, cx: &Context, out: &mut Out) -> bool {
        match news {
            News::Socket(socket, event) => self.client.hear(*socket, event.clone()),
            News::Rang(Alarm::Second) => self.clock = Some(out.ticketed(Effect::ReadClock)),
            News::Clock(ticket, time) if self.clock == Some(*ticket) => {
                (self.saved.played, self.connected_for) = (time.now, self.connected_for + 1);
                self.client.tick(time.now);
                self.asked.take_if(|_| self.unsaved.is_some());
                out.set_alarm(Alarm::Second, 1000);
            }
            News::Stored(ticket, Reply::RoomSaved(result)) => {
                let Some(mark) = self.saving.take(*ticket) else { return false };
                if *result == Ok(true) {
                    self.has_arrived = true;
                    self.client.device.saved(mark);
                }
                (self.unsaved, self.is_lost) = (result.clone().err(), *result == Ok(false));
            }
            News::Stored(ticket, Reply::Game(record)) if self.game.recording == Some(*ticket) => {
                self.game.recorded.clone_from(record);
            }
            News::Worked(..) => self.game.computer.hear(news),
            &News::SharedAction(action) => self.act(action),
            // The lobby's rules are edited on the same screens as any game's.
            News::LineupChanged => {
                let lineup = cx.lineup();
                self.change_options(|old| GameOptions {
                    rules: lineup.rules,
                    passes: lineup.passes,
                    ..old
                });
            }
            News::Suspended => self.client.device.set_asleep(true),
            News::Resumed if self.is_asleep => {
                self.client.device.set_asleep(false);
                self.client.reconnect();
            }
            _ => return false,
        }
        self.is_asleep = !cx.is_visible;
        true
    }

    /// Asks for all that is due, and tells the table and the screens what has changed.
    pub fn run(&mut self, cx: &Context, out: &mut Out) {
        self.play_for_computer(out);
        if self.asked != Some(self.client.device.mark()) {
            self.save(out);
        }
        self.send(out);
        if !self.client.is_connected() {
            self.connected_for = 0;
        }
        let is_fresh = self.view.stage != Stage::Playing;
        self.update_view(out);
        self.update_table(is_fresh, out);
        let cheers = self.client.device.take_cheers().into_iter();
        let is_shown = cx.settings().cheers && cx.is_table_live();
        cheers.filter(|_| is_shown).for_each(|cheer| out.publish(News::Cheered(cheer)));
    }

    /// Leaves for now. The room stays stored, for Continue.
    pub fn park(mut self, out: &mut Out) {
        self.client.device.set_asleep(true);
        self.saved.open = false;
        self.save(out);
        self.send(out);
        self.close(out);
    }

    /// Leaves for good. Returns the ticket under which a game is being kept, if one is.
    pub fn leave(mut self, out: &mut Out) -> Option<Ticket> {
        let unrecorded = self.play().filter(|_| self.game.recording.is_none());
        let kept = unrecorded.and_then(|play| recording::record(play, out));
        out.store(Request::LeaveRoom(self.saved.holder));
        let device = &mut self.client.device;
        // A farewell signs nothing new, so it needs no saving of its own.
        if device.is_saved() {
            device.leave();
            device.saved(device.mark());
            self.send(out);
        }
        self.close(out);
        kept
    }

    /// The hub stays a moment longer, to pass on the last messages.
    pub fn close(self, out: &mut Out) {
        out.effect(Effect::Socket(SocketCommand::Close));
        if self.saved.hub {
            out.set_alarm(Alarm::CloseHub, 1000);
        }
    }

    fn play(&self) -> Option<&Play> {
        self.client.device.play()
    }

    fn change_options(&mut self, change: impl FnOnce(GameOptions) -> GameOptions) {
        let device = &mut self.client.device;
        if let Some(old) = device.plan().map(|plan| plan.terms) {
            device.set_terms(change(old));
        }
    }

    fn act(&mut self, action: SharedAction) {
        let due = self.play().and_then(Play::task).map(|task| task.turn);
        let device = &mut self.client.device;
        match action {
            SharedAction::Throw => device.throw(),
            SharedAction::Play { turn, leg, is_hinted } if due == Some(turn) => {
                _ = device.choose(leg, is_hinted)
            }
            SharedAction::Play { .. } => {}
            SharedAction::AskToStop => device.wish_to_stop(),
        }
    }

    fn play_for_computer(&mut self, out: &mut Out) {
        while let Some(play) = self.client.device.play()
            && let Some((task, ledger)) = play.task().zip(play.ledger())
        {
            let level = match task.player {
                Controller::Person => return,
                Controller::Computer(level) => level,
                Controller::StandIn => STAND_IN,
            };
            let Some(leg) = self.game.computer.take(ledger.game(), level, task.roll, out) else {
                return;
            };
            self.client.device.choose(leg, false);
        }
    }

    fn save(&mut self, out: &mut Out) {
        let mark = self.client.device.mark();
        if let Some(unsaved) = self.client.device.unsaved() {
            self.saved.device = unsaved.text;
        }
        (self.asked, self.saved.playing) = (Some(mark), self.is_playing());
        let request = Request::SaveRoom { room: self.saved.clone(), arrives: !self.has_arrived };
        self.saving.add(out.store(request), mark);
    }

    fn send(&mut self, out: &mut Out) {
        self.client.orders().into_iter().for_each(|command| out.effect(Effect::Socket(command)));
    }

    fn update_view(&mut self, out: &mut Out) {
        let has_listened = self.connected_for >= LISTEN_FOR;
        let new = self.view.updated(&self.client, self.unsaved.as_ref(), has_listened);
        let (old, new) = (std::mem::replace(&mut self.view, new), &self.view);
        if old == *new {
            return;
        }
        out.redraw();
        if old.names() != new.names() {
            out.effect(Effect::LoadFonts(new.names()));
        }
        if let Some(holdup) = new.holdup.as_ref().filter(|_| old.holdup != new.holdup) {
            out.announce(holdup.title.clone());
        }
        for request in new.join_requests.iter().filter(|one| !old.join_requests.contains(one)) {
            out.announce(tr!("Let {name} in", name = together::riders(&request.riders)));
            out.play(cangua_sound::Effect::Launch);
        }
    }

    /// A game that `is_fresh` is shown from its start, and any other is taken up where it stands.
    fn update_table(&mut self, is_fresh: bool, out: &mut Out) {
        let device = &self.client.device;
        let Some((play, ledger)) = device.play().and_then(|play| Some((play, play.ledger()?)))
        else {
            return;
        };
        let is_new = self.game.id != Some(play.id()) && self.view.stage == Stage::Playing;
        if is_new {
            self.game = GameProgress { id: Some(play.id()), ..GameProgress::default() };
        }
        if play.is_over() && device.is_saved() && self.game.recording.is_none() {
            self.game.recording = recording::record(play, out);
        }
        let has_a_say =
            !play.is_over() && ledger.is_racing(play.me()) && !play.would_stop(play.me());
        let status = SharedStatus {
            mark: device.mark(),
            is_recorded: self.game.recorded.is_some(),
            roll: play.roll(),
            task: play.task(),
            has_chosen: play.has_chosen(),
            is_thrown: device.is_thrown(),
            stop_asked_by: (0..play.plan().device_count())
                .find(|&other| has_a_say && play.would_stop(other)),
            holdup: self.view.holdup.clone(),
            absent: self.view.absent,
        };
        if (std::mem::replace(&mut self.game.status, status.clone()) != status || is_new)
            && let Some(progress) = recording::progress(play, status)
        {
            let progress =
                Rc::new(SharedProgress { recorded: self.game.recorded.clone(), ..progress });
            out.publish(match (is_new, is_fresh) {
                (true, true) => News::SharedGameOpened(progress, 0, play.roll_off()),
                (true, false) => News::SharedGameOpened(progress, usize::MAX, Vec::new()),
                (false, _) => News::SharedGameChanged(progress),
            });
        }
    }
}
