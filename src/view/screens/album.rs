//! The way to all that is about past games.

use cangua_records::Skill;

use crate::state::{Event, LibraryView, Route, Tab, ViewerMessage};
use crate::view::entries::with_icon;
use crate::view::page::{Page, PageRow};

pub struct Props<'a> {
    pub skill: Skill,
    pub library: &'a LibraryView,
}

pub fn page(Props { skill, library }: Props) -> Page {
    // "This game" is the one that Continue would open.
    let dice: Event = match library.latest() {
        Some(latest) => ViewerMessage::OpenDice(latest.id).into(),
        None => Route::Dice { game: None, all_games: false }.into(),
    };
    let rating = match skill.rating() {
        Some(rating) => tr!("Skill {rating}", rating = rating.round()),
        None => tr!("No rating yet"),
    };
    let statistics = Route::Statistics { tab: Tab::Family, pages: 1 };
    let row = |icon, title, detail, to: Route| PageRow::button(with_icon(icon, title, detail), to);
    let rows = vec![
        row("history", tr!("Games"), tr!("Replays, and backups"), Route::Games { pages: 1 }),
        row("people", tr!("Players"), tr!("Add, rename or merge"), Route::Players),
        row("chart", tr!("Statistics"), tr!("Who wins most"), statistics),
        row("skill", tr!("Skill"), rating, Route::Skill(None)),
        row("medal", tr!("Badges"), tr!("To be proud of, or teased about"), Route::Badges(None)),
        row("hat", tr!("Wardrobe"), tr!("Hats, bowls and ornaments"), Route::Wardrobe),
        PageRow::button(with_icon("dice", tr!("Fair dice"), tr!("Every roll, tested")), dice),
    ];
    Page { title: tr!("Album"), rows, ..Page::default() }
}
