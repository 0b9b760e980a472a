//! What the table is drawn from.

use crate::state::{Session, Settings, State};
use crate::words::Names;

pub struct Sitting<'a> {
    pub session: &'a Session,
    pub names: Names,
    pub settings: Settings,
    /// Reduced motion.
    pub calm: bool,
}

impl Sitting<'_> {
    pub fn of(state: &State) -> Option<Sitting<'_>> {
        let session = state.session.as_ref()?;
        let names = session.names(&state.archive.roster);
        Some(Sitting { session, names, settings: state.settings(), calm: state.reduces_motion() })
    }
}
