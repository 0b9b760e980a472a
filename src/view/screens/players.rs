use cangua_records::{Player, Roster};
use cangua_ui::{AppWindow, PlayersAdapter};
use slint::ComponentHandle;

use crate::state::{Edit, Event, Naming, Question};
use crate::view::entries::{deletable, with_icon};
use crate::view::models::refill;
use crate::view::wire::Wire;

pub fn connect(ui: &AppWindow, wire: &Wire) {
    let page = ui.global::<PlayersAdapter>();
    let ask = |naming, text| Some(Event::Ask(Question::name(tr!("Name"), naming, text)));
    page.on_add(on!(wire, |_| ask(Naming::NewPlayer(None), String::new())));
    page.on_rename(on!(wire, |state, row| {
        let player = state.archive.roster.players().get(row as usize)?;
        ask(Naming::Player(player.id), player.name.clone())
    }));
    page.on_delete(on!(wire, |state, row| {
        let player = state.archive.roster.players().get(row as usize)?;
        Some(Event::Ask(Question::confirm(
            tr!("Delete {name}?", name = player.name),
            tr!("Their statistics and badges go. Their games stay, with a guest in their seat."),
            tr!("Delete"),
            Event::Edit(Edit::DeletePlayer(player.id)),
        )))
    }));
}

pub fn show(ui: &AppWindow, roster: &Roster) {
    let entry = |player: &Player| deletable(with_icon("edit", player.name.clone(), String::new()));
    let page = ui.global::<PlayersAdapter>();
    page.set_players(refill(page.get_players(), roster.players().iter().map(entry)));
}
