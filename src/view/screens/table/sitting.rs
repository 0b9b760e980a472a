//! What the table is drawn from.

use cangua_engine::Seat;
use cangua_records::Prize;

use crate::state::{Hats, Holdup, Outlook, Session, Settings, State};
use crate::table::Driver;
use crate::words::Names;

pub struct Sitting<'a> {
    pub session: &'a Session,
    pub names: Names,
    pub settings: Settings,
    pub hats: Hats,
    pub bowl: Option<Prize>,
    /// Reduced motion.
    pub calm: bool,
    /// The room, if the game is played across devices.
    pub outlook: Option<&'a Outlook>,
}

impl Sitting<'_> {
    pub fn of(state: &State) -> Option<Sitting<'_>> {
        let session = state.session.as_ref()?;
        let names = session.names(&state.archive.roster);
        let (settings, calm) = (state.table_settings(), state.reduces_motion());
        let outlook = state.room.as_ref().map(|room| &room.outlook);
        let outfit = state.outfit();
        let hats = match (session.mirror(), session.record()) {
            (Some(mirror), _) => outfit.hats(|seat| mirror.own[seat]),
            (None, Some(game)) => outfit.hats_in(game),
            (None, None) => outfit.hats(|seat| seat == Seat::Red),
        };
        Some(Sitting { session, names, settings, hats, bowl: outfit.bowl, calm, outlook })
    }

    /// What keeps the table waiting. A turn that can still be shown or played comes first.
    pub fn holdup(&self) -> Option<&Holdup> {
        self.outlook?.holdup.as_ref().filter(|_| self.session.table.is_waiting())
    }

    /// Whether the computer plays a seat now.
    pub fn is_computer(&self, seat: Seat) -> bool {
        match self.session.mirror() {
            Some(mirror) => mirror.computers[seat],
            None => self.session.game.play().driver(seat) != Driver::Person,
        }
    }
}
