//! A day's puzzles as a list, with the streak and the result.

use cangua_records::{Answer, Answers};

use crate::state::{Event, PuzzleEvent, Route};
use crate::view::entries::{self, pictured};
use crate::view::page::{Line, Page};
use crate::words::{self, puzzles};

/// Rows are slow to lay out. Finishing one of these days brings an older one into the list.
const MOST_DAYS: usize = 10;

pub fn page(day: i64, today: i64, answers: &Answers) -> Page {
    let streak = puzzles::streak(answers.streak(day.max(today)));
    let streak = streak.unwrap_or_else(|| tr!("Answer all five on days in a row for a streak."));
    let news = format!("{streak}\n{}", tr!("Solved in all: {count}", count = answers.solved()));
    let title = format!("{} · {}", words::day(day), puzzles::progress(answers, day));
    let mut lines = vec![Line::Note(pictured("props/puzzle", title, news))];
    let yesterday = answers.left_unfinished(today).filter(|_| day == today);
    let unfinished = |title, other| {
        let entry = pictured("props/puzzle", title, puzzles::progress(answers, other));
        let entry = cangua_ui::Entry { chosen: Some(other) == yesterday, ..entry };
        Line::button(entry, Event::Open(Route::Puzzles(other)))
    };
    lines.extend(yesterday.map(|other| unfinished(tr!("Finish yesterday's puzzles"), other)));
    let prize = |prize| {
        let entry = cangua_ui::Entry { chosen: true, ..entries::unlocked(prize) };
        Line::button(entry, Event::Open(Route::Wardrobe))
    };
    lines.extend(answers.prizes_of(day).into_iter().map(prize));
    lines.extend(answers.of(day).0.into_iter().enumerate().map(row));
    let is_older = |other: &i64| day == today && *other != today && Some(*other) != yesterday;
    let older: Vec<i64> = answers.unfinished().filter(is_older).take(MOST_DAYS).collect();
    lines.extend((!older.is_empty()).then(|| Line::Heading(tr!("Days to finish"))));
    lines.extend(older.into_iter().map(|other| unfinished(words::day(other), other)));
    let (action, note) = match answers.of(day).next() {
        Some(next) => ((tr!("Go on"), Some(PuzzleEvent::Open(next).into())), String::new()),
        None => (
            (tr!("Share the result"), Some(PuzzleEvent::Share.into())),
            tr!("There are five new ones each day, the same for everyone."),
        ),
    };
    let title = if day == today { tr!("Today's puzzles") } else { tr!("Puzzles") };
    Page { title, lines, action, note, ..Page::default() }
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
