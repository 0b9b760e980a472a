//! In a room: following its game, writing it to the history, and leaving.

use cangua_engine::Seat;
use cangua_records::{Change, PlayerId, Record};
use cangua_together::{Cheer, Order, Stage, Terms};

use super::State;
use crate::state::archive::{Edit, Extent, Request};
use crate::state::effect::{Alarm, Effect};
use crate::state::event::Event;
use crate::state::question::Question;
use crate::state::room::Progress;
use crate::state::route::Route;
use crate::state::session::{Command, Match};
use crate::state::settings::Preferences;
use crate::state::shared::{Keepsake, Mirror, Parting, RoomEvent, people};
use crate::words::{Names, quips, together};

impl State {
    pub(super) fn in_room(&mut self, event: RoomEvent) {
        match (event, &mut self.room) {
            (RoomEvent::Invited(text), _) => self.invited(text, false),
            (RoomEvent::Riders(riders), _) => self.prefer(Preferences { riders, ..self.preferences }),
            (RoomEvent::AskBroker { then_host }, _) => self.ask_broker(then_host),
            (RoomEvent::Broker { choice, then_host }, _) => self.choose_broker(choice, then_host),
            (RoomEvent::Enter(entrance), None) => self.enter(entrance),
            (RoomEvent::Exchange(entrance), None) => self.exchange_table(entrance),
            (RoomEvent::Prepared(entrance, Ok(kit)), None) => self.prepared(entrance, *kit),
            (RoomEvent::Prepared(_, Err(error)), _) => {
                self.tell(tr!("The table cannot be opened"), together::no_hub(&error));
            }
            (RoomEvent::Socket(socket, news), Some(room)) => room.client.hear(socket, news),
            (RoomEvent::Ticked(now), Some(room)) => {
                room.tick(now);
                self.outbox.push(Effect::Set(Alarm::Second));
            }
            (RoomEvent::Host(deed), Some(room)) => {
                room.host(deed);
                self.stay_awake();
            }
            (RoomEvent::Share, Some(room)) => self.outbox.push(Effect::ShareText(room.link.clone())),
            (RoomEvent::StandIn, Some(room)) => room.client.device.stand_in(),
            (RoomEvent::Call(call), Some(_)) => self.call_out(call),
            (RoomEvent::OfferToGoOnAlone, Some(_)) => self.ask(Question::confirm(
                tr!("Finish on this device?"),
                tr!("You leave the table for good. A marked copy goes on here with this device's dice, and the computer plays for the others."),
                tr!("Finish here"),
                RoomEvent::GoOnAlone.into(),
            )),
            (RoomEvent::GoOnAlone, Some(_)) => self.leave_room(Parting::Alone),
            (RoomEvent::Rematch, Some(room)) => {
                room.client.device.rematch();
                self.unwind();
                self.open(Route::Lobby);
                self.stay_awake();
            }
            _ => {}
        }
    }

    /// The lobby's rules are edited on the same screens as any game's.
    pub(super) fn take_up_lineup(&mut self) {
        let (lineup, Some(room)) = (self.lineup(), &mut self.room) else { return };
        let Some(terms) = room.client.device.plan().map(|plan| plan.terms) else { return };
        room.client.device.set_terms(Terms { rules: lineup.rules, passes: lineup.passes, ..terms });
    }

    /// The app has gone out of sight, or is back.
    pub(super) fn doze(&mut self, asleep: bool) {
        if let Some(room) = self.room.as_mut().filter(|_| asleep != self.is_suspended) {
            room.client.device.doze(asleep);
            if !asleep {
                room.client.reconnect();
            }
        }
    }

