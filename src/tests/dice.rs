//! Rolls and computers' moves are asked for, and arrive.

use cangua_engine::{Leg, Level, Place, Roll, Seat};
use cangua_records::Sitter;

use super::runner::{GUEST, TestRunner};
use crate::state::{Effect, Event, Go, News, Route, Settings, TableMessage};
use crate::table::{Intent, Phase};
use crate::work::JobOutput;

fn arrival(runner: &TestRunner, faces: &[u8]) -> Event {
    let asked = runner.effects.iter().rev().find_map(|effect| match effect {
        Effect::Roll(ticket, _) => {
            Some(Event::News(News::Rolled(*ticket, Roll::new(faces).unwrap())))
        }
        _ => None,
    });
    asked.unwrap()
}

/// Green, a computer, has a horse on 3 and a 6 to play.
fn thinking() -> TestRunner {
    let mut runner =
        TestRunner::seated([GUEST, Sitter::Computer(Level::Easy)], false, Settings::default());
    runner.dice.extend([2, 6, 3]);
    runner.act(Intent::Roll).dice.extend([2, 6]);
    assert!(matches!(runner.act(Intent::Roll).phase(), Phase::Thinking));
    runner
}

#[test]
fn the_table_waits_for_a_roll_asks_once_and_takes_it_even_while_paused() {
    let mut runner = TestRunner::seated([GUEST; 2], false, Settings::default());
    runner
        .act(Intent::Roll)
        .act(Intent::Roll)
        .send(Event::Back)
        .send(Event::Go(Go::Close))
        .send(Event::Back);
    assert!(matches!(runner.phase(), Phase::Throwing));
    assert_eq!(
        runner.effects.iter().filter(|effect| matches!(effect, Effect::Roll(..))).count(),
        1
    );
    assert_eq!(runner.send(arrival(&runner, &[6])).horses(Seat::Red), "0 P P P");
    assert!(matches!(runner.state.navigation.route(), Route::Pause));
}

#[test]
fn a_roll_that_the_bowl_cannot_give_is_an_error() {
    let mut runner = TestRunner::seated([GUEST; 2], false, Settings::default());
    runner.act(Intent::Roll);
    assert_eq!(runner.send(arrival(&runner, &[6, 6])).dialog(), Some("Not played"));
    assert_eq!((runner.stored().game().plies().len(), runner.stored().pending()), (0, None));
}

#[test]
fn an_illegal_move_is_an_error_and_no_other_is_played_for_it() {
    for leg in [Some(Leg { from: Place::START, to: Place::DOOR, die: None }), None] {
        let mut runner = thinking();
        let Event::News(News::Worked(ticket, _)) = runner.answer() else { unreachable!() };
        runner.send(News::Worked(ticket, JobOutput::Move(leg)).into()).wait();
        assert_eq!(
            (runner.dialog(), &*runner.horses(Seat::Green)),
            (Some("Not played"), "3 P P P")
        );
        let second_thought = runner.accept().answer();
        assert_eq!(runner.send(second_thought).horses(Seat::Green), "3 0 P P");
    }
}

#[test]
fn an_answer_for_a_game_that_was_left_is_dropped() {
    let mut runner = thinking();
    let (late, id) = (runner.answer(), runner.stored().id());
    runner.send(Event::Go(Go::Home)).send(Event::Table(TableMessage::Continue(id)));
    assert_eq!(runner.send(late).wait().horses(Seat::Green), "3 P P P");
}
