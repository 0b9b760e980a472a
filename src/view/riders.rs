//! The rows that say who plays on this device in a room.

use cangua_records::{PlayerId, Roster};

use super::entries::{offer, with_icon};
use super::page::PageRow;
use crate::state::{Event, MAX_RIDERS, Preference, Question, name_field};

pub fn rows(riders: &[PlayerId], roster: &Roster) -> Vec<PageRow> {
    let mut rows = vec![PageRow::Heading(tr!("Who plays on this device"))];
    for (place, &id) in riders.iter().enumerate() {
        let name = roster.name(id).unwrap_or_default();
        let mut entry = with_icon("person", name.into(), String::new());
        if riders.len() > 1 {
            (entry.action, entry.action_label) =
                ("close".into(), tr!("Remove {name}", name = name).into());
        }
        let remove = Box::new(Preference::riders(riders, place, None).into());
        rows.push(PageRow::Button(entry, who(place, riders, roster), Some(remove)));
    }
    if riders.len() < MAX_RIDERS {
        let title = if riders.is_empty() { tr!("Your name") } else { tr!("Another player here") };
        rows.push(PageRow::button(
            with_icon("plus", title, String::new()),
            who(riders.len(), riders, roster),
        ));
    }
    rows
}

fn who(place: usize, riders: &[PlayerId], roster: &Roster) -> Event {
    let naming = Event::ask(name_field(tr!("Name"), String::new(), place, None));
    let others = roster.players().iter().filter(|one| one.has_name() && !riders.contains(&one.id));
    let mut offers = Vec::from_iter(others.map(|player| {
        let entry = with_icon("person", player.name.clone(), String::new());
        offer(entry, Preference::riders(riders, place, Some(player.id)).into())
    }));
    if offers.is_empty() {
        return naming;
    }
    offers.push(offer(with_icon("plus", tr!("New player"), String::new()), naming));
    Event::Ask(Question::pick(tr!("Who plays on this device"), offers))
}
