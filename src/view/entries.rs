//! The lines of lists and dialogs.

use cangua_records::{Achievement, Prize};
use cangua_ui::Entry;
use slint::SharedString;

use super::art;
use crate::state::{Event, Offer};
use crate::words;

pub fn pictured(art: impl Into<SharedString>, title: String, detail: String) -> Entry {
    Entry { art: art.into(), title: title.into(), detail: detail.into(), ..Entry::default() }
}

pub fn with_icon(icon: &str, title: String, detail: String) -> Entry {
    Entry { icon: icon.into(), ..pictured("", title, detail) }
}

/// Adds a button that deletes what the entry stands for.
pub fn deletable(entry: Entry) -> Entry {
    let label = tr!("Delete {name}", name = entry.title);
    Entry { action: "trash".into(), action_label: label.into(), ..entry }
}

pub fn badge(achievement: Achievement) -> Entry {
    let (name, task) = words::badges::describe(achievement);
    pictured(format!("badges/{}", achievement.key()), name, task)
}

/// A badge, with who has earned it.
pub fn earned(achievement: Achievement, owner: &str) -> Entry {
    let entry = badge(achievement);
    Entry { detail: format!("{owner}: {}", entry.detail).into(), ..entry }
}

/// A prize that has just been won.
pub fn unlocked(prize: Prize) -> Entry {
    let (name, _) = words::prizes::describe(prize);
    pictured(art::prize(prize), name, tr!("It is yours, in the Wardrobe."))
}

/// An entry for a dialog to offer, and what picking it does.
pub fn offer(entry: Entry, then: Event) -> Offer<Event> {
    let [title, detail, art, icon] =
        [entry.title, entry.detail, entry.art, entry.icon].map(String::from);
    Offer { title, detail, art, icon, chosen: entry.chosen, then }
}

pub fn offered(offer: &Offer<Event>) -> Entry {
    let entry = pictured(&offer.art, offer.title.clone(), offer.detail.clone());
    Entry { icon: offer.icon.as_str().into(), chosen: offer.chosen, ..entry }
}
