//! Marks of help.

use cangua_engine::{Level, Passes, Rules, Seat, Setup};
use cangua_records::{Achievement, Memory, Record, Sitter, Subject};

use crate::support::*;

const AGAINST_MASTER: [Sitter; 2] = [Sitter::Person(None), Sitter::Computer(Level::Master)];

#[test]
fn undo_is_marked_only_where_it_was_used() {
    for undoes in [false, true] {
        let mut record = game(serde_json::from_value(sprint()).unwrap(), &AGAINST_MASTER, true, 1);
        record.script([1, 1, 1, 1, 6].map(die));
        turn(&mut record, 1);
        if undoes {
            assert!(record.undo());
        }
        while !record.is_finished() {
            turn(&mut record, 1);
        }
        let memory = Memory::new();
        open(&memory).keep(&mut record, 1);
        let (library, red) = (open(&memory), Subject::Colour(Seat::Red));
        assert_eq!(
            Seat::ALL.map(|s| library.finished()[0].used_undo[s]),
            [undoes, false, false, false]
        );
        let tally = library.statistics().of(red).clone();
        assert_eq!(
            (tally.wins, tally.undo_games, tally.helped_wins),
            (1, undoes.into(), undoes.into())
        );
        let badges = library.achievements().of(red);
        let slayer = badges.iter().find(|one| one.achievement == Achievement::GiantSlayer).unwrap();
        assert_eq!(slayer.unlocked.is_some(), !undoes);
    }
}

#[test]
fn a_seat_is_marked_only_once_the_computer_has_moved() {
    let setup = Setup::new(Rules::TRADITIONAL, &Seat::ALL[..2], Seat::Red, Passes::Right).unwrap();
    let mut record = Record::new(setup, Default::default(), false, 1, 0);
    record.script([2, 2, 6].map(die));
    record.set_autopilot(Seat::Red, true);
    turns(&mut record, 2);
    assert!(!record.used_autopilot(Seat::Red), "a roll with no move is no help");
    let mut taken_back = record.clone();
    taken_back.set_autopilot(Seat::Red, false);
    turn(&mut taken_back, 0);
    turn(&mut record, 0);
    assert!(record.used_autopilot(Seat::Red) && !taken_back.used_autopilot(Seat::Red));
}

#[test]
fn the_computers_moves_are_known_turn_by_turn() {
    let mut record = game(Rules::SHORT, &[Sitter::default(); 2], true, 5);
    let mut expected = Vec::new();
    for number in 0..60 {
        let is_away = (10..25).contains(&number) || number >= 40;
        record.set_autopilot(Seat::Green, is_away);
        let outcome = turn(&mut record, 0);
        if is_away && outcome.seat == Seat::Green && outcome.moved.is_some() {
            expected.push(number);
        }
    }
    let marked = |record: &Record| -> Vec<usize> {
        (0..record.game().plies().len()).filter(|&turn| record.computer_stood_in(turn)).collect()
    };
    let (mut here, mut there) = (library(), library());
    here.keep(&mut record, 1);
    send(&here, &mut there);
    assert!(expected.len() > 8);
    assert_eq!(marked(&there.load(record.id()).unwrap()), expected);

    let mut skipped = record.clone();
    skipped.play_out(Level::Easy);
    there.keep(&mut skipped, 2);
    let moves = there.finished()[0].computer_moves;
    assert!(moves[Seat::Green] > expected.len());
    assert_eq!((moves[Seat::Red], moves[Seat::Green]), (0, marked(&skipped).len()));

    // Turns that are taken back and played by hand are the person's.
    record.set_autopilot(Seat::Green, false);
    while record.game().plies().len() > 35 {
        assert!(record.undo());
    }
    turns(&mut record, 25);
    expected.retain(|&turn| turn < 25);
    assert_eq!(marked(&record), expected);
}
