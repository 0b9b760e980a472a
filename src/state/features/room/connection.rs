//! This device's stay in a room. It alone drives the protocol's client, and saves before it sends.

use cangua_engine::Seat;
use cangua_records::SavedRoom;
use cangua_together::{Cheer, Client, Device, GameOptions, Heard, Mark, RoomStatus, Visibility};

use super::calling::Calling;
use super::game::RoomGame;
use super::holdup::Waits;
use super::message::{Out, RoomAction};
use super::notices::Notices;
use super::recording;
use super::view::{RoomView, Surroundings};
use crate::state::feature::{Context, Pending};
use crate::state::values::{Alarm, Effect, News, Reply, Request, RoomInputs, Ticket};
use crate::words::together;

pub struct Connection {
    pub view: RoomView,
    /// Another window has taken the room over.
    pub is_lost: bool,
    client: Client,
    around: Surroundings,
    waits: Waits,
    game: RoomGame,
    calling: Calling,
    notices: Notices,
    /// As it was last handed to storage.
    saved: SavedRoom,
    /// The stored room that this one takes the place of, once it has given this device a seat.
    replaced: Option<SavedRoom>,
    /// The latest state that storage was asked to keep, and those that it has yet to answer for.
    asked: Option<Mark>,
    saving: Pending<Mark>,
    has_arrived: bool,
    /// The reading of the clock that is awaited, and whether the alarm asked for it.
    clock: Option<(Ticket, bool)>,
    plies: usize,
    is_hidden: bool,
}

impl Connection {
    pub fn new(
        mut device: Device,
        inputs: RoomInputs,
        replaced: Option<SavedRoom>,
        out: &mut Out,
    ) -> Connection {
        let RoomInputs { holder, now, site, hub, can_ask_to_notify, .. } = inputs;
        // A hub's address may have changed since it was last open.
        let addresses = hub.as_ref().map_or(&[][..], |hub| &hub.addresses);
        if addresses.iter().all(|address| address.broker != *device.invitation().broker()) {
            addresses.iter().take(1).for_each(|address| device.set_broker(address.broker.clone()));
        }
        let broker = hub.as_ref().map_or(device.invitation().broker(), |hub| &hub.own).clone();
        let (room, client) = (device.invitation().room(), Client::new(device, broker));
        let around = Surroundings { site, hub, is_stored: replaced.is_none(), can_ask_to_notify };
        let (device, hub) = (String::new(), around.hub.is_some());
        out.set_alarm(Alarm::Second, 1000);
        Connection {
            view: RoomView::new(&client, &around, &Waits::default()),
            is_lost: false,
            client,
            around,
            waits: Waits::default(),
            game: RoomGame::default(),
            calling: Calling::default(),
            notices: Notices::default(),
            saved: SavedRoom { room, holder, device, hub, open: true, playing: false, played: now },
            replaced,
            asked: None,
            saving: Pending::default(),
            has_arrived: false,
            clock: None,
            plies: 0,
            is_hidden: false,
        }
    }

    pub fn act(&mut self, action: RoomAction, out: &mut Out) {
        let device = &mut self.client.device;
        match action {
            RoomAction::Admit(id) => device.admit(id),
            RoomAction::Decline(id) => device.decline(id),
            RoomAction::Dismiss(guest) => device.dismiss(guest),
            RoomAction::Computer(seat, level) => device.set_computer(seat, level),
            RoomAction::Swap(one, other) => device.swap(one, other),
            RoomAction::TakeSeat(seat) => device.take_seat(seat),
            RoomAction::Hints(hints) => self.change_options(|old| GameOptions { hints, ..old }),
            RoomAction::AdmitAll(on) => device.set_admits_all(on),
            RoomAction::HostPlays(plays) => device.set_host_plays(plays),
            RoomAction::Address(at) => {
                let chosen = self.around.hub.iter().filter_map(|hub| hub.addresses.get(at));
                chosen.for_each(|address| device.set_broker(address.broker.clone()));
            }
            RoomAction::Start => device.start(self.saved.played),
            RoomAction::Reopen => device.reopen(),
            RoomAction::Wish(wish) => device.set_wish(wish),
            RoomAction::Agree => device.agree(),
            RoomAction::Reseat => device.reseat(),
            RoomAction::StandIn(other) => device.stand_in(other),
            RoomAction::Nudge => device.nudge(),
            RoomAction::Countdown => device.start_countdown(),
            RoomAction::Autopilot(on) => device.set_autopilot(on),
            RoomAction::Cheer(call) => self.cheer(call, out),
            RoomAction::DeclineRematch => device.decline_rematch(),
            RoomAction::AllowNotifications => {
                self.around.can_ask_to_notify = false;
                out.effect(Effect::AskToNotify);
            }
        }
        out.publish(News::Activity);
    }

