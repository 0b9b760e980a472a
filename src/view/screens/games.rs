use cangua_records::Summary;
use cangua_ui::{AppWindow, Entry, GamesAdapter};
use slint::ComponentHandle;

use crate::state::{Archive, Edit, Event, Purpose, Question, Route};
use crate::view::art::{self, Pose};
use crate::view::entries::{deletable, pictured};
use crate::view::house_rules;
use crate::view::models::refill;
use crate::view::wire::Wire;
use crate::words::{self, Names};

const PAGE: usize = 25;

pub fn connect(ui: &AppWindow, wire: &Wire) {
    let unfinished = |Archive { history, roster, .. }: &Archive, row: i32| {
        history.unfinished(roster).get(row as usize).map(|game| game.id)
    };
    let page = ui.global::<GamesAdapter>();
    page.on_resume(on!(wire, |state, row| {
        Some(Event::Fetch(unfinished(&state.archive, row)?, Purpose::Play))
    }));
    page.on_abandon(on!(wire, |state, row| {
        Some(Event::Ask(Question::confirm(
            tr!("Give up this game?"),
            tr!("It ends with no winner, and cannot be continued."),
            tr!("Give up"),
            Event::Edit(Edit::GiveUp(unfinished(&state.archive, row)?)),
        )))
    }));
    page.on_open(on!(wire, |state, row| {
        let finished = state.archive.history.finished(&state.archive.roster);
        Some(Event::Fetch(finished.get(row as usize)?.id, Purpose::Results))
    }));
    page.on_show_older(on!(wire, |state| {
        let Route::Games { pages } = state.route() else { return None };
        Some(Event::Replace(Route::Games { pages: pages + 1 }))
    }));
    page.on_export_all(wire.sends(Event::Export));
    page.on_import_file(wire.sends(Event::Import));
}

pub fn show(ui: &AppWindow, pages: usize, archive: &Archive, utc_offset: i32) {
    let Archive { history, roster, .. } = archive;
    let (unfinished, finished) = (history.unfinished(roster), history.finished(roster));
    let entry = |game: &Summary| entry(archive, game, utc_offset);
    let page = ui.global::<GamesAdapter>();
    page.set_has_older(finished.len() > PAGE * pages);
    page.set_unfinished(refill(page.get_unfinished(), unfinished.iter().map(entry).map(deletable)));
    page.set_finished(refill(page.get_finished(), finished.iter().take(PAGE * pages).map(entry)));
}

fn entry(Archive { roster, rule_sets, .. }: &Archive, game: &Summary, utc_offset: i32) -> Entry {
    let (position, names) = (&game.position, Names::new(roster, &game.sitters));
    let players = names.join(position.setup().seats());
    let mut detail = format!(
        "{} · {}",
        words::date(game.last_played.saturating_add(utc_offset.into())),
        house_rules::name(position.rules(), rule_sets),
    );
    if game.used_hints.iter().any(|(_, &hinted)| hinted) {
        detail = format!("{detail} · {}", tr!("With hints"));
    }
    match (position.turn(), position.winner()) {
        (None, Some(seat)) => {
            let detail = format!("{players}\n{detail}");
            pictured(art::horse(seat, Pose::Winning), names.winners(position), detail)
        }
        (turn, _) => {
            let seat = turn.unwrap_or(position.setup().first());
            let detail = format!("{detail}\n{}", tr!("Rolls so far: {count}", count = game.turns));
            pictured(art::horse(seat, Pose::Ready), players, detail)
        }
    }
}
