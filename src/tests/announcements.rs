//! What a screen reader is told.

use cangua_records::Memory;

use super::runner::{GUEST, TestRunner};
use crate::state::{Command, Effect, Event, Settings, TableMessage};
use crate::table::Intent;

fn heard(runner: &mut TestRunner) -> Vec<String> {
    let said = |effect| if let Effect::Announce(text) = effect { Some(text) } else { None };
    runner.effects.drain(..).filter_map(said).collect()
}

#[test]
fn each_turn_is_told_and_then_whose_roll_it_is() {
    let mut runner = TestRunner::seated([GUEST; 2], false, Settings::default());
    assert_eq!(heard(&mut runner), ["Dandy, your roll!"]);
    let said = heard(runner.throw(&[3]));
    assert!(said.len() == 2 && said[0].contains('3') && said[1] == "Munch, your roll!", "{said:?}");
}

#[test]
fn a_hint_is_read_out_once() {
    let mut runner = TestRunner::choosing(false, Settings { hints: true, ..Settings::default() });
    let answer = runner.command(Command::Hint).answer();
    heard(&mut runner);
    let said = heard(runner.send(answer).wait());
    assert!(said.len() == 1 && said[0].contains(" is best. "), "{said:?}");
}

#[test]
fn the_teacher_and_the_dialogs_are_read_out() {
    let mut runner = TestRunner::open(Memory::new());
    let said = heard(
        runner
            .send(Event::Table(TableMessage::TakeLesson))
            .wait()
            .act(Intent::Roll)
            .send(Event::Back),
    );
    assert_eq!(said[0], "Horses wait in the paddock for a 1 or a 6. Tap the bowl.");
    assert_eq!(said[2..], ["A 6! Tap a red horse to launch it.", "Leave the lesson?"]);
}
