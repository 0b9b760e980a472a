//! The daily puzzles: the verdict on an answer, and how a day went.

use std::collections::HashSet;

use cangua_engine::coach::Reply;
use cangua_engine::{Gait, Idea, Place, Puzzle, Seat};
use cangua_records::{Answer, PlayerAnswers};

use super::figures::day as date;
use super::names::Names;
use super::prompts;
use crate::table::Choice;

/// Whether an answer was right, and why the best move is.
pub fn verdict(puzzle: &Puzzle, choice: &Choice, answer: Answer) -> (String, String) {
    let verdict = match answer.is_right {
        true => tr!("Right!"),
        false => tr!("Not {letter}.", letter = Choice::letter(answer.pick.into())),
    };
    let why = prompts::advice(puzzle.position(), Seat::Red, choice, &Names::colours());
    (format!("{verdict} {}", idea(puzzle.idea())), why.unwrap_or_default())
}

fn idea(idea: Idea) -> String {
    match idea {
        Idea::RunFromDanger => tr!("Run from danger."),
        Idea::Block => tr!("Block the way."),
        Idea::Ambush => tr!("An ambush."),
        Idea::Race => tr!("It is a race."),
        Idea::StableOrder => tr!("Mind the stable's order."),
        Idea::SpareTheKick => tr!("Spare the kick."),
    }
}

/// The odds of a roll that allows any of a rival's replies. A puzzle has one die.
pub fn odds(replies: &[Reply]) -> String {
    let rolls: HashSet<_> = replies.iter().flat_map(|reply| &reply.rolls).collect();
    format!("{}/6", rolls.len())
}

/// What a rival could do after the move with this `letter`.
pub fn sequel(letter: String, replies: &[Reply]) -> String {
    let Some(Reply { legal, .. }) = replies.first() else {
        return tr!("After {letter}, no rival can move.", letter);
    };
    let action = match (legal.victim(), legal.gait) {
        // Red counts the track as its squares are numbered.
        (Some(Seat::Red), _) => {
            match Place::DOOR.distance().zip(legal.to.square(legal.horse.seat)) {
                Some((door, at)) if at < door => {
                    tr!("kick your horse {count} from the door", count = door - at)
                }
                _ => tr!("kick your horse at the door"),
            }
        }
        (Some(_), _) => tr!("kick another rival"),
        (_, Gait::Launch) => tr!("launch"),
        (_, Gait::Enter) => tr!("enter the stable"),
        (_, Gait::Climb) => tr!("climb"),
        _ if legal.to == Place::DOOR => tr!("reach the door"),
        (_, Gait::Fly) => tr!("fly"),
        _ => tr!("run {count}", count = legal.path().len()),
    };
    let (rival, odds) = (&Names::colours()[legal.horse.seat], odds(replies));
    tr!("After {letter}, {rival} can {action} ({odds}).", letter, rival, action, odds)
}

pub fn streak(days: usize) -> Option<String> {
    (days > 1).then(|| tr!("{count} days in a row", count = days))
}

/// How far a day's puzzles have come, in a few words.
pub fn progress(answers: &PlayerAnswers, day: i64) -> String {
    let (answers, all) = (answers.on(day), Puzzle::A_DAY);
    match answers.answered() {
        0 => tr!("Five new ones"),
        Puzzle::A_DAY => tr!("{count} of {all} right", count = answers.solved(), all),
        count => tr!("{count} of {all} answered", count, all),
    }
}

/// A day's result, to share. It gives no answer away.
pub fn result(answers: &PlayerAnswers, day: i64) -> String {
    let mark =
        |answer: Option<Answer>| if answer.is_some_and(|it| it.is_right) { '🥕' } else { '💨' };
    let marks: String = answers.on(day).0.into_iter().map(mark).collect();
    let lines = [
        Some(tr!("Cờ Cá Ngựa puzzles, {date}", date = date(day))),
        Some(format!("{marks} {}", progress(answers, day))),
        streak(answers.streak(day)).filter(|_| answers.counts(day, day)),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
