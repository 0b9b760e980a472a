//! Sitting down to a game, playing it, and getting up.

use cangua_engine::{Dice, Roll, Seat};
use cangua_records::{PlayError, Record};

use super::State;
use crate::state::archive::{Extent, Purpose, Request};
use crate::state::effect::{Alarm, Effect, Sound, Ticket};
use crate::state::event::{Deal, Event};
use crate::state::lineup::Lineup;
use crate::state::question::Question;
use crate::state::route::Route;
use crate::state::session::{Command, Match, Session};
use crate::state::settings::Preferences;
use crate::state::story::Story;
use crate::words::{moves, together};
use crate::work::Answer;

impl State {
    pub(super) fn start(&mut self, mut lineup: Lineup, deal: Deal) {
        let mut roll_off = Vec::new();
        if lineup.first.is_none()
            && let Some((rounds, first)) =
                Dice::new(deal.roll_off_seed, lineup.rules.bowl()).roll_off(&lineup.seated())
        {
            (roll_off, lineup.first) = (rounds, Some(first));
        }
        let Ok(setup) = lineup.setup() else { return };
        let record = Record::new(setup, lineup.sitters(), lineup.undo, deal.seed, deal.now);
        self.outbox.store(Request::Save(Box::new(record.clone())));
        self.sit_down(Match::Game(Box::new(record)), roll_off);
        self.initiate();
    }

    pub(super) fn initiate(&mut self) {
        if !self.preferences.has_played {
            self.prefer(Preferences { has_played: true, ..self.preferences });
        }
    }

    pub(super) fn sit_down(&mut self, game: Match, roll_off: Vec<Vec<(Seat, u8)>>) {
        match game {
            Match::Shared(_) => self.unwind(),
            _ => self.go_home(),
        }
        self.open(Route::Table);
        self.session = Some(Session::new(game, roll_off, &self.settings()));
    }

    pub(super) fn command(&mut self, command: Command) {
        self.stay_awake();
        if let (Command::Stop, Some(room)) = (command, &mut self.room) {
            return room.client.device.wish_to_stop();
        }
        let settings = self.table_settings();
        let is_heard =
            self.is_table_live() || matches!(command, Command::HandOver(..) | Command::Stop);
        let Some(session) = self.session.as_mut().filter(|_| is_heard) else { return };
        self.outbox.push(Effect::Sound(Sound::Wake));
        if session.table.is_showing_a_finish() {
            // Whoever taps through the celebration must not go on to press what comes after it.
            self.is_drumming = true;
            self.outbox.push(Effect::Set(Alarm::Lull));
        }
        let undoing =
            session.record().filter(|_| command == Command::Undo && !session.table.is_deaf());
        match undoing
            .and_then(Record::undo_seat)
            .filter(|&seat| session.last_person() != Some(seat))
        {
            Some(seat) => {
                let name = &session.names(&self.archive.roster)[seat];
                self.ask(Question::confirm(
                    tr!("Take back {name}'s move?", name = name),
                    tr!("The game goes back to that move. The same rolls will come again."),
                    tr!("Take it back"),
                    Event::Table(Command::UndoAnothers),
                ));
            }
            None => session.obey(command, &settings, &mut self.outbox),
        }
    }

    pub(super) fn rolled(&mut self, ticket: Ticket, roll: Roll) {
        if let Some(Err(error)) = self.session.as_mut().map(|game| game.rolled(ticket, roll)) {
            self.refuse(&error);
        }
    }

    pub(super) fn answered(&mut self, ticket: Ticket, Answer(finding): Answer) {
        for route in self.trail.routes_mut() {
            if let Route::Review(review) = route {
                review.hear(ticket, &finding);
            }
        }
        if let Some(grading) = &mut self.grading {
            grading.hear(ticket, &finding);
        }
        if let Some(room) = &mut self.room {
            room.hear(ticket, &finding);
        }
        match self.session.as_mut().map(|session| session.hear(ticket, finding)) {
            Some(Ok(())) => self.tick(0),
            Some(Err(error)) => self.refuse(&error),
            None => {}
        }
    }

