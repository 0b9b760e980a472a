use std::cell::RefCell;

use cangua_records::{GameId, Record, Unlock};
use cangua_ui::{Entry, ResultsAdapter, Standing};

use super::{setup, table};
use crate::context::Context;
use crate::models::{list, pictured};
use crate::words::{self, Names};
use crate::{art, stage};

#[derive(Default)]
pub struct State {
    /// What the last game played here unlocked.
    unlocked: RefCell<Option<(GameId, Vec<Unlock>)>>,
}

pub fn connect(app: &Context) {
    app.adapter::<ResultsAdapter>().on_rematch(handler!(app, |app| {
        let lineup = app.subject.borrow().as_ref().map(|game| setup::lineup(app).rematch(game));
        if let Some(lineup) = lineup {
            table::start(app, lineup);
        }
    }));
}

pub fn keep_unlocks(app: &Context, record: &Record, unlocks: Vec<Unlock>) {
    app.screens.results.unlocked.replace(Some((record.id(), unlocks)));
}

/// A badge, with who has earned it.
pub fn badge(app: &Context, unlock: &Unlock) -> Entry {
    let entry = words::badges::entry(unlock.achievement);
    let owner = words::subject(&app.library.borrow(), unlock.subject);
    Entry { detail: format!("{owner}: {}", entry.detail).into(), ..entry }
}

pub fn show(app: &Context) {
    let Some(record) = &*app.subject.borrow() else { return };
    let (position, names) =
        (record.game().position(), Names::new(&app.library.borrow(), record.sitters()));
    let mut seats: Vec<_> = position.setup().seats().collect();
    seats.sort_by_key(|&seat| position.rank(seat));
    let standing = |&seat| {
        let notes = [
            position.rank(seat).map(words::rank),
            (position.thau_ma() == Some(seat)).then(|| tr!("Thầu mạ")),
            record.used_hints(seat).then(|| tr!("With hints")),
        ];
        let notes = notes.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        Standing {
            entry: pictured(art::emblem(seat), names[seat].clone(), notes),
            carrots: words::signed(position.carrots(seat)).into(),
        }
    };
    let unlocked = app.screens.results.unlocked.borrow();
    let unlocks = unlocked.iter().filter(|(id, _)| *id == record.id()).flat_map(|(_, all)| all);
    let page = app.adapter::<ResultsAdapter>();
    page.set_headline(names.winners(position).into());
    page.set_podium(list(stage::podium(position, &seats)));
    page.set_standings(list(seats.iter().map(standing)));
    page.set_badges(list(unlocks.map(|unlock| badge(app, unlock))));
}
