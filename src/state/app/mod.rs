//! The whole state, and the way of an event through it.

mod downloads;
mod entering;
mod exchange;
mod navigation;
mod people;
mod play;
mod puzzles;
mod skill;
mod storage;
mod together;

use std::collections::VecDeque;

use cangua_records::{PlayerId, Record};

use super::archive::{Archive, Edit, Extent, Naming, Request};
use super::banners::Banners;
use super::effect::{Alarm, Effect, Outbox, Redraw, Sound};
use super::event::Event;
use super::grading::Grading;
use super::lesson::Lesson;
use super::outfit::Outfit;
use super::question::Question;
use super::quiz::PuzzleEvent;
use super::room::Room;
use super::route::{Route, Trail};
use super::session::{Match, Session};
use super::settings::{Preferences, Settings};
use super::shared::{Entrance, RoomEvent};
use super::system::System;
use storage::Reading;

/// Only [`State::handle`] changes it: the views are given it to read.
pub struct State {
    pub system: System,
    pub archive: Archive,
    pub trail: Trail,
    /// The game in hand.
    pub session: Option<Session>,
    /// The table across devices that the app is at.
    pub room: Option<Room>,
    /// The coach's work on someone's skill, while there is any left.
    pub grading: Option<Grading>,
    pub banners: Banners,
    /// Large decorations wait for the first frame.
    pub is_decorated: bool,
    preferences: Preferences,
    /// The one in view comes first.
    questions: VecDeque<Question<Event>>,
    /// The way into a room, while it waits for a name, and then for the roster to have it.
    awaiting_name: Option<Entrance>,
    after_loading: Option<Entrance>,
    /// Newcomers from other devices, each with the player here whose name they have.
    namesakes: Vec<(PlayerId, PlayerId)>,
    /// Whose games have been looked through since the archive was loaded, and how far back.
    grading_plan: Option<(PlayerId, usize)>,
    has_sought_table: bool,
    reading: Reading,
    is_loading: bool,
    has_claimed: bool,
    is_suspended: bool,
    is_settling: bool,
    is_drumming: bool,
    is_idle: bool,
    is_at_table: bool,
    /// Whether frames were last asked to run, and the screen to stay on.
    is_animating: bool,
    is_screen_kept_on: bool,
    outbox: Outbox,
}

impl State {
    /// The app before its first [`Event::Resumed`].
    pub fn new(preferences: Preferences, system: System) -> State {
        State {
            system,
            archive: Archive::default(),
            trail: Trail::new(),
            session: None,
            room: None,
            grading: None,
            banners: Banners::default(),
            is_decorated: false,
            preferences,
            questions: VecDeque::new(),
            awaiting_name: None,
            after_loading: None,
            namesakes: Vec::new(),
            grading_plan: None,
            has_sought_table: false,
            reading: Reading::NotBegun,
            is_loading: false,
            has_claimed: false,
            is_suspended: true,
            is_settling: false,
            is_drumming: false,
            is_idle: false,
            is_at_table: false,
            is_animating: false,
            is_screen_kept_on: false,
            outbox: Outbox::default(),
        }
    }

    pub fn settings(&self) -> Settings {
        self.preferences.settings
    }

    pub fn outfit(&self) -> Outfit {
        self.preferences.outfit
    }

    /// The settings for the game in hand. Across devices, hints are the table's to allow.
    pub fn table_settings(&self) -> Settings {
        match self.session.as_ref().and_then(Session::mirror) {
            Some(mirror) => Settings { hints: mirror.plan.terms.hints, ..self.settings() },
            None => self.settings(),
        }
    }

    /// The game at the table, unless that is the lesson.
    pub fn game_in_hand(&self) -> Option<&Record> {
        self.session.as_ref()?.record()
    }

    pub fn is_newcomer(&self) -> bool {
        !self.preferences.has_played && self.archive.latest().is_none()
    }

