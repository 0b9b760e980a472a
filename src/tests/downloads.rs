//! A browser shows its first screen before it has the computer's weights.

use cangua_engine::Rules;
use cangua_records::Memory;

use super::runner::{GUEST, SYSTEM, TestRunner};
use crate::state::{Effect, Event, PuzzleMessage, Response, Route, System};

/// Someone has tapped Start too early.
fn waiting() -> TestRunner {
    let mut runner = TestRunner::open(Memory::new());
    runner.send(Event::Resumed(System { has_weights: false, ..SYSTEM }));
    runner.start(Rules::QUICK, [GUEST; 2], false);
    assert_eq!(runner.dialog(), Some("Still downloading"));
    assert!(runner.state.features.tables.session.is_none());
    runner
}

#[test]
fn a_game_starts_by_itself_once_the_weights_arrive() {
    let mut runner = waiting();
    runner.send(Event::Weights(Ok(())));
    assert!(matches!(runner.state.navigation.route(), Route::Table) && runner.dialog().is_none());
}

#[test]
fn a_game_that_was_cancelled_does_not() {
    let mut runner = waiting();
    runner.send(Event::Respond(Response::Dismissed)).send(Event::Weights(Ok(())));
    assert!(runner.state.features.tables.session.is_none() && runner.dialog().is_none());
}

#[test]
fn a_download_that_fails_can_be_tried_again() {
    let mut runner = waiting();
    runner.send(Event::Weights(Err("the server answered 404".into())));
    assert_eq!(runner.dialog(), Some("Not downloaded"));
    runner.effects.clear();
    assert!(runner.accept().effects.iter().any(|effect| matches!(effect, Effect::FetchWeights)));
    assert!(runner.send(Event::Weights(Ok(()))).state.features.tables.session.is_some());
}

#[test]
fn the_puzzles_wait_for_the_download_too() {
    let mut runner = TestRunner::open(Memory::new());
    runner.send(Event::Resumed(System { has_weights: false, ..SYSTEM }));
    assert_eq!(runner.send(PuzzleMessage::Today.into()).dialog(), Some("Still downloading"));
    assert!(matches!(runner.send(Event::Weights(Ok(()))).state.navigation.route(), Route::Puzzle));
}
