//! A stage before it is played: its place, its rival, its twist and its stars.

use cangua_engine::journey::{Stage, TRAVELLER, Twist};
use cangua_records::{Journey, PlayerId, Sitter};
use cangua_ui::{Entry, RowKind, Scene, Sprite};

use crate::state::{LibraryView, Outfit, Route, TableMessage};
use crate::view::art::{self, Pose};
use crate::view::entries::{self, pictured, with_icon};
use crate::view::house_rules;
use crate::view::models::list;
use crate::view::page::{Page, PageRow};
use crate::view::sprites::{dressed, sprite};
use crate::words::{self, stages};

pub struct Props<'a> {
    pub stage: &'static Stage,
    pub traveller: Option<PlayerId>,
    pub journey: Journey,
    pub outfit: Outfit,
    pub library: &'a LibraryView,
}

pub fn page(Props { stage, traveller, journey, outfit, library }: Props) -> Page {
    let (rival, (place, line)) = (stage.rival(), stages::describe(stage));
    let level = stage.level(rival).map(words::level_alone).unwrap_or_default();
    let speaker = format!("{} · {level}", words::horse(rival));
    let mut rows = vec![
        PageRow::showing(RowKind::Scene, []),
        PageRow::note(pictured(art::emblem(rival), speaker, format!("“{line}”"))),
        PageRow::button(twist(stage), Route::Guide(stage.rules())),
    ];
    rows.extend(entries::stars(stage, journey.stars(stage)).map(PageRow::note));

    let games = library.history.unfinished(&library.roster).into_iter();
    let mut begun = games.filter(|game| game.stage == Some(stage.id));
    let action = match begun.find(|game| game.sitters[TRAVELLER] == Sitter::Person(traveller)) {
        Some(game) => (tr!("Continue"), Some(TableMessage::Continue(game.id).into())),
        None => (
            tr!("Race!"),
            journey.has_reached(stage).then(|| TableMessage::StartStage(stage.id).into()),
        ),
    };
    let note = match journey.next().filter(|_| action.1.is_none()) {
        Some(next) => tr!("Finish {place} first.", place = stages::describe(next).0),
        None => stages::task(stage),
    };
    let sprites = vec![
        sprite(art::place(stage), 50.0, 21.0, 42.0),
        sprite(art::horse(TRAVELLER, Pose::Ready), 16.0, 26.0, 32.0),
        Sprite { mirrored: true, ..sprite(art::horse(rival, Pose::Ready), 84.0, 26.0, 32.0) },
    ];
    let sprites = list(dressed(sprites, &outfit.hats(|seat| seat == TRAVELLER)));
    let scene = Scene { title: place.into(), height: 42.0, sprites, ..Scene::default() };
    Page { title: stages::title(stage), rows, scene, action, note, ..Page::default() }
}

fn twist(stage: &Stage) -> Entry {
    let rules = stage.rules();
    let (title, detail) = match stage.twist {
        Twist::Rule(rule) => house_rules::taught(rule, &rules),
        Twist::Start => (tr!("The race has begun"), house_rules::summary(&rules)),
        Twist::Goal => (stages::goal(stage), house_rules::summary(&rules)),
    };
    Entry { chosen: true, ..with_icon("book", title, detail) }
}