    pub fn reduces_motion(&self) -> bool {
        self.settings().reduced_motion.unwrap_or(self.system.prefers_reduced_motion)
    }

    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        let mut redraw = match (&event, self.route()) {
            (Event::Pressed | Event::Scrolled(_), _) => None,
            (Event::FirstFrame | Event::Rang(Alarm::Drawn | Alarm::Idle), _) => None,
            (Event::Rang(Alarm::Settled | Alarm::Lull | Alarm::ReadAhead | Alarm::Upgrade), _) => {
                None
            }
            (
                Event::Rang(Alarm::Second)
                | Event::Room(RoomEvent::Socket(..) | RoomEvent::Ticked(_)),
                _,
            ) => None,
            (Event::Stored(report), _) if self.is_routine(report) => None,
            (Event::Tick(_), Route::Table) => Some(Redraw::Motion),
            _ => Some(Redraw::All),
        };
        self.apply(event);
        self.resume_table();
        if self.follow_room() | self.run_table() | self.tend_room() | self.ask_about_namesakes() {
            redraw = Some(Redraw::All);
        }
        self.load_for_screen();
        self.recall_result();
        self.tend_grading();
        self.start_and_stop();
        if let Some(redraw) = redraw {
            self.outbox.push(Effect::Draw(redraw));
        }
        self.outbox.take()
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Pressed => self.press(),
            Event::Fetch(..)
            | Event::Start(_)
            | Event::Puzzle(PuzzleEvent::Today)
            | Event::Open(Route::Skill(_))
                if !self.system.has_weights =>
            {
                self.await_weights(event);
            }
            Event::Open(route) => self.open(route),
            Event::Replace(route) => self.trail.top_mut().route = route,
            Event::Scrolled(place) => self.trail.top_mut().scroll = place,
            Event::Back => self.back(),
            Event::Close => self.close(),
            Event::Home => self.go_home(),
            Event::Ask(question) => self.ask(question),
            Event::Respond(response) => {
                if let Some(event) = self.respond(response) {
                    self.apply(event);
                }
            }
            Event::Settings(settings) => {
                self.prefer(Preferences { settings, ..self.preferences });
                self.take_up_settings();
                self.outbox.push(Effect::Sound(Sound::Wake));
            }
            Event::Lineup(lineup) => {
                self.keep_lineup(lineup);
                self.take_up_lineup();
            }
            Event::Edit(Edit::Name(Naming::Invitation, text)) => self.invited(text, true),
            Event::Edit(Edit::Name(Naming::Broker { then_host }, text)) => {
                self.broker_typed(text, then_host)
            }
            Event::Edit(edit) => self.outbox.store(Request::Edit(edit)),
            Event::Propose(change) => self.propose(change, None),
            Event::Merging(from) => self.pick_to_merge(from),
            Event::Importing(importing) => self.go_on_importing(importing),
            Event::Export => self.outbox.store(Request::Export),
            Event::SaveExport(export) => self.save_export(export),
            Event::Import => self.outbox.push(Effect::OpenFile),
            Event::Share(png) => self.outbox.push(Effect::Share(png)),
            Event::ReadNotices => self.outbox.push(Effect::FetchNotices),
            Event::Fetch(id, purpose) => self.outbox.store(Request::Fetch(id, purpose)),
            Event::Start(lineup) => self.deal(lineup),
            Event::Teach => self.sit_down(Match::Lesson(Lesson::new()), Vec::new()),
            Event::Table(command) => self.command(command),
            Event::Replay(wind) => {
                if let Route::Replay(replay) = &mut self.trail.top_mut().route {
                    replay.wind(wind, self.preferences.settings.speed, &mut self.outbox);
                }
            }
            Event::Room(event) => self.in_room(event),
            Event::Puzzle(event) => self.puzzle(event),
            Event::Wear(outfit) => self.prefer(Preferences { outfit, ..self.preferences }),
            Event::Resumed(system) => {
                self.doze(false);
                (self.system, self.is_suspended) = (system, false);
                self.archive.extent = Extent::Nothing;
                self.outbox.push(Effect::Sound(Sound::Resume));
                self.take_up_settings();
            }
            Event::Suspended => {
                self.doze(true);
                self.is_suspended = true;
                self.outbox.push(Effect::Sound(Sound::Suspend));
                self.outbox.store(Request::Retry);
            }
            Event::Closed => {
                self.doze(true);
                self.outbox.store(Request::Retry);
            }
            Event::FirstFrame => self.outbox.push(Effect::Set(Alarm::Drawn)),
            Event::Tick(elapsed) => self.tick(elapsed),
            Event::Rang(alarm) => self.ring(alarm),
            Event::Stored(report) => self.stored(report),
            Event::NoField(question) => self.show(question),
            Event::Dealt(lineup, deal) => self.start(lineup, deal),
            Event::Rolled(ticket, roll) => self.rolled(ticket, roll),
            Event::Answered(ticket, answer) => self.answered(ticket, answer),
            Event::FileSaved(export, result) => self.file_saved(&export, result),
            Event::Shared(Ok(_)) => {}
            Event::Shared(Err(cause)) => self.tell(tr!("Not shared"), cause),
            Event::Handed(text, handed) => self.handed(text, handed),
            Event::FileOpened(result) => self.file_opened(result),
            Event::Weights(result) => self.weights_arrived(result),
            Event::Notices(result) => self.notices_arrived(result),
        }
    }

    fn ring(&mut self, alarm: Alarm) {
        match alarm {
            Alarm::Settled => self.is_settling = false,
            Alarm::Lull => self.is_drumming = false,
            Alarm::Idle => self.is_idle = true,
            Alarm::Toast => self.banners.next_toast(&mut self.outbox),
            Alarm::Retry => {
                self.banners.retried();
                self.outbox.store(Request::Retry);
            }
            Alarm::ReadAhead => self.outbox.store(Request::ReadAhead),
            Alarm::Upgrade => self.outbox.store(Request::Upgrade),
            Alarm::Second => self.outbox.push(Effect::ReadClock),
            Alarm::CloseHub if self.room.as_ref().is_some_and(Room::is_hub) => {}
            Alarm::CloseHub => self.outbox.push(Effect::CloseHub),
            Alarm::Drawn => self.outbox.push(Effect::Set(Alarm::Decorate)),
            Alarm::Decorate => {
                self.is_decorated = true;
                self.fetch_weights();
            }
        }
    }

    fn tick(&mut self, elapsed: u32) {
        let is_live = self.is_live();
        match (&mut self.trail.top_mut().route, &mut self.session) {
            (Route::Table, Some(session)) if is_live => session.advance(elapsed),
            (Route::Replay(replay), _) if is_live => {
                replay.advance(elapsed, self.preferences.settings.speed, &mut self.outbox);
            }
            _ => {}
        }
    }

    fn prefer(&mut self, preferences: Preferences) {
        self.preferences = preferences;
        self.outbox.store(Request::Prefer(preferences));
    }

    fn take_up_settings(&mut self) {
        let Settings { language, look, music, effects, .. } = self.settings();
        self.outbox.push(Effect::Dress(language.unwrap_or(self.system.language), look));
        self.outbox.push(Effect::Sound(Sound::Volumes { music, effects }));
    }

    /// Lets things move on the screen that has the player's attention, and stops them elsewhere.
    fn start_and_stop(&mut self) {
        let is_live = self.is_live();
        let is_moving = match (&mut self.trail.top_mut().route, &self.session) {
            _ if !is_live => false,
            (Route::Table, Some(session)) => session.is_moving(),
            (Route::Replay(replay), _) => replay.show.is_some(),
            (Route::Review(review), _) => {
                review.carry_on(&mut self.outbox);
                false
            }
            _ => false,
        };
        if std::mem::replace(&mut self.is_animating, is_moving) != is_moving {
            self.outbox.push(Effect::Frames(is_moving));
        }
        let is_at_table = self.is_table_live();
        if !std::mem::replace(&mut self.is_at_table, is_at_table) && is_at_table {
            self.stay_awake();
        }
        let is_gathering = !self.is_suspended && matches!(self.route(), Route::Lobby);
        let is_watched = (is_at_table || is_gathering) && !self.is_idle;
        if std::mem::replace(&mut self.is_screen_kept_on, is_watched) != is_watched {
            self.outbox.push(Effect::KeepScreenOn(is_watched));
        }
    }

    fn stay_awake(&mut self) {
        self.is_idle = false;
        self.outbox.push(Effect::Set(Alarm::Idle));
    }
}
