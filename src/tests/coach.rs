use cangua_engine::Seat;

use super::runner::TestRunner;
use crate::state::{Command, Effect, Event, Go, Settings};
use crate::table::{Intent, Phase};

fn with_hints() -> TestRunner {
    TestRunner::choosing(false, Settings { hints: true, ..Settings::default() })
}

fn is_advised(runner: &TestRunner) -> bool {
    matches!(runner.phase(), Phase::Choice(choice) if choice.advice.is_some())
}

#[test]
fn a_hint_is_on_record_before_it_is_seen() {
    let mut runner = with_hints();
    assert!(runner.command(Command::Hint).stored().used_hints(Seat::Red) && !is_advised(&runner));
    assert!(is_advised(runner.send(runner.answer())));
}

#[test]
fn with_hints_off_the_coach_is_not_asked() {
    let mut runner = TestRunner::choosing(false, Settings::default());
    assert!(!runner.command(Command::Hint).stored().used_hints(Seat::Red));
    assert!(!runner.effects.iter().any(|effect| matches!(effect, Effect::Work(..))));
}

#[test]
fn a_hint_that_comes_after_the_move_is_not_taken_for_the_next_choice() {
    let mut runner = with_hints();
    let late = runner.command(Command::Hint).answer();
    runner.act(Intent::Choose(0)).throw(&[1]);
    assert!(matches!(runner.phase(), Phase::Choice(_)) && !is_advised(runner.send(late)));
}

#[test]
fn a_hint_is_still_there_after_a_pause() {
    let mut runner = with_hints();
    let hint = runner.command(Command::Hint).answer();
    assert!(is_advised(runner.send(hint).send(Event::Back).send(Event::Go(Go::Close))));
}