    pub fn rematch(&mut self) {
        self.client.device.rematch();
    }

    /// Returns whether the news was of any concern to it.
    pub fn hear(&mut self, news: &News, cx: &Context, out: &mut Out) -> bool {
        self.calling.hear(news, cx, out);
        match news {
            News::Socket(socket, event) => {
                self.client.hear(*socket, event.clone());
                if self.is_hidden && self.clock.is_none() {
                    self.clock = Some((out.ticketed(Effect::ReadClock), false));
                }
            }
            News::Rang(Alarm::Second) => self.clock = Some((out.ticketed(Effect::ReadClock), true)),
            News::Clock(ticket, time) => match self.clock.take_if(|(awaited, _)| awaited == ticket)
            {
                Some((_, is_due)) if is_due || self.client.is_tick_overdue(time.now) => {
                    self.tick(time.now, out)
                }
                _ => return false,
            },
            News::Stored(ticket, Reply::RoomSaved(result)) => {
                let Some(mark) = self.saving.take(*ticket) else { return false };
                if *result == Ok(true) {
                    self.has_arrived = true;
                    self.client.device.saved(mark);
                }
                (self.waits.unsaved, self.is_lost) = (result.clone().err(), *result == Ok(false));
            }
            // The lobby's rules are edited on the same screens as any game's.
            News::LineupChanged => {
                let lineup = cx.lineup();
                self.change_options(|old| GameOptions {
                    rules: lineup.rules,
                    passes: lineup.passes,
                    ..old
                });
            }
            News::Touched => self.client.device.touch(),
            News::Navigated => {}
            News::Suspended => self.client.device.set_visibility(Visibility::Hidden),
            News::Resumed if self.is_hidden => {
                self.client.device.set_visibility(Visibility::Shown);
                self.client.device.touch();
                self.client.reconnect();
            }
            _ => return self.game.hear(news, &mut self.client.device),
        }
        self.is_hidden = !cx.is_visible;
        true
    }

    /// Asks for all that is due, and tells the table and the screens what has changed.
    pub fn run(&mut self, cx: &Context, out: &mut Out) {
        self.game.play_for_computer(&mut self.client.device, out);
        let device = &self.client.device;
        if let Some(replaced) = self.replaced.take_if(|_| device.is_host() || device.me().is_some())
        {
            give_up(replaced, out);
            (self.around.is_stored, self.asked) = (true, None);
        }
        let plies =
            device.play().and_then(|play| play.ledger()).map_or(0, |it| it.game().plies().len());
        if std::mem::replace(&mut self.plies, plies) != plies {
            self.waits.turn_has_taken = 0;
        }
        let view = RoomView::new(&self.client, &self.around, &self.waits);
        let old = std::mem::replace(&mut self.view, view);
        if self.asked != Some(self.client.device.mark()) {
            self.save(out);
        }
        self.send(out);
        let was_playing = old.status == RoomStatus::Playing;
        self.game.update(&self.client.device, &self.view, was_playing, cx, out);
        if old != self.view {
            out.redraw();
            if old.names() != self.view.names() {
                out.effect(Effect::LoadFonts(self.view.names()));
            }
            self.notices.tell_of_changes(&old, &self.view, out);
        }
        self.notices.offer_rematch(&self.view, cx, out);
        self.calling.update(&self.client.device, out);
        self.client.device.take_heard().into_iter().for_each(|heard| self.pass_on(heard, cx, out));
    }

    /// Leaves for now. Returns the room that stays stored, for Continue.
    pub fn park(mut self, out: &mut Out) -> SavedRoom {
        self.client.device.set_visibility(Visibility::Parked);
        self.saved.open = false;
        self.save(out);
        self.send(out);
        let stored = self.replaced.take().unwrap_or_else(|| self.saved.clone());
        self.close(out);
        stored
    }

