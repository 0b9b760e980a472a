use cangua_engine::journey::Stage;
use cangua_engine::{BySeat, Seat};
use cangua_records::{Change, History, Roster, Summary};
use cangua_ui::{AppWindow, Entry, GamesAdapter};
use slint::ComponentHandle;

use crate::state::{Event, ExchangeMessage, Go, LibraryView, Route, TableMessage, ViewerMessage};
use crate::view::art::{self, Pose};
use crate::view::entries::{deletable, ending, pictured};
use crate::view::house_rules;
use crate::view::models::refill;
use crate::view::sender::EventSender;
use crate::words::{self, Names};

const PAGE: usize = 25;

type List = fn(&History, &Roster) -> Vec<Summary>;

pub struct Props<'a> {
    pub pages: usize,
    pub library: &'a LibraryView,
}

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    let at = |list: List, library: &LibraryView, row: i32| {
        list(&library.history, &library.roster).get(row as usize).copied()
    };
    let page = ui.global::<GamesAdapter>();
    page.on_resume(on!(sender, |props, row| {
        Some(Event::Table(TableMessage::Continue(at(History::unfinished, props.library, row)?.id)))
    }));
    page.on_abandon(on!(sender, |props, row| {
        let game = at(History::unfinished, props.library, row)?;
        Some(Event::Ask(ending(&game, &props.library.roster)))
    }));
    page.on_open(on!(sender, |props, row| {
        let game = at(History::ended, props.library, row)?;
        Some(Event::Viewer(if game.given_up {
            ViewerMessage::OpenReplay(game.id)
        } else {
            ViewerMessage::OpenResults(game.id)
        }))
    }));
    page.on_delete(on!(sender, |props, row| {
        Some(Event::from(Change::DeleteGame(at(History::ended, props.library, row)?.id)))
    }));
    page.on_restore(on!(sender, |props, row| {
        Some(Event::from(Change::RestoreGame(at(History::deleted, props.library, row)?.id)))
    }));
    page.on_erase(sender.sends(Event::from(Change::EraseDeletedGames)));
    page.on_show_older(on!(sender, |props| {
        Some(Event::Go(Go::Replace(Route::Games { pages: props.pages + 1 })))
    }));
    page.on_export_all(sender.sends(ExchangeMessage::Export.into()));
    page.on_import_file(sender.sends(ExchangeMessage::Import.into()));
}

pub fn show(ui: &AppWindow, Props { pages, library }: Props) {
    let LibraryView { history, roster, .. } = library;
    let (ended, deleted, most) = (history.ended(roster), history.deleted(roster), PAGE * pages);
    let entry = |game: &Summary| entry(library, game);
    let page = ui.global::<GamesAdapter>();
    let endable = |game: &Summary| {
        let entry = entry(game);
        let label = match game.position.can_stop() {
            true => tr!("Stop the game of {players}", players = entry.title),
            false => tr!("Give up the game of {players}", players = entry.title),
        };
        Entry { action: "flag".into(), action_label: label.into(), ..entry }
    };
    let unfinished = history.unfinished(roster);
    page.set_unfinished(refill(page.get_unfinished(), unfinished.iter().map(endable)));
    page.set_finished(refill(
        page.get_finished(),
        ended.iter().take(most).map(entry).map(deletable),
    ));
    let restorable = |game| Entry { art: "".into(), icon: "restore".into(), ..entry(game) };
    page.set_deleted(refill(page.get_deleted(), deleted.iter().take(most).map(restorable)));
    page.set_has_older(ended.len().max(deleted.len()) > most);
}

fn entry(library: &LibraryView, game: &Summary) -> Entry {
    let (position, names) = (&game.position, Names::new(&library.roster, &game.sitters));
    let players = names.rivals(position);
    let anyone = |seats: &BySeat<bool>| Seat::ALL.iter().any(|&seat| seats[seat]);
    let rules = || house_rules::name(position.rules(), &library.rule_sets);
    let mut notes = vec![
        words::date(library.local_time(game.last_played)),
        game.stage.and_then(Stage::of).map_or_else(rules, words::stages::title),
    ];
    notes.extend(words::help(
        anyone(&game.used_hints),
        anyone(&game.used_undo),
        anyone(&game.used_autopilot),
    ));
    notes.extend(position.is_stopped().then(|| tr!("Stopped")));
    notes.extend((game.devices > 0).then(|| match game.went_on_alone {
        true => tr!("Begun on {count} devices, continued on one", count = game.devices),
        false => tr!("On {count} devices", count = game.devices),
    }));
    notes.extend(game.is_reseated.then(|| tr!("Went on at a new table")));
    notes.extend(game.is_copy.then(|| tr!("A copy, not counted")));
    let notes = notes.join(" · ");
    let seat = position.winner().or(position.turn()).unwrap_or(position.setup().first());
    match position.turn() {
        _ if game.given_up => pictured(
            art::horse(seat, Pose::Waiting),
            tr!("Given up"),
            format!("{players}\n{notes}"),
        ),
        None => pictured(
            art::horse(seat, Pose::Winning),
            names.winners(position),
            format!("{players}\n{notes}"),
        ),
        Some(seat) => {
            let detail = format!("{notes}\n{}", tr!("Rolls so far: {count}", count = game.turns));
            pictured(art::horse(seat, Pose::Ready), players, detail)
        }
    }
}
