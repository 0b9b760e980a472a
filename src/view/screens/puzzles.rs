//! A day's puzzles as a list, with the streak and the result.

use cangua_records::{Answer, Answers};

use crate::state::{Event, PuzzleEvent, Route};
use crate::view::entries::{self, pictured};
use crate::view::page::{Line, Page};
use crate::words::{self, puzzles};

pub fn page(day: i64, answers: &Answers) -> Page {
    let streak = puzzles::streak(answers.streak(day));
    let streak = streak.unwrap_or_else(|| tr!("Answer all five on days in a row for a streak."));
    let news = format!("{streak}\n{}", tr!("Solved in all: {count}", count = answers.solved()));
    let title = format!("{} · {}", words::day(day), puzzles::progress(answers, day));
    let mut lines = vec![Line::Note(pictured("props/puzzle", title, news))];
    let prize = |prize| {
        let entry = cangua_ui::Entry { chosen: true, ..entries::unlocked(prize) };
        Line::button(entry, Event::Open(Route::Wardrobe))
    };
    lines.extend(answers.prizes_of(day).into_iter().map(prize));
    lines.extend(answers.of(day).0.into_iter().enumerate().map(row));
    let (action, note) = match answers.of(day).next() {
        Some(next) => ((tr!("Go on"), Some(PuzzleEvent::Open(next).into())), String::new()),
        None => (
            (tr!("Share the result"), Some(PuzzleEvent::Share.into())),
            tr!("There are five new ones each day, the same for everyone."),
        ),
    };
    Page { title: tr!("Today's puzzles"), lines, action, note, ..Page::default() }
}

fn row((number, answer): (usize, Option<Answer>)) -> Line {
    let (art, verdict) = match answer.map(|answer| answer.is_right) {
        None => ("dice/ready", tr!("Not answered yet")),
        Some(true) => ("props/carrot", tr!("Right!")),
        Some(false) => ("props/dust", tr!("Missed")),
    };
    let title = tr!("Puzzle {number}", number = number + 1);
    Line::button(pictured(art, title, verdict), PuzzleEvent::Open(number))
}
