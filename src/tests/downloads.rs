//! A browser shows its first screen before it has the computer's weights.

use cangua_engine::Rules;
use cangua_records::Memory;

use super::rig::{GUEST, Rig, SYSTEM};
use crate::state::{Effect, Event, PuzzleEvent, Response, Route, System};

/// Someone has tapped Start too early.
fn waiting() -> Rig {
    let mut rig = Rig::open(Memory::new());
    rig.send(Event::Resumed(System { has_weights: false, ..SYSTEM }));
    rig.start(Rules::QUICK, [GUEST; 2], false);
    assert_eq!(rig.dialog(), Some("Still downloading"));
    assert!(rig.state.session.is_none());
    rig
}

#[test]
fn a_game_starts_by_itself_once_the_weights_arrive() {
    let mut rig = waiting();
    rig.send(Event::Weights(Ok(())));
    assert!(matches!(rig.state.route(), Route::Table) && rig.dialog().is_none());
}

#[test]
fn a_game_that_was_cancelled_does_not() {
    let mut rig = waiting();
    rig.send(Event::Respond(Response::Dismissed)).send(Event::Weights(Ok(())));
    assert!(rig.state.session.is_none() && rig.dialog().is_none());
}

#[test]
fn a_download_that_fails_can_be_tried_again() {
    let mut rig = waiting();
    rig.send(Event::Weights(Err("the server answered 404".into())));
    assert_eq!(rig.dialog(), Some("Not downloaded"));
    rig.effects.clear();
    assert!(rig.accept().effects.iter().any(|effect| matches!(effect, Effect::FetchWeights)));
    assert!(rig.send(Event::Weights(Ok(()))).state.session.is_some());
}

#[test]
fn the_puzzles_wait_for_the_download_too() {
    let mut rig = Rig::open(Memory::new());
    rig.send(Event::Resumed(System { has_weights: false, ..SYSTEM }));
    assert_eq!(rig.send(PuzzleEvent::Today.into()).dialog(), Some("Still downloading"));
    assert!(matches!(rig.send(Event::Weights(Ok(()))).state.route(), Route::Puzzle(_)));
}
