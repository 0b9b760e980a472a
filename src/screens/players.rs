use std::cell::RefCell;

use cangua_records::Player;
use cangua_ui::PlayersAdapter;

use crate::context::Context;
use crate::dialog;
use crate::models::{deletable, refill, with_icon};

#[derive(Default)]
pub struct State {
    /// As listed, which another window may have outdated.
    shown: RefCell<Vec<Player>>,
}

pub fn connect(app: &Context) {
    let page = app.adapter::<PlayersAdapter>();
    page.on_add(handler!(app, |app| {
        dialog::ask_name(app, tr!("Name"), String::new(), |app, name| {
            app.write(|library| library.add_player(name, app.platform.entropy())).map(drop)
        });
    }));
    page.on_rename(handler!(app, |app, index| if let Some(player) = listed(app, index) {
        dialog::ask_name(app, tr!("Name"), player.name, move |app, name| {
            app.write(|library| library.rename_player(player.id, name))
        });
    }));
    page.on_delete(handler!(app, |app, index| if let Some(player) = listed(app, index) {
        let title = tr!("Delete {name}?", name = player.name);
        let body =
            tr!("Their statistics and badges go. Their games stay, with a guest in their seat.");
        dialog::confirm(app, title, body, tr!("Delete"), move |app| {
            app.write(|library| library.delete_player(player.id));
        });
    }));
}

pub fn show(app: &Context) {
    let players = app.library.borrow().players();
    let entry = |player: &Player| deletable(with_icon("edit", player.name.clone(), String::new()));
    let page = app.adapter::<PlayersAdapter>();
    page.set_players(refill(page.get_players(), players.iter().map(entry)));
    app.screens.players.shown.replace(players);
}

fn listed(app: &Context, index: i32) -> Option<Player> {
    app.screens.players.shown.borrow().get(index as usize).cloned()
}
