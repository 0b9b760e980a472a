use cangua_engine::journey::Stage;
use cangua_records::{Journey, PlayerAnswers};
use cangua_ui::{AppWindow, Entry, HomeAdapter};
use slint::ComponentHandle;

use crate::state::{
    Entrance, Event, LibraryView, PuzzleMessage, RoomMessage, Route, Settings, TableMessage,
};
use crate::view::entries::pictured;
use crate::view::models::refill;
use crate::view::sender::EventSender;
use crate::words::{Language, Names, puzzles, stages};

pub struct Props<'a> {
    pub library: &'a LibraryView,
    pub answers: &'a PlayerAnswers,
    pub today: i64,
    pub journey: Journey,
    pub settings: Settings,
    pub has_played: bool,
}

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    let home = ui.global::<HomeAdapter>();
    home.on_picked(on!(sender, |props, place| match place {
        0 => first(&props).map(|(_, then)| then),
        1 => Some(Route::Setup.into()),
        6 => Some(Route::Album.into()),
        7 => Some(Route::Settings.into()),
        _ => ways(&props).into_iter().nth(place as usize - 2).map(|(_, then)| then),
    }));
    home.on_switch_language(on!(sender, |props| {
        let language = Some(Language::current().other());
        Some(Event::from(Settings { language, ..props.settings }))
    }));
}

pub fn show(ui: &AppWindow, props: Props) {
    let home = ui.global::<HomeAdapter>();
    home.set_first(first(&props).map(|(entry, _)| entry).unwrap_or_default());
    home.set_ways(refill(home.get_ways(), ways(&props).map(|(entry, _)| entry)));
    home.set_other_language(Language::current().other().own_name().into());
}

/// Whatever was played last, or else a newcomer's first game.
fn first(&Props { library, has_played, .. }: &Props) -> Option<(Entry, Event)> {
    let (latest, entry) =
        (library.latest(), |detail| pictured("props/play", tr!("Continue"), detail));
    if library
        .room
        .as_ref()
        .is_some_and(|room| Some(room.played) >= latest.map(|it| it.last_played))
    {
        let back = RoomMessage::Enter(Entrance::Back(None));
        Some((entry(tr!("Your table on several devices")), back.into()))
    } else if let Some(game) = latest {
        let players =
            || Names::new(&library.roster, &game.sitters).join(game.position.setup().seats());
        let detail = game.stage.and_then(Stage::of).map_or_else(players, stages::title);
        Some((entry(detail), TableMessage::Continue(game.id).into()))
    } else {
        let entry = pictured("props/play", tr!("First time?"), tr!("Learn in a short game"));
        (!has_played).then(|| (entry, TableMessage::StartStage(Stage::ALL[0].id).into()))
    }
}

fn ways(Props { answers, today, journey, .. }: &Props) -> [(Entry, Event); 4] {
    let progress = match answers.left_unfinished(*today) {
        Some(_) => tr!("Yesterday's can still be finished"),
        None => puzzles::progress(answers, *today),
    };
    let news = [Some(progress), puzzles::streak(answers.streak(*today))];
    let news = news.into_iter().flatten().collect::<Vec<_>>().join("\n");
    let stars = match journey.total() {
        0 => tr!("North to south"),
        stars => stages::total(stars),
    };
    [
        (
            pictured("props/phones", tr!("Play on several devices"), String::new()),
            Route::Together.into(),
        ),
        (pictured("props/journey", tr!("The journey"), stars), Route::Journey.into()),
        (pictured("props/puzzle", tr!("Today's puzzles"), news), PuzzleMessage::Today.into()),
        (
            pictured("props/trophy", tr!("The Tết cup"), tr!("2 to 12 people")),
            Route::Cups { pages: 1 }.into(),
        ),
    ]
}
