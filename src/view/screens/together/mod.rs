//! The pages of play across devices.

mod lobby;
mod seats;
mod ways;

use crate::state::{Route, State};
use crate::view::page::Page;

pub fn page(state: &State) -> Page {
    match (state.route(), &state.room) {
        (Route::Lobby, Some(room)) => lobby::page(room, state),
        (Route::Invitation(invitation), _) => ways::invited(invitation, state),
        _ => ways::page(state),
    }
}
