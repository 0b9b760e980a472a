//! The cups under way, and the cabinet of those that have been won.

use cangua_records::{CupChange, Next, Roster};
use cangua_ui::Entry;

use crate::state::{CupMessage, Go, Route, ShownCup};
use crate::view::entries::{pictured, with_icon};
use crate::view::page::{Page, PageRow};
use crate::words::{self, cups};

pub struct Props<'a> {
    pub pages: usize,
    pub cups: &'a [ShownCup],
    pub has_older: bool,
    pub roster: &'a Roster,
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    UnderWay,
    Cabinet,
    Deleted,
}

pub fn page(Props { pages, cups, has_older, roster }: Props) -> Page {
    let mut rows = Vec::new();
    let headings = [
        (Section::UnderWay, tr!("Under way")),
        (Section::Cabinet, tr!("The cabinet")),
        (Section::Deleted, tr!("Deleted")),
    ];
    for (section, heading) in headings {
        let own = cups.iter().filter(|cup| section_of(cup) == section);
        rows.extend(PageRow::section(heading, own.map(|cup| row(cup, roster))));
    }
    if cups.is_empty() {
        let about = tr!(
            "Two to twelve people, one evening, one champion. Say who plays and how long you have, and the games are planned for you."
        );
        rows.push(PageRow::note(pictured("props/trophy", tr!("For carrots and glory"), about)));
    }
    let older = Go::Replace(Route::Cups { pages: pages + 1 });
    rows.extend(has_older.then(|| PageRow::link("history", tr!("Older cups"), older)));
    let action = (tr!("New cup"), Some(Route::CupSetup.into()));
    Page { title: tr!("The Tết cup"), rows, action, ..Page::default() }
}

fn section_of(ShownCup { cup, standings, .. }: &ShownCup) -> Section {
    match standings.next {
        _ if cup.is_deleted() => Section::Deleted,
        Next::Ceremony => Section::Cabinet,
        _ => Section::UnderWay,
    }
}

fn row(own @ ShownCup { cup, standings, began }: &ShownCup, roster: &Roster) -> PageRow {
    let people = cups::people(standings.entrants.iter().map(|it| it.player), roster);
    let (format, date) = (cups::format(cup.terms().format), words::date(*began));
    let (detail, open) = (format!("{date}\n{people}"), Route::Cup(cup.id()));
    match section_of(own) {
        Section::UnderWay => {
            PageRow::button(Entry { chosen: true, ..with_icon("play", format, detail) }, open)
        }
        Section::Cabinet => PageRow::button(
            pictured("props/trophy", cups::champion(standings, roster), detail),
            open,
        ),
        Section::Deleted => {
            let entry =
                with_icon("restore", format, format!("{detail}\n{}", tr!("Tap to restore.")));
            PageRow::button(entry, CupMessage::Change(cup.id(), CupChange::Restore))
        }
    }
}