    /// Sits down once a game has been dealt. One that was dealt earlier is taken up where it stands.
    pub(super) fn follow_room(&mut self) -> bool {
        let Some(room) =
            self.room.as_mut().filter(|room| room.client.device.stage() == Stage::Playing)
        else {
            return false;
        };
        let Some(play) = room.play().filter(|play| room.progress.game != Some(play.id())) else {
            return false;
        };
        let is_fresh = room.outlook.stage != Stage::Playing;
        let (turns, roll_off) =
            if is_fresh { (0, play.roll_off()) } else { (usize::MAX, Vec::new()) };
        let Some(mirror) = Mirror::new(play, turns) else { return false };
        room.progress = Progress { game: Some(play.id()), ..Progress::default() };
        self.withdraw_overtaken();
        self.sit_down(Match::Shared(Box::new(mirror)), roll_off);
        self.initiate();
        true
    }

    /// Does what the last event has made due. Returns whether there is anything new to draw.
    pub(super) fn tend_room(&mut self) -> bool {
        let Some(room) = &mut self.room else { return false };
        let cheers = room.client.device.take_cheers();
        let is_changed = room.tend(&mut self.outbox);
        if self.settings().cheers && self.is_table_live() {
            cheers.into_iter().for_each(|cheer| self.show_cheer(cheer));
        }
        self.record_when_over();
        self.pass_on_wishes() || is_changed
    }

    /// Going home leaves a game for later, and anything else for good.
    pub(super) fn step_out(&mut self) {
        match self.room.take_if(|room| room.is_playing()) {
            Some(room) => {
                self.close_hub_after(room.is_hub());
                room.park(&mut self.outbox);
            }
            None => self.leave_room(Parting::Aside),
        }
    }

    pub(super) fn ask_to_leave_lobby(&mut self) {
        let outlook = self.room.as_ref().map(|room| &room.outlook);
        match outlook.filter(|outlook| outlook.me.is_some() && outlook.refusal.is_none()) {
            Some(outlook) => {
                let body = match outlook.is_host {
                    true => tr!("It closes for everyone, and its invitation stops working."),
                    false => tr!("You give up your seat."),
                };
                self.ask(Question::confirm(
                    tr!("Leave this table?"),
                    body,
                    tr!("Leave the table"),
                    Event::Home,
                ));
            }
            None => self.go_home(),
        }
    }

    pub(super) fn lose_table(&mut self) {
        let Some(room) = self.room.take() else { return };
        self.outbox.push(Effect::Wire(Order::Close));
        self.close_hub_after(room.is_hub());
        self.go_home();
        self.tell(tr!("The table is open in another window"), tr!("Play on there."));
    }

    pub(super) fn kept(
        &mut self,
        record: Box<Record>,
        parting: Parting,
        namesakes: Vec<(PlayerId, PlayerId)>,
    ) {
        match (parting, &mut self.room) {
            (Parting::Over, Some(room)) => room.progress.record = Some(record),
            (Parting::Alone, _) => self.sit_down(Match::Game(record), Vec::new()),
            _ => {}
        }
        self.namesakes.extend(namesakes);
    }

    /// Asks, once the game's end has been seen, whether a newcomer is a player who is known here.
    pub(super) fn ask_about_namesakes(&mut self) -> bool {
        let is_time = self.session.is_none() && self.archive.extent > Extent::Nothing;
        let Some((from, into)) = self.namesakes.pop_if(|_| is_time) else { return false };
        let name = self.archive.roster.name(into).unwrap_or_default();
        self.ask(
            Question::confirm(
                tr!("Is that the same {name}?", name = name),
                tr!("Someone on another device has the name of a player here. If they are one person, their games are counted together."),
                tr!("The same person"),
                Event::Edit(Edit::Change(Change::MergePlayers { from, into })),
            )
            .or(tr!("Someone else")),
        );
        true
    }

    fn leave_room(&mut self, parting: Parting) {
        let Some(room) = self.room.take() else { return };
        let unrecorded = room.play().filter(|_| !room.progress.is_recording);
        if let Some(keepsake) = unrecorded.and_then(|play| Keepsake::of(play, parting)) {
            self.outbox.store(Request::Keep(Box::new(keepsake)));
        }
        self.close_hub_after(room.is_hub());
        room.leave(&mut self.outbox);
        if parting == Parting::Alone {
            self.go_home();
        }
    }

