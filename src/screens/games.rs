use std::cell::{Cell, RefCell};

use cangua_records::{GameId, Library, MAX_IMPORT_BYTES, Summary};
use cangua_ui::{Entry, GamesAdapter, Screen};

use super::table;
use crate::art::{self, Pose};
use crate::context::Context;
use crate::models::{deletable, pictured, refill};
use crate::words::{self, Names};
use crate::{dialog, navigation};

const PAGE: usize = 25;

#[derive(Default)]
pub struct State {
    unfinished: RefCell<Vec<GameId>>,
    finished: RefCell<Vec<GameId>>,
    extra_pages: Cell<usize>,
}

pub fn connect(app: &Context) {
    let listed =
        |games: &RefCell<Vec<GameId>>, index: i32| games.borrow().get(index as usize).copied();
    let page = app.adapter::<GamesAdapter>();
    page.on_resume(handler!(app, |app, index| {
        table::resume(app, listed(&app.screens.games.unfinished, index));
    }));
    page.on_abandon(handler!(app, |app, index| {
        let Some(id) = listed(&app.screens.games.unfinished, index) else { return };
        let body = tr!("It ends with no winner, and cannot be continued.");
        dialog::confirm(app, tr!("Give up this game?"), body, tr!("Give up"), move |app| {
            app.write(|library| library.abandon(id));
        });
    }));
    page.on_open(handler!(app, |app, index| {
        let id = listed(&app.screens.games.finished, index);
        app.subject.replace(id.and_then(|id| app.library.borrow().load(id)));
        let is_there = app.subject.borrow().is_some();
        if is_there { navigation::open(app, Screen::Results) } else { navigation::refresh(app) }
    }));
    page.on_show_older(handler!(app, |app| {
        app.screens.games.extra_pages.update(|pages| pages + 1);
        show(app);
    }));
    page.on_export_all(handler!(app, |app| export(app)));
    page.on_import_file(handler!(app, |app| import(app)));
}

pub fn show(app: &Context) {
    let (state, library) = (&app.screens.games, app.library.borrow());
    let (unfinished, mut finished) = (library.unfinished(), library.finished());
    let room = PAGE * (1 + state.extra_pages.get());
    let page = app.adapter::<GamesAdapter>();
    page.set_has_older(finished.len() > room);
    finished.truncate(room);
    let entry = |game: &Summary| entry(&library, game, app.platform.utc_offset());
    page.set_unfinished(refill(page.get_unfinished(), unfinished.iter().map(entry).map(deletable)));
    page.set_finished(refill(page.get_finished(), finished.iter().map(entry)));
    state.unfinished.replace(unfinished.iter().map(|game| game.id).collect());
    state.finished.replace(finished.iter().map(|game| game.id).collect());
}

fn entry(library: &Library, game: &Summary, utc_offset: i32) -> Entry {
    let (position, names) = (&game.position, Names::new(library, &game.sitters));
    let players = names.join(position.setup().seats());
    let mut detail = format!(
        "{} · {}",
        words::date(game.last_played.saturating_add(utc_offset.into())),
        words::rules::name(position.rules()),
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

fn export(app: &Context) {
    let file = app.library.borrow().export().into_bytes();
    let done = handler!(app, |app, result| match result {
        Ok(true) =>
            dialog::tell(app, tr!("Exported"), tr!("Every player and game is in the file.")),
        Ok(false) => {}
        Err(cause) => dialog::tell(app, tr!("Not exported"), cause),
    });
    app.platform.save_file("cangua.json", file, Box::new(done));
}

fn import(app: &Context) {
    let done = handler!(app, |app, file| {
        let merge = |file: Vec<u8>| {
            app.write(|library| library.import(&file))
                .map_err(|error| words::data::import_error(&error))
        };
        match Result::transpose(file).map(|file| file.and_then(merge)) {
            Some(Ok(report)) => dialog::tell(app, tr!("Imported"), words::data::imported(&report)),
            Some(Err(cause)) => dialog::tell(app, tr!("Not imported"), cause),
            None => {}
        }
        navigation::refresh(app);
    });
    app.platform.open_file(MAX_IMPORT_BYTES, Box::new(done));
}
