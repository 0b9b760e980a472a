use cangua_records::{Duel, Roster, Subject, Tally};
use cangua_ui::{AppWindow, Bar, Chart, Figure, StatisticsAdapter};
use slint::{ComponentHandle, Model, SharedString};

use crate::state::LibraryView;
use crate::view::models::{area, list, share_bar};
use crate::view::sender::EventSender;
use crate::words;

pub struct Props<'a> {
    pub subject: Subject,
    pub library: &'a LibraryView,
}

pub fn connect(_: &AppWindow, _: &EventSender) {}

pub fn show(ui: &AppWindow, Props { subject, library }: Props) {
    let LibraryView { history, roster, .. } = library;
    let (page, statistics) = (ui.global::<StatisticsAdapter>(), history.statistics(roster));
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
        (tally.given_up.to_string(), tr!("Games given up")),
    ];
    let figure =
        |(value, label): (String, String)| Figure { value: value.into(), label: label.into() };
    page.set_name(words::subject(roster, subject).into());
    page.set_figures(list(figures.map(figure)));
    page.set_charts(list(charts(roster, tally)));
}

fn charts(roster: &Roster, tally: &Tally) -> Vec<Chart> {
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
    let duel_bar = |label, duel: &Duel| {
        let (given, taken) = (duel.kicks_given, duel.kicks_taken);
        let detail = tr!("Kicks given: {given}, taken: {taken}", given, taken).into();
        Bar { detail, ..share_bar(label, duel.ahead, duel.games()) }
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
        .map(|(&rival, duel)| duel_bar(words::subject(roster, rival), duel));
    let levels =
        tally.against_computers.iter().map(|(&level, duel)| duel_bar(words::level(level), duel));
    let partners = (tally.partners.iter())
        .map(|(&partner, &games)| count_bar(words::subject(roster, partner), games, tally.games));
    let ahead = tr!("Games finished ahead, out of games as rivals.");
    let (area, reach) = carrot_area(tally);
    let scale = tr!(
        "The running total after each game. The line is 0, the top +{reach} and the bottom −{reach}.",
        reach
    );
    let mut charts = vec![
        chart(tr!("Places"), help(tally), places.collect()),
        Chart { area, ..chart(tr!("Carrots"), scale, Vec::new()) },
        chart(tr!("Kicks"), String::new(), kicks),
        chart(tr!("Head to head"), ahead.clone(), rivals.collect()),
        chart(tr!("Partners"), tr!("Games on the same team."), partners.collect()),
        chart(tr!("Against the computer"), ahead, levels.collect()),
    ];
    charts.retain(|chart| chart.bars.row_count() > 0 || !chart.area.is_empty());
    charts
}

/// The help that went into these results.
fn help(tally: &Tally) -> String {
    let counts = [
        (tally.helped_wins, tr!("Wins with help")),
        (tally.hinted_games, tr!("Games with hints")),
        (tally.undo_games, tr!("Games with undo")),
        (tally.autopilot_games, tr!("Games partly played by the computer")),
    ];
    let rows = counts.into_iter().filter(|&(count, _)| count > 0);
    rows.map(|(count, what)| format!("{what}: {count}")).collect::<Vec<_>>().join("\n")
}

/// The chart's outline, and the total at its top edge.
fn carrot_area(tally: &Tally) -> (SharedString, i32) {
    let totals = [0].into_iter().chain(tally.carrot_totals.iter().copied());
    let reach = totals.clone().fold(1, |most, total| total.abs().max(most));
    let heights: Vec<_> = totals.map(|total| 0.5 + 0.5 * total as f32 / reach as f32).collect();
    (area(0.5, &heights), reach)
}
