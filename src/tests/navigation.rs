use cangua_records::Memory;

use super::rig::{GUEST, Rig};
use crate::state::{Alarm, Effect, Event, Question, Response, Route, Settings, Tab};

#[test]
fn back_closes_a_dialog_then_pauses_then_leaves_the_game() {
    let mut rig = Rig::seated([GUEST; 2], false, Settings::default());
    rig.send(Event::Ask(Question::tell("News".into(), String::new())));
    assert!(rig.send(Event::Back).dialog().is_none() && matches!(rig.state.route(), Route::Table));
    assert!(matches!(rig.send(Event::Back).state.route(), Route::Pause));
    assert!(rig.state.game_in_hand().is_some());
    assert!(matches!(rig.send(Event::Back).state.route(), Route::Home));
    assert!(rig.state.game_in_hand().is_none() && rig.state.archive.latest().is_some());
    assert!(!rig.state.can_go_back());
}

#[test]
fn a_screen_keeps_its_state_and_place_behind_another_and_loses_them_when_left() {
    let mut rig = Rig::open(Memory::new());
    let statistics = |tab| Route::Statistics { tab, pages: 1 };
    rig.send(Event::Open(statistics(Tab::Family))).send(Event::Replace(statistics(Tab::Horses)));
    rig.send(Event::Scrolled(300.0)).send(Event::Open(Route::Settings));
    assert_eq!(rig.state.trail.top().scroll, 0.0);
    let stop = rig.send(Event::Back).state.trail.top();
    assert!(matches!(stop.route, Route::Statistics { tab: Tab::Horses, .. }));
    assert_eq!(stop.scroll, 300.0);
    rig.send(Event::Back).send(Event::Open(statistics(Tab::Family)));
    assert_eq!(rig.state.trail.top().scroll, 0.0);
}

#[test]
fn dialogs_wait_their_turn_and_only_an_accepted_one_acts() {
    let mut rig = Rig::open(Memory::new());
    for (title, route) in [("One", Route::Settings), ("Two", Route::Players)] {
        let (body, accept) = (String::new(), "Open".into());
        rig.send(Event::Ask(Question::confirm(title.into(), body, accept, Event::Open(route))));
    }
    assert_eq!(rig.dialog(), Some("One"));
    assert_eq!(rig.send(Event::Respond(Response::Dismissed)).dialog(), Some("Two"));
    assert!(matches!(rig.state.route(), Route::Home));
    assert!(matches!(rig.accept().state.route(), Route::Players));
}

#[test]
fn leaving_the_lesson_asks_first() {
    let mut rig = Rig::open(Memory::new());
    assert_eq!(rig.send(Event::Teach).send(Event::Back).dialog(), Some("Leave the lesson?"));
    assert!(matches!(rig.accept().state.route(), Route::Home) && rig.state.session.is_none());
}

#[test]
fn frames_stop_and_the_screen_may_sleep_whenever_the_table_is_out_of_view() {
    let ask = Event::Ask(Question::tell("News".into(), String::new()));
    for away in [Event::Back, Event::Suspended, ask] {
        let mut rig = Rig::seated([GUEST; 2], false, Settings::default());
        rig.send(Event::Back).send(Event::Close).effects.clear();
        let effects = &rig.send(away).effects;
        assert!(effects.iter().any(|effect| matches!(effect, Effect::Frames(false))));
        assert!(effects.iter().any(|effect| matches!(effect, Effect::KeepScreenOn(false))));
    }
}

#[test]
fn the_wait_for_decorations_begins_only_when_a_slow_first_frame_is_finished() {
    let mut rig = Rig::open(Memory::new());
    let effects = rig.state.handle(Event::FirstFrame);
    assert!(matches!(effects[..], [Effect::Set(Alarm::Drawn)]));
    let effects = rig.state.handle(Event::Rang(Alarm::Drawn));
    assert!(matches!(effects[..], [Effect::Set(Alarm::Decorate)]) && !rig.state.is_decorated);
    assert!(rig.send(Event::Rang(Alarm::Decorate)).state.is_decorated);
}
