//! The one owner of the screens' view of what is stored. It hears of every change, and reads again
//! whatever the screen in view needs.

use cangua_records::StorageError;

use super::feature::{Outbox, Pending};
use super::values::{
    Alarm, Effect, Extent, LibraryView, News, Reply, Report, Request, Route, Ticket,
};
use crate::words::data;

#[derive(Default)]
pub struct LibraryState {
    pub view: LibraryView,
    /// Why something is unsaved, for as long as anything is.
    pub trouble: Option<StorageError>,
    reading_ahead: ReadingAhead,
    is_history_wanted: bool,
    is_loading: bool,
    is_retrying: bool,
    /// The work that goes on a little at a time, by the alarm that brings the next of it.
    continued: Pending<Alarm>,
}

/// How far the ended games have been read, a few between frames.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum ReadingAhead {
    #[default]
    NotBegun,
    UnderWay,
    Done,
}

impl LibraryState {
    pub(super) fn stored<M: 'static>(
        &mut self,
        ticket: Ticket,
        report: Report,
        out: &mut Outbox<M>,
    ) {
        let Report { reply, is_change, trouble, notices } = report;
        if std::mem::replace(&mut self.trouble, trouble) != self.trouble {
            out.redraw();
        }
        if self.trouble.is_some() && !std::mem::replace(&mut self.is_retrying, true) {
            out.set_alarm(Alarm::Retry, 5000);
        }
        if !notices.is_empty() {
            out.tell(tr!("About your saved games"), data::notices(&notices));
        }
        if is_change {
            self.view.extent = Extent::Nothing;
        }
        match (reply, self.continued.take(ticket)) {
            (Reply::Loaded(view), _) => {
                self.is_history_wanted &= view.extent != Extent::Whole;
                (self.view, self.is_loading) = (*view, false);
                out.effect(Effect::LoadFonts(self.view.names()));
                out.set_alarm(Alarm::Upgrade, 200);
                out.publish(News::Loaded);
                out.redraw();
            }
            (Reply::Progress { is_done: true }, Some(Alarm::ReadAhead)) => {
                self.reading_ahead = ReadingAhead::Done;
            }
            (Reply::Progress { is_done: false }, Some(Alarm::ReadAhead)) => {
                out.set_alarm(Alarm::ReadAhead, 8);
            }
            (Reply::Progress { is_done: false }, Some(alarm)) => out.set_alarm(alarm, 200),
            (reply, _) => out.publish(News::Stored(ticket, reply)),
        }
    }

    pub(super) fn hear<M: 'static>(&mut self, news: &News, out: &mut Outbox<M>) {
        match *news {
            // Another window may have played meanwhile.
            News::Resumed | News::WentHome => self.view.extent = Extent::Nothing,
            News::HistoryWanted => self.is_history_wanted = true,
            News::Suspended => _ = out.store(Request::Retry),
            News::Rang(Alarm::Retry) => {
                self.is_retrying = false;
                out.store(Request::Retry);
            }
            News::Rang(alarm @ Alarm::ReadAhead) => {
                self.continued.add(out.store(Request::ReadAhead), alarm)
            }
            News::Rang(alarm @ Alarm::Upgrade) => {
                self.continued.add(out.store(Request::Upgrade), alarm)
            }
            _ => {}
        }
    }

    /// Asks for whatever `route` reads and the view lacks.
    pub(super) fn load_for<M: 'static>(&mut self, route: &Route, out: &mut Outbox<M>) {
        let is_wanted = self.is_history_wanted
            || (matches!(route, Route::Journey) && self.view.extent != Extent::Whole);
        let is_history_due = is_wanted && self.reading_ahead == ReadingAhead::Done;
        let extent = if is_history_due { Extent::Whole } else { route.reads() };
        if (is_history_due || extent > self.view.extent)
            && !std::mem::replace(&mut self.is_loading, true)
        {
            out.store(Request::Load(extent));
        }
        // The table will want the history, to tell which badges are new, and the map to check its stars.
        if self.reading_ahead == ReadingAhead::NotBegun
            && matches!(route, Route::Setup | Route::Lobby | Route::Table | Route::Journey)
        {
            self.reading_ahead = ReadingAhead::UnderWay;
            self.continued.add(out.store(Request::ReadAhead), Alarm::ReadAhead);
        }
    }
}
