//! The rows that say who plays on this device in a room.

use cangua_records::{PlayerId, Roster};

use super::entries::{naming, new_player};
use super::page::PageRow;
use crate::state::{Event, MAX_RIDERS, NewPlayer, Offer, Preference, Question};

pub fn rows(riders: &[PlayerId], roster: &Roster) -> Vec<PageRow> {
    let mut rows = vec![PageRow::heading(tr!("Who plays on this device"))];
    for (place, &id) in riders.iter().enumerate() {
        let name = roster.name(id).unwrap_or_default();
        let row = PageRow::link("person", name.into(), who(place, riders, roster));
        let remove = Preference::riders(riders, place, None);
        rows.push(match riders.len() {
            1 => row,
            _ => row.beside("close", tr!("Remove {name}", name), remove),
        });
    }
    if riders.len() < MAX_RIDERS {
        let title = if riders.is_empty() { tr!("Your name") } else { tr!("Another player here") };
        rows.push(PageRow::link("plus", title, who(riders.len(), riders, roster)));
    }
    rows
}

fn who(place: usize, riders: &[PlayerId], roster: &Roster) -> Event {
    let new = NewPlayer::Rider(place, None);
    let others = roster.players().iter().filter(|one| one.has_name() && !riders.contains(&one.id));
    let mut offers = Vec::from_iter(others.map(|player| {
        let pick = Preference::riders(riders, place, Some(player.id));
        Offer::plain("person", player.name.clone(), pick)
    }));
    if offers.is_empty() {
        return naming(new);
    }
    offers.push(new_player(new));
    Event::Ask(Question::pick(tr!("Who plays on this device"), offers))
}
