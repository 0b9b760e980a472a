//! A day's puzzles as a list, with who solves them, their streak, and the days before.

use cangua_engine::Puzzle;
use cangua_records::{PlayerAnswers, PlayerId};
use cangua_ui::Entry;

use crate::state::{LibraryView, NewPlayer, PuzzleMessage, Route};
use crate::view::entries::{self, pictured};
use crate::view::page::{Page, PageRow};
use crate::view::picker;
use crate::words::{self, puzzles};

/// Rows are slow to lay out. Each past day lists as many more, and finishing a day that was begun
/// brings an older one into the list.
const MOST_DAYS: usize = 7;

pub struct Props<'a> {
    pub day: i64,
    pub today: i64,
    pub solver: Option<PlayerId>,
    pub answers: &'a PlayerAnswers,
    pub library: &'a LibraryView,
}

pub fn page(props @ Props { day, today, solver, answers, library }: Props) -> Page {
    let pick = |id| PuzzleMessage::PickSolver(id).into();
    let who = picker::row(tr!("Who is solving?"), solver, &library.roster, pick, NewPlayer::Solver);
    let mut rows = vec![PageRow::note(summary(&props)), who];
    let yesterday = answers.left_unfinished(today).filter(|_| day == today);
    let other_day = |title, other| {
        let entry = pictured("props/puzzle", title, puzzles::progress(answers, other));
        let entry = Entry { chosen: Some(other) == yesterday, ..entry };
        PageRow::button(entry, Route::Puzzles(other))
    };
    rows.extend(yesterday.map(|other| other_day(tr!("Finish yesterday's puzzles"), other)));
    let prize = |prize| {
        PageRow::button(Entry { chosen: true, ..entries::unlocked(prize) }, Route::Wardrobe)
    };
    rows.extend(library.answers.prizes_of(day).into_iter().map(prize));
    rows.extend((0..Puzzle::A_DAY).map(|number| row(answers, day, number)));

    let past = day.saturating_sub(MOST_DAYS as i64)..day;
    let is_older = |other: &i64| day == today && *other < past.start;
    let older = answers.unfinished().filter(is_older).take(MOST_DAYS);
    rows.push(PageRow::heading(tr!("Past days")));
    let listed = past.clone().rev().filter(|&other| Some(other) != yesterday);
    let dated = |other| other_day(words::day(other), other);
    rows.extend(listed.map(dated));
    rows.extend(PageRow::section(tr!("Days to finish"), older.map(dated)));

    let (action, note) = match answers.on(day).next() {
        Some(next) => ((tr!("Go on"), Some(PuzzleMessage::Open(day, next).into())), String::new()),
        None => (
            (tr!("Share the result"), Some(PuzzleMessage::Share(day).into())),
            tr!("There are five new ones each day, the same for everyone."),
        ),
    };
    let title = if day == today {
        tr!("Today's puzzles")
    } else {
        tr!("Puzzles, {date}", date = words::day(day))
    };
    Page { title, rows, action, note, ..Page::default() }
}

fn summary(&Props { day, today, answers, .. }: &Props) -> Entry {
    let streak = match answers.counts(day, today) {
        true => puzzles::streak(answers.streak(day.max(today)))
            .unwrap_or_else(|| tr!("Answer all five on days in a row for a streak.")),
        false => tr!("A past day does not count for the streak."),
    };
    let best = answers.best_streak();
    let best = (best > 1).then(|| tr!("Best streak: {count} days", count = best));
    let solved = tr!("Solved in all: {count}", count = answers.solved());
    let lines: Vec<_> = [Some(streak), best, Some(solved)].into_iter().flatten().collect();
    let title = format!("{} · {}", words::day(day), puzzles::progress(answers, day));
    pictured("props/puzzle", title, lines.join("\n"))
}

fn row(answers: &PlayerAnswers, day: i64, number: usize) -> PageRow {
    let (art, verdict) = match answers.on(day).0[number].map(|answer| answer.is_right) {
        None => ("dice/ready", tr!("Not answered yet")),
        Some(true) => ("props/carrot", tr!("Right!")),
        Some(false) => ("props/dust", tr!("Missed")),
    };
    let title = tr!("Puzzle {number}", number = number + 1);
    if answers.is_in_first_book(day, number) {
        let detail = format!("{verdict}\n{}", tr!("From an earlier book, and no longer on show."));
        return PageRow::note(pictured(art, title, detail));
    }
    PageRow::button(pictured(art, title, verdict), PuzzleMessage::Open(day, number))
}
