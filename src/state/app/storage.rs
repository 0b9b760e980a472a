//! Keeping the archive up to date, and acting on what storage reports.

use std::rc::Rc;

use cangua_records::{Record, Sitter};

use super::State;
use crate::state::archive::{Edit, Extent, Purpose, Reply, Report, Request};
use crate::state::effect::{Alarm, Effect};
use crate::state::event::Event;
use crate::state::question::Question;
use crate::state::replay::Replay;
use crate::state::route::Route;
use crate::state::session::Match;
use crate::state::story::Story;
use crate::words::{data, exchange};

/// How far the ended games have been read ahead, a few between frames.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    NotBegun,
    UnderWay,
    Done,
}

impl State {
    pub(super) fn has_read_ahead(&self) -> bool {
        self.reading == Reading::Done
    }

    pub(super) fn load(&mut self, extent: Extent) {
        if !std::mem::replace(&mut self.is_loading, true) {
            self.outbox.store(Request::Load(extent));
        }
    }

    pub(super) fn load_for_screen(&mut self) {
        let extent = self.route().reads();
        if extent > self.archive.extent {
            self.load(extent);
        }
        // The table will want the history, to tell which badges are new.
        if self.reading == Reading::NotBegun
            && matches!(self.route(), Route::Setup | Route::Lobby | Route::Table)
        {
            self.reading = Reading::UnderWay;
            self.outbox.store(Request::ReadAhead);
        }
    }

    /// Whether nothing on the screen depends on it.
    pub(super) fn is_routine(&self, report: &Report) -> bool {
        matches!(
            report.reply,
            Reply::ReadAhead { .. } | Reply::Upgraded { .. } | Reply::TableKept(.., Ok(true))
        ) && report.notices.is_empty()
            && report.trouble.as_ref() == self.banners.trouble()
    }

    pub(super) fn stored(&mut self, Report { reply, trouble, notices }: Report) {
        self.banners.warn(trouble, &mut self.outbox);
        if !notices.is_empty() {
            self.tell(tr!("About your saved games"), data::notices(&notices));
        }
        if matches!(
            reply,
            Reply::Saved(_)
                | Reply::Edited
                | Reply::PlayerNamed(..)
                | Reply::RiderNamed(..)
                | Reply::Kept(..)
                | Reply::OwnPlayer(..)
                | Reply::Imported(_)
                | Reply::Fetched(
                    None,
                    Purpose::Play | Purpose::Results | Purpose::Replay | Purpose::Dice
                )
        ) {
            self.archive.extent = Extent::Nothing;
        }
        match reply {
            Reply::Loaded(archive) => {
                if let (Some(session), Extent::Whole) = (&mut self.session, archive.extent)
                    && session.awaits_history()
                {
                    session.watch(&archive.history, &archive.roster);
                }
                self.outbox.push(Effect::Spell(archive.names()));
                (self.archive, self.is_loading) = (archive, false);
                self.grading_plan = None;
                self.claim_old_games();
                self.outbox.push(Effect::Set(Alarm::Upgrade));
                if let Some(entrance) = self.after_loading.take() {
                    self.enter(entrance);
                }
            }
            Reply::RiderNamed(id, name, slot) => self.rider_named(id, &name, slot),
            Reply::TableKept(holder, mark, result) => {
                if self.room.as_mut().is_some_and(|room| !room.kept(holder, mark, result)) {
                    self.lose_table();
                }
            }
            Reply::Kept(record, parting, namesakes) => self.kept(record, parting, namesakes),
            Reply::ReadAhead { is_done: true } => self.reading = Reading::Done,
            Reply::ReadAhead { is_done: false } => self.outbox.push(Effect::Set(Alarm::ReadAhead)),
            Reply::Fetched(record, Purpose::Grade) => {
                if let Some(grading) = &mut self.grading {
                    grading.fetched(record);
                }
            }
            Reply::Fetched(Some(record), purpose) => self.fetched(record, purpose),
            Reply::Saved(Ok(record)) => {
                if let Some(session) = &mut self.session {
                    session.saved(record);
                }
            }
            // On one device, play goes on under the warning while the library holds the game.
            Reply::Saved(Err(_)) => {}
            Reply::PlayerNamed(id, name, seat) => self.player_named(id, &name, seat),
            Reply::OwnPlayer(id, Some((lineup, seat))) => {
                let lineup = lineup.seating(seat, Some(Sitter::Person(Some(id))));
                self.outbox.push(Effect::Deal(lineup));
            }
            Reply::Refused(edit, error) => self.refused(edit, &error),
            Reply::Upgraded { is_done: false } => self.outbox.push(Effect::Set(Alarm::Upgrade)),
            Reply::RuleSetExists(name, rules) => self.ask(Question::confirm(
                tr!("Replace {name}?", name = name),
                tr!("Other rules are saved under that name. Games played with them keep them."),
                tr!("Replace"),
                Event::Edit(Edit::ReplaceRuleSet(name, rules)),
            )),
            Reply::Exported(export) => self.offer_export(export),
            Reply::Read(importing) => self.go_on_importing(importing),
            Reply::Imported(Ok(report)) => self.tell(tr!("Imported"), exchange::imported(&report)),
            Reply::Imported(Err(error)) => {
                self.tell(tr!("Not imported"), exchange::import_error(&error));
            }
            Reply::Fetched(None, _)
            | Reply::OwnPlayer(_, None)
            | Reply::Upgraded { is_done: true } => {}
            Reply::Edited | Reply::Nothing => {}
        }
    }

    fn fetched(&mut self, record: Box<Record>, purpose: Purpose) {
        match purpose {
            Purpose::Play => self.sit_down(Match::Game(record), Vec::new()),
            Purpose::Results if record.is_finished() => {
                self.open(Route::Results(Box::new(Story::new(*record))));
            }
            Purpose::Results | Purpose::Grade => {}
            Purpose::Replay => self.open(Route::Replay(Replay::new(record.into()))),
            Purpose::Dice => {
                self.open(Route::Dice { game: Some(Rc::from(record)), all_games: false });
            }
        }
    }
}
