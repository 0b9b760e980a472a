use std::cell::Cell;

use cangua_engine::Seat;
use cangua_records::{Achievements, Library, Progress, Subject};
use cangua_ui::{Badge, BadgesAdapter, Entry};

use crate::art::{self, Pose};
use crate::context::Context;
use crate::models::{list, pictured, with_icon};
use crate::{dialog, words};

#[derive(Default)]
pub struct State {
    owner: Cell<Option<Subject>>,
}

pub fn connect(app: &Context) {
    app.adapter::<BadgesAdapter>().on_pick_owner(handler!(app, |app| {
        let options = {
            let library = app.library.borrow();
            let all = library.achievements();
            let option = |owner| (entry(&library, &all, owner), owner);
            owners(&library, &all).into_iter().map(option).collect()
        };
        dialog::pick(app, tr!("Whose badges?"), options, |app, owner| {
            app.screens.badges.owner.set(Some(owner));
        });
    }));
}

pub fn show(app: &Context) {
    let library = app.library.borrow();
    let all = library.achievements();
    let owners = owners(&library, &all);
    let chosen = app.screens.badges.owner.get().filter(|owner| owners.contains(owner));
    let owner = chosen.unwrap_or(owners[0]);
    let mut progress = all.of(owner);
    progress.sort_by_key(|progress| progress.unlocked.is_none());
    let page = app.adapter::<BadgesAdapter>();
    let summary = entry(&library, &all, owner);
    let detail = tr!("{count}. Tap to see someone else's.", count = summary.detail);
    page.set_owner(Entry { chosen: true, detail: detail.into(), ..summary });
    page.set_badges(list(progress.iter().map(badge)));
}

/// Players, then the four colours, which guests earn for, then partnerships.
fn owners(library: &Library, all: &Achievements) -> Vec<Subject> {
    let players = library.players().into_iter().map(|player| Subject::Player(player.id));
    players.chain(Seat::ALL.map(Subject::Colour)).chain(all.partnerships()).collect()
}

fn entry(library: &Library, all: &Achievements, owner: Subject) -> Entry {
    let progress = all.of(owner);
    let earned = progress.iter().filter(|progress| progress.unlocked.is_some()).count();
    let count = tr!("{earned} of {all} badges", earned = earned, all = progress.len());
    let name = words::subject(library, owner);
    match owner {
        Subject::Player(_) => with_icon("person", name, count),
        Subject::Colour(seat) => pictured(art::horse(seat, Pose::Ready), name, count),
        Subject::Partnership(..) => with_icon("people", name, count),
    }
}

fn badge(progress: &Progress) -> Badge {
    let (mut entry, goal) =
        (words::badges::entry(progress.achievement), progress.achievement.goal());
    if progress.unlocked.is_none() {
        entry.art = art::faded(entry.art.into()).into();
    }
    let share = progress.value as f32 / goal as f32;
    Badge { entry, share, progress: format!("{} / {goal}", progress.value).into() }
}
