use cangua_engine::{Roll, Seat};

use super::runner::TestRunner;
use crate::state::{Command, Event, Settings};
use crate::table::Intent;

#[test]
fn undo_brings_back_the_choice_with_its_roll_and_saves_that() {
    let mut runner = TestRunner::choosing(true, Settings::default());
    assert_eq!(runner.act(Intent::Choose(0)).horses(Seat::Red), "9 P P P");
    assert_eq!(runner.command(Command::Undo).horses(Seat::Red), "3 P P P");
    assert_eq!(runner.stored().pending(), Roll::new(&[6]).ok());
    assert_eq!(runner.act(Intent::Choose(1)).horses(Seat::Red), "3 0 P P");
}

#[test]
fn undo_does_nothing_at_a_table_that_does_not_allow_it() {
    let mut runner = TestRunner::choosing(false, Settings::default());
    assert_eq!(runner.act(Intent::Choose(0)).command(Command::Undo).horses(Seat::Red), "9 P P P");
}

#[test]
fn a_roll_that_was_undone_cannot_come_back_as_another() {
    let mut runner = TestRunner::choosing(true, Settings::default());
    runner.act(Intent::Choose(0)).throw(&[1]).command(Command::Undo).act(Intent::Choose(1));
    assert_eq!(runner.throw(&[5]).dialog(), Some("Not played"));
    assert_eq!(runner.accept().throw(&[1]).stored().pending(), Roll::new(&[1]).ok());
}

#[test]
fn an_only_move_comes_back_and_going_on_to_anothers_asks_whose() {
    let mut runner = TestRunner::choosing(true, Settings::default());
    runner.act(Intent::Choose(0)).throw(&[2, 6]);
    assert_eq!(runner.horses(Seat::Green), "0 P P P");
    assert_eq!(runner.command(Command::Undo).horses(Seat::Green), "P P P P");
    assert_eq!((runner.dialog(), &*runner.horses(Seat::Red)), (None, "11 P P P"));

    assert_eq!(runner.command(Command::Undo).dialog(), Some("Take back your move?"));
    assert_eq!(runner.send(Event::Back).wait().horses(Seat::Red), "11 P P P");
    assert_eq!(runner.command(Command::Undo).accept().horses(Seat::Red), "9 P P P");
    assert_eq!(runner.command(Command::Undo).horses(Seat::Red), "3 P P P");
}
