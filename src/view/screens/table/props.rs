//! What the table is drawn from.

use crate::geometry::Orientation;
use crate::state::{Hats, Holdup, Outfit, Session, Settings, Urgency};
use crate::words::Names;

pub struct Props<'a> {
    pub session: &'a Session,
    pub names: Names,
    pub settings: Settings,
    pub outfit: Outfit,
    /// Reduced motion.
    pub calm: bool,
}

impl Props<'_> {
    /// What keeps the table waiting. A turn that can still be shown or played comes first.
    pub fn holdup(&self) -> Option<&Holdup> {
        let is_waiting = self.session.table.is_waiting();
        self.session
            .source
            .holdup()
            .filter(|holdup| is_waiting || holdup.urgency == Urgency::Interrupts)
    }

    /// One person has their paddock nearest. A board that lies flat stays as it is.
    pub fn orientation(&self) -> Orientation {
        let own = self.session.source.only_own().filter(|_| !self.settings.table_mode);
        own.map(|nearest| Orientation { nearest }).unwrap_or_default()
    }

    pub fn hats(&self) -> Hats {
        self.outfit.hats(|seat| self.session.source.is_own(seat))
    }
}
