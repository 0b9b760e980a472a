use cangua_engine::{Dice, Error, Level, Roll, Rules, Seat};
use cangua_records::{Memory, PlayError, Record, Sitter};
use rand::RngExt;

use crate::support::*;

#[test]
fn a_roll_stands_until_it_is_played() {
    let mut record = quick(1);
    assert_eq!(record.play(None), Err(PlayError::NotRolled));
    let roll = record.roll();
    assert_eq!(record.roll(), roll);
    assert!(matches!(record.play(None), Err(PlayError::Rules(_))), "a horse can move");
    assert_eq!((record.pending(), record.game().plies().len()), (Some(roll), 0));
}

#[test]
fn no_choice_undo_or_reopening_changes_the_rolls_or_the_game() {
    for seed in 0..40 {
        let (mut rng, memory) = (rng(seed), Memory::new());
        let rules = any_rules(&mut rng);
        let mut record = game(rules, &[Sitter::default(); 4], true, seed);
        for _ in 0..400 {
            match rng.random_range(0..40) {
                _ if record.is_finished() => break,
                0 => drop(record.undo()),
                1 => drop(record.roll()),
                2 => {
                    open(&memory).keep(&mut record, 1);
                    let loaded = open(&memory).load(record.id()).unwrap();
                    assert_eq!(format!("{loaded:?}"), format!("{record:?}"));
                    record = loaded;
                }
                _ => drop(turn(&mut record, rng.random_range(0..16))),
            }
        }
        record.play_out(Level::Easy);
        let mut dice = Dice::new(seed, rules.bowl());
        assert!(record.game().turns().iter().all(|turn| turn.roll == dice.roll()), "seed {seed}");
        open(&memory).keep(&mut record, 2);
        assert_eq!(open(&memory).load(record.id()).unwrap().game(), record.game());
        assert!(!record.id().is_copy());
    }
}

#[test]
fn undo_returns_to_a_persons_move_past_the_computers() {
    let sitters = [Sitter::default(), Sitter::Computer(Level::Easy)];
    let mut record = game(Rules::QUICK, &sitters, true, 3);
    let reach_choice_of = |record: &mut Record, seat| loop {
        reach_choice(record);
        if record.game().position().turn() == Some(seat) {
            break;
        }
        turn(record, 0);
    };
    assert!(!record.can_undo());
    reach_choice_of(&mut record, Seat::Green);
    turn(&mut record, 0);
    let mut last_red = None;
    for (number, (_, outcome)) in record.game().history().enumerate() {
        if outcome.seat == Seat::Red && outcome.moved.is_some() {
            last_red = Some((number, Some(outcome.roll)));
        }
    }
    assert!(record.undo());
    assert_eq!(Some((record.game().plies().len(), record.pending())), last_red);
}

#[test]
fn stored_rolls_come_before_the_seeds() {
    let memory = Memory::new();
    let mut record = quick(1);
    open(&memory).keep(&mut record, 0);
    edit(&memory, &format!("playing/{}.json", record.id()), |game| {
        game["pending"] = [2].into();
        game["undone"] = [[3], [4], [5]].into();
    });
    let mut record = open(&memory).load(record.id()).unwrap();
    assert_eq!([(); 4].map(|()| turn(&mut record, 0).roll.total()), [2, 3, 4, 5]);
}

#[test]
fn undo_needs_the_tables_leave_and_a_person_at_the_seat() {
    let mut forbidden = game(Rules::QUICK, &[Sitter::default(); 2], false, 1);
    reach_choice(&mut forbidden);
    turn(&mut forbidden, 0);
    assert!(!forbidden.undo());

    let mut record = quick(1);
    record.roll();
    let seat = record.game().position().turn().unwrap();
    let mut handed_over = record.clone();
    handed_over.set_autopilot(seat, true);
    turn(&mut handed_over, 0);
    handed_over.set_autopilot(seat, false);
    assert!(!handed_over.can_undo(), "the computer chose");
    assert!(handed_over.used_autopilot(seat) && !handed_over.is_on_autopilot(seat));

    turn(&mut record, 0);
    assert!(record.can_undo());
    record.set_autopilot(seat, true);
    assert!(!record.can_undo());
}

#[test]
fn a_finished_game_is_final() {
    let mut record = quick(1);
    finish(&mut record);
    let before = format!("{record:?}");
    record.roll();
    record.mark_hint(Seat::Red);
    record.set_autopilot(Seat::Red, true);
    assert!(!record.undo() && record.play(None).is_err());
    assert_eq!(format!("{record:?}"), before);
}

#[test]
fn undo_takes_back_an_only_move_but_not_a_roll_without_one() {
    let mut record = game(Rules::TRADITIONAL, &[Sitter::default(); 2], true, 1);
    // Red launches and runs, and green cannot move.
    record.script([6, 3, 4].map(die));
    assert_eq!(record.undo_seat(), None);
    turns(&mut record, 3);
    assert_eq!(record.undo_seat(), Some(Seat::Red));
    assert!(record.undo());
    assert_eq!((record.game().plies().len(), record.pending()), (1, Some(die(3))));
    assert!(record.undo() && !record.undo());
}

#[test]
fn scripted_rolls_survive_saving() {
    let (memory, mut record) = (Memory::new(), quick(1));
    record.script([2, 3].map(die));
    record.script([die(4)]);
    open(&memory).keep(&mut record, 0);
    let mut record = open(&memory).load(record.id()).unwrap();
    assert_eq!([(); 3].map(|()| turn(&mut record, 0).roll.total()), [2, 3, 4]);
}

#[test]
fn a_roll_from_outside_cannot_replace_one_that_was_seen() {
    let mut record = quick(1);
    let refuses = |record: &mut Record, roll, cause: Error| {
        let before = format!("{record:?}");
        assert_eq!(record.receive(roll), Err(cause.into()));
        assert_eq!(format!("{record:?}"), before);
    };
    refuses(&mut record, Roll::new(&[1, 2]).unwrap(), Error::DiceCount { found: 2, expected: 1 });
    refuses(&mut record, Roll::SPILLED, Error::NoSpills);
    for face in [2, 2] {
        record.receive(die(face)).unwrap();
    }
    refuses(&mut record, die(3), Error::AlreadyRolled);
    turn(&mut record, 0);
    record.receive(die(5)).unwrap();
    assert!(record.undo());
    turn(&mut record, 0);
    refuses(&mut record, die(4), Error::AlreadyRolled);
    record.receive(die(5)).unwrap();
    turn(&mut record, 0);
    record.receive(die(4)).expect("the undone roll is used up");
    finish(&mut record);
    refuses(&mut record, die(4), Error::GameOver);
}
