//! The players: those who are listed, merged and deleted.

use cangua_records::{Change, Player, Roster};
use cangua_ui::RowKind;

use crate::state::{EditMessage, LibraryView, NewPlayer};
use crate::view::entries::{naming, pictured, with_icon};
use crate::view::page::{Page, PageRow};
use crate::words;

pub struct Props<'a> {
    pub library: &'a LibraryView,
}

pub fn page(Props { library }: Props) -> Page {
    let (players, roster) = (library.players(), &library.roster);
    let mut rows = Vec::from_iter(players.iter().map(|player| listed(player, roster)));
    if players.is_empty() {
        let text = tr!("Add the family's names, and each has their own wins and badges.");
        let entry = pictured("horses/red-waiting", text, String::new());
        rows.push(PageRow::new(RowKind::Nothing, entry, []));
    } else if players.len() > 1 {
        let merge = EditMessage::PickToMerge(None);
        rows.push(PageRow::action("merge", tr!("Merge two players"), merge));
    }
    let merged = roster.players().iter().flat_map(|into| merged(into, roster));
    rows.extend(PageRow::section(tr!("Merged"), merged));
    let deleted = roster.deleted().iter().map(|player| deleted(player, roster));
    rows.extend(PageRow::section(tr!("Deleted"), deleted));
    let action = (tr!("New player"), Some(naming(NewPlayer::Listed)));
    Page { title: tr!("Players"), rows, action, ..Page::default() }
}

fn listed(player @ &Player { id, .. }: &Player, roster: &Roster) -> PageRow {
    let detail = if player.has_name() { String::new() } else { tr!("Tap to add a name.") };
    let rename = move |name| EditMessage::rename(id, name);
    let rename = EditMessage::field(tr!("Name"), player.name.clone(), rename);
    PageRow::button(with_icon("edit", words::player(player, roster), detail), rename)
        .deletable(Change::DeletePlayer(id))
}

fn merged(into: &Player, roster: &Roster) -> impl Iterator<Item = PageRow> {
    roster.merged_into(into.id).into_iter().map(|merged| {
        let detail =
            tr!("Merged into {name}. Tap to part them.", name = words::player(into, roster));
        let entry = with_icon("part", words::player(&merged, roster), detail);
        PageRow::button(entry, Change::PartPlayer(merged.id))
    })
}

fn deleted(player: &Player, roster: &Roster) -> PageRow {
    let name = words::player(player, roster);
    let erase = tr!("Erase the name {name}", name);
    let entry = with_icon("restore", name, tr!("Tap to restore."));
    let row = PageRow::button(entry, Change::RestorePlayer(player.id));
    row.beside("trash", erase, Change::ErasePlayer(player.id))
}
