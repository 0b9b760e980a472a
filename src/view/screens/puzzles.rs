//! A day's puzzles as a list, with the streak and the result.

use cangua_records::{Answer, Answers};

use crate::state::{Event, PuzzleMessage, Route};
use crate::view::entries::{self, pictured};
use crate::view::page::{Page, PageRow};
use crate::words::{self, puzzles};

/// Rows are slow to lay out. Finishing one of these days brings an older one into the list.
const MOST_DAYS: usize = 10;

pub struct Props<'a> {
    pub day: i64,
    pub today: i64,
    pub answers: &'a Answers,
}

pub fn page(Props { day, today, answers }: Props) -> Page {
    let streak = puzzles::streak(answers.streak(day.max(today)));
    let streak = streak.unwrap_or_else(|| tr!("Answer all five on days in a row for a streak."));
    let news = format!("{streak}\n{}", tr!("Solved in all: {count}", count = answers.solved()));
    let title = format!("{} · {}", words::day(day), puzzles::progress(answers, day));
    let mut rows = vec![PageRow::Note(pictured("props/puzzle", title, news))];
    let yesterday = answers.left_unfinished(today).filter(|_| day == today);
    let unfinished = |title, other| {
        let entry = pictured("props/puzzle", title, puzzles::progress(answers, other));
        let entry = cangua_ui::Entry { chosen: Some(other) == yesterday, ..entry };
        PageRow::button(entry, Event::from(Route::Puzzles(other)))
    };
    rows.extend(yesterday.map(|other| unfinished(tr!("Finish yesterday's puzzles"), other)));
    let prize = |prize| {
        let entry = cangua_ui::Entry { chosen: true, ..entries::unlocked(prize) };
        PageRow::button(entry, Event::from(Route::Wardrobe))
    };
    rows.extend(answers.prizes_of(day).into_iter().map(prize));
    rows.extend(answers.of(day).0.into_iter().enumerate().map(|puzzle| row(day, puzzle)));
    let is_older = |other: &i64| day == today && *other != today && Some(*other) != yesterday;
    let older: Vec<i64> = answers.unfinished().filter(is_older).take(MOST_DAYS).collect();
    rows.extend((!older.is_empty()).then(|| PageRow::Heading(tr!("Days to finish"))));
    rows.extend(older.into_iter().map(|other| unfinished(words::day(other), other)));
    let (action, note) = match answers.of(day).next() {
        Some(next) => ((tr!("Go on"), Some(PuzzleMessage::Open(day, next).into())), String::new()),
        None => (
            (tr!("Share the result"), Some(PuzzleMessage::Share(day).into())),
            tr!("There are five new ones each day, the same for everyone."),
        ),
    };
    let title = if day == today { tr!("Today's puzzles") } else { tr!("Puzzles") };
    Page { title, rows, action, note, ..Page::default() }
}

fn row(day: i64, (number, answer): (usize, Option<Answer>)) -> PageRow {
    let (art, verdict) = match answer.map(|answer| answer.is_right) {
        None => ("dice/ready", tr!("Not answered yet")),
        Some(true) => ("props/carrot", tr!("Right!")),
        Some(false) => ("props/dust", tr!("Missed")),
    };
    let title = tr!("Puzzle {number}", number = number + 1);
    PageRow::button(pictured(art, title, verdict), PuzzleMessage::Open(day, number))
}