    /// Leaves for good. Returns the ticket under which a game is being kept, if one is.
    pub fn leave(mut self, out: &mut Out) -> Option<Ticket> {
        let device = &mut self.client.device;
        let kept = self.game.record(device, out);
        device.leave();
        // A member's farewell is stored before it is sent. Any other device only stops knocking.
        let farewell = device.unsaved().filter(|_| self.view.is_member).map(|unsaved| unsaved.text);
        if farewell.is_none() {
            device.saved(device.mark());
            self.send(out);
        }
        let left = SavedRoom { device: farewell.unwrap_or_default(), ..self.saved.clone() };
        out.store(Request::LeaveRoom(left));
        self.close(out);
        kept
    }

    /// The hub stays a moment longer, to pass on the last messages.
    pub fn close(mut self, out: &mut Out) {
        self.client.close();
        self.send(out);
        self.calling.hang_up(out);
        if self.saved.hub {
            out.set_alarm(Alarm::CloseHub, 1000);
        }
    }

    fn tick(&mut self, now: i64, out: &mut Out) {
        self.saved.played = now;
        self.client.tick(now);
        let Waits { connected_for, offline_for, turn_has_taken, unsaved } = &mut self.waits;
        (*connected_for, *offline_for) = match self.client.is_connected() {
            true => (*connected_for + 1, 0),
            false => (0, *offline_for + 1),
        };
        *turn_has_taken += 1;
        self.asked.take_if(|_| unsaved.is_some());
        out.set_alarm(Alarm::Second, 1000);
    }

    /// The horse that calls is the one in turn, if it is this device's. A watcher calls to that one.
    fn cheer(&mut self, call: u8, out: &mut Out) {
        let Some(play) = self.client.device.play() else { return };
        let in_turn = play.ledger().and_then(|ledger| ledger.game().position().turn());
        let is_own =
            |&seat: &Seat| play.me().is_none_or(|me| play.plan().device_of(seat) == Some(me));
        let Some(seat) = in_turn.into_iter().chain(Seat::ALL).find(is_own) else { return };
        out.publish(match play.me() {
            Some(_) => News::Cheered(Cheer { seat, call }),
            None => News::Notice(seat, together::watchers_cheer("", call).unwrap_or_default()),
        });
        self.client.device.cheer(Cheer { seat, call });
    }

    fn pass_on(&mut self, heard: Heard, cx: &Context, out: &mut Out) {
        match heard {
            Heard::Nudge => self.calling.nudge(out),
            _ if !cx.settings().cheers || !cx.is_table_live() => {}
            Heard::Cheer(cheer) => out.publish(News::Cheered(cheer)),
            Heard::WatchersCheer(name, Cheer { seat, call }) => {
                let text = together::watchers_cheer(&name, call);
                text.into_iter().for_each(|text| out.publish(News::Notice(seat, text)));
            }
        }
    }

    fn change_options(&mut self, change: impl FnOnce(GameOptions) -> GameOptions) {
        let device = &mut self.client.device;
        if let Some(old) = device.plan().map(|plan| plan.terms) {
            device.set_terms(change(old));
        }
    }

    /// A device with no seat signs nothing, so it can do without storage while another room has that.
    fn save(&mut self, out: &mut Out) {
        let device = &mut self.client.device;
        let mark = device.mark();
        self.asked = Some(mark);
        if self.replaced.is_some() {
            return device.saved(mark);
        }
        if let Some(unsaved) = device.unsaved() {
            self.saved.device = unsaved.text;
        }
        (self.saved.room, self.saved.playing) = (device.invitation().room(), self.view.is_playing);
        let request = Request::SaveRoom { room: self.saved.clone(), arrives: !self.has_arrived };
        self.saving.add(out.store(request), mark);
    }

    fn send(&mut self, out: &mut Out) {
        self.client.orders().into_iter().for_each(|command| out.effect(Effect::Socket(command)));
    }
}

/// Leaves a stored room for good, and keeps its game.
fn give_up(room: SavedRoom, out: &mut Out) {
    let mut device = Device::restore(&room.device).ok();
    if let Some(progress) = device.as_ref().and_then(recording::progress) {
        recording::record(&progress, out);
    }
    device.iter_mut().for_each(Device::leave);
    let farewell = device.and_then(|device| device.unsaved()).map(|unsaved| unsaved.text);
    out.store(Request::LeaveRoom(SavedRoom { device: farewell.unwrap_or_default(), ..room }));
}
