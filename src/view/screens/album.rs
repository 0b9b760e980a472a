//! The door to all that is about past games.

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
    let rows = [
        ("history", tr!("Games"), tr!("Replays, and backups"), Route::Games { pages: 1 }.into()),
        ("people", tr!("Players"), tr!("Add, rename or merge"), Route::Players.into()),
        ("chart", tr!("Statistics"), tr!("Who wins most"), statistics.into()),
        ("skill", tr!("Skill"), rating, Route::Skill(None).into()),
        (
            "medal",
            tr!("Badges"),
            tr!("To be proud of, or teased about"),
            Route::Badges(None).into(),
        ),
        ("hat", tr!("Wardrobe"), tr!("Hats, bowls and ornaments"), Route::Wardrobe.into()),
        ("dice", tr!("Fair dice"), tr!("Every roll, tested"), dice),
    ];
    let row = |(icon, title, detail, then): (_, _, _, Event)| {
        PageRow::button(with_icon(icon, title, detail), then)
    };
    Page { title: tr!("Album"), rows: rows.map(row).into(), ..Page::default() }
}
