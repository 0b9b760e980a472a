//! What the table is drawn from.

use crate::state::{Hats, Holdup, Outfit, Session, Settings};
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
        self.session.source.holdup().filter(|_| self.session.table.is_waiting())
    }

    pub fn hats(&self) -> Hats {
        self.outfit.hats(|seat| self.session.source.is_own(seat))
    }
}
