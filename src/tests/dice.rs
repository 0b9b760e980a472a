//! Rolls and computers' moves are asked for, and arrive.

use cangua_engine::{Leg, Level, Place, Roll, Seat};
use cangua_records::Sitter;

use super::rig::{GUEST, Rig};
use crate::state::{Effect, Event, Purpose, Route, Settings};
use crate::table::{Intent, Phase};
use crate::work::{Answer, Finding};

fn arrival(rig: &Rig, faces: &[u8]) -> Event {
    let asked = rig.effects.iter().rev().find_map(|effect| match effect {
        Effect::Roll(ticket, _) => Some(Event::Rolled(*ticket, Roll::new(faces).unwrap())),
        _ => None,
    });
    asked.unwrap()
}

/// Green, a computer, has a horse on 3 and a 6 to play.
fn thinking() -> Rig {
    let mut rig = Rig::seated([GUEST, Sitter::Computer(Level::Easy)], false, Settings::default());
    rig.dice.extend([2, 6, 3]);
    rig.act(Intent::Roll).dice.extend([2, 6]);
    assert!(matches!(rig.act(Intent::Roll).phase(), Phase::Thinking));
    rig
}

#[test]
fn the_table_waits_for_a_roll_asks_once_and_takes_it_even_while_paused() {
    let mut rig = Rig::seated([GUEST; 2], false, Settings::default());
    rig.act(Intent::Roll).act(Intent::Roll).send(Event::Back).send(Event::Close).send(Event::Back);
    assert!(matches!(rig.phase(), Phase::Throwing));
    assert_eq!(rig.effects.iter().filter(|effect| matches!(effect, Effect::Roll(..))).count(), 1);
    assert_eq!(rig.send(arrival(&rig, &[6])).horses(Seat::Red), "0 P P P");
    assert!(matches!(rig.state.route(), Route::Pause));
}

#[test]
fn a_roll_that_the_bowl_cannot_give_is_an_error() {
    let mut rig = Rig::seated([GUEST; 2], false, Settings::default());
    rig.act(Intent::Roll);
    assert_eq!(rig.send(arrival(&rig, &[6, 6])).dialog(), Some("Not played"));
    assert_eq!((rig.stored().game().turns().len(), rig.stored().pending()), (0, None));
}

#[test]
fn an_illegal_move_is_an_error_and_no_other_is_played_for_it() {
    for leg in [Some(Leg { from: Place::START, to: Place::DOOR }), None] {
        let mut rig = thinking();
        let Event::Answered(ticket, _) = rig.answer() else { unreachable!() };
        rig.send(Event::Answered(ticket, Answer(Finding::Move(leg)))).wait();
        assert_eq!((rig.dialog(), &*rig.horses(Seat::Green)), (Some("Not played"), "3 P P P"));
        let second_thought = rig.accept().answer();
        assert_eq!(rig.send(second_thought).horses(Seat::Green), "3 0 P P");
    }
}

#[test]
fn an_answer_for_a_game_that_was_left_is_dropped() {
    let mut rig = thinking();
    let (late, id) = (rig.answer(), rig.stored().id());
    rig.send(Event::Home).send(Event::Fetch(id, Purpose::Play));
    assert_eq!(rig.send(late).wait().horses(Seat::Green), "3 P P P");
}
