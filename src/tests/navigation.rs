use cangua_records::Memory;

use super::runner::{GUEST, TestRunner};
use crate::state::{
    Alarm, Effect, Event, Go, News, Question, Response, Route, Settings, Tab, TableMessage,
};

#[test]
fn back_closes_a_dialog_then_pauses_then_leaves_the_game() {
    let mut runner = TestRunner::seated([GUEST; 2], false, Settings::default());
    runner.send(Event::Ask(Question::tell("News".into(), String::new())));
    assert!(
        runner.send(Event::Back).dialog().is_none()
            && matches!(runner.state.navigation.route(), Route::Table)
    );
    assert!(matches!(runner.send(Event::Back).state.navigation.route(), Route::Pause));
    assert!(runner.state.features.tables.record().is_some());
    assert!(matches!(runner.send(Event::Back).state.navigation.route(), Route::Home));
    assert!(
        runner.state.features.tables.record().is_none()
            && runner.state.library.view.latest().is_some()
    );
    assert!(!runner.state.navigation.can_go_back());
}

#[test]
fn a_screen_keeps_its_state_and_place_behind_another_and_loses_them_when_left() {
    let mut runner = TestRunner::open(Memory::new());
    let statistics = |tab| Route::Statistics { tab, pages: 1 };
    runner
        .send(Event::from(statistics(Tab::Family)))
        .send(Event::Go(Go::Replace(statistics(Tab::Horses))));
    runner.send(Event::Scrolled(300.0)).send(Event::from(Route::Settings));
    assert_eq!(runner.state.navigation.scroll(), 0.0);
    let navigation = &runner.send(Event::Back).state.navigation;
    assert!(matches!(navigation.route(), Route::Statistics { tab: Tab::Horses, .. }));
    assert_eq!(navigation.scroll(), 300.0);
    runner.send(Event::Back).send(Event::from(statistics(Tab::Family)));
    assert_eq!(runner.state.navigation.scroll(), 0.0);
}

#[test]
fn dialogs_wait_their_turn_and_only_an_accepted_one_acts() {
    let mut runner = TestRunner::open(Memory::new());
    for (title, route) in [("One", Route::Settings), ("Two", Route::Players)] {
        let (body, accept) = (String::new(), "Open".into());
        runner.send(Event::Ask(Question::confirm(title.into(), body, accept, Event::from(route))));
    }
    assert_eq!(runner.dialog(), Some("One"));
    assert_eq!(runner.send(Event::Respond(Response::Dismissed)).dialog(), Some("Two"));
    assert!(matches!(runner.state.navigation.route(), Route::Home));
    assert!(matches!(runner.accept().state.navigation.route(), Route::Players));
}

#[test]
fn leaving_the_lesson_asks_first() {
    let mut runner = TestRunner::open(Memory::new());
    assert_eq!(
        runner.send(Event::Table(TableMessage::TakeLesson)).send(Event::Back).dialog(),
        Some("Leave the lesson?")
    );
    assert!(
        matches!(runner.accept().state.navigation.route(), Route::Home)
            && runner.state.features.tables.session.is_none()
    );
}

#[test]
fn frames_stop_and_the_screen_may_sleep_whenever_the_table_is_out_of_view() {
    let ask = Event::Ask(Question::tell("News".into(), String::new()));
    for away in [Event::Back, Event::News(News::Suspended), ask] {
        let mut runner = TestRunner::seated([GUEST; 2], false, Settings::default());
        runner.send(Event::Back).send(Event::Go(Go::Close)).effects.clear();
        let effects = &runner.send(away).effects;
        assert!(effects.iter().any(|effect| matches!(effect, Effect::Frames(false))));
        assert!(effects.iter().any(|effect| matches!(effect, Effect::KeepScreenOn(false))));
    }
}

#[test]
fn the_wait_for_decorations_begins_only_when_a_slow_first_frame_is_finished() {
    let mut runner = TestRunner::open(Memory::new());
    let effects = runner.state.handle(Event::News(News::FirstFrame));
    assert!(matches!(effects[..], [Effect::SetAlarm(Alarm::Drawn, _)]));
    let effects = runner.state.handle(Event::News(News::Rang(Alarm::Drawn)));
    assert!(
        matches!(effects[..], [Effect::SetAlarm(Alarm::Decorate, _)])
            && !runner.state.features.display.is_decorated
    );
    assert!(
        runner.send(Event::News(News::Rang(Alarm::Decorate))).state.features.display.is_decorated
    );
}