    /// The hub stays a moment longer, to pass on the last letters.
    fn close_hub_after(&mut self, is_hub: bool) {
        if is_hub {
            self.outbox.push(Effect::Set(Alarm::CloseHub));
        }
    }

    fn record_when_over(&mut self) {
        let Some(room) = self.room.as_mut().filter(|room| !room.progress.is_recording) else {
            return;
        };
        let Some(play) = room.play().filter(|play| play.is_over() && room.client.device.is_saved())
        else {
            return;
        };
        // Once the game is in the history, that could not tell which badges it unlocked.
        if self.session.as_ref().is_some_and(|session| session.awaits_history()) {
            return self.load(Extent::Whole);
        }
        if let Some(keepsake) = Keepsake::of(play, Parting::Over) {
            self.outbox.store(Request::Keep(Box::new(keepsake)));
        }
        room.progress.is_recording = true;
    }

    /// Asks the player, once, about what another device has asked for.
    fn pass_on_wishes(&mut self) -> bool {
        let is_at_results = self.is_live() && matches!(self.route(), Route::Results(_));
        let shown = self
            .session
            .as_ref()
            .filter(|session| self.is_table_live() && !session.table.is_showing_a_finish());
        let winner = shown.and_then(|session| session.game.play().position().winner());
        let Some(room) = &mut self.room else { return false };
        let Some((play, ledger)) =
            room.client.device.play().and_then(|play| Some((play, play.ledger()?)))
        else {
            return false;
        };
        let (plan, progress) = (play.plan(), &mut room.progress);
        let has_a_say =
            !play.is_over() && ledger.is_racing(play.me()) && !play.would_stop(play.me());
        let tired = (0..plan.device_count()).find(|&device| has_a_say && play.would_stop(device));
        let question = if let Some((asker, winner)) = tired.zip(winner)
            && !std::mem::replace(&mut progress.has_asked_to_stop, true)
        {
            let title = tr!("{name} would like to stop here", name = people(plan, &[asker]));
            let body = together::stopping(&Names::planned(plan)[winner]);
            Question::confirm(title, body, tr!("Stop here"), Event::Table(Command::Stop))
                .or(tr!("Play on"))
        } else if let Some(asker) = room.client.device.rematch_asked_by().filter(|_| is_at_results)
            && !std::mem::replace(&mut progress.has_offered_rematch, true)
        {
            let title = tr!("{name} would like a rematch", name = people(plan, &[asker]));
            Question::confirm(title, String::new(), tr!("Rematch"), RoomEvent::Rematch.into())
                .or(tr!("Not now"))
        } else {
            return false;
        };
        self.ask(question);
        true
    }

    /// The horse that calls is the one in turn, if it is this device's.
    fn call_out(&mut self, call: u8) {
        let Some(Match::Shared(mirror)) = self.session.as_ref().map(|session| &session.game) else {
            return;
        };
        let mut seats = mirror.record.game().position().turn().into_iter().chain(Seat::ALL);
        if let Some((seat, room)) = seats.find(|&seat| mirror.own[seat]).zip(self.room.as_mut()) {
            room.client.device.cheer(Cheer { seat, call });
            self.show_cheer(Cheer { seat, call });
        }
    }

    /// A call that a later release has added is passed over.
    fn show_cheer(&mut self, Cheer { seat, call }: Cheer) {
        if let Some((session, words)) =
            self.session.as_mut().zip(quips::calls().get(usize::from(call)))
        {
            session.chatter.call(seat, call.into());
            let name = &session.names(&self.archive.roster)[seat];
            self.outbox.push(Effect::Announce(format!("{name}: {words}")));
            self.outbox.play(cangua_sound::Effect::Whinny);
        }
    }
}
