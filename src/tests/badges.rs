use cangua_engine::{HorseCount, Rules};
use cangua_records::{Achievement, Memory};

use super::runner::{GUEST, TestRunner, lineup};
use crate::state::{Alarm, Event, LibraryView, News, Route, Settings, TableMessage, Toast};
use crate::table::Intent;

fn toast(runner: &TestRunner) -> Option<Achievement> {
    match runner.state.features.toasts.in_view()? {
        Toast::Badge(unlock) => Some(unlock.achievement),
        Toast::Notice(..) => None,
    }
}

/// Green launches, and red runs 14 to land on it.
fn kick(runner: &mut TestRunner) {
    runner.throw(&[6, 5, 2, 5, 2]);
    runner.throw(&[2, 6, 2]).throw(&[4]);
}

#[test]
fn a_first_kick_is_toasted_once_and_the_toast_goes() {
    let mut runner = TestRunner::seated([GUEST; 2], false, Settings::default());
    kick(&mut runner);
    assert_eq!(toast(&runner), Some(Achievement::FirstKick));
    assert_eq!(toast(runner.send(Event::News(News::Rang(Alarm::Toast)))), None);

    let mut runner = TestRunner::open(runner.storage);
    let mut rules = Rules::TRADITIONAL;
    rules.horses = HorseCount::Three;
    runner.start(rules, [GUEST; 2], false);
    kick(&mut runner);
    assert_eq!(toast(&runner), None);
}

#[test]
fn the_badges_of_the_last_turn_go_to_the_results() {
    let (mut runner, mut rules) = (TestRunner::open(Memory::new()), Rules::TRADITIONAL);
    rules.horses = HorseCount::One;
    runner.start(rules, [GUEST; 2], false);
    runner.throw(&[6; 10]).throw(&[1]).dice.push_back(6);
    runner.act(Intent::Roll);
    let Route::Results(story) = runner.state.navigation.route() else { panic!() };
    assert!(story.game.is_finished());
    let LibraryView { history, roster, .. } = &runner.state.library.view;
    let unlocks = history.unlocks_of(roster, story.game.id());
    assert!(unlocks.iter().any(|unlock| unlock.achievement == Achievement::FirstWin));
    runner.send(Event::News(News::Rang(Alarm::Toast)));
    assert_eq!(toast(&runner), None);
}

#[test]
fn with_auto_roll_a_badge_waits_until_its_kick_has_been_seen() {
    let mut runner = TestRunner::open(Memory::new());
    runner.send(Event::from(Settings { auto_roll: true, ..Settings::default() }));
    runner.dice.extend([6, 5, 2, 5, 2, 2, 6, 2, 4]);
    runner.send(Event::Table(TableMessage::Start(lineup(Rules::TRADITIONAL, [GUEST; 2], false))));
    assert_eq!(toast(&runner), None);
    assert!((0..1000).any(|_| toast(runner.send(Event::News(News::Tick(16)))).is_some()));
    let shown =
        runner.state.features.tables.session.as_ref().unwrap().table.recent().latest().unwrap();
    assert!(shown.outcome.moved.unwrap().kicks.is_some());
}
