use cangua_records::{Change, Player, Roster};
use cangua_ui::{AppWindow, Entry, PlayersAdapter};
use slint::ComponentHandle;

use crate::state::{EditMessage, Event, LibraryView};
use crate::view::entries::{deletable, with_icon};
use crate::view::models::refill;
use crate::view::sender::EventSender;
use crate::words;

pub struct Props<'a> {
    pub library: &'a LibraryView,
}

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    let page = ui.global::<PlayersAdapter>();
    let add = |name| EditMessage::AddPlayer(None, name);
    page.on_add(on!(sender, |_| Some(Event::ask(EditMessage::field(
        tr!("Name"),
        String::new(),
        add
    )))));
    page.on_rename(on!(sender, |props, row| {
        let &Player { id, ref name } = *props.library.players().get(row as usize)?;
        Some(Event::ask(EditMessage::field(tr!("Name"), name.clone(), move |name| {
            EditMessage::rename(id, name)
        })))
    }));
    page.on_delete(on!(sender, |props, row| {
        Some(Event::from(Change::DeletePlayer(props.library.players().get(row as usize)?.id)))
    }));
    page.on_merge(sender.sends(EditMessage::PickToMerge(None).into()));
    page.on_part(on!(sender, |props, row| {
        let (merged, _) = merged(&props.library.roster).into_iter().nth(row as usize)?;
        Some(Event::from(Change::PartPlayer(merged.id)))
    }));
    page.on_restore(on!(sender, |props, row| {
        let deleted = props.library.roster.deleted().get(row as usize)?;
        Some(Event::from(Change::RestorePlayer(deleted.id)))
    }));
    page.on_erase(on!(sender, |props, row| {
        let deleted = props.library.roster.deleted().get(row as usize)?;
        Some(Event::from(Change::ErasePlayer(deleted.id)))
    }));
}

pub fn show(ui: &AppWindow, Props { library }: Props) {
    let (page, roster) = (ui.global::<PlayersAdapter>(), &library.roster);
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
    page.set_players(refill(page.get_players(), library.players().into_iter().map(listed)));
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
