use cangua_engine::Seat;
use cangua_records::{PlayerAnswers, Sitter, Skill};
use cangua_ui::{AppWindow, Entry, HomeAdapter};
use slint::ComponentHandle;

use crate::state::{
    Entrance, Event, LibraryView, Lineup, PuzzleMessage, RoomMessage, Settings, TableMessage,
};
use crate::view::entries::pictured;
use crate::view::models::refill;
use crate::view::sender::EventSender;
use crate::words::{self, Language, Names, puzzles};

pub struct Props<'a> {
    pub library: &'a LibraryView,
    pub answers: &'a PlayerAnswers,
    pub today: i64,
    pub skill: Skill,
    pub quick_game: Lineup,
    pub settings: Settings,
    pub has_played: bool,
}

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    let home = ui.global::<HomeAdapter>();
    home.on_resume(on!(sender, |props| match continues_together(props.library) {
        true => Some(RoomMessage::Enter(Entrance::Back(None)).into()),
        false => Some(Event::Table(TableMessage::Continue(props.library.latest()?.id))),
    }));
    home.on_picked_daily(on!(sender, |props, index| {
        daily(&props).into_iter().nth(index as usize).map(|(_, then)| then)
    }));
    home.on_lesson(sender.sends(Event::Table(TableMessage::TakeLesson)));
    home.on_switch_language(on!(sender, |props| {
        let language = Some(Language::current().other());
        Some(Event::from(Settings { language, ..props.settings }))
    }));
}

pub fn show(ui: &AppWindow, props: Props) {
    let library = props.library;
    let players = (library.latest())
        .map(|game| Names::new(&library.roster, &game.sitters).join(game.position.setup().seats()));
    let players =
        continues_together(library).then(|| tr!("Your table on several devices")).or(players);
    let home = ui.global::<HomeAdapter>();
    home.set_unfinished(players.unwrap_or_default().into());
    home.set_offers_lesson(!props.has_played && library.latest().is_none());
    home.set_other_language(Language::current().other().own_name().into());
    home.set_daily(refill(home.get_daily(), daily(&props).map(|(entry, _)| entry)));
    let rating = props.skill.rating();
    let skill = rating.map(|rating| tr!("Skill {rating}", rating = rating.round()));
    home.set_skill(skill.unwrap_or_else(|| tr!("Skill")).into());
}

/// Whether Continue leads to the room, and not to a game on this device.
fn continues_together(library: &LibraryView) -> bool {
    let latest = library.latest().map(|game| game.last_played);
    library.room.as_ref().is_some_and(|room| Some(room.played) >= latest)
}

/// What there is for someone alone, each with what it does.
fn daily(props: &Props) -> [(Entry, Event); 2] {
    let Props { answers, today, library: LibraryView { roster, .. }, quick_game: lineup, .. } =
        props;
    let progress = match answers.left_unfinished(*today) {
        Some(_) => tr!("Yesterday's can still be finished"),
        None => puzzles::progress(answers, *today),
    };
    let news = [Some(progress), puzzles::streak(answers.streak(*today))];
    let news = news.into_iter().flatten().collect::<Vec<_>>().join("\n");
    let opponent = props.skill.next_opponent();
    let level = words::level_alone(opponent);
    let names = Names::new(roster, &lineup.sitters());
    let duel = match lineup.sitters()[Seat::Red] {
        Sitter::Person(Some(id)) if roster.name(id).is_some() => {
            tr!("{name} against {level}", name = names[Seat::Red], level = level)
        }
        _ => tr!("Against {level}", level = level),
    };
    [
        (pictured("props/puzzle", tr!("Today's puzzles"), news), PuzzleMessage::Today.into()),
        (
            pictured("moves/finish", tr!("A quick game"), duel),
            Event::Table(TableMessage::Start(*lineup)),
        ),
    ]
}
