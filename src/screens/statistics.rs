use std::cell::{Cell, RefCell};

use cangua_engine::Seat;
use cangua_records::{Duel, Library, Statistics, Subject, Tally};
use cangua_ui::{Bar, Chart, Figure, Screen, StatisticsAdapter};
use slint::{Model, SharedString};

use crate::art::{self, Pose};
use crate::context::Context;
use crate::models::{area, list};
use crate::{navigation, words};

#[derive(Default)]
pub struct State {
    listed: RefCell<Vec<Subject>>,
    open: Cell<Option<Subject>>,
}

pub fn connect(app: &Context) {
    let page = app.adapter::<StatisticsAdapter>();
    page.on_pick_tab(handler!(app, |app, tab| {
        app.adapter::<StatisticsAdapter>().set_tab(tab);
        show(app);
    }));
    page.on_open(handler!(app, |app, index| {
        let state = &app.screens.statistics;
        state.open.set(state.listed.borrow().get(index as usize).copied());
        navigation::open(app, Screen::Career);
    }));
}

pub fn show(app: &Context) {
    let (page, library) = (app.adapter::<StatisticsAdapter>(), app.library.borrow());
    let statistics = library.statistics();
    let (subjects, empty): (Vec<_>, _) = match page.get_tab() {
        0 => (
            statistics.leaderboard().iter().map(|(player, _)| Subject::Player(player.id)).collect(),
            tr!("Give the players names, and the family leaderboard grows here."),
        ),
        1 => (horses(&statistics), tr!("Finish a game to see which horse is the best.")),
        _ => (
            statistics.partnerships().iter().map(|&(subject, _)| subject).collect(),
            tr!("Finish a game in teams to see how partners get on."),
        ),
    };
    let leader = |(index, &subject): (usize, &Subject)| {
        let (tally, name) = (statistics.of(subject), words::subject(&library, subject));
        let bar = share_bar(format!("{}. {name}", index + 1), tally.wins, tally.games);
        match subject {
            Subject::Colour(seat) => {
                Bar { art: art::horse(seat, Pose::Ready).into(), seat: seat.index() as i32, ..bar }
            }
            _ if index == 0 && tally.wins > 0 => Bar { art: "props/crown".into(), ..bar },
            _ => Bar { art: "props/carrot".into(), ..bar },
        }
    };
    page.set_leaders(list(subjects.iter().enumerate().map(leader)));
    page.set_empty(empty.into());
    app.screens.statistics.listed.replace(subjects);
}

fn horses(statistics: &Statistics) -> Vec<Subject> {
    let mut horses = Seat::ALL.map(Subject::Colour).to_vec();
    horses.retain(|&horse| statistics.of(horse).games > 0);
    horses.sort_by_key(|&horse| std::cmp::Reverse(statistics.of(horse).wins));
    horses
}

pub fn show_career(app: &Context) {
    let Some(subject) = app.screens.statistics.open.get() else { return };
    let (page, library) = (app.adapter::<StatisticsAdapter>(), app.library.borrow());
    let statistics = library.statistics();
    let tally = statistics.of(subject);
    let figures = [
        (tally.games.to_string(), tr!("Games played")),
        (tally.wins.to_string(), tr!("Wins")),
        (tally.win_rate().map_or("–".into(), |rate| words::percent(rate as f32)), tr!("Win rate")),
        (tally.streak.to_string(), tr!("Wins in a row now")),
        (tally.best_streak.to_string(), tr!("Most wins in a row")),
        (words::signed(tally.carrots), tr!("Carrots")),
        (tally.thau_ma.to_string(), tr!("Thầu mạ")),
        (tally.sap_ham.to_string(), tr!("Sập hầm")),
        (tally.hinted_games.to_string(), tr!("Games with hints")),
    ];
    let figure =
        |(value, label): (String, String)| Figure { value: value.into(), label: label.into() };
    page.set_name(words::subject(&library, subject).into());
    page.set_figures(list(figures.map(figure)));
    page.set_charts(list(charts(&library, tally)));
}

fn charts(library: &Library, tally: &Tally) -> Vec<Chart> {
    let chart = |title: String, note: String, bars: Vec<Bar>| Chart {
        title: title.into(),
        note: note.into(),
        bars: list(bars),
        ..Chart::default()
    };
    let count_bar = |label, count: u32, total| Bar {
        value: count.to_string().into(),
        ..share_bar(label, count, total)
    };
    let duel_bar = |label, duel: &Duel| Bar {
        detail: tr!(
            "Kicks given: {given}, taken: {taken}",
            given = duel.kicks_given,
            taken = duel.kicks_taken
        )
        .into(),
        ..share_bar(label, duel.ahead, duel.games())
    };
    let places = (1..)
        .zip(tally.places)
        .map(|(rank, count)| count_bar(words::rank(rank), count, tally.games));
    let most_kicks = tally.kicks_given.max(tally.kicks_taken);
    let kicks = vec![
        count_bar(tr!("Given"), tally.kicks_given, most_kicks),
        count_bar(tr!("Taken"), tally.kicks_taken, most_kicks),
    ];
    let rivals = tally
        .head_to_head
        .iter()
        .map(|(&rival, duel)| duel_bar(words::subject(library, rival), duel));
    let levels =
        tally.against_computers.iter().map(|(&level, duel)| duel_bar(words::level(level), duel));
    let ahead = tr!("Games finished ahead, out of games together.");
    let carrots =
        chart(tr!("Carrots"), tr!("Game by game. Above the line is a profit."), Vec::new());
    let mut charts = vec![
        chart(tr!("Places"), help(tally), places.collect()),
        Chart { area: carrot_area(tally), ..carrots },
        chart(tr!("Kicks"), String::new(), kicks),
        chart(tr!("Head to head"), ahead.clone(), rivals.collect()),
        chart(tr!("Against the computer"), ahead, levels.collect()),
    ];
    charts.retain(|chart| chart.bars.row_count() > 0 || !chart.area.is_empty());
    charts
}

/// The help that went into these results.
fn help(tally: &Tally) -> String {
    let (hinted, handed) = (tally.hinted_wins, tally.autopilot_games);
    let notes = [
        (hinted > 0).then(|| tr!("Wins with hints: {count}", count = hinted)),
        (handed > 0).then(|| tr!("Games partly played by the computer: {count}", count = handed)),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn carrot_area(tally: &Tally) -> SharedString {
    let totals = [0].into_iter().chain(tally.results.iter().map(|game| game.carrots_so_far));
    let reach = totals.clone().fold(1, |most, total| total.abs().max(most)) as f32;
    area(0.5, &totals.map(|total| 0.5 + 0.47 * total as f32 / reach).collect::<Vec<_>>())
}

fn share_bar(label: String, count: u32, total: u32) -> Bar {
    Bar {
        label: label.into(),
        value: format!("{count} / {total}").into(),
        share: count as f32 / total.max(1) as f32,
        seat: -1,
        ..Bar::default()
    }
}
