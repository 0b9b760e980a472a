use cangua_engine::Seat;
use cangua_ui::{AppWindow, Entry, HomeAdapter};
use slint::ComponentHandle;

use crate::state::{Archive, Entrance, Event, Purpose, PuzzleEvent, RoomEvent, Settings, State};
use crate::view::entries::pictured;
use crate::view::models::refill;
use crate::view::wire::Wire;
use crate::words::{self, Language, Names, puzzles};

pub fn connect(ui: &AppWindow, wire: &Wire) {
    let home = ui.global::<HomeAdapter>();
    home.on_resume(on!(wire, |state| match state.continues_together() {
        true => Some(RoomEvent::Enter(Entrance::Back).into()),
        false => Some(Event::Fetch(state.archive.latest()?.id, Purpose::Play)),
    }));
    home.on_picked_daily(on!(wire, |state, index| {
        daily(state).into_iter().nth(index as usize).map(|(_, then)| then)
    }));
    home.on_lesson(wire.sends(Event::Teach));
    home.on_switch_language(on!(wire, |state| {
        let language = Some(Language::current().other());
        Some(Event::Settings(Settings { language, ..state.settings() }))
    }));
}

pub fn show(ui: &AppWindow, state: &State) {
    let archive = &state.archive;
    let players = (archive.latest())
        .map(|game| Names::new(&archive.roster, &game.sitters).join(game.position.setup().seats()));
    let players =
        state.continues_together().then(|| tr!("Your table on several devices")).or(players);
    let home = ui.global::<HomeAdapter>();
    home.set_unfinished(players.unwrap_or_default().into());
    home.set_offers_lesson(state.is_newcomer());
    home.set_other_language(Language::current().other().own_name().into());
    home.set_daily(refill(home.get_daily(), daily(state).map(|(entry, _)| entry)));
    let rating = state.skill().rating();
    let skill = rating.map(|rating| tr!("Skill {rating}", rating = rating.round()));
    home.set_skill(skill.unwrap_or_else(|| tr!("Skill")).into());
}

/// What there is for someone alone, each with what it does.
fn daily(state: &State) -> [(Entry, Event); 2] {
    let Archive { answers, today, roster, .. } = &state.archive;
    let progress = match answers.left_unfinished(*today) {
        Some(_) => tr!("Yesterday's can still be finished"),
        None => puzzles::progress(answers, *today),
    };
    let news = [Some(progress), puzzles::streak(answers.streak(*today))];
    let news = news.into_iter().flatten().collect::<Vec<_>>().join("\n");
    let opponent = state.skill().next_opponent();
    let level = words::level_alone(opponent);
    let lineup = state.quick_game(opponent);
    let names = Names::new(roster, &lineup.sitters());
    let duel = match state.soloist().and_then(|id| roster.name(id)) {
        Some(_) => tr!("{name} against {level}", name = names[Seat::Red], level = level),
        None => tr!("Against {level}", level = level),
    };
    [
        (pictured("props/puzzle", tr!("Today's puzzles"), news), PuzzleEvent::Today.into()),
        (pictured("moves/finish", tr!("A quick game"), duel), Event::Start(lineup)),
    ]
}
