use cangua_records::{Change, Player, Roster};
use cangua_ui::{AppWindow, Entry, PlayersAdapter};
use slint::ComponentHandle;

use crate::state::{Archive, Event, Naming, Question};
use crate::view::entries::{deletable, with_icon};
use crate::view::models::refill;
use crate::view::wire::Wire;
use crate::words;

pub fn connect(ui: &AppWindow, wire: &Wire) {
    let page = ui.global::<PlayersAdapter>();
    let ask = |naming, text| Some(Event::Ask(Question::name(tr!("Name"), naming, text)));
    page.on_add(on!(wire, |_| ask(Naming::NewPlayer(None), String::new())));
    page.on_rename(on!(wire, |state, row| {
        let player = *state.archive.players().get(row as usize)?;
        ask(Naming::Player(player.id), player.name.clone())
    }));
    page.on_delete(on!(wire, |state, row| {
        Some(Event::Propose(Change::DeletePlayer(state.archive.players().get(row as usize)?.id)))
    }));
    page.on_merge(wire.sends(Event::Merging(None)));
    page.on_part(on!(wire, |state, row| {
        let (merged, _) = merged(&state.archive.roster).into_iter().nth(row as usize)?;
        Some(Event::Propose(Change::PartPlayer(merged.id)))
    }));
    page.on_restore(on!(wire, |state, row| {
        let deleted = state.archive.roster.deleted().get(row as usize)?;
        Some(Event::Propose(Change::RestorePlayer(deleted.id)))
    }));
    page.on_erase(on!(wire, |state, row| {
        let deleted = state.archive.roster.deleted().get(row as usize)?;
        Some(Event::Propose(Change::ErasePlayer(deleted.id)))
    }));
}

pub fn show(ui: &AppWindow, archive: &Archive) {
    let (page, roster) = (ui.global::<PlayersAdapter>(), &archive.roster);
    let listed = |player: &Player| {
        let detail = if player.has_name() { String::new() } else { tr!("Tap to add a name.") };
        deletable(with_icon("edit", words::player(player, roster), detail))
    };
    let joined = |(merged, into): (Player, &Player)| {
        let detail =
            tr!("Merged into {name}. Tap to part them.", name = words::player(into, roster));
        with_icon("part", words::player(&merged, roster), detail)
    };
    let deleted = |player| {
        let name = words::player(player, roster);
        let action_label = tr!("Erase the name {name}", name = name).into();
        let entry = with_icon("restore", name, tr!("Tap to restore."));
        Entry { action: "trash".into(), action_label, ..entry }
    };
    page.set_players(refill(page.get_players(), archive.players().into_iter().map(listed)));
    page.set_merged(refill(page.get_merged(), merged(roster).into_iter().map(joined)));
    page.set_deleted(refill(page.get_deleted(), roster.deleted().iter().map(deleted)));
}

/// Each player who has been merged, with whom.
fn merged(roster: &Roster) -> Vec<(Player, &Player)> {
    let players = roster.players().iter();
    players
        .flat_map(|into| roster.merged_into(into.id).into_iter().map(move |one| (one, into)))
        .collect()
}
