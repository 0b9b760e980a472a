//! The games: unfinished, ended and deleted, and the file that holds them all.

use cangua_engine::journey::Stage;
use cangua_engine::{BySeat, Seat};
use cangua_records::{Change, Summary};
use cangua_ui::{Entry, RowKind};

use crate::state::{ExchangeMessage, Go, LibraryView, Route, TableMessage, ViewerMessage};
use crate::view::art::{self, Pose};
use crate::view::entries::{ending, pictured};
use crate::view::house_rules;
use crate::view::page::{Page, PageRow};
use crate::words::{self, Names};

const PAGE: usize = 25;

pub struct Props<'a> {
    pub pages: usize,
    pub library: &'a LibraryView,
}

pub fn page(Props { pages, library }: Props) -> Page {
    let (LibraryView { history, roster, .. }, most) = (library, PAGE * pages);
    let (begun, ended, deleted) =
        (history.unfinished(roster), history.ended(roster), history.deleted(roster));
    let mut rows =
        PageRow::section(tr!("Unfinished"), begun.iter().map(|game| unfinished(library, game)));
    if begun.is_empty() && ended.is_empty() {
        let text = tr!("No games yet. Wake me when there is one.");
        let entry = pictured("horses/yellow-waiting", text, String::new());
        rows.push(PageRow::new(RowKind::Nothing, entry, []));
    }
    let mut file = PageRow::action("export", tr!("Export"), ExchangeMessage::Export);
    file.row.entry.detail = tr!("One file holds every player and game. Importing it on another device brings that one up to date.").into();
    rows.push(file.beside("import", tr!("Import"), ExchangeMessage::Import));
    let finished = |game: &Summary| {
        let open =
            if game.given_up { ViewerMessage::OpenReplay } else { ViewerMessage::OpenResults };
        PageRow::button(entry(library, game), open(game.id)).deletable(Change::DeleteGame(game.id))
    };
    rows.extend(PageRow::section(tr!("Finished"), ended.iter().take(most).map(finished)));
    let restorable = |game: &Summary| {
        let entry = Entry { art: "".into(), icon: "restore".into(), ..entry(library, game) };
        PageRow::button(entry, Change::RestoreGame(game.id))
    };
    rows.extend(PageRow::section(tr!("Deleted"), deleted.iter().take(most).map(restorable)));
    if !deleted.is_empty() {
        let erase = tr!("Erase the deleted games");
        rows.push(PageRow::action("trash", erase, Change::EraseDeletedGames));
    }
    if ended.len().max(deleted.len()) > most {
        let older = Go::Replace(Route::Games { pages: pages + 1 });
        rows.push(PageRow::action("", tr!("Older games"), older));
    }
    Page { title: tr!("Games"), rows, ..Page::default() }
}

fn unfinished(library: &LibraryView, game: &Summary) -> PageRow {
    let entry = entry(library, game);
    let label = match game.position.can_stop() {
        true => tr!("Stop the game of {players}", players = entry.title),
        false => tr!("Give up the game of {players}", players = entry.title),
    };
    let row = PageRow::button(entry, TableMessage::Continue(game.id));
    row.beside("flag", label, ending(game, &library.roster))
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
    let (pose, title, detail) = match position.turn() {
        _ if game.given_up => (Pose::Waiting, tr!("Given up"), format!("{players}\n{notes}")),
        None => (Pose::Winning, names.winners(position), format!("{players}\n{notes}")),
        Some(seat) => {
            let detail = format!("{notes}\n{}", tr!("Rolls so far: {count}", count = game.turns));
            return pictured(art::horse(seat, Pose::Ready), players, detail);
        }
    };
    pictured(art::horse(seat, pose), title, detail)
}
