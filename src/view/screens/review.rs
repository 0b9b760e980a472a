//! Luck or skill?

use cangua_engine::{Leg, Seat, coach};
use cangua_records::Roster;
use cangua_ui::{AppWindow, Bar, ReviewAdapter, SeatReview};
use slint::ComponentHandle;

use crate::state::{Replay, Review};
use crate::view::art;
use crate::view::entries::{pictured, with_icon};
use crate::view::models::{area, list};
use crate::view::sender::EventSender;
use crate::words::{self, Names, moves};

pub struct Props<'a> {
    pub review: &'a Review,
    pub roster: &'a Roster,
}

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    ui.global::<ReviewAdapter>().on_open_mistake(on!(sender, |props, row, index| {
        let review = props.review;
        let seat = review.game.game().setup().seats().nth(row as usize)?;
        let &(ply, better) = review.mistakes(seat).get(index as usize)?;
        Some(Replay::of_mistake(review.game.clone(), ply, better))
    }));
}

pub fn show(ui: &AppWindow, Props { review, roster }: Props) {
    let names = Names::of(&review.game, roster);
    let seats = review.game.game().setup().seats().filter(|_| review.is_done());
    let page = ui.global::<ReviewAdapter>();
    page.set_progress(review.assessed.len() as f32 / review.plies.len().max(1) as f32);
    page.set_seats(list(seats.map(|seat| card(review, seat, &names))));
}

fn card(review: &Review, seat: Seat, names: &Names) -> SeatReview {
    let assessed = review.assessed.iter();
    let luck: f32 = assessed.clone().map(|ply| ply.luck[seat]).sum();
    let gifts = review.gifts(seat);
    let cost: f32 = review.choices(seat).map(|(_, ply)| ply.cost).sum();
    let start = coach::chances(review.game.game().start())[seat];
    let chances: Vec<_> =
        [start].into_iter().chain(assessed.map(|ply| ply.chances[seat])).collect();
    let end = chances[chances.len() - 1];
    let bar = |label: String, change: f32| Bar {
        label: label.into(),
        value: format!("{}%", words::signed((change * 100.0).round() as i32)).into(),
        share: change.abs(),
        seat: seat.index() as i32,
        is_loss: change < 0.0,
        ..Bar::default()
    };
    let bars = [
        bar(tr!("The dice"), luck),
        bar(tr!("Own choices"), -cost),
        bar(tr!("Others' choices"), gifts),
        bar(tr!("What the coach cannot explain"), end - start - luck + cost - gifts),
    ];
    let mistake = |(ply, _): (usize, Leg)| {
        let outcome = review.plies[ply];
        let played = outcome.moved.map(|moved| moves::title(&moved)).unwrap_or_default();
        let title =
            tr!("Roll {number}: {played}", number = review.game.game().turn_of(ply) + 1, played);
        let cost = words::fine_percent(review.assessed[ply].cost);
        with_icon("play", title, tr!("It cost {cost} of the chance to win.", cost))
    };
    let span = match [start, end].map(words::percent) {
        [from, to] if end < start => {
            tr!("Down from {start} to {end}, owing to:", start = from, end = to)
        }
        [from, to] => tr!("From {start} to {end}, thanks to:", start = from, end = to),
    };
    let stood_in = (0..review.plies.len())
        .filter(|&ply| review.plies[ply].seat == seat && review.game.computer_stood_in(ply));
    let span = match stood_in.count() {
        0 => span,
        count => tr!(
            "The computer played {count} of these moves, which are left out. {span}",
            count,
            span
        ),
    };
    SeatReview {
        seat: seat.index() as i32,
        entry: pictured(art::emblem(seat), names[seat].clone(), span),
        area: area(0.0, &chances),
        bars: list(bars),
        mistakes: list(review.mistakes(seat).into_iter().map(mistake)),
    }
}
