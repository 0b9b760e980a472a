//! The daily puzzles: the verdict on an answer, and how a day went.

use cangua_engine::{Puzzle, Seat};
use cangua_records::{Answer, Answers};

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
    (verdict, why.unwrap_or_default())
}

pub fn streak(days: usize) -> Option<String> {
    (days > 1).then(|| tr!("{count} days in a row", count = days))
}

/// How far a day's puzzles have come, in a few words.
pub fn progress(answers: &Answers, day: i64) -> String {
    let (answers, all) = (answers.of(day), Puzzle::A_DAY);
    match answers.answered() {
        0 => tr!("Five new ones"),
        Puzzle::A_DAY => tr!("{count} of {all} right", count = answers.solved(), all = all),
        count => tr!("{count} of {all} answered", count = count, all = all),
    }
}

/// A day's result, to share. It gives no answer away.
pub fn result(answers: &Answers, day: i64) -> String {
    let mark =
        |answer: Option<Answer>| if answer.is_some_and(|it| it.is_right) { '🥕' } else { '💨' };
    let marks: String = answers.of(day).0.into_iter().map(mark).collect();
    let lines = [
        Some(tr!("Cờ Cá Ngựa puzzles, {date}", date = date(day))),
        Some(format!("{marks} {}", progress(answers, day))),
        streak(answers.streak(day)),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
