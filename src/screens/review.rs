//! Luck or skill? The coach goes over a finished game in the background, a few turns at a time.

use std::cell::RefCell;

use cangua_engine::coach::{self, Assessment};
use cangua_engine::{Leg, Outcome, Position, Seat};
use cangua_records::{GameId, Record};
use cangua_ui::{Bar, ReviewAdapter, Screen, SeatReview};

use super::replay;
use crate::context::Context;
use crate::models::{area, list, pictured, with_icon};
use crate::words::{self, Names, moves};
use crate::work::{Answer, Finding, Job, Question};
use crate::{art, navigation};

/// Few enough that leaving the screen frees the worker at once.
const TURNS_A_JOB: usize = 20;
/// A choice that cost less than this is as good as the best, to the coach's accuracy.
const NEGLIGIBLE: f32 = 0.001;

#[derive(Default)]
pub struct State(RefCell<Option<Review>>);

struct Review {
    game: GameId,
    start: Position,
    /// The turns up to the one that decided first place.
    turns: Vec<Outcome>,
    assessed: Vec<Assessment>,
    is_waiting: bool,
}

pub fn connect(app: &Context) {
    app.adapter::<ReviewAdapter>().on_open_mistake(handler!(app, |app, row, index| {
        let mistake = app.screens.review.0.borrow().as_ref().and_then(|review| {
            let seat = review.start.setup().seats().nth(row as usize)?;
            review.mistakes(seat).get(index as usize).copied()
        });
        if let Some((turn, better)) = mistake {
            replay::open_at(app, turn, better);
        }
    }));
}

pub fn show(app: &Context) {
    let Some(record) = &*app.subject.borrow() else { return };
    let mut state = app.screens.review.0.borrow_mut();
    let review = state.take().filter(|review| review.game == record.id());
    let review = state.insert(review.unwrap_or_else(|| Review::new(record)));
    let names = Names::new(&app.library.borrow(), record.sitters());
    let seats = review.start.setup().seats().filter(|_| review.is_done());
    let page = app.adapter::<ReviewAdapter>();
    page.set_progress(review.assessed.len() as f32 / review.turns.len().max(1) as f32);
    page.set_seats(list(seats.map(|seat| review.of(seat, &names))));
}

/// Asks for the next few turns, while the screen is being looked at.
pub fn carry_on(app: &Context) {
    let (subject, mut state) = (app.subject.borrow(), app.screens.review.0.borrow_mut());
    let (Some(record), Some(review)) = (&*subject, &mut *state) else { return };
    if review.is_waiting || review.is_done() || !navigation::is_live(app, Screen::Review) {
        return;
    }
    review.is_waiting = true;
    let (game, from) = (review.game, review.assessed.len());
    let turns = from..review.turns.len().min(from + TURNS_A_JOB);
    let done = handler!(app, |app, answer| {
        if let Some(review) = &mut *app.screens.review.0.borrow_mut()
            && let Answer(Finding::Assessments(found)) = answer
            && (review.game, review.assessed.len()) == (game, from)
        {
            review.assessed.extend(found);
            review.is_waiting = false;
        }
        if navigation::current(app) == Screen::Review {
            show(app);
            carry_on(app);
        }
    });
    app.platform.work(Job::new(record.game(), Question::Assessments(turns)), Box::new(done));
}

impl Review {
    fn new(record: &Record) -> Review {
        let race = record.game().history().take_while(|(before, _)| before.winner().is_none());
        Review {
            game: record.id(),
            start: Position::new(*record.game().setup()),
            turns: race.map(|(_, outcome)| outcome).collect(),
            assessed: Vec::new(),
            is_waiting: false,
        }
    }

    fn is_done(&self) -> bool {
        self.assessed.len() >= self.turns.len()
    }

    fn choices(&self, seat: Seat) -> impl Iterator<Item = (usize, &Assessment)> {
        self.assessed.iter().enumerate().filter(move |&(turn, _)| self.turns[turn].seat == seat)
    }

    /// The three costliest turns, each with the better move.
    fn mistakes(&self, seat: Seat) -> Vec<(usize, Leg)> {
        let mut costly: Vec<_> =
            self.choices(seat).filter(|(_, turn)| turn.cost > NEGLIGIBLE).collect();
        costly.sort_by(|a, b| b.1.cost.total_cmp(&a.1.cost));
        costly.into_iter().filter_map(|(turn, found)| Some((turn, found.best?))).take(3).collect()
    }

    fn of(&self, seat: Seat, names: &Names) -> SeatReview {
        let luck: f32 = self.assessed.iter().map(|turn| turn.luck[seat]).sum();
        let cost: f32 = self.choices(seat).map(|(_, turn)| turn.cost).sum();
        let start = coach::chances(&self.start)[seat];
        let chances: Vec<_> = [start]
            .into_iter()
            .chain(self.assessed.iter().map(|turn| turn.chances[seat]))
            .collect();
        let end = chances[chances.len() - 1];
        let bar = |label: String, change: f32| Bar {
            label: label.into(),
            value: format!("{}%", words::signed((change * 100.0).round() as i32)).into(),
            share: change.abs(),
            seat: if change < 0.0 { -1 } else { seat.index() as i32 },
            ..Bar::default()
        };
        let bars = [
            bar(tr!("The dice"), luck),
            bar(tr!("Own choices"), -cost),
            // The coach's own small errors fall here too.
            bar(tr!("Others' choices, and the rest"), end - start - luck + cost),
        ];
        let mistake = |(turn, _): (usize, Leg)| {
            let outcome = self.turns[turn];
            let played = outcome.moved.map(|moved| moves::title(&moved)).unwrap_or_default();
            let title = tr!("Roll {number}: {played}", number = turn + 1, played = played);
            let cost = words::fine_percent(self.assessed[turn].cost);
            with_icon("play", title, tr!("It cost {cost} of the chance to win.", cost = cost))
        };
        let span = tr!(
            "From {start} to {end}, thanks to:",
            start = words::percent(start),
            end = words::percent(end)
        );
        SeatReview {
            seat: seat.index() as i32,
            entry: pictured(art::emblem(seat), names[seat].clone(), span),
            area: area(0.0, &chances),
            bars: list(bars),
            mistakes: list(self.mistakes(seat).into_iter().map(mistake)),
        }
    }
}