    /// The table stands still behind the dialog, and asks again when that is closed.
    fn refuse(&mut self, error: &PlayError) {
        let body = tr!(
            "A roll or a move broke the rules, and was not played ({cause}). The game is as it was.",
            cause = error
        );
        self.tell(tr!("Not played"), body);
    }

    /// Acts on what the last event did to the table. Returns whether more than motion has changed.
    pub(super) fn run_table(&mut self) -> bool {
        let is_back = self.is_table_live() && !self.is_at_table;
        let settings = self.settings();
        if is_back && let Some(session) = &mut self.session {
            session.reconsider(&settings);
        }
        let is_live = self.is_table_live();
        if let Some((session, room)) = self.session.as_mut().zip(self.room.as_mut()) {
            session.follow(&mut room.client.device, &settings, is_live);
        }
        let Some(session) = &self.session else { return false };
        let is_decided = session.game.play().position().turn().is_none();
        let unseen = session.record().map(Record::id).filter(|_| is_decided);
        if session.awaits_history() && !is_decided && self.has_read_ahead() {
            self.load(Extent::Whole);
        }
        if unseen.is_some() && unseen != self.preferences.unseen {
            self.prefer(Preferences { unseen, ..self.preferences });
        }
        let Some(session) = &mut self.session else { return false };
        let news = session.follow_cues(&settings, &self.archive.roster, &mut self.outbox);
        if news.is_turn_over && !is_decided {
            for unlock in session.new_badges() {
                self.banners.celebrate(unlock, &mut self.outbox);
            }
        }
        let won = news.winner.map(|seat| {
            let winner = &session.names(&self.archive.roster)[seat];
            let stopping =
                if session.mirror().is_some() { together::stopping } else { moves::stopping };
            offer_to_stop(winner, &stopping(winner))
        });
        let is_changed = session.table.take_changed();
        if is_changed {
            session.announce_request(&self.archive.roster, &mut self.outbox);
        }
        if news.is_turn_over {
            self.stay_awake();
        }
        won.into_iter().for_each(|question| self.ask(question));
        // Across devices, the last move counts once it is final.
        let is_final = self.room.as_ref().is_none_or(|room| room.progress.record.is_some());
        match self.session.take_if(|session| session.is_over() && is_final) {
            Some(session) => self.finish(session),
            None => return is_changed,
        }
        true
    }

    /// Shows the results of a game that was left, or closed, during its winning move.
    pub(super) fn recall_result(&mut self) {
        if let (Route::Home, Some(id)) = (self.route(), self.preferences.unseen)
            && self.system.has_weights
        {
            self.outbox.store(Request::Fetch(id, Purpose::Results));
            self.prefer(Preferences { unseen: None, ..self.preferences });
        }
    }

    /// The badges of the last turn are left to the results.
    fn finish(&mut self, session: Session) {
        self.outbox.play(cangua_sound::Effect::Fanfare);
        let record = match session.game {
            Match::Game(record) => Some(record),
            Match::Shared(_) => {
                self.withdraw_overtaken();
                self.room.as_ref().and_then(|room| room.progress.record.clone())
            }
            Match::Lesson(_) => None,
        };
        match record {
            Some(record) => {
                self.unwind();
                self.open(Route::Results(Box::new(Story::new(*record))));
                self.prefer(Preferences { unseen: None, ..self.preferences });
            }
            None => {
                self.initiate();
                self.jump(Route::Setup);
                let body = tr!(
                    "Launch, run, block, kick, climb: that is the whole game. Now pick who plays."
                );
                self.tell(tr!("You are ready!"), body);
            }
        }
    }
}

fn offer_to_stop(winner: &str, stopping: &str) -> Question<Event> {
    let title = tr!("{name} is first! Play on for the other places?", name = winner);
    let body = tr!("{stopping} You can also stop later, in Pause.", stopping = stopping);
    Question::confirm(title, body, tr!("Stop here"), Event::Table(Command::Stop)).or(tr!("Play on"))
}
