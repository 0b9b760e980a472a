use cangua_engine::Seat;

use super::rig::Rig;
use crate::state::{Command, Effect, Event, Settings};
use crate::table::{Intent, Phase};

fn with_hints() -> Rig {
    Rig::choosing(false, Settings { hints: true, ..Settings::default() })
}

fn is_advised(rig: &Rig) -> bool {
    matches!(rig.phase(), Phase::Choice(choice) if choice.advice.is_some())
}

#[test]
fn a_hint_is_on_record_before_it_is_seen() {
    let mut rig = with_hints();
    assert!(rig.command(Command::Hint).stored().used_hints(Seat::Red) && !is_advised(&rig));
    assert!(is_advised(rig.send(rig.answer())));
}

#[test]
fn with_hints_off_the_coach_is_not_asked() {
    let mut rig = Rig::choosing(false, Settings::default());
    assert!(!rig.command(Command::Hint).stored().used_hints(Seat::Red));
    assert!(!rig.effects.iter().any(|effect| matches!(effect, Effect::Work(..))));
}

#[test]
fn a_hint_that_comes_after_the_move_is_not_taken_for_the_next_choice() {
    let mut rig = with_hints();
    let late = rig.command(Command::Hint).answer();
    rig.act(Intent::Choose(0)).throw(&[1]);
    assert!(matches!(rig.phase(), Phase::Choice(_)) && !is_advised(rig.send(late)));
}

#[test]
fn a_hint_is_still_there_after_a_pause() {
    let mut rig = with_hints();
    let hint = rig.command(Command::Hint).answer();
    assert!(is_advised(rig.send(hint).send(Event::Back).send(Event::Close)));
}
