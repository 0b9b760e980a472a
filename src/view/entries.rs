//! The lines of lists and dialogs.

use cangua_engine::journey::Stage;
use cangua_records::{Achievement, Prize, Roster, Stars, Summary};
use cangua_ui::Entry;
use slint::SharedString;

use super::art;
use crate::state::{EditMessage, Event, NewPlayer, Offer, Question};
use crate::words::{self, Names};

pub fn pictured(art: impl Into<SharedString>, title: String, detail: String) -> Entry {
    Entry { art: art.into(), title: title.into(), detail: detail.into(), ..Entry::default() }
}

pub fn with_icon(icon: &str, title: String, detail: String) -> Entry {
    Entry { icon: icon.into(), ..pictured("", title, detail) }
}

/// Asks for a new player's name.
pub fn naming(player: NewPlayer) -> Event {
    player.field(tr!("Name"), String::new(), EditMessage::AddPlayer).into()
}

pub fn new_player(player: NewPlayer) -> Offer<Event> {
    Offer::plain("plus", tr!("New player"), naming(player))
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

/// A stage's three stars, each won or not.
pub fn stars(stage: &Stage, stars: Stars) -> impl Iterator<Item = Entry> + use<> {
    words::stages::stars(stage).into_iter().zip(stars.each()).map(|((name, how), is_won)| {
        match is_won {
            true => pictured("props/star", tr!("{star}: won!", star = name), how),
            false => pictured(art::faded("props/star".into()), name, how),
        }
    })
}

/// An entry for a dialog to offer, and what picking it does.
pub fn offer(entry: Entry, then: impl Into<Event>) -> Offer<Event> {
    let [title, detail, art, icon] =
        [entry.title, entry.detail, entry.art, entry.icon].map(String::from);
    Offer { title, detail, art, icon, chosen: entry.chosen, then: then.into() }
}

pub fn offered(offer: &Offer<Event>) -> Entry {
    let entry = pictured(&offer.art, offer.title.clone(), offer.detail.clone());
    Entry { icon: offer.icon.as_str().into(), chosen: offer.chosen, ..entry }
}

/// Whether to stop or give up a game that is not at the table.
pub fn ending(game: &Summary, roster: &Roster) -> Question<EditMessage> {
    let end = EditMessage::EndGame(game.id);
    match game.position.winner().filter(|_| game.position.can_stop()) {
        Some(seat) => {
            let body = words::moves::stopping(seat, &Names::new(roster, &game.sitters));
            Question::confirm(tr!("Stop this game?"), body, tr!("Stop here"), end)
        }
        None => {
            let body = tr!(
                "It ends with no winner, and cannot be continued. It is listed as given up, and ends a run of wins."
            );
            Question::confirm(tr!("Give up this game?"), body, tr!("Give up"), end)
        }
    }
}
