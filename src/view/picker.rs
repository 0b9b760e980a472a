//! The row that says whose puzzles or journey these are, and changes that.

use cangua_records::{PlayerId, Roster};
use cangua_ui::Entry;

use super::entries::{offer, with_icon};
use super::page::PageRow;
use crate::state::{Event, Question};
use crate::words;

/// `None` is the device's own player, before there is one.
pub fn name(player: Option<PlayerId>, roster: &Roster) -> String {
    player.map_or_else(|| tr!("You"), |id| words::player_by_id(id, roster))
}

/// `naming` asks for a new player's name.
pub fn row(
    title: String,
    picked: Option<PlayerId>,
    roster: &Roster,
    pick: fn(Option<PlayerId>) -> Event,
    naming: Event,
) -> PageRow {
    let players = roster.players().iter().map(|player| player.id);
    let is_own_listed = players.clone().any(|id| roster.began_as_own(id));
    let offers = (!is_own_listed).then_some(None).into_iter().chain(players.map(Some)).map(|id| {
        offer(
            Entry { chosen: id == picked, ..with_icon("person", name(id, roster), String::new()) },
            pick(id),
        )
    });
    let new = offer(with_icon("plus", tr!("New player"), String::new()), naming);
    let question = Question::pick(title.clone(), offers.chain([new]));
    PageRow::button(with_icon("person", title, name(picked, roster)), Event::Ask(question))
}
