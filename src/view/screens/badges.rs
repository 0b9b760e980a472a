use cangua_engine::Seat;
use cangua_records::{Achievements, PlayerId, Progress, Roster, Subject};
use cangua_ui::{AppWindow, Badge, BadgesAdapter, Entry};
use slint::ComponentHandle;

use crate::state::{Go, LibraryView, Question, Route};
use crate::view::art::{self, Pose};
use crate::view::entries::{self, offer, pictured, with_icon};
use crate::view::models::refill;
use crate::view::sender::EventSender;
use crate::words;

pub struct Props<'a> {
    pub owner: Option<Subject>,
    /// Whose they are until another is picked.
    pub me: Option<PlayerId>,
    pub library: &'a LibraryView,
}

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    ui.global::<BadgesAdapter>().on_pick_owner(on!(sender, |props| {
        let library @ LibraryView { roster, history, .. } = props.library;
        let all = history.achievements(roster);
        let option =
            |owner| offer(entry(roster, &all, owner), Go::Replace(Route::Badges(Some(owner))));
        Some(Question::pick(tr!("Whose badges?"), owners(library, &all).map(option)))
    }));
}

pub fn show(ui: &AppWindow, Props { owner, me, library }: Props) {
    let LibraryView { roster, history, .. } = library;
    let all = history.achievements(roster);
    let me = || owners(library, &all).find(|&owner| Some(owner) == me.map(Subject::Player));
    let Some(owner) = owner.or_else(me).or_else(|| owners(library, &all).next()) else { return };
    let mut progress = all.of(owner);
    progress.sort_by_key(|progress| progress.unlocked.is_none());
    let page = ui.global::<BadgesAdapter>();
    let summary = entry(roster, &all, owner);
    let detail = tr!("{count}. Tap to see someone else's.", count = summary.detail);
    page.set_owner(Entry { chosen: true, detail: detail.into(), ..summary });
    page.set_badges(refill(page.get_badges(), progress.iter().map(badge)));
}

/// Players, then the four colours, which guests earn for, then partnerships.
fn owners(library: &LibraryView, all: &Achievements) -> impl Iterator<Item = Subject> {
    let players = library.players().into_iter().map(|player| Subject::Player(player.id));
    players.chain(Seat::ALL.map(Subject::Colour)).chain(all.partnerships())
}

fn entry(roster: &Roster, all: &Achievements, owner: Subject) -> Entry {
    let progress = all.of(owner);
    let earned = progress.iter().filter(|progress| progress.unlocked.is_some()).count();
    let count = tr!("{earned} of {all} badges", earned, all = progress.len());
    let name = words::subject(roster, owner);
    match owner {
        Subject::Player(_) => with_icon("person", name, count),
        Subject::Colour(seat) => pictured(art::horse(seat, Pose::Ready), name, count),
        Subject::Partnership(..) => with_icon("people", name, count),
    }
}

fn badge(progress: &Progress) -> Badge {
    let (mut entry, goal) = (entries::badge(progress.achievement), progress.achievement.goal());
    if progress.unlocked.is_none() {
        entry.art = art::faded(entry.art.into()).into();
    }
    let share = progress.value as f32 / goal as f32;
    Badge { entry, share, progress: format!("{} / {goal}", progress.value).into() }
}
