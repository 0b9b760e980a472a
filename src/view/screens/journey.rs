//! The map of the journey, with the traveller's stars.

use cangua_engine::journey::{Stage, TRAVELLER};
use cangua_records::{Earnings, Journey, PlayerId, Prize};
use cangua_ui::{Entry, Pin, RowKind};

use crate::state::{LibraryView, NewPlayer, Outfit, Preference, Route};
use crate::view::art::{self, Pose};
use crate::view::entries::pictured;
use crate::view::page::{Page, PageRow};
use crate::view::picker;
use crate::words::{prizes, stages};

pub struct Props<'a> {
    pub traveller: Option<PlayerId>,
    pub journey: Journey,
    pub outfit: Outfit,
    pub library: &'a LibraryView,
}

pub fn page(Props { traveller, journey, outfit, library }: Props) -> Page {
    let pick = |id| Preference::Traveller(id).into();
    let title = tr!("Who is travelling?");
    let who = picker::row(title, traveller, &library.roster, pick, NewPlayer::Traveller);
    let horse = art::dressed(&art::horse(TRAVELLER, Pose::Ready), &outfit.hats(|_| true));
    let map = PageRow::showing(RowKind::Map, Stage::ALL.iter().map(|it| Route::Stage(it).into()));
    let rows = vec![who, map, PageRow::button(next_prize(library), Route::Wardrobe)];

    let lacking = || Stage::ALL.iter().find(|stage| journey.stars(stage).count() < 3);
    let next = journey.next().or_else(lacking).unwrap_or(&Stage::ALL[0]);
    let name = picker::name(traveller, &library.roster);
    Page {
        title: tr!("The journey"),
        rows,
        pins: Stage::ALL.iter().map(|stage| pin(stage, &journey, &horse)).collect(),
        action: (stages::title(next), Some(Route::Stage(next).into())),
        note: format!("{name} · {}", stages::total(journey.total())),
        ..Page::default()
    }
}

fn pin(stage: &Stage, journey: &Journey, horse: &str) -> Pin {
    let (picture, stars) = (art::place(stage), journey.stars(stage));
    let (art, detail) = match journey.has_reached(stage) {
        true => (picture, stages::count(stars.count(), 3)),
        false => (art::faded(picture), tr!("Not reached yet")),
    };
    let is_next = journey.next().is_some_and(|next| next.id == stage.id);
    Pin {
        entry: pictured(art, stages::title(stage), detail),
        name: stages::describe(stage).0.into(),
        x: stage.on_map.0.into(),
        y: stage.on_map.1.into(),
        stars: stars.count() as i32,
        traveller: if is_next { horse } else { "" }.into(),
    }
}

fn next_prize(library: &LibraryView) -> Entry {
    let earnings = Earnings { stars: library.journeys.household_stars(), ..Default::default() };
    match Prize::ORNAMENTS.iter().find(|&&prize| !earnings.unlock(prize)) {
        Some(&prize) => {
            let title = tr!("Next prize: {name}", name = prizes::describe(prize).0);
            pictured(art::prize(prize), title, prizes::task(prize, earnings.stars))
        }
        None => pictured("props/star", tr!("Wardrobe"), tr!("Every ornament has been won.")),
    }
}
