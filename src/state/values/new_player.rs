//! What a player is wanted for, whose name is being typed.

use cangua_engine::Seat;
use cangua_records::{CupId, PlayerId};

use super::entrance::Entrance;
use super::question::Question;

#[derive(Clone, Debug)]
pub enum NewPlayer {
    /// Only to be in the list of players.
    Listed,
    /// To take this seat in the setup.
    Seat(Seat),
    Traveller,
    Solver,
    CupDraft,
    /// To join this cup, perhaps in someone's place.
    Cup(CupId, Option<PlayerId>),
    /// To take this place among the device's riders, and then perhaps to enter a room.
    Rider(usize, Option<Entrance>),
}

impl NewPlayer {
    /// A field for the name, which starts with `text`.
    pub fn field<M: 'static>(
        self,
        title: String,
        text: String,
        then: fn(NewPlayer, String) -> M,
    ) -> Question<M> {
        let goes_on = matches!(self, NewPlayer::Rider(_, Some(_)));
        let accept = if goes_on { tr!("Go on") } else { tr!("Save") };
        Question::text(title, text, accept, move |name| then(self.clone(), name))
    }
}
