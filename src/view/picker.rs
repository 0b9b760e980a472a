//! The row that says whose puzzles or journey these are, and changes that.

use cangua_records::{PlayerId, Roster};

use super::entries::{new_player, with_icon};
use super::page::PageRow;
use crate::state::{Event, NewPlayer, Offer, Question};
use crate::words;

/// `None` is the device's own player, before there is one.
pub fn name(player: Option<PlayerId>, roster: &Roster) -> String {
    player.map_or_else(|| tr!("You"), |id| words::player_by_id(id, roster))
}

pub fn row(
    title: String,
    picked: Option<PlayerId>,
    roster: &Roster,
    pick: fn(Option<PlayerId>) -> Event,
    new: NewPlayer,
) -> PageRow {
    let players = roster.players().iter().map(|player| player.id);
    let is_own_listed = players.clone().any(|id| roster.began_as_own(id));
    let offer =
        |id| Offer { chosen: id == picked, ..Offer::plain("person", name(id, roster), pick(id)) };
    let listed = (!is_own_listed).then_some(None).into_iter().chain(players.map(Some));
    let question = Question::pick(title.clone(), listed.map(offer).chain([new_player(new)]));
    PageRow::button(with_icon("person", title, name(picked, roster)), question)
}
